use serde::{Deserialize, Serialize};

use super::{VERSION, Word};
use crate::library::{Against, Archive, DeviceArchive, DeviceId, ImportMark, Pairing, Tally};
use crate::rules::Variant;

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredArchive {
    version: u64,
    scores: Vec<StoredScore>,
    #[serde(deserialize_with = "Option::deserialize")]
    import: Option<StoredImport>,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    device: DeviceId,
    through: u64,
    game: Word<Variant>,
    opponent: Word<Against>,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredImport {
    device: DeviceId,
    fingerprint: u32,
    damaged: bool,
    text: String,
    serials: Vec<u64>,
    last: u64,
}

impl From<&Archive> for StoredArchive {
    fn from(archive: &Archive) -> Self {
        let scores = archive.devices.iter().flat_map(
            |&DeviceArchive { device, last_serial: through, ref tallies }| {
                tallies.iter().map(move |&(pairing, Tally { wins, draws, losses })| {
                    let (game, opponent) = (Word(pairing.variant), Word(pairing.against));
                    StoredScore { device, through, game, opponent, wins, draws, losses }
                })
            },
        );
        let import = archive.import.clone().map(|mark| StoredImport {
            device: mark.device,
            fingerprint: mark.fingerprint,
            damaged: mark.is_damaged,
            text: mark.text,
            serials: mark.serials,
            last: mark.last_serial,
        });
        Self { version: VERSION, scores: scores.collect(), import }
    }
}

impl From<StoredArchive> for Archive {
    fn from(stored: StoredArchive) -> Self {
        let import = stored.import.map(|import| ImportMark {
            device: import.device,
            fingerprint: import.fingerprint,
            is_damaged: import.damaged,
            text: import.text,
            serials: import.serials,
            last_serial: import.last,
        });
        let mut archive = Self { devices: Vec::new(), import };
        for StoredScore { device, through, game, opponent, wins, draws, losses } in stored.scores {
            let device = archive.device(device);
            device.last_serial = through;
            device.add(
                Pairing { variant: game.0, against: opponent.0 },
                Tally { wins, draws, losses },
            );
        }
        archive
    }
}
