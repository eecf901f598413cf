//! One game with its players.

use fastrand::Rng;

use super::ActionError;
use super::score::{Column, Counted, Rival};
use crate::game::{Game, Level};
use crate::notation::Link;
use crate::rules::{Mark, Outcome, Variant};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The answer to "Who goes first?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    X,
    O,
    Random,
}

/// The players' choices. `level` and `person` are kept while two people play, for next time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) against_computer: bool,
    pub(crate) level: Level,
    /// The person's mark against the computer.
    pub(crate) person: Mark,
    pub(crate) starter: Starter,
}

impl Setup {
    pub(super) const DEFAULT: Self = Self {
        against_computer: false,
        level: Level::Random,
        person: Mark::X,
        starter: Starter::X,
    };

    /// The computer's mark, if it plays.
    pub(crate) fn computer(self) -> Option<Mark> {
        self.against_computer.then_some(self.person.other())
    }

    pub(crate) fn rival(self) -> Rival {
        self.against_computer.then_some(self.level)
    }

    /// The side that the score counts wins and losses for.
    pub(crate) fn home_side(self) -> Mark {
        if self.against_computer { self.person } else { Mark::X }
    }
}

/// What a game has had to do with links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Origin {
    /// Nothing.
    Own,
    /// It is the player's game, and a link may bring its next move.
    Shared,
    /// It came by link, and nobody has moved since.
    Received,
    /// It came by link, and has been played on.
    Answered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub(crate) game: Game,
    pub(crate) setup: Setup,
    pub(super) origin: Origin,
    pub(super) counted: Counted,
}

impl GameRecord {
    pub(super) fn new(variant: Variant, setup: Setup, coin: &mut Rng) -> Self {
        let first = match setup.starter {
            Starter::X => Mark::X,
            Starter::O => Mark::O,
            Starter::Random => Mark::BOTH[usize::from(coin.bool())],
        };
        Self {
            game: Game::new(variant, first),
            setup,
            origin: Origin::Own,
            counted: Counted::NotYet,
        }
    }

    pub(super) fn from_link(Link { game, computer, level }: Link) -> Self {
        let setup = Setup {
            against_computer: computer.is_some(),
            level,
            person: computer.map_or(Mark::X, Mark::other),
            starter: if game.first() == Mark::X { Starter::X } else { Starter::O },
        };
        let counted = if game.is_over() { Counted::Never } else { Counted::NotYet };
        Self { game, setup, origin: Origin::Received, counted }
    }

    pub(crate) fn link(&self) -> Link {
        Link { game: self.game.clone(), computer: self.setup.computer(), level: self.setup.level }
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.setup.computer() == Some(self.game.position().turn())
    }

    /// The computer keeps still at an earlier position: its move would wipe out the later ones.
    pub(crate) fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && !self.game.has_undone_moves()
    }

    /// Lets the computer move at the cursor, if that is its turn.
    pub(super) fn release_computer(&mut self) {
        if self.is_computers_turn() {
            self.game.drop_undone_moves();
        }
    }

    pub(super) fn check_turn(&self) -> Result<(), ActionError> {
        if self.game.is_over() {
            Err(ActionError::GameOver)
        } else if self.is_computers_turn() {
            Err(ActionError::ComputersTurn)
        } else {
            Ok(())
        }
    }

    /// Where Undo goes: to just before the last move that a person made.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| self.is_persons_move(index))
    }

    /// Where Redo goes: to a person's next turn, or as far as the moves go.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end).find(|&index| index == end || self.is_persons_move(index))
    }

    /// Whether leaving this game would lose somebody's moves.
    pub(super) fn is_in_progress(&self) -> bool {
        !self.game.is_over()
            && (0..self.game.moves().len()).any(|index| self.is_persons_move(index))
    }

    /// Whether this is `earlier`, with the same players, and perhaps more moves.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let frame = |Self { game, setup, .. }: &Self| {
            (game.variant(), game.first(), setup.computer(), setup.rival())
        };
        frame(self) == frame(earlier) && self.game.played().starts_with(earlier.game.played())
    }

    /// Where the finished game belongs in the score.
    pub(super) fn result(&self) -> Option<Column> {
        Some(match self.game.position().outcome()? {
            Outcome::Draw => Column::Draws,
            Outcome::Win(winner) if winner == self.setup.home_side() => Column::Wins,
            Outcome::Win(_) => Column::Losses,
        })
    }

    pub(super) fn is_persons_move(&self, index: usize) -> bool {
        self.setup.computer() != Some(self.game.mover(index))
    }
}
