use super::VERSION;
use crate::library::{Archive, DeviceArchive, DroppedGame, ScoreKey, ScoredResult, Tally};
use crate::storage::json::{JsonResult, JsonText, Value, object, spelling, tuple};
use crate::storage::v2;

pub(in crate::storage) fn write(archive: &Archive) -> JsonText {
    let mut scores = Vec::new();
    for DeviceArchive { device, last_serial, tallies } in &archive.devices {
        for (score_key, Tally { wins, draws, losses }) in tallies {
            scores.push(object(&[
                ("device", device),
                ("through", last_serial),
                ("game", &spelling(score_key.variant)),
                ("opponent", &spelling(score_key.against)),
                ("wins", wins),
                ("draws", draws),
                ("losses", losses),
            ]));
        }
    }
    let import = archive.import.as_ref().map(|imported| {
        object(&[
            ("device", &imported.device),
            ("fingerprint", &imported.fingerprint),
            ("damaged", &imported.is_damaged),
            ("text", &imported.text),
            ("serials", &imported.serials),
            ("last", &imported.last_serial),
        ])
    });
    let recent = Vec::from_iter(archive.recent.iter().map(write_dropped));
    object(&[("version", &VERSION), ("recent", &recent), ("scores", &scores), ("import", &import)])
}

pub(super) fn read(record: Value) -> JsonResult<Archive> {
    Ok(Archive { recent: record.get("recent")?.each(read_dropped)?, ..v2::archive::read(record)? })
}

fn write_dropped(&DroppedGame { id, result, ending }: &DroppedGame) -> JsonText {
    let result = result.map(|ScoredResult { score_key, result }| {
        [spelling(score_key.variant), spelling(score_key.against), spelling(result)]
    });
    tuple(&[&id.to_string(), &ending, &result])
}

fn read_dropped(game: Value) -> JsonResult<DroppedGame> {
    let [id, ending, result] = game.tuple()?;
    let result = result.or_null(|scored| {
        let [variant, against, result] = scored.tuple()?;
        let score_key =
            ScoreKey { variant: variant.parse_string()?, against: against.parse_string()? };
        Ok(ScoredResult { score_key, result: result.parse_string()? })
    })?;
    Ok(DroppedGame { id: id.parse_string()?, result, ending: ending.plain()? })
}
