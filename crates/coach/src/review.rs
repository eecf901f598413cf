//! A review: the engine's annotations of a game, with an explanation of each mistake.

use std::rc::Rc;

use noughts::notation::Fields;
use noughts::{Annotations, ByMark, Game, Mark, Remark, Verdict};

use super::Mistake;

/// What the worker answers when it is asked for a review.
#[derive(Clone, Debug)]
pub enum ReviewReply {
    /// How much is done, in per cent.
    Progress(u8),
    Finished(Rc<Review>),
}

impl ReviewReply {
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        let progress = Fields(text).parse("progress").ok()?;
        progress
            .map(Self::Progress)
            .or_else(|| Some(Self::Finished(Review::read(text, game)?.into())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The engine's reply, which is also the stored form.
    pub text: String,
    /// The verdict for the side to move at the start, and after each move.
    verdicts: Vec<Verdict>,
    first: Mark,
    remarks: Vec<Remark>,
    /// The mistakes, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// How many of each side's moves were as good as the best that was found.
    pub best_moves: ByMark<usize>,
    /// The loser's last move from a position that did not count as lost.
    pub turning_point: Option<usize>,
}

impl Review {
    /// Parses a review. `None` unless this version of the engine made it, for all of `game`.
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        let Annotations { verdicts, remarks, improvements, best_moves, turning_point } =
            Annotations::read(text, game)?;
        let mistakes = improvements.into_iter().map(|it| Mistake::new(game, it)).collect();
        let (text, first) = (text.to_owned(), game.first());
        Some(Self { text, verdicts, first, remarks, mistakes, best_moves, turning_point })
    }

    pub fn remark(&self, index: usize) -> Remark {
        self.remarks.get(index).copied().unwrap_or(Remark::Sound)
    }

    pub fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }

    /// Whether Next mistake stops at this move: it does at every mistake, and at the turning point.
    pub fn is_key_move(&self, index: usize) -> bool {
        self.remark(index).is_mistake() || self.turning_point == Some(index)
    }

    /// The verdict for the side to move, after `moves` moves.
    pub fn verdict_at(&self, moves: usize) -> Verdict {
        self.verdicts.get(moves).copied().unwrap_or(Verdict::Estimate(0))
    }

    /// Whether it is proven how the game stood both before and after a move.
    pub fn is_proven(&self, index: usize) -> bool {
        self.verdicts.iter().skip(index).take(2).all(|verdict| verdict.is_proven())
    }

    /// Whether a losing move is beyond doubt: it is proven, or the end is plain to see.
    pub fn has_surely_lost(&self, index: usize) -> bool {
        self.is_proven(index) || matches!(self.verdict_at(index + 1), Verdict::Win(..=3))
    }

    /// How X stood after `moves` moves, from -100 to 100.
    pub fn lean_for_x(&self, moves: usize) -> i32 {
        let lean = self.verdict_at(moves).lean();
        if moves.is_multiple_of(2) == (self.first == Mark::X) { lean } else { -lean }
    }
}
