//! A finished review, read from the engine's reply.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use crate::engine::{Continuation, Verdict};
use crate::game::Game;
use crate::notation::Fields;
use crate::rules::ByMark;

/// The version of the engine's reviews. Raise it when the engine comes to judge any game
/// differently, so that stored reviews are made again.
pub(super) const EDITION: u32 = 1;

/// What a review says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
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
    /// Nothing is wrong with it, and nothing stands out.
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
    /// Whether the move is named as a mistake, and so has an [`Improvement`].
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Slip | Self::Mistake | Self::Losing)
    }

    /// Whether the move is singled out as a good one.
    pub fn is_praise(self) -> bool {
        matches!(self, Self::OnlyMove | Self::Fork | Self::WinningIdea)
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
    /// The verdict for the side to move at the start, and after each move.
    pub verdicts: Vec<Verdict>,
    /// A remark on each move.
    pub remarks: Vec<Remark>,
    /// One for each mistake, in the order of play.
    pub improvements: Vec<Improvement>,
    /// How many of each side's moves were as good as the best that was found.
    pub best_moves: ByMark<usize>,
    /// The loser's last move from a position that did not count as lost.
    pub turning_point: Option<usize>,
}

impl Annotations {
    /// The nodes that are searched to check a mistake, and again to check its better move.
    pub const CHECK_NODES: u32 = 500_000;

    /// Reads a finished review. `None` unless it is this engine's, and fits the moves of `game`.
    pub fn read(reply: &str, game: &Game) -> Option<Self> {
        let items =
            |key| Fields(reply).text(key).ok().flatten().into_iter().flat_map(|it| it.split(','));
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
        let (mut lines, mut improvements) = (items("lines"), Vec::new());
        for index in (0..moves).filter(|&index| remarks[index].is_mistake()) {
            let before = game.at(index);
            let mut next_line = || Continuation::read(lines.next()?, before.position());
            let played = next_line().filter(|it| it.square() == game.moves()[index])?;
            improvements.push(Improvement { index, played, better: next_line()? });
        }
        let best_moves = ByMark { x: number("best", 0)?, o: number("best", 1)? };
        Some(Self { verdicts, remarks, improvements, best_moves, turning_point })
    }
}
