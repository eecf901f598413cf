//! A finished game, judged move by move.

use super::{Advice, advise};
use crate::computer::{Analysis, Verdict};
use crate::game::Game;
use crate::rules::{Mark, Outcome};

/// An estimate must fall this far, on the scale of `Verdict::lean`, to be called a mistake.
const CLEAR_FALL: i32 = 35;

/// What a move gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Win,
    Draw,
    /// Ground, going by an estimate.
    Unproven,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) cost: Cost,
    pub(crate) better: Advice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Judgement {
    /// How the mover stood before the move.
    before: Verdict,
    mistake: Option<Mistake>,
}

/// Moves are judged from the last to the first, so that a search can build on the proofs it has
/// just found further on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    game: Game,
    /// Last move first.
    judgements: Vec<Judgement>,
}

impl Review {
    /// `game` must be over.
    pub(crate) fn new(game: Game) -> Self {
        Self { game, judgements: Vec::new() }
    }

    /// How many moves are judged, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.judgements.len(), self.game.cursor())
    }

    /// The index of the move to judge next, or `None` when all are done.
    pub(crate) fn pending(&self) -> Option<usize> {
        (self.game.cursor() - self.judgements.len()).checked_sub(1)
    }

    /// Judges the pending move, given an analysis of the position before it.
    pub(crate) fn judge(&mut self, analysis: Analysis) {
        let Some(index) = self.pending() else { return };
        let after = self.standing(index + 1).for_previous_mover();
        let fall = analysis.verdict.lean() - after.lean();
        let cost = match analysis.verdict {
            _ if analysis.best == self.game.moves()[index] || fall < CLEAR_FALL => None,
            Verdict::Win(_) if after.is_proven() => Some(Cost::Win),
            Verdict::Draw if after.is_proven() => Some(Cost::Draw),
            _ => Some(Cost::Unproven),
        };
        let better = || advise(self.game.at(index).position(), analysis);
        let mistake = cost.map(|cost| Mistake { cost, better: better() });
        self.judgements.push(Judgement { before: analysis.verdict, mistake });
    }

    pub(crate) fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.judgement(index)?.mistake.as_ref()
    }

    /// The indices of the moves that went wrong.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.game.cursor()).filter(|&index| self.mistake(index).is_some())
    }

    /// How X stood after `moves` moves, from -100 to 100.
    pub(crate) fn lean_for_x(&self, moves: usize) -> i32 {
        let lean = self.standing(moves).lean();
        if self.game.mover(moves) == Mark::X { lean } else { -lean }
    }

    fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(self.game.cursor().checked_sub(index + 1)?)
    }

    /// The verdict for the side to move after `moves` moves.
    fn standing(&self, moves: usize) -> Verdict {
        let end = self.game.position();
        match (self.judgement(moves), end.outcome()) {
            (Some(judgement), _) => judgement.before,
            (None, Some(Outcome::Win(winner))) if winner == end.turn() => Verdict::Win(0),
            (None, Some(Outcome::Win(_))) => Verdict::Loss(0),
            (None, _) => Verdict::Draw,
        }
    }
}
