//! The value of every position of Vanishing.
//!
//! Its positions repeat, so they are solved all together and with no move limit, shortest results
//! first. That takes longer than a frame, and happens only in the worker. A result then holds under
//! the limit exactly if it comes soon enough.

use std::collections::VecDeque;
use std::mem;
use std::sync::LazyLock;

use super::verdict::WIN;
use crate::rules::{Mark, Outcome, Position, Variant};

/// The table's size: each of six marks is on one of nine cells, or not yet played.
const SLOTS: usize = 10usize.pow(6);

/// For each slot, the plies to the end: odd if the mover wins, and even if they lose.
static PLIES: LazyLock<Vec<Option<u8>>> = LazyLock::new(solve_all);

/// How many moves of the side to move would lose.
pub(super) fn traps(position: &Position) -> [u32; 2] {
    [position.successors().filter(|(_, next)| score(next) > 0).count() as u32, 0]
}

/// The exact score for the side to move.
pub(super) fn score(position: &Position) -> i32 {
    let moves_left = position.vanishing().map_or(0, |board| board.moves_left);
    match PLIES[slot(position)].filter(|&plies| plies <= moves_left) {
        Some(plies) if plies % 2 == 1 => WIN - i32::from(plies),
        Some(plies) => i32::from(plies) - WIN,
        None => 0,
    }
}

/// The position's index in the table. Marks count as the mover's or the other side's, so games that
/// X and O start share a table.
fn slot(position: &Position) -> usize {
    let sides = [position.turn(), position.turn().other()];
    let cells = position.vanishing().map(|board| sides.map(|side| board.cells_by_age(side)));
    cells.unwrap_or_default().as_flattened().iter().fold(0, |slot, &cell| 10 * slot + cell as usize)
}

fn solve_all() -> Vec<Option<u8>> {
    let (mut plies, mut is_seen) = (vec![None; SLOTS], vec![false; SLOTS]);
    // Breadth first, every position is met long before the move limit.
    let mut frontier = VecDeque::from([Position::new(Variant::Vanishing, Mark::X)]);
    let mut open: Vec<(usize, Vec<usize>)> = Vec::new();
    while let Some(position) = frontier.pop_front() {
        if let Some(Outcome::Win(_)) = position.outcome() {
            plies[slot(&position)] = Some(0);
            continue;
        }
        open.push((slot(&position), position.successors().map(|(_, next)| slot(&next)).collect()));
        let unseen =
            position.successors().filter(|(_, next)| !mem::replace(&mut is_seen[slot(next)], true));
        frontier.extend(unseen.map(|(_, next)| next));
    }
    for distance in 1.. {
        let is_decided = |(_, children): &mut (usize, Vec<usize>)| match distance % 2 {
            1 => children.iter().any(|&child| plies[child] == Some(distance - 1)),
            _ => children.iter().all(|&child| plies[child].is_some_and(|it| it % 2 == 1)),
        };
        let decided: Vec<_> = open.extract_if(.., is_decided).collect();
        if decided.is_empty() {
            break;
        }
        decided.into_iter().for_each(|(slot, _)| plies[slot] = Some(distance));
    }
    plies
}
