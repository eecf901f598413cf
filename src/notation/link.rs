//! A game in an address's fragment.

use std::num::NonZeroU32;

use super::salvage::{Salvaged, salvage};
use super::{Fields, FriendLink, NotationError, Writer};
use crate::game::{Game, Level, Strength};
use crate::rules::Mark;

const VERSION: u32 = 1;
const MAX_CHARACTERS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) game: Game,
    /// The mark that the computer plays, or `None` for two players.
    pub(crate) computer: Option<Mark>,
    pub(crate) strength: Strength,
    pub(crate) friend: Option<FriendLink>,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    TooLong,
    CutOff,
    /// Part of it has been changed into something that cannot be read.
    Garbled,
    NewerVersion,
    Notation(NotationError),
}

impl From<NotationError> for LinkError {
    fn from(error: NotationError) -> Self {
        Self::Notation(error)
    }
}

impl Link {
    pub(crate) fn between_people(game: Game) -> Self {
        Self { game, computer: None, strength: Level::Random.into(), friend: None }
    }

    /// Reads a fragment, less its `#`. `None` means that it is not about a game at all.
    pub(crate) fn read(fragment: &str) -> Option<Result<Self, LinkError>> {
        if is_too_long(fragment) {
            return Some(Err(LinkError::TooLong));
        }
        Some(salvage(fragment)?.and_then(|salvaged| Self::from_salvaged(&salvaged)))
    }

    /// The fragment for the moves that are on the board.
    pub(crate) fn write(&self) -> String {
        let mut fields = Writer::default();
        if let Some(friend) = &self.friend {
            friend.write(&mut fields);
        }
        fields.value("v", &VERSION).start(&self.game);
        if self.friend.is_some() {
            // After the rest, so that a link that has it whole has lost nothing but moves.
            fields.value("count", &self.game.cursor());
        }
        fields.moves(&self.game);
        if let Some(mark) = self.computer {
            fields.choice("computer", mark).strength(self.strength);
        }
        fields.finish()
    }

    /// Whether both are the same game between the same sides, whatever their moves.
    pub(crate) fn has_players_of(&self, other: &Self) -> bool {
        let players = |Self { game, computer, strength, .. }: &Self| {
            (game.variant(), game.first(), computer.map(|mark| (mark, *strength)))
        };
        players(self) == players(other)
    }

    fn from_salvaged(salvaged: &Salvaged) -> Result<Self, LinkError> {
        let fields = Fields(&salvaged.fields);
        if fields.parse("v")?.is_some_and(|version: NonZeroU32| version.get() > VERSION) {
            return Err(LinkError::NewerVersion);
        }
        // A friend's link says how many moves it has. Of any other there is only its look.
        let has = |key| fields.pairs().any(|(other, _)| other == key);
        let count: Option<usize> = if has("id") { fields.parse("count")? } else { None };
        let is_cut = match count {
            Some(count) => {
                fields.text("moves")?.unwrap_or_default().matches(char::is_numeric).count() < count
            }
            None => salvaged.looks_cut || has("me") || (has("id") && !has("moves")),
        };
        if is_cut {
            return Err(LinkError::CutOff);
        }
        let (game, friend) = (fields.game()?, FriendLink::read(fields)?);
        if count.is_some_and(|count| count != game.cursor() || friend.is_none()) {
            return Err(LinkError::Garbled);
        }
        Ok(Self {
            game,
            computer: fields.parse("computer")?.filter(|_| friend.is_none()),
            strength: fields.strength(Level::Random)?,
            friend,
        })
    }
}

/// Longer than any link or any game's moves need be.
pub(crate) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}
