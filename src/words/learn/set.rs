//! What is said of a set of puzzles, and what its worksheet says.

use noughts::Mark;
use noughts_coach::Exercise;

use super::of_idea;
use super::task::about;
use crate::learn::{Difficulty, Puzzle, PuzzleSet};
use crate::library::TaskResult;
use crate::words::moves::whose_turn;
use crate::words::{cells, rule, sentences, sequence, t};

pub(crate) fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!("set.easy"),
        Difficulty::Medium => t!("set.medium"),
        Difficulty::Hard => t!("set.hard"),
    }
}

/// A puzzle's description in Make a set.
pub(crate) fn description(puzzle: &Puzzle) -> String {
    sequence(vec![
        super::goal_name(puzzle.spec.goal),
        of_idea(&puzzle.idea),
        difficulty(puzzle.rating.difficulty()),
    ])
}

pub(super) fn picked(set: &PuzzleSet) -> String {
    match set.numbers().len() {
        0 => t!("set.none-picked"),
        _ if set.is_full() => t!("set.full", limit = PuzzleSet::LIMIT),
        count => t!("set.picked", count = count),
    }
}

pub(super) fn result(results: &[TaskResult]) -> String {
    let (solved, flawless) = tally(results);
    t!("set.result", solved, total = results.len(), flawless)
}

/// The sentence that shares a set's result. It gives away no move.
pub(crate) fn shared_result(set: &PuzzleSet, results: &[TaskResult]) -> String {
    let (solved, flawless) = tally(results);
    let missed = set.numbers().iter().zip(results).filter(|(_, it)| it.first_try() != Some(true));
    let items = sequence(missed.map(|(number, _)| number.to_string()).collect());
    let missed_sentence = (!items.is_empty()).then(|| t!("set.result.missed", items));
    sentences([
        t!("set.result.shared", solved, total = results.len(), flawless),
        missed_sentence.unwrap_or_default(),
    ])
}

fn tally(results: &[TaskResult]) -> (usize, usize) {
    let solved = || results.iter().filter(|it| it.is_solved);
    (solved().count(), solved().filter(|it| it.is_flawless()).count())
}

pub(crate) fn result_of_one(result: TaskResult) -> String {
    match (result.is_solved, result.is_flawless()) {
        (false, _) => t!("set.unsolved"),
        (true, true) => t!("set.flawless"),
        (true, false) => t!("set.helped"),
    }
}

/// All that a pupil needs on paper besides the goal and the board.
pub(crate) fn instructions(Exercise { game, goal }: &Exercise) -> String {
    let ages = Mark::BOTH.into_iter().filter_map(|mark| {
        let squares = game.position().vanishing()?.squares(mark);
        (!squares.is_empty()).then(|| t!("read.order", mark, cells = cells(&squares)))
    });
    let about = about(*goal, game.variant()).unwrap_or_else(|| rule(game.variant()));
    sentences([about, whose_turn(game.position())].into_iter().chain(ages))
}
