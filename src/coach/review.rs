//! A game, judged move by move. It is read from the worker's text, which is also what is stored.

use std::rc::Rc;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use super::Mistake;
use crate::computer::{Continuation, Verdict};
use crate::game::Game;
use crate::notation::Fields;
use crate::rules::{ByMark, Mark};

/// Raise it when the engine comes to judge any game differently: stored reviews are then made again.
pub(super) const EDITION: u32 = 1;

/// What a review says of one move. The tests check each variant against its comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Remark {
    /// A mistake that cost little, or only time in a game that was lost already.
    Slip,
    /// It gave up a proven result, or much by an estimate.
    Mistake,
    /// The loser's mistake after which the game was never in doubt again.
    Losing,
    /// The game turned here, but no other move was clearly better.
    Slide,
    /// It seems to have cost much, but is not among the mistakes that are named.
    Suspect,
    /// It keeps a proven win, but another move won on the spot.
    Slower,
    /// It is proven that every move lost.
    AlreadyLost,
    Sound,
    /// There were at least two other moves, and it is proven that they all lost.
    OnlyMove,
    /// It left two cells to win on, and the other side had none.
    Fork,
    /// The winner's first move after which the win stayed proven.
    WinningIdea,
    /// It ended the game with a win.
    Won,
}

impl Remark {
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::Slip | Self::Mistake | Self::Losing)
    }

    pub(crate) fn is_praise(self) -> bool {
        matches!(self, Self::OnlyMove | Self::Fork | Self::WinningIdea)
    }
}

/// What the worker answers when it is asked for a review.
#[derive(Clone, Debug)]
pub(crate) enum ReviewReply {
    /// How much is done, in per cent.
    Progress(u8),
    Finished(Rc<Review>),
}

impl ReviewReply {
    pub(crate) fn read(text: &str, game: &Game) -> Option<Self> {
        let progress = Fields(text).parse("progress").ok()?;
        progress
            .map(Self::Progress)
            .or_else(|| Some(Self::Finished(Review::read(text, game)?.into())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The engine's reply, which is also the stored form.
    pub(crate) text: String,
    /// The verdict for the side to move at the start, and after each move.
    verdicts: Vec<Verdict>,
    first: Mark,
    remarks: Vec<Remark>,
    /// In the order of play.
    pub(crate) mistakes: Vec<Mistake>,
    /// How many of each side's moves were as good as the best that was found.
    pub(crate) best_moves: ByMark<usize>,
    /// The loser's last move from a position that did not count as lost.
    pub(crate) turning_point: Option<usize>,
}

impl Review {
    /// `None` unless it is of this edition, and fits all the moves of `game`.
    pub(crate) fn read(text: &str, game: &Game) -> Option<Self> {
        let items =
            |key| Fields(text).text(key).ok().flatten().into_iter().flat_map(|it| it.split(','));
        let number = |key, place| usize::from_str(items(key).nth(place)?).ok();
        let verdicts: Vec<_> = items("standings").map(Verdict::read).collect::<Option<_>>()?;
        let remarks: Vec<Remark> =
            items("remarks").map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (moves, turning_point) = (game.moves().len(), number("turn", 0));
        let fits = number("edition", 0)? == EDITION as usize
            && (verdicts.len(), remarks.len()) == (moves + 1, moves)
            && turning_point < Some(moves);
        if !fits {
            return None;
        }

        let (mut lines, mut mistakes) = (items("lines"), Vec::new());
        for index in (0..moves).filter(|&index| remarks[index].is_mistake()) {
            let before = game.at(index);
            let mut next_line = || Continuation::read(lines.next()?, before.position());
            let played = next_line().filter(|it| it.square() == game.moves()[index])?;
            mistakes.push(Mistake::new(&before, played, next_line()?));
        }
        let best_moves = ByMark { x: number("best", 0)?, o: number("best", 1)? };
        let (text, first) = (text.to_owned(), game.first());
        Some(Self { text, verdicts, first, remarks, mistakes, best_moves, turning_point })
    }

    pub(crate) fn remark(&self, index: usize) -> Remark {
        self.remarks.get(index).copied().unwrap_or(Remark::Sound)
    }

    pub(crate) fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }

    /// Whether Next mistake stops at this move: it does at every mistake, and at the turning point.
    pub(crate) fn is_stop(&self, index: usize) -> bool {
        self.remark(index).is_mistake() || self.turning_point == Some(index)
    }

    /// The verdict for the side to move, after `moves` moves.
    pub(crate) fn verdict_at(&self, moves: usize) -> Verdict {
        self.verdicts.get(moves).copied().unwrap_or(Verdict::Estimate(0))
    }

    /// Whether it is proven how the game stood both before and after a move.
    pub(crate) fn is_proven(&self, index: usize) -> bool {
        self.verdicts.iter().skip(index).take(2).all(|verdict| verdict.is_proven())
    }

    /// Whether a losing move is beyond doubt: it is proven, or the end is plain to see.
    pub(crate) fn has_surely_lost(&self, index: usize) -> bool {
        self.is_proven(index) || matches!(self.verdict_at(index + 1), Verdict::Win(..=3))
    }

    /// How X stood after `moves` moves, from -100 to 100.
    pub(crate) fn lean_for_x(&self, moves: usize) -> i32 {
        let lean = self.verdict_at(moves).lean();
        if moves.is_multiple_of(2) == (self.first == Mark::X) { lean } else { -lean }
    }
}
