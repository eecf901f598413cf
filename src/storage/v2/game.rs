use noughts::notation::{Fields, play_moves};
use noughts::{Game, Level, Mark, Rung, Variant};

use crate::library::{
    FriendGame, GameId, GameRecord, GameStatus, LadderEffect, LadderRecord, LinkCounts, Opponent,
    Origin, Parent, ScoreKey, ScoreOpponent, ScoredResult, Setup, Timestamp, clean_name,
};
use crate::storage::json::{JsonResult, Value};

/// The last moment that JavaScript's `Date` can show.
const LATEST: Timestamp = 8_640_000_000_000_000;

pub(super) fn read(record: Value) -> JsonResult<Option<GameRecord>> {
    let Some(mut game) = read_lasting_fields(record)? else { return Ok(None) };
    let reason = record.get("unscored")?.or_null(Value::parse_string)?;
    // A friend's game counts in its series, even if it arrived finished.
    if let Some(reason) = reason.filter(|_| game.friend().is_none()) {
        game.scoring.stop_counting(reason);
    }
    let variant = game.game.variant();
    game.carry_result(record.get("scored")?.or_null(|it| read_result(it, variant))?);
    game.parent = record.get("replaces")?.or_null(Value::parse_string)?.map(Parent::Replaces);
    game.ladder_effect = match (game.origin, game.ladder_rung().and(game.result())) {
        // Its step on the Ladder is already in the stored progress, and cannot be separated.
        (_, Some(_)) => LadderEffect::Applied(LadderRecord::START),
        (Origin::Received | Origin::Answered, None) => LadderEffect::FromLink,
        (Origin::Own | Origin::Shared, None) => LadderEffect::Pending,
    };
    game.estimate_changes();
    Ok(Some(game))
}

/// The fields that version 3 has too.
pub(in crate::storage) fn read_lasting_fields(record: Value) -> JsonResult<Option<GameRecord>> {
    let (id, variant): (GameId, _) =
        (record.get("id")?.parse_string()?, record.get("game")?.parse_string()?);
    let start = match record.get("set-up") {
        Ok(keys) => Fields(&keys.text()?).game().map_err(|_| keys.error())?,
        Err(_) => Game::new(variant, record.get("first")?.parse_string()?),
    };
    let (moves, at) = (record.get("moves")?.text()?, record.get("at")?.plain()?);
    let (Some(players), Ok(whole)) = (read_players(record)?, play_moves(start, &moves)) else {
        return Ok(None);
    };
    let [received, sent] = record.get("links")?.tuple()?.map(|count| count.or_null(Value::plain));
    let read = GameRecord {
        status: record.get("standing")?.parse_string()?,
        origin: record.get("origin")?.parse_string()?,
        links: LinkCounts { received: received?, sent: sent? }.up_to(whole.cursor()),
        is_removed: record.get("removed")?.plain()?,
        date: record.get("date")?.plain()?,
        touched: record.get("touched")?.plain()?,
        ..GameRecord::new(id, whole.at(at), players, 0)
    };
    let is_valid = (read.game.variant(), read.game.cursor()) == (variant, at)
        && if read.status == GameStatus::Finished { whole.is_over() } else { !read.game.is_over() }
        && read.date.max(read.touched).max(id.serial) <= LATEST;
    Ok(is_valid.then_some(read))
}

/// Reads who plays. `None` if the fields contradict each other.
fn read_players(record: Value) -> JsonResult<Option<Setup<Opponent>>> {
    let level = record.get("level")?.parse_string()?;
    let (person, starter) =
        (record.get("person")?.parse_string()?, record.get("starter")?.parse_string()?);
    let friend = record.get("friend")?.or_null(|friend| read_friend(friend, person))?;
    let opponent = match (record.get("opponent")?.parse_string()?, friend) {
        (ScoreOpponent::Person, None) => Opponent::Person,
        (ScoreOpponent::Computer(same), None) if same == level => Opponent::Computer,
        (ScoreOpponent::Friend, Some(friend)) => Opponent::Friend(friend),
        _ => return Ok(None),
    };
    let rung = match (record.get("rung"), level == Level::Ladder) {
        (Ok(rung), true) => rung.parse_string()?,
        (Err(_), false) => Rung::LOWEST,
        _ => return Ok(None),
    };
    Ok(Some(Setup { opponent, level, rung, person, starter }))
}

fn read_friend(friend: Value, mark: Mark) -> JsonResult<FriendGame> {
    Ok(FriendGame {
        name: clean_name(&friend.get("name")?.text()?),
        series: friend.get("series")?.parse_string()?,
        ..FriendGame::new(friend.get("id")?.parse_string()?, mark)
    })
}

pub(in crate::storage) fn read_result(scored: Value, variant: Variant) -> JsonResult<ScoredResult> {
    let [against, result] = scored.tuple()?;
    Ok(ScoredResult {
        score_key: ScoreKey { variant, against: against.parse_string()? },
        result: result.parse_string()?,
    })
}
