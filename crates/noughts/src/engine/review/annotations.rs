//! A review, read from the engine's reply.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use crate::engine::{Continuation, Verdict};
use crate::game::Game;
use crate::notation::Fields;

/// The version of the engine's reviews. Raise it when the engine comes to judge any game
/// differently, so that stored reviews are made again.
pub(super) const EDITION: usize = 2;

/// What a review says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    /// The loser's mistake that turned an open game into a lost one, for good.
    Losing,
    /// The largest of the loser's mistakes since the game was last open, where no one of them lost
    /// it.
    Turning,
    /// It gave up a proven result, or much by an estimate.
    Mistake,
    /// A mistake that cost little, or only time in a game that was lost already.
    Slip,
    /// The review has nothing to say of it.
    Ordinary,
    /// Ultimate: it took a small board, and the search found no better move.
    TakesBoard,
    /// There were at least two other moves, and it is proven that they all lost.
    OnlyMove,
    /// The winner's first move after which the win stayed proven.
    WinningIdea,
    /// It left two cells to win on, and the other side had none.
    Fork,
}

impl Remark {
    /// Whether the move is named as a mistake, and so has an [`Improvement`].
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Losing | Self::Turning | Self::Mistake | Self::Slip)
    }

    /// Whether the move decided the game. A review has at most one such move.
    pub fn is_deciding(self) -> bool {
        matches!(self, Self::Losing | Self::Turning)
    }
}

/// A mistake, beside a better move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Improvement {
    /// How many moves came before the mistake.
    pub index: usize,
    /// The move that was played, and what it leads to.
    pub played: Continuation,
    /// The better move, and what it leads to.
    pub better: Continuation,
}

/// What the engine makes of each move of a game, when it is asked with `review=true`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotations {
    /// How much is done, in per cent, or `None` once all is. Until then there are no verdicts, and
    /// only the move that decided the game may have a remark. That remark never changes.
    pub progress: Option<u8>,
    /// The verdict for the side to move at the start, and after each move.
    pub verdicts: Vec<Verdict>,
    /// A remark on each move.
    pub remarks: Vec<Remark>,
    /// One for each mistake, in the order of play.
    pub improvements: Vec<Improvement>,
}

impl Annotations {
    /// The nodes that are searched to check a mistake, and again to check its better move.
    pub const CHECK_NODES: u32 = 500_000;

    /// Reads a review. `None` unless it is this engine's, and fits the moves of `game`.
    pub fn read(reply: &str, game: &Game) -> Option<Self> {
        let items =
            |key| Fields(reply).text(key).ok().flatten().into_iter().flat_map(|it| it.split(','));
        let number = |key| usize::from_str(items(key).next()?).ok();
        let verdicts: Vec<_> = items("standings").map(Verdict::read).collect::<Option<_>>()?;
        let remarks: Vec<Remark> =
            items("remarks").map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (moves, progress) = (game.moves().len(), number("progress").map(|it| it as u8));
        let fits = number("edition")? == EDITION
            && remarks.len() == moves
            && verdicts.len() == if progress.is_some() { 0 } else { moves + 1 };
        if !fits {
            return None;
        }
        let (mut lines, mut improvements) = (items("lines"), Vec::new());
        for index in (0..moves).filter(|&index| remarks[index].is_mistake()) {
            let before = game.at(index);
            let mut next_line = || Continuation::read(lines.next()?, before.position());
            let played = next_line().filter(|it| it.square() == game.moves()[index])?;
            improvements.push(Improvement { index, played, better: next_line()? });
        }
        Some(Self { progress, verdicts, remarks, improvements })
    }
}
