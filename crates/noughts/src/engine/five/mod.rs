//! The value of every position of 5x5: from a table up to four marks, and by proof from then on.

mod lines;
mod openings;
mod prover;

use std::cell::RefCell;

use super::verdict::WIN;
use crate::rules::{Outcome, Position, bits};
use prover::{Attack, Prover, UNLIMITED};

const CELLS: usize = 25;
/// A move that loses within this many moves counts as a trap. Longer losses are too slow to find.
const TRAP_MOVES: u8 = 4;

thread_local! {
    static PROVER: RefCell<Prover> = RefCell::new(Prover::new());
}

/// The exact score for the side to move.
pub(super) fn score(position: &Position) -> i32 {
    let moves = match position.outcome() {
        Some(Outcome::Win(_)) => return -WIN,
        Some(Outcome::Draw) => return 0,
        None => moves_to_win(attack_by_mover(position)),
    };
    match i32::from(moves) {
        0 => 0,
        moves @ 1.. => WIN - (2 * moves - 1),
        moves => -2 * moves - WIN,
    }
}

/// How many of the mover's moves would lose soon, and how far the other side's lines have come.
pub(super) fn traps(position: &Position) -> [u32; 2] {
    let Attack { attacker: mover, defender: other } = attack_by_mover(position);
    let loses = |cell: &usize| {
        let attack = Attack { attacker: other, defender: mover | 1 << cell };
        openings::look_up(attack).map_or_else(
            || PROVER.with_borrow_mut(|it| it.wins(attack, TRAP_MOVES)),
            |moves| moves > 0,
        )
    };
    let promise = lines::Lines::new(other, mover, UNLIMITED).iter().map(lines::weight).sum();
    [bits(!(mover | other) & ((1 << CELLS) - 1)).filter(loses).count() as u32, promise]
}

fn attack_by_mover(position: &Position) -> Attack {
    let held = |mark| position.deciding_grid().bits(mark);
    Attack { attacker: held(position.turn()), defender: held(position.turn().other()) }
}

/// The moves that the side to move needs to win, or minus those that the other needs, or 0.
fn moves_to_win(attack: Attack) -> i8 {
    openings::look_up(attack).unwrap_or_else(|| prove(attack))
}

fn prove(ours: Attack) -> i8 {
    let theirs = Attack { attacker: ours.defender, defender: ours.attacker };
    PROVER.with_borrow_mut(|prover| {
        let mut winner_within = |moves| {
            if prover.wins(ours, moves) {
                1
            } else {
                -i8::from(prover.wins_in_reply(theirs, moves))
            }
        };
        // Most wins are short, and those are far quicker to find with a limit.
        if winner_within(TRAP_MOVES) == 0 && winner_within(UNLIMITED) == 0 {
            return 0;
        }
        (1..=UNLIMITED)
            .map(|moves| winner_within(moves) * moves as i8)
            .find(|&it| it != 0)
            .unwrap_or(0)
    })
}
