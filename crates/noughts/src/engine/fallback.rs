//! The short search that the page runs itself when the worker fails.

use super::lookahead::{Lookahead, best_blocks, boards_won};
use super::verdict::{Analysis, Verdict};
use crate::rules::{Mark, Place, Position};

/// It goes one ply deeper only while it has seen fewer positions than this.
const MAX_NODES: u32 = 2500;
const MAX_DEPTH: i32 = 8;

fn evaluate(position: &Position, mark: Mark) -> i32 {
    let overall = position.deciding_grid().line_potential(mark);
    position.ultimate().map_or(4 * overall, |ultimate| {
        let open = Place::all().filter(|&board| !ultimate.is_closed(board));
        let local: i32 = open.map(|board| ultimate.board(board).line_potential(mark)).sum();
        40 * boards_won(position, mark) + 15 * overall + local
    })
}

/// The best move that a short search finds, or `None` when the game is over.
pub fn shallow_search(position: &Position) -> Option<Analysis> {
    let mut search = Lookahead { measure: evaluate, nodes: 0 };
    let mut analysis = None;
    for depth in 1..=MAX_DEPTH {
        let (moves, score) = search.best_moves(position, depth);
        let verdict = Verdict::from_score(score, false);
        analysis = Some(Analysis::of_move(*best_blocks(position, moves).first()?, verdict));
        if verdict.is_proven() || search.nodes >= MAX_NODES {
            break;
        }
    }
    analysis
}
