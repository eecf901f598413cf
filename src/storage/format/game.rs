use noughts::notation::{Fields, Writer, play_moves, write_moves};
use noughts::{Game, Level, Mark, Rung, Variant};

use super::VERSION;
use super::scores::{read_ladder, write_ladder};
use crate::library::{
    ChangeTimes, FriendGame, GameId, GameRecord, GameStatus, GameSummary, LadderEffect, LinkCounts,
    Live, Opponent, OpponentStrength, Origin, Parent, ScoreKey, ScoreOpponent, ScoredResult,
    Scoring, Setup, Timestamp, clean_name,
};
use crate::storage::json::{
    JsonResult, JsonText, Record, Value, sparse_object, spelling, tuple, unless,
};

/// The value of `unscored` for a game whose ending is in no score.
const RESET: &str = "reset";
/// The last moment that JavaScript's `Date` can show.
const LATEST: Timestamp = 8_640_000_000_000_000;

pub(super) fn write(record: &GameRecord, id: Option<&str>) -> JsonText {
    let (game, setup, date) = (&record.game, record.setup(), record.date);
    let (unscored, carried) = match record.scoring {
        Scoring::Counts => (None, None),
        Scoring::Spent => (Some(RESET), None),
        Scoring::Unscored(reason) => (Some(spelling(reason)), None),
        Scoring::Carried(result, reason) => (reason.map(spelling), Some(write_result(result))),
    };
    let climb = match record.ladder_effect {
        LadderEffect::Pending => None,
        LadderEffect::FromLink => Some(JsonText(r#""linked""#.to_owned())),
        LadderEffect::Applied(step) => Some(write_ladder(step)),
    };
    let level = unless(setup.level, Level::Random).filter(|_| setup.computer().is_none());
    sparse_object(&[
        ("version", &VERSION),
        ("id", &id),
        ("game", &unless(game.variant(), Variant::Classic).map(spelling)),
        ("first", &unless(game.first(), Mark::X).map(spelling)),
        ("set-up", &game.is_set_up().then(|| Writer::default().start(game).finish())),
        ("moves", &write_moves(game.moves())),
        ("at", &unless(game.cursor(), game.moves().len())),
        ("opponent", &unless(setup.against(), ScoreOpponent::Person).map(spelling)),
        ("level", &level.map(spelling)),
        ("rung", &unless(setup.rung, Rung::LOWEST).map(|rung| rung.to_string())),
        ("person", &unless(record.players.person, Mark::X).map(spelling)),
        ("starter", &unless(setup.starter, game.first().into()).map(spelling)),
        ("standing", &unless(record.status, GameStatus::of(game)).map(spelling)),
        ("origin", &unless(record.origin, Origin::Own).map(spelling)),
        ("links", &unless([record.links.received, record.links.sent], [None, None])),
        ("friend", &record.friend().map(write_friend)),
        ("was", &record.previous_opponent.map(write_strength)),
        ("counted", &record.counted_until.map(|(it, moves)| tuple(&[&write_strength(it), &moves]))),
        ("unscored", &unscored),
        ("carried", &carried),
        ("climb", &climb),
        ("tie", &record.parent.map(|it| [spelling(it).to_owned(), it.game().to_string()])),
        ("date", &date),
        ("after", &[record.touched, record.changes.moves].map(|time| offset(date, time))),
        ("ended", &unless(record.changes.ending, 0).map(|time| offset(date, time))),
    ])
}

pub(super) fn read(id: GameId, record: &mut Record) -> JsonResult<GameRecord> {
    let mut game = read_play(id, record)?;
    let [touched, moves] = record.need("after")?.tuple()?.map(|it| read_time(game.date, it));
    let ending = record.optional("ended", |it| read_time(game.date, it))?.unwrap_or(0);
    (game.touched, game.changes) = (touched?, ChangeTimes { ending, moves: moves? });
    game.ladder_effect = match record.take("climb") {
        None => LadderEffect::Pending,
        Some(climb) if climb.0.as_raw_str() == r#""linked""# => LadderEffect::FromLink,
        Some(step) => LadderEffect::Applied(read_ladder(step)?),
    };
    Ok(game)
}

/// Reads all of a game but its step on the Ladder and the times of its changes.
pub(in crate::storage) fn read_play(id: GameId, record: &mut Record) -> JsonResult<GameRecord> {
    let (variant, first) =
        (record.word_or("game", Variant::Classic)?, record.word_or("first", Mark::X)?);
    let start = match record.take("set-up") {
        Some(keys) => Fields(&keys.text()?).game().map_err(|_| keys.error())?,
        None => Game::new(variant, first),
    };
    let moves = record.need("moves")?;
    let mut game = play_moves(start, &moves.text()?).map_err(|_| moves.error())?;
    let (length, has_ending) = (game.cursor(), game.is_over());
    let at = record.optional("at", Value::plain)?.unwrap_or(length);
    if at < length {
        game = game.at(at);
    }
    let status = record.word_or("standing", GameStatus::of(&game))?;
    let fits_status = if status == GameStatus::Finished { has_ending } else { !game.is_over() };
    if !(fits_status && at <= length && game.variant() == variant && id.serial <= LATEST) {
        return Err(moves.error());
    }
    let (players, date) = (read_players(record, first)?, read_time(0, record.need("date")?)?);
    Ok(GameRecord {
        status,
        origin: record.word_or("origin", Origin::Own)?,
        links: record.optional("links", read_links)?.unwrap_or_default().up_to(length),
        previous_opponent: record.optional("was", read_strength)?,
        counted_until: record.optional("counted", |counted| {
            let [strength, moves] = counted.tuple()?;
            Ok((read_strength(strength)?, moves.plain()?))
        })?,
        scoring: read_scoring(record, variant)?,
        parent: record.optional("tie", read_parent)?,
        ..GameRecord::new(id, game, players, date)
    })
}

/// It is shorter than the game that it replaces, so removing a game always makes room.
pub(super) fn write_removed(game: &GameSummary, id: Option<&str>) -> JsonText {
    let ChangeTimes { moves, ending } = game.changes;
    let (moves, ending) = (offset(game.id.serial, moves), offset(moves, ending));
    sparse_object(&[
        ("version", &VERSION),
        ("id", &id),
        ("removed", &tuple(&[&game.result.map(write_result), &moves, &ending])),
        ("game", &unless(game.variant, Variant::Classic).map(spelling)),
        ("climb", &game.ladder_step.map(write_ladder)),
    ])
}

pub(super) fn read_removed(
    id: GameId,
    removed: Value,
    record: &mut Record,
) -> JsonResult<GameSummary> {
    let (variant, [result, moves, ending]) =
        (record.word_or("game", Variant::Classic)?, removed.tuple()?);
    let moves = read_time(id.serial, moves)?;
    Ok(GameSummary {
        id,
        variant,
        result: result.or_null(|it| read_result(it, variant))?,
        ladder_step: record.optional("climb", read_ladder)?,
        changes: ChangeTimes { moves, ending: read_time(moves, ending)? },
    })
}

/// Times are stored as the milliseconds since another, which takes far fewer digits.
fn offset(since: Timestamp, time: Timestamp) -> i64 {
    time.wrapping_sub(since).cast_signed()
}

pub(in crate::storage) fn read_time(since: Timestamp, offset: Value) -> JsonResult<Timestamp> {
    since.checked_add_signed(offset.plain()?).filter(|&time| time <= LATEST).ok_or(offset.error())
}

fn read_players(record: &mut Record, first: Mark) -> JsonResult<Setup<Opponent>> {
    let (mut level, person) =
        (record.word_or("level", Level::Random)?, record.word_or("person", Mark::X)?);
    let opponent = match record.word_or("opponent", ScoreOpponent::Person)? {
        ScoreOpponent::Person => Opponent::Person,
        ScoreOpponent::Friend => Opponent::Friend(read_friend(record.need("friend")?, person)?),
        ScoreOpponent::Computer(own_level) => {
            level = own_level;
            Opponent::Computer
        }
    };
    let (rung, starter) =
        (record.word_or("rung", Rung::LOWEST)?, record.word_or("starter", first.into())?);
    Ok(Setup { opponent, level, rung, person, starter })
}

fn read_links(links: Value) -> JsonResult<LinkCounts> {
    let [received, sent] = links.tuple()?.map(|count| count.or_null(Value::plain));
    Ok(LinkCounts { received: received?, sent: sent? })
}

fn write_friend(friend: &FriendGame) -> JsonText {
    let FriendGame { id, pair, host, mark, name, own_name, series, live } = friend;
    sparse_object(&[
        ("id", &id.to_string()),
        ("pair", &pair.map(|key| key.to_string())),
        ("host", &host.map(spelling)),
        ("mark", &spelling(*mark)),
        ("name", &unless(name.as_str(), "")),
        ("own-name", &unless(own_name.as_str(), "")),
        ("series", &series.to_string()),
        ("live", &live.map(write_live)),
    ])
}

fn read_friend(friend: Value, person: Mark) -> JsonResult<FriendGame> {
    let mut friend = friend.record()?;
    let read = FriendGame {
        id: friend.need("id")?.parse_string()?,
        pair: friend.optional("pair", Value::parse_string)?,
        host: friend.optional("host", Value::parse_string)?,
        mark: friend.word_or("mark", person)?,
        name: clean_name(&friend.word_or("name", String::new())?),
        own_name: clean_name(&friend.word_or("own-name", String::new())?),
        series: friend.need("series")?.parse_string()?,
        live: friend.optional("live", read_live)?,
    };
    friend.finish().map(|()| read)
}

fn write_live(Live { stage, secret, guest }: Live) -> JsonText {
    tuple(&[&spelling(stage), &secret.to_string(), &guest.map(|key| key.to_string())])
}

fn read_live(live: Value) -> JsonResult<Live> {
    let [stage, secret, guest] = live.tuple()?;
    let guest = guest.or_null(Value::parse_string)?;
    Ok(Live { stage: stage.parse_string()?, secret: secret.parse_string()?, guest })
}

fn write_strength(strength: OpponentStrength) -> JsonText {
    tuple(&[&spelling(strength.against), &strength.rung.to_string()])
}

fn read_strength(strength: Value) -> JsonResult<OpponentStrength> {
    let [against, rung] = strength.tuple()?;
    Ok(OpponentStrength { against: against.parse_string()?, rung: rung.parse_string()? })
}

fn write_result(ScoredResult { score_key, result }: ScoredResult) -> JsonText {
    tuple(&[&spelling(score_key.against), &spelling(result)])
}

pub(in crate::storage) fn read_result(scored: Value, variant: Variant) -> JsonResult<ScoredResult> {
    let [against, result] = scored.tuple()?;
    let score_key = ScoreKey { variant, against: against.parse_string()? };
    Ok(ScoredResult { score_key, result: result.parse_string()? })
}

fn read_scoring(record: &mut Record, variant: Variant) -> JsonResult<Scoring> {
    let carried = record.optional("carried", |it| read_result(it, variant))?;
    Ok(match (carried, record.take("unscored")) {
        (Some(result), reason) => {
            Scoring::Carried(result, reason.map(Value::parse_string).transpose()?)
        }
        (None, Some(reason)) if reason.text()? == RESET => Scoring::Spent,
        (None, Some(reason)) => Scoring::Unscored(reason.parse_string()?),
        (None, None) => Scoring::Counts,
    })
}

fn read_parent(parent: Value) -> JsonResult<Parent> {
    let [kind, game] = parent.tuple()?;
    match &*kind.text()? {
        "replaces" => game.parse_string().map(Parent::Replaces),
        "looks-away-from" => game.parse_string().map(Parent::PreviewOf),
        "other-way-of" => game.parse_string().map(Parent::ConflictCopyOf),
        _ => Err(kind.error()),
    }
}
