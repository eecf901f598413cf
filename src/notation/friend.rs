//! What a link carries besides the board when it is a move in a game with a friend.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Fields, LinkError, Writer};
use crate::rules::{ByMark, Mark, Outcome};

/// The same on both friends' devices. It prints as 12 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FriendGameId(u64);

impl FriendGameId {
    const BITS: u32 = 48;

    /// From any random bits.
    pub(crate) fn new(bits: u64) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// It follows from this one, so if both friends ask for a rematch they start the same game.
    pub(crate) fn of_rematch(self) -> Self {
        Self::new(self.0 + 1)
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

/// The results of the rematches so far. It prints as X's wins, draws and O's wins: `2-0-1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) wins: ByMark<u32>,
    pub(crate) draws: u32,
}

impl Series {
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
    pub(crate) sender: Mark,
    /// The sender's. It may be empty.
    pub(crate) name: String,
    /// Before this game.
    pub(crate) series: Series,
}

impl FriendLink {
    /// `None` for a link that has no id of ours.
    pub(super) fn read(fields: Fields) -> Result<Option<Self>, LinkError> {
        let Some(sender) = fields.parse("me")? else { return Ok(None) };
        let name = fields.text("by")?.unwrap_or_default().replace('.', "%");
        Ok(Some(Self {
            id: fields.parse("id")?.ok_or(LinkError::Garbled)?,
            sender,
            name: percent_decode_str(&name).decode_utf8_lossy().into_owned(),
            series: fields.parse("series")?.unwrap_or_default(),
        }))
    }

    /// The id goes first, so that however little of the link arrives, it is known to be cut off.
    pub(super) fn write(&self, fields: &mut Writer) {
        fields.value("id", &self.id).choice("me", self.sender);
        if !self.name.is_empty() {
            // Links are percent-decoded before they are split, so an `&` needs another escape.
            let name = utf8_percent_encode(&self.name, NON_ALPHANUMERIC).to_string();
            fields.value("by", &name.replace('%', "."));
        }
        if self.series != Series::default() {
            fields.value("series", &self.series);
        }
    }
}
