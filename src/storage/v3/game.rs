use nojson::DisplayJson;
use noughts::notation::{Writer, write_moves};
use noughts::{Level, Variant};

use super::VERSION;
use super::progress::{read_ladder, write_ladder};
use crate::library::{
    ChangeTimes, FriendGame, GameRecord, LadderEffect, OpponentStrength, Parent, ScoredResult,
    Scoring, clean_name,
};
use crate::storage::json::{JsonResult, JsonText, Value, object, spelling, tuple};
use crate::storage::v2::game::{read_lasting_fields, read_result};

/// The value of `unscored` for a game whose score has been reset.
const RESET: &str = "reset";

pub(in crate::storage) fn write(record: &GameRecord) -> JsonText {
    let (game, setup) = (&record.game, record.setup());
    let previous_opponent =
        record.previous_opponent.map(|it| tuple(&[&spelling(it.against), &it.rung.to_string()]));
    let (unscored, carried) = match record.scoring {
        Scoring::Counts => (None, None),
        Scoring::Reset => (Some(RESET), None),
        Scoring::Unscored(reason) => (Some(spelling(reason)), None),
        Scoring::Carried(ScoredResult { score_key, result }, reason) => {
            (reason.map(spelling), Some(tuple(&[&spelling(score_key.against), &spelling(result)])))
        }
    };
    let members: &[(&str, &dyn DisplayJson)] = &[
        ("version", &VERSION),
        ("id", &record.id.to_string()),
        ("game", &spelling(game.variant())),
        ("first", &spelling(game.first())),
        ("set-up", &game.is_set_up().then(|| Writer::default().start(game).finish())),
        ("moves", &write_moves(game.moves())),
        ("at", &game.cursor()),
        ("opponent", &spelling(setup.against())),
        ("level", &spelling(setup.level)),
        ("rung", &setup.rung.to_string()),
        ("person", &spelling(record.players.person)),
        ("starter", &spelling(setup.starter)),
        ("standing", &spelling(record.status)),
        ("origin", &spelling(record.origin)),
        ("links", &[record.links.received, record.links.sent]),
        ("friend", &record.friend().map(write_friend)),
        ("was", &previous_opponent),
        ("unscored", &unscored),
        ("carried", &carried),
        ("climb", &write_ladder_effect(record.ladder_effect)),
        ("tie", &record.parent.map(write_parent)),
        ("removed", &record.is_removed),
        ("date", &record.date),
        ("touched", &record.touched),
        ("changed", &[record.changes.ending, record.changes.moves]),
    ];
    let is_stored = |&(key, _): &(&str, _)| match key {
        "rung" => setup.level == Level::Ladder,
        "set-up" => game.is_set_up(),
        _ => true,
    };
    object(&Vec::from_iter(members.iter().copied().filter(is_stored)))
}

pub(super) fn read(record: Value) -> JsonResult<Option<GameRecord>> {
    let Some(mut game) = read_lasting_fields(record)? else { return Ok(None) };
    if let Some(friend) = game.friend_mut() {
        let fields = record.get("friend")?;
        friend.pair = fields.get("pair")?.or_null(Value::parse_string)?;
        friend.host = fields.get("host").and_then(Value::parse_string).ok();
        friend.mark = fields.get("mark")?.parse_string()?;
        friend.own_name = clean_name(&fields.get("own-name")?.text()?);
    }
    let [ending, moves] = record.get("changed")?.tuple()?;
    Ok(Some(GameRecord {
        changes: ChangeTimes { ending: ending.plain()?, moves: moves.plain()? },
        previous_opponent: record.get("was")?.or_null(read_opponent_strength)?,
        scoring: read_scoring(record, game.game.variant())?,
        ladder_effect: read_ladder_effect(record.get("climb")?)?,
        parent: record.get("tie")?.or_null(read_parent)?,
        ..game
    }))
}

fn write_friend(friend: &FriendGame) -> JsonText {
    let FriendGame { id, pair, host, mark, name, own_name, series } = friend;
    let members: &[(&str, &dyn DisplayJson)] = &[
        ("id", &id.to_string()),
        ("pair", &pair.map(|key| key.to_string())),
        ("mark", &spelling(*mark)),
        ("name", name),
        ("own-name", own_name),
        ("series", &series.to_string()),
        ("host", &host.map(spelling)),
    ];
    object(&members[..members.len() - usize::from(host.is_none())])
}

fn read_opponent_strength(strength: Value) -> JsonResult<OpponentStrength> {
    let [against, rung] = strength.tuple()?;
    Ok(OpponentStrength { against: against.parse_string()?, rung: rung.parse_string()? })
}

fn read_scoring(record: Value, variant: Variant) -> JsonResult<Scoring> {
    let unscored = record.get("unscored")?;
    Ok(match record.get("carried")?.or_null(|it| read_result(it, variant))? {
        Some(result) => Scoring::Carried(result, unscored.or_null(Value::parse_string)?),
        None if unscored.text().is_ok_and(|text| text == RESET) => Scoring::Reset,
        None => unscored.or_null(Value::parse_string)?.map_or(Scoring::Counts, Scoring::Unscored),
    })
}

fn write_ladder_effect(ladder_effect: LadderEffect) -> JsonText {
    match ladder_effect {
        LadderEffect::FromLink => JsonText(r#""linked""#.to_owned()),
        LadderEffect::Pending => JsonText(r#""open""#.to_owned()),
        LadderEffect::Applied(step) => write_ladder(step),
    }
}

fn read_ladder_effect(ladder_effect: Value) -> JsonResult<LadderEffect> {
    match ladder_effect.text().as_deref() {
        Ok("linked") => Ok(LadderEffect::FromLink),
        Ok("open") => Ok(LadderEffect::Pending),
        _ => read_ladder(ladder_effect).map(LadderEffect::Applied),
    }
}

fn write_parent(parent: Parent) -> JsonText {
    let kind = match parent {
        Parent::Replaces(_) => "replaces",
        Parent::PreviewOf(_) => "looks-away-from",
        Parent::ConflictCopyOf(_) => "other-way-of",
    };
    tuple(&[&kind, &parent.game().to_string()])
}

fn read_parent(parent: Value) -> JsonResult<Parent> {
    let [kind, game] = parent.tuple()?;
    match kind.text()?.as_str() {
        "replaces" => game.parse_string().map(Parent::Replaces),
        "looks-away-from" => game.parse_string().map(Parent::PreviewOf),
        "other-way-of" => game.parse_string().map(Parent::ConflictCopyOf),
        _ => Err(kind.error()),
    }
}
