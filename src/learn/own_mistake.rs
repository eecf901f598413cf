//! A reviewed mistake of the player's, kept to be tried again.

use noughts::notation::Fields;
use noughts::{Continuation, Game, Square, Verdict};
use noughts_coach::{Exercise, Goal, Moment};

use crate::notation::{fingerprint, write_game};

/// A hash of the moves, so that every device gives a mistake the same id.
pub(crate) type MistakeId = u32;

/// A mistake to try again, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OwnMistake {
    /// The game up to and with the mistake, as in a link.
    pub(crate) game: String,
    /// The better move with its verdict, as in `w3:e5`.
    pub(crate) better: String,
}

impl OwnMistake {
    /// Makes an exercise of a moment. `None` for a good move, or in a game that was lost anyway.
    pub(crate) fn of(game: &Game, Moment { index, mistake, .. }: &Moment) -> Option<Self> {
        let better = &mistake.as_ref()?.better;
        if matches!(better.verdict, Verdict::Loss(_)) {
            return None;
        }
        let mut game = game.at(index + 1);
        game.drop_undone_moves();
        let better = Continuation::new(better.verdict, vec![better.square()])?;
        Some(Self { game: write_game(&game), better: better.to_string() })
    }

    pub(crate) fn id(&self) -> MistakeId {
        fingerprint(&self.game)
    }

    /// The exercise, and the move that was played in the game. `None` if the text is damaged.
    pub(crate) fn exercise(&self) -> Option<(Exercise, Square)> {
        let game = Fields(&self.game).game().ok()?;
        let played = *game.played().last()?;
        let mut game = game.at(game.cursor() - 1);
        game.drop_undone_moves();
        let better = Continuation::read(&self.better, game.position())?;
        Some((Exercise { game, goal: Goal::Equal(better.square(), better.verdict) }, played))
    }
}
