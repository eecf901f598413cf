use super::VERSION;
use crate::library::{Archive, DeviceArchive, Tally};
use crate::storage::json::{Written, object, word};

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
