//! A plain, shallow search written on the rules alone. It is how Medium plays, and it stands in
//! for the worker when that fails.

use super::verdict::{Analysis, Verdict, WIN};
use crate::rules::{Mark, Ninth, Outcome, Position, Square};

/// A glance goes one ply deeper only while it has seen fewer positions than this.
const GLANCE_NODES: u32 = 2500;
const GLANCE_DEPTH: i32 = 8;

/// What an unfinished position is worth to one side.
type Measure = fn(&Position, Mark) -> i32;

/// The small boards won. Outside Ultimate every unfinished position counts the same.
pub(super) fn boards_won(position: &Position, mark: Mark) -> i32 {
    position.ultimate().map_or(0, |ultimate| ultimate.won().bits(mark).count_ones() as i32)
}

fn promise(position: &Position, mark: Mark) -> i32 {
    let overall = position.deciding_grid().promise(mark);
    position.ultimate().map_or(4 * overall, |ultimate| {
        let open = Ninth::all().filter(|&board| !ultimate.is_closed(board));
        let local: i32 = open.map(|board| ultimate.board(board).promise(mark)).sum();
        40 * boards_won(position, mark) + 15 * overall + local
    })
}

/// The best move that a short search finds, or `None` when the game is over.
pub(crate) fn glance(position: &Position) -> Option<Analysis> {
    let mut search = Lookahead { measure: promise, nodes: 0 };
    let mut analysis = None;
    for depth in 1..=GLANCE_DEPTH {
        let (moves, score) = search.best_moves(position, depth);
        let verdict = Verdict::from_score(score, false);
        analysis = Some(Analysis { best: *moves.first()?, verdict });
        if verdict.is_proven() || search.nodes >= GLANCE_NODES {
            break;
        }
    }
    analysis
}

/// The moves that do best `depth` plies on, and their score.
pub(super) fn best_moves(position: &Position, depth: i32, measure: Measure) -> (Vec<Square>, i32) {
    Lookahead { measure, nodes: 0 }.best_moves(position, depth)
}

struct Lookahead {
    measure: Measure,
    nodes: u32,
}

impl Lookahead {
    fn best_moves(&mut self, position: &Position, depth: i32) -> (Vec<Square>, i32) {
        let (mut moves, mut best) = (Vec::new(), -WIN);
        for (square, next) in position.successors() {
            // The window starts one below the best so far, so that ties come back exact.
            let score = -self.negamax(&next, depth - 1, 1, -WIN, 1 - best);
            if score > best {
                moves.clear();
                best = score;
            }
            if score == best {
                moves.push(square);
            }
        }
        (moves, best)
    }

    fn negamax(&mut self, position: &Position, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let turn = position.turn();
        match position.outcome() {
            Some(Outcome::Draw) => return 0,
            Some(Outcome::Win(winner)) => {
                return if winner == turn { WIN - ply } else { ply - WIN };
            }
            None if depth == 0 => {
                return (self.measure)(position, turn) - (self.measure)(position, turn.other());
            }
            None => {}
        }
        let mut best = -WIN;
        for (_, next) in position.successors() {
            best = best.max(-self.negamax(&next, depth - 1, ply + 1, -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}
