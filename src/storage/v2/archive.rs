use crate::library::{Archive, ImportState, ScoreKey, Tally};
use crate::storage::json::{JsonResult, Value};

pub(in crate::storage) fn read(record: Value) -> JsonResult<Archive> {
    let import = record.get("import")?.or_null(read_import)?;
    let mut archive = Archive { import, ..Archive::default() };
    for score in record.get("scores")?.items()? {
        let score_key = ScoreKey {
            variant: score.get("game")?.parse_string()?,
            against: score.get("opponent")?.parse_string()?,
        };
        let count = |key| score.get(key)?.plain();
        let tally =
            Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? };
        let device = archive.device(score.get("device")?.plain()?);
        device.last_serial = score.get("through")?.plain()?;
        device.add(score_key, tally);
    }
    Ok(archive)
}

fn read_import(imported: Value) -> JsonResult<ImportState> {
    Ok(ImportState {
        device: imported.get("device")?.plain()?,
        fingerprint: imported.get("fingerprint")?.plain()?,
        is_damaged: imported.get("damaged")?.plain()?,
        text: imported.get("text")?.text()?,
        serials: imported.get("serials")?.each(Value::plain)?,
        last_serial: imported.get("last")?.plain()?,
    })
}
