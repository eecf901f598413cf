//! The value of every position of Classic and Misère.

use std::cell::RefCell;

use super::verdict::WIN;
use crate::rules::{ByMark, Mark, Outcome, Position};

const BOARDS: usize = 3usize.pow(9);

thread_local! {
    /// Filled as positions come up: Classic's boards, then Misère's.
    static SOLVED: RefCell<Vec<Option<Solution>>> = RefCell::new(vec![None; 2 * BOARDS]);
}

/// How often Expert wins, and how often it does not lose, against a random player. Both count out
/// of `n!` for `n` empty cells, which keeps them whole, so that equal chances compare equal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chances {
    wins: u32,
    survivals: u32,
}

#[derive(Clone, Copy)]
struct Solution {
    /// The score for the side to move, with perfect play by both.
    score: i32,
    /// Expert's chances when it is the side to move.
    moving: Chances,
    /// Expert's chances when the random player is to move.
    waiting: Chances,
    /// How many ways of playing on, however bad, the side to move wins, draws and loses.
    games: [u32; 3],
}

impl Solution {
    /// The worth of moving into this position: the result and its speed first, then the traps.
    fn worth_to_previous_mover(self) -> (i32, Chances) {
        (self.score.signum() - self.score, self.waiting)
    }
}

/// The exact score for the side to move.
pub(super) fn score(position: &Position) -> i32 {
    solution(position).score
}

/// How badly a random player would fare as the side to move.
pub(super) fn traps(position: &Position) -> [u32; 2] {
    let Chances { wins, survivals } = solution(position).waiting;
    [wins, survivals]
}

/// Every way of playing on to the end of a game, by its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCount {
    /// The games that each side wins.
    pub wins: ByMark<u32>,
    /// The games that nobody wins.
    pub draws: u32,
}

impl GameCount {
    /// The number of games, whatever their result.
    pub fn total(self) -> u32 {
        self.wins.x.saturating_add(self.wins.o).saturating_add(self.draws)
    }
}

pub(super) fn count_games(position: &Position) -> GameCount {
    let ([won, draws, lost], mut wins) = (solution(position).games, ByMark::default());
    (wins[position.turn()], wins[position.turn().other()]) = (won, lost);
    GameCount { wins, draws }
}

fn solution(position: &Position) -> Solution {
    let slot = slot(position);
    SOLVED.with_borrow(|solved| solved[slot]).unwrap_or_else(|| {
        let solution = work_out(position);
        SOLVED.with_borrow_mut(|solved| solved[slot] = Some(solution));
        solution
    })
}

/// The position's index in the table. Cells count as the mover's or the other side's, so games that
/// X and O start share a table.
fn slot(position: &Position) -> usize {
    let held = |mark: Mark| position.deciding_grid().bits(mark) as usize;
    let (mine, theirs) = (held(position.turn()), held(position.turn().other()));
    let variant = usize::from(position.variant().line_loses());
    (0..9).fold(variant, |slot, cell| 3 * slot + (mine >> cell & 1) + 2 * (theirs >> cell & 1))
}

fn work_out(position: &Position) -> Solution {
    let empty = position.deciding_grid().empty().count_ones();
    // A draft's position has no outcome, whatever its marks, but shares a slot with one that has.
    if let Some(outcome) = position.judged_afresh().outcome() {
        return finished(outcome, position.turn(), (1..=empty).product());
    }
    let (mut best, mut waiting) = ((-WIN, Chances::default()), Chances::default());
    let mut games = [0; 3];
    for (_, next) in position.successors() {
        let next = solution(&next);
        best = best.max(next.worth_to_previous_mover());
        waiting.wins += next.moving.wins;
        waiting.survivals += next.moving.survivals;
        games = [0, 1, 2].map(|result| games[result] + next.games[2 - result]);
    }
    let (score, Chances { wins, survivals }) = best;
    Solution {
        score,
        moving: Chances { wins: wins * empty, survivals: survivals * empty },
        waiting,
        games,
    }
}

fn finished(outcome: Outcome, turn: Mark, certainty: u32) -> Solution {
    let score = match outcome {
        Outcome::Draw => 0,
        Outcome::Win(winner) if winner == turn => WIN,
        Outcome::Win(_) => -WIN,
    };
    let chances = |score: i32| Chances {
        wins: certainty * u32::from(score > 0),
        survivals: certainty * u32::from(score >= 0),
    };
    let games = [score > 0, score == 0, score < 0].map(u32::from);
    Solution { score, moving: chances(score), waiting: chances(-score), games }
}
