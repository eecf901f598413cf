//! What a link carries besides the board when it is a move in a game with a friend.

use std::fmt;
use std::str::FromStr;

use noughts::notation::{Fields, Writer};
use noughts::{ByMark, Mark, Outcome};
use percent_encoding::percent_decode_str;

use super::{LinkError, Secret};

/// The id of a game with a friend, which both devices share. It prints as 12 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FriendGameId(u64);

impl FriendGameId {
    const BITS: u32 = 48;

    /// Makes an id from random bits.
    pub(crate) fn new(bits: u64) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// The rematch's id. It is derived from this one, so if both friends ask for a rematch they
    /// start the same game.
    pub(crate) fn of_rematch(self) -> Self {
        Self::new(self.0 + 1)
    }

    /// The id of the game whose rematch this is.
    pub(crate) fn before_rematch(self) -> Self {
        Self::new(self.0.wrapping_sub(1))
    }

    /// The id of the first game of a series, whose score before this game is `series`.
    pub(crate) fn of_invitation(self, series: Series) -> Self {
        Self::new(self.0.wrapping_sub(series.games()))
    }
}

impl fmt::Display for FriendGameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl FromStr for FriendGameId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 12).map(Self).ok_or(())
    }
}

/// Tells apart the friends who have answered one invitation. It prints as 8 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PairKey(pub(crate) u32);

impl fmt::Display for PairKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for PairKey {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 8).map(Self).ok_or(())
    }
}

/// The results of the rematches so far. It prints as X's wins, draws and O's wins: `2-0-1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) wins: ByMark<u32>,
    pub(crate) draws: u32,
}

impl Series {
    pub(crate) fn games(self) -> u64 {
        u64::from(self.wins.x) + u64::from(self.draws) + u64::from(self.wins.o)
    }

    pub(crate) fn with(mut self, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(mark)) => self.wins[mark] = self.wins[mark].saturating_add(1),
            Some(Outcome::Draw) => self.draws = self.draws.saturating_add(1),
            None => {}
        }
        self
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.wins.x, self.draws, self.wins.o)
    }
}

impl FromStr for Series {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split('-').map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(x), Ok(draws), Ok(o)] => Ok(Self { wins: ByMark { x, o }, draws }),
            _ => Err(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendLink {
    pub(crate) id: FriendGameId,
    /// The pair's key. `None` in an invitation, which nobody has answered yet.
    pub(crate) pair: Option<PairKey>,
    /// The mark of whoever sent the invitation. It comes with the pair's key.
    pub(crate) host: Option<Mark>,
    pub(crate) sender: Mark,
    /// The sender's name. Either name may be empty.
    pub(crate) name: String,
    pub(crate) receiver_name: String,
    /// The score before this game.
    pub(crate) series: Series,
    /// The secret of a live game. Only its invitation has it.
    pub(crate) secret: Option<Secret>,
    /// The key of whoever has joined a live game, or asks to. Only the relay's links have it.
    pub(crate) guest: Option<PairKey>,
}

impl FriendLink {
    /// Reads a friend's keys. `None` if there is no `me`, so that it is an ordinary link.
    pub(super) fn read(fields: Fields) -> Result<Option<Self>, LinkError> {
        let Some(sender) = fields.parse("me")? else { return Ok(None) };
        Ok(Some(Self {
            id: fields.parse("id")?.ok_or(LinkError::Garbled)?,
            pair: fields.parse("pair")?,
            host: fields.parse("host")?,
            sender,
            name: read_name(fields, "by")?,
            receiver_name: read_name(fields, "for")?,
            series: fields.parse("series")?.unwrap_or_default(),
            secret: fields.parse("live").map_err(|_| LinkError::Garbled)?,
            guest: fields.parse("guest")?,
        }))
    }

    /// Writes the keys. The id goes first, so that however little of the link arrives, it is known
    /// to be cut off.
    pub(super) fn write(&self, fields: &mut Writer) {
        fields.value("id", &self.id);
        if let Some(pair) = &self.pair {
            fields.value("pair", pair);
        }
        if let Some(secret) = &self.secret {
            fields.value("live", secret);
        }
        if let Some(guest) = &self.guest {
            fields.value("guest", guest);
        }
        if let Some(host) = self.host {
            fields.choice("host", host);
        }
        fields.choice("me", self.sender);
        for (key, name) in [("by", &self.name), ("for", &self.receiver_name)] {
            if !name.is_empty() {
                fields.value(key, &escape_name(name));
            }
        }
        if self.series != Series::default() {
            fields.value("series", &self.series);
        }
    }
}

fn read_name(fields: Fields, key: &'static str) -> Result<String, LinkError> {
    let escaped = fields.text(key)?.unwrap_or_default().replace('.', "%");
    Ok(percent_decode_str(&escaped).decode_utf8_lossy().into_owned())
}

/// Links are percent-decoded before they are split, so an `&` needs another escape.
fn escape_name(name: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!(".{byte:02X}")
        }
    };
    name.bytes().map(escape).collect()
}
