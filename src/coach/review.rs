//! A game, judged move by move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::praise::praise;
use super::reviewer::{CLEAR_FALL, MISTAKES_NAMED};
use super::{Advice, Praise, Reviewer, advise};
use crate::computer::{Analysis, Verdict};
use crate::rules::{Mark, Square};

/// The least fall in `Verdict::prospects` that is held against a loser, unless there is no greater.
const SLIGHT_FALL: i32 = 12;
/// With prospects this poor, a game counts as lost.
const LOST: i32 = -50;

/// What a move gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    /// A proven win, for a proven draw or loss.
    Win,
    /// A proven draw, for a proven loss.
    Draw,
    /// Ground, going by an estimate.
    Unproven,
    /// The game was lost already, but this move let it end at once, and another did not.
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) cost: Cost,
    pub(crate) better: Advice,
    /// The move, and how it is punished.
    pub(crate) line: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Mistake(Mistake),
    Praise(Praise),
    /// It keeps a proven win, but another move won on the spot.
    Slower,
    /// It is proven that every move lost.
    AlreadyLost,
    /// It seems to have cost much, but is not among the mistakes that are named.
    Suspect,
    Sound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// For the side to move at the start, and after each move.
    standings: Vec<Verdict>,
    first: Mark,
    remarks: Vec<Remark>,
    /// The loser's last move from a position that did not count as lost.
    pub(crate) turning_point: Option<usize>,
}

impl Review {
    /// `reviewer` must be done.
    pub(crate) fn new(reviewer: &Reviewer) -> Self {
        let game = &reviewer.game;
        let named = Mark::BOTH.map(|mark| worst_moves(reviewer, mark)).concat();
        let remark = |index: usize| {
            if let Some(mistake) =
                named.contains(&index).then(|| mistake(reviewer, index)).flatten()
            {
                Remark::Mistake(mistake)
            } else if let Verdict::Loss(_) = reviewer.standing(index) {
                Remark::AlreadyLost
            } else if let (Verdict::Win(1), Verdict::Win(2..)) =
                (reviewer.standing(index), reviewer.played(index))
            {
                Remark::Slower
            } else if reviewer.fall(index) >= CLEAR_FALL && !reviewer.was_best(index) {
                Remark::Suspect
            } else {
                praise(reviewer, index).map_or(Remark::Sound, Remark::Praise)
            }
        };
        let had_hope = |&index: &usize| {
            reviewer.loser() == Some(game.mover(index))
                && reviewer.standing(index).prospects() > LOST
        };
        Self {
            standings: (0..=game.cursor()).map(|moves| reviewer.standing(moves)).collect(),
            first: game.first(),
            remarks: (0..game.cursor()).map(remark).collect(),
            turning_point: (0..game.cursor()).rfind(had_hope),
        }
    }

    pub(crate) fn remark(&self, index: usize) -> &Remark {
        self.remarks.get(index).unwrap_or(&Remark::Sound)
    }

    pub(crate) fn mistake(&self, index: usize) -> Option<&Mistake> {
        if let Remark::Mistake(mistake) = self.remark(index) { Some(mistake) } else { None }
    }

    /// The indices of the moves that went wrong.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.remarks.len()).filter(|&index| self.mistake(index).is_some())
    }

    /// Whether it is proven how the game stood both before and after a move.
    pub(crate) fn is_proven(&self, index: usize) -> bool {
        self.standings.iter().skip(index).take(2).all(|verdict| verdict.is_proven())
    }

    /// How X stood after `moves` moves, from -100 to 100.
    pub(crate) fn lean_for_x(&self, moves: usize) -> i32 {
        let lean = self.standings.get(moves).map_or(0, |verdict| verdict.lean());
        if moves.is_multiple_of(2) == (self.first == Mark::X) { lean } else { -lean }
    }
}

/// The moves of one side to name as mistakes.
fn worst_moves(reviewer: &Reviewer, mark: Mark) -> Vec<usize> {
    let (game, is_loser) = (&reviewer.game, reviewer.loser() == Some(mark));
    let moves =
        (0..game.cursor()).filter(|&it| game.mover(it) == mark && cost(reviewer, it).is_some());
    if game.variant().is_solved() {
        return moves.collect();
    }
    let mut falls: BinaryHeap<_> = moves.map(|it| (reviewer.fall(it), Reverse(it))).collect();
    let worst_first = iter::from_fn(|| falls.pop()).map(|(_, Reverse(index))| index);
    let is_named = |&(rank, index): &(usize, usize)| {
        (is_loser && rank == 0)
            || cost(reviewer, index) == Some(Cost::Time)
            || reviewer.fall(index) >= if is_loser { SLIGHT_FALL } else { CLEAR_FALL }
    };
    worst_first.enumerate().filter(is_named).map(|(_, index)| index).take(MISTAKES_NAMED).collect()
}

fn cost(reviewer: &Reviewer, index: usize) -> Option<Cost> {
    match (reviewer.standing(index), reviewer.better(index)?, reviewer.played(index)) {
        (Verdict::Loss(3..), _, Verdict::Loss(..=2)) => Some(Cost::Time),
        _ if reviewer.fall(index) <= 0 => None,
        (_, Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => Some(Cost::Win),
        (_, Verdict::Draw, Verdict::Loss(_)) => Some(Cost::Draw),
        _ => Some(Cost::Unproven),
    }
}

fn mistake(reviewer: &Reviewer, index: usize) -> Option<Mistake> {
    let played = reviewer.game.moves()[index];
    let better = Analysis { verdict: reviewer.better(index)?, ..reviewer.analysis(index)?.clone() };
    let punishment = reviewer.analysis(index + 1).into_iter().flat_map(|analysis| &analysis.line);
    Some(Mistake {
        cost: cost(reviewer, index)?,
        better: advise(reviewer.game.at(index).position(), better, Some(played)),
        line: [&played].into_iter().chain(punishment).copied().collect(),
    })
}
