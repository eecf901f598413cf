use super::VERSION;
use crate::library::{Archive, DeviceArchive, ImportMark, Pairing, Tally};
use crate::storage::json::{Read, Value, Written, object, word};

pub(in crate::storage) fn write(archive: &Archive) -> Written {
    let mut scores = Vec::new();
    for DeviceArchive { device, last_serial, tallies } in &archive.devices {
        for (pairing, Tally { wins, draws, losses }) in tallies {
            scores.push(object(&[
                ("device", device),
                ("through", last_serial),
                ("game", &word(pairing.variant)),
                ("opponent", &word(pairing.against)),
                ("wins", wins),
                ("draws", draws),
                ("losses", losses),
            ]));
        }
    }
    let import = archive.import.as_ref().map(|mark| {
        object(&[
            ("device", &mark.device),
            ("fingerprint", &mark.fingerprint),
            ("damaged", &mark.is_damaged),
            ("text", &mark.text),
            ("serials", &mark.serials),
            ("last", &mark.last_serial),
        ])
    });
    object(&[("version", &VERSION), ("scores", &scores), ("import", &import)])
}

pub(in crate::storage) fn read(record: Value) -> Read<Archive> {
    let import = record.get("import")?.or_null(read_import)?;
    let mut archive = Archive { devices: Vec::new(), import };
    for score in record.get("scores")?.items()? {
        let pairing = Pairing {
            variant: score.get("game")?.word()?,
            against: score.get("opponent")?.word()?,
        };
        let count = |key| score.get(key)?.plain();
        let tally =
            Tally { wins: count("wins")?, draws: count("draws")?, losses: count("losses")? };
        let device = archive.device(score.get("device")?.plain()?);
        device.last_serial = score.get("through")?.plain()?;
        device.add(pairing, tally);
    }
    Ok(archive)
}

fn read_import(mark: Value) -> Read<ImportMark> {
    Ok(ImportMark {
        device: mark.get("device")?.plain()?,
        fingerprint: mark.get("fingerprint")?.plain()?,
        is_damaged: mark.get("damaged")?.plain()?,
        text: mark.get("text")?.text()?,
        serials: mark.get("serials")?.each(Value::plain)?,
        last_serial: mark.get("last")?.plain()?,
    })
}
