use noughts::{Rung, Variant};

use super::VERSION;
use crate::library::{LadderRecord, Reset, ScoreKey, Scores, StartingScore, Tally};
use crate::storage::json::{JsonResult, JsonText, Record, Value, object, spelling, tuple};

pub(super) fn write(Scores { ladders, resets, starting }: &Scores) -> JsonText {
    let ladder = |&(variant, it): &(Variant, _)| tuple(&[&spelling(variant), &write_ladder(it)]);
    let reset = |Reset { score_key, at, is_undone }: &Reset| {
        tuple(&[&spelling(score_key.variant), &spelling(score_key.against), at, is_undone])
    };
    let start = |StartingScore { score_key, tally, device, last_serial }: &StartingScore| {
        object(&[
            ("device", device),
            ("through", last_serial),
            ("game", &spelling(score_key.variant)),
            ("opponent", &spelling(score_key.against)),
            ("wins", &tally.wins),
            ("draws", &tally.draws),
            ("losses", &tally.losses),
        ])
    };
    object(&[
        ("version", &VERSION),
        ("ladders", &Vec::from_iter(ladders.iter().map(ladder))),
        ("resets", &Vec::from_iter(resets.iter().map(reset))),
        ("starting", &Vec::from_iter(starting.iter().map(start))),
    ])
}

pub(super) fn read(record: &mut Record) -> JsonResult<Scores> {
    let starting = record.need("starting")?.each(read_starting_score)?;
    let mut scores = Scores { starting, ..Scores::default() };
    for ladder in record.need("ladders")?.items()? {
        let [variant, ladder] = ladder.tuple()?;
        scores.merge_ladder(variant.parse_string()?, read_ladder(ladder)?);
    }
    for reset in record.need("resets")?.items()? {
        let [variant, against, at, is_undone] = reset.tuple()?;
        let score_key = read_score_key(variant, against)?;
        scores.resets.push(Reset { score_key, at: at.plain()?, is_undone: is_undone.plain()? });
    }
    Ok(scores)
}

pub(in crate::storage) fn read_starting_score(score: Value) -> JsonResult<StartingScore> {
    let mut score = score.record()?;
    let mut count = |key| score.need(key)?.plain();
    Ok(StartingScore {
        tally: Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? },
        device: score.need("device")?.plain()?,
        last_serial: score.need("through")?.plain()?,
        score_key: read_score_key(score.need("game")?, score.need("opponent")?)?,
    })
}

pub(in crate::storage) fn read_score_key(variant: Value, against: Value) -> JsonResult<ScoreKey> {
    Ok(ScoreKey { variant: variant.parse_string()?, against: against.parse_string()? })
}

pub(super) fn write_ladder(LadderRecord { games, rung, best }: LadderRecord) -> JsonText {
    let number = |rung: Rung| JsonText(rung.to_string());
    tuple(&[&games, &number(rung), &best.map(number)])
}

pub(super) fn read_ladder(ladder: Value) -> JsonResult<LadderRecord> {
    let [games, rung, best] = ladder.tuple()?;
    Ok(LadderRecord {
        games: games.plain()?,
        rung: rung.plain()?,
        best: best.or_null(Value::plain)?,
    })
}
