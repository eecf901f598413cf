//! A game in an address's fragment.

use std::num::NonZeroU32;

use noughts::notation::{Fields, NotationError, Writer, write_moves};
use noughts::{Game, Level, Mark, PositionDraft, Strength};
use noughts_text::is_digit;

use super::address::word;
use super::recover::{RecoveredLink, recover};
use super::{Address, FriendLink};

const VERSION: u32 = 1;
/// The version of a link with a set-up position.
const SET_UP_VERSION: u32 = 2;
const MAX_CHARACTERS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) game: Game,
    /// The mark that the computer plays, or `None` for two players.
    pub(crate) computer: Option<Mark>,
    pub(crate) strength: Strength,
    pub(crate) friend: Option<FriendLink>,
    /// A number by which the sender's device knows the game that it has shared.
    pub(crate) tag: Option<u32>,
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
        Self { game, computer: None, strength: Level::Random.into(), friend: None, tag: None }
    }

    /// Reads a fragment, less its `#`. `None` means that it is not about a game at all.
    pub(crate) fn read(fragment: &str) -> Option<Result<Self, LinkError>> {
        Self::from_address(&Address::parse(fragment))
    }

    /// Reads the link in an address. `None` means that it is not about a game at all.
    pub(crate) fn from_address(address: &Address) -> Option<Result<Self, LinkError>> {
        if let Err(error) = check_length(address) {
            return Some(Err(error));
        }
        Some(recover(address)?.and_then(|recovered| Self::from_recovered(&recovered)))
    }

    /// The fragment for the moves that are on the board.
    pub(crate) fn write(&self) -> String {
        let mut fields = Writer::default();
        if let Some(friend) = &self.friend {
            friend.write(&mut fields);
        }
        let version = if self.game.is_set_up() { SET_UP_VERSION } else { VERSION };
        fields.value("v", &version);
        if let Some(tag) = &self.tag {
            fields.value("tag", tag);
        }
        fields.start(&self.game);
        if self.friend.is_some() {
            // `count` goes after the other keys, so a link that still has it can have lost only
            // moves.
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
        let players =
            |Self { computer, strength, .. }: &Self| computer.map(|mark| (mark, *strength));
        self.game.start() == other.game.start() && players(self) == players(other)
    }

    fn from_recovered(recovered: &RecoveredLink) -> Result<Self, LinkError> {
        let fields = Fields(&recovered.fields);
        check_version(fields)?;
        // A friend's link says how many moves it has, in place of a `len`.
        let has = |key| fields.pairs().any(|(other, _)| other == key);
        let count: Option<usize> = if has("id") { fields.parse("count")? } else { None };
        let is_cut = match count {
            Some(count) => {
                fields.text("moves")?.unwrap_or_default().matches(is_digit).count() < count
            }
            None => recovered.looks_cut || has("me") || (has("id") && !has("moves")),
        };
        if is_cut {
            return Err(LinkError::CutOff);
        }
        let (game, friend) = (fields.game()?, FriendLink::read(fields)?);
        let is_miscounted = count.is_some_and(|count| count != game.cursor() || friend.is_none());
        // No game with a friend starts from a set-up position.
        if is_miscounted || (friend.is_some() && game.is_set_up()) {
            return Err(LinkError::Garbled);
        }
        Ok(Self {
            game,
            computer: fields.parse("computer")?.filter(|_| friend.is_none()),
            strength: fields.strength(Level::Random)?,
            friend,
            tag: fields.parse("tag").unwrap_or_default(),
        })
    }
}

fn check_length(address: &Address) -> Result<(), LinkError> {
    // A newer version may count keys that are unknown here.
    let version = address.text_after("v").and_then(|rest| word(rest).parse::<u32>().ok());
    if address.is_too_long {
        Err(LinkError::TooLong)
    } else if address.is_cut() && version <= Some(SET_UP_VERSION) {
        Err(LinkError::CutOff)
    } else {
        Ok(())
    }
}

fn check_version(fields: Fields) -> Result<(), LinkError> {
    let newest = if fields.text("board")?.is_some() { SET_UP_VERSION } else { VERSION };
    let is_newer = fields.parse("v")?.is_some_and(|version: NonZeroU32| version.get() > newest);
    if is_newer { Err(LinkError::NewerVersion) } else { Ok(()) }
}

/// The keys of a position that is being set up, and so need not be legal yet.
pub(crate) fn write_draft(draft: &PositionDraft) -> String {
    Writer::default().value("v", &SET_UP_VERSION).draft(draft).finish()
}

/// Reads a position that is being set up. A link to a game gives the position that it has reached.
pub(crate) fn read_draft(address: &Address) -> Result<PositionDraft, LinkError> {
    check_length(address)?;
    let recovered = recover(address).transpose()?.unwrap_or_default();
    let fields = Fields(&recovered.fields);
    check_version(fields)?;
    match (fields.draft(fields.variant()?)?, fields.text("moves")?) {
        (Some(draft), None) => Ok(draft),
        _ => Ok(PositionDraft::of(Link::from_recovered(&recovered)?.game.position())),
    }
}

/// Whether a text is longer than any link or list of moves needs to be.
pub(crate) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

/// Writes a game's start and all its moves, undone ones too. The text identifies the game.
pub(crate) fn write_game(game: &Game) -> String {
    Writer::default().start(game).value("moves", &write_moves(game.moves())).finish()
}
