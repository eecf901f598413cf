//! Why a move is a mistake: the first thing in sight that is true of it, and not of a better move.

use noughts::{Continuation, Game, Place, Position, Square, Verdict};

use super::ultimate::{self, Move};

/// More moves than this cannot be followed in one picture.
const MOST_REPLIES: usize = 5;

/// What is wrong with a move. The first that applies is given, and the tests check each against its
/// comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The better move wins at once.
    MissesWinNow,
    /// Misère: it completes a line.
    MakesLine,
    /// The other side can win with its reply.
    AllowsWinNow,
    /// The other side can make a fork with its reply.
    AllowsFork,
    /// The other side can force a win in so few moves that they can all be drawn.
    AllowsWin,
    /// It allows a longer forced win, and `GivesBoard` is true of it.
    AllowsWinByBoard,
    /// It allows a longer forced win, and `GivesFreeMove` is true of it.
    AllowsWinByFreeMove,
    /// It allows any other forced win.
    AllowsDeepWin,
    /// It is proven that the better move forces a win.
    MissesWin,

    // The rest are for Ultimate, where most verdicts are estimates.
    /// It sends to a board that the other side's best reply takes.
    GivesBoard,
    /// The better move takes a board.
    MissesBoard,
    /// The other side may choose among several boards.
    GivesFreeMove,
    /// After the other side's best reply, each move gives it a free move or a board to take.
    AllowsTrap,
    /// After the better move, each reply gives a free move or a board to take.
    MissesTrap,
    /// The better move takes the cell on which the other side would win a small board.
    MissesBlock,
    /// It sends to a board where the other side's best reply makes a new threat to take it.
    AllowsThreat,
    /// It sends to the centre board, and the better move to another.
    SendsToCentre,
    /// None of these applies, so only the search can tell the two moves apart.
    Deeper,
}

impl Fault {
    /// What is wrong with `played`, beside `better`. Both lines must be legal in `position`.
    pub fn of(position: &Position, played: &Continuation, better: &Continuation) -> Self {
        proven(position, played, better)
            .or_else(|| in_sight(position, played.line(), better.square()))
            .unwrap_or(Self::Deeper)
    }

    /// Whether it is proven that the other side wins after the move.
    pub fn allows_win(self) -> bool {
        (Self::MakesLine..=Self::AllowsDeepWin).contains(&self)
    }

    /// Whether it is something that the better move does, and so gives that move away.
    pub fn is_missed_chance(self) -> bool {
        use Fault::*;
        matches!(self, MissesWinNow | MissesWin | MissesBoard | MissesTrap | MissesBlock)
    }
}

fn proven(position: &Position, played: &Continuation, better: &Continuation) -> Option<Fault> {
    Some(match (played.verdict, better.verdict) {
        (_, Verdict::Win(1)) => Fault::MissesWinNow,
        (Verdict::Loss(1), _) => Fault::MakesLine,
        (Verdict::Loss(2), _) => Fault::AllowsWinNow,
        (Verdict::Loss(4), _) if fork_after(position, played.square()).is_some() => {
            Fault::AllowsFork
        }
        (Verdict::Loss(_), _) if can_be_drawn(position, played.line()) => Fault::AllowsWin,
        (Verdict::Loss(_), _) => match in_sight(position, played.line(), better.square()) {
            Some(Fault::GivesBoard) => Fault::AllowsWinByBoard,
            Some(Fault::GivesFreeMove) => Fault::AllowsWinByFreeMove,
            _ => Fault::AllowsDeepWin,
        },
        (_, Verdict::Win(_)) => Fault::MissesWin,
        _ => return None,
    })
}

/// Whether a line ends the game soon, with each reply on a cell of its own that is empty after the
/// first move. In Vanishing a later move may be where a mark still stands.
fn can_be_drawn(position: &Position, line: &[Square]) -> bool {
    let after = Game::from(*position).followed_by(&line[..1]);
    let is_free = |(index, &square): (usize, &Square)| {
        after.position().mark_at(square).is_none() && !line[..index].contains(&square)
    };
    line.len() <= 1 + MOST_REPLIES
        && after.followed_by(&line[1..]).is_over()
        && line.iter().enumerate().skip(1).all(is_free)
}

/// A reply to `square` that makes a fork.
pub(super) fn fork_after(position: &Position, square: Square) -> Option<Square> {
    Some(position.play(square).ok()?.successors().find(|(_, next)| next.fork().is_some())?.0)
}

/// Ultimate: what happens within three plies, or else where the move sends.
fn in_sight(position: &Position, line: &[Square], better: Square) -> Option<Fault> {
    position.ultimate()?;
    let (played, better) = (Move::new(position, line[0])?, Move::new(position, better)?);
    let reply = line.get(1).and_then(|&square| Move::new(&played.after, square));
    // What the other side could do, and would not, is no reason.
    let replies = |test: fn(&Move) -> bool| {
        reply.as_ref().is_some_and(test) && !better.replies().any(|it| test(&it))
    };
    let misses = |test: fn(&Move) -> bool| test(&better) && !test(&played);
    let takes = |it: &Move| ultimate::takes_board(it).is_some();
    let (sent_to, traps) = (played.sends_to(), |it: &Move| it.leaves_no_safe_send());
    let avoids_centre = ultimate::avoids_centre(&better).is_some();
    let faults = [
        (Fault::GivesBoard, sent_to.is_some() && replies(takes)),
        (Fault::MissesBoard, misses(takes)),
        (Fault::GivesFreeMove, played.gives_free_move() && !better.gives_free_move()),
        (Fault::AllowsTrap, replies(traps)),
        (Fault::MissesTrap, misses(traps)),
        (Fault::MissesBlock, misses(|it| ultimate::guards_board(it).is_some()) && !takes(&played)),
        (Fault::AllowsThreat, sent_to.is_some() && replies(|it| !it.new_threats().is_empty())),
        (Fault::SendsToCentre, sent_to == Some(Place::Centre) && avoids_centre),
    ];
    faults.into_iter().find_map(|(fault, applies)| applies.then_some(fault))
}
