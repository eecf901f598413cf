//! What tells one game from another, on any device.

use std::fmt;
use std::str::FromStr;

/// Milliseconds since 1970.
pub(crate) type Timestamp = u64;

/// One browser's storage. It is random, and leaves the device only in a backup.
pub(crate) type DeviceId = u32;

/// A game's id on every device. It prints as `DEVICE-SERIAL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId {
    /// Where the game began.
    pub(crate) device: DeviceId,
    /// Higher for each game that begins there.
    pub(crate) serial: u64,
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.device, self.serial)
    }
}

impl FromStr for GameId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (device, serial) = text.split_once('-').ok_or(())?;
        Ok(Self { device: device.parse().map_err(drop)?, serial: serial.parse().map_err(drop)? })
    }
}
