//! A simple, shallow search that uses only the rules. Easy and Medium play by it.

use super::verdict::WIN;
use crate::rules::{Mark, Outcome, Position, Square};

/// What an unfinished position is worth to one side.
type Measure = fn(&Position, Mark) -> i32;

/// The small boards won. Outside Ultimate every unfinished position counts the same.
pub(super) fn boards_won(position: &Position, mark: Mark) -> i32 {
    position.ultimate().map_or(0, |ultimate| ultimate.won().bits(mark).count_ones() as i32)
}

/// The moves that do best `depth` plies on, and their score.
pub(super) fn best_moves(position: &Position, depth: i32, measure: Measure) -> (Vec<Square>, i32) {
    Lookahead { measure, nodes: 0 }.best_moves(position, depth)
}

/// Those of `moves` that leave the fewest wins on the spot. Against two threats a search finds all
/// moves equal, but a person would still block one, and the other may be overlooked.
pub(super) fn best_blocks(position: &Position, mut moves: Vec<Square>) -> Vec<Square> {
    let wins_left =
        |&square: &Square| position.play(square).map_or(0, |next| next.winning_moves().count());
    let fewest = moves.iter().map(wins_left).min();
    moves.retain(|square| Some(wins_left(square)) == fewest);
    moves
}

pub(super) struct Lookahead {
    pub(super) measure: Measure,
    pub(super) nodes: u32,
}

impl Lookahead {
    pub(super) fn best_moves(&mut self, position: &Position, depth: i32) -> (Vec<Square>, i32) {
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
