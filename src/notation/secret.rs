//! The secret of a live game, from which its topic on the relay and its key are derived.

use std::fmt;
use std::str::FromStr;

/// 128 random bits. It prints as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Secret(pub(crate) [u8; 16]);

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| write!(f, "{:02x}", u32::from(byte)))
    }
}

impl FromStr for Secret {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut bytes = [0; 16];
        let mut digits = text.chars().map(|digit| digit.to_digit(16));
        for byte in &mut bytes {
            let (Some(Some(high)), Some(Some(low))) = (digits.next(), digits.next()) else {
                return Err(());
            };
            *byte = (high * 16 + low) as u8;
        }
        digits.next().map_or(Ok(Self(bytes)), |_| Err(()))
    }
}
