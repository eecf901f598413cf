//! A game, judged move by move.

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
    /// How the side to move stands at the end. An unfinished game needs an analysis for this.
    ending: Option<Verdict>,
    /// Last move first.
    judgements: Vec<Judgement>,
}

impl Review {
    pub(crate) fn new(game: Game) -> Self {
        let ending = game.position().outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if winner == game.position().turn() => Verdict::Win(0),
            Outcome::Win(_) => Verdict::Loss(0),
            Outcome::Draw => Verdict::Draw,
        });
        Self { game, ending, judgements: Vec::new() }
    }

    /// How many moves are judged, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.judgements.len(), self.game.cursor())
    }

    /// How many moves lead to the position to analyse next, or `None` when all are judged.
    pub(crate) fn pending(&self) -> Option<usize> {
        (self.game.cursor() - self.judgements.len()).checked_sub(self.ending.is_some().into())
    }

    /// Takes the analysis of the pending position, and judges the move that was made there.
    pub(crate) fn judge(&mut self, analysis: Analysis) {
        let Some(index) = self.pending() else { return };
        if self.ending.is_none() {
            self.ending = Some(analysis.verdict);
            return;
        }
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
        self.judgement(moves).map(|it| it.before).or(self.ending).unwrap_or(Verdict::Draw)
    }
}
