//! What is said of a set of puzzles, and what its worksheet says.

use noughts::{Game, Mark};
use strum::VariantArray;

use super::of_idea;
use crate::learn::{Difficulty, Puzzle, PuzzleSet};
use crate::state::learn::{Go, Grade};
use crate::words::moves::whose_turn;
use crate::words::{rule, sentences, sequence, t};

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

pub(crate) fn picked(set: &PuzzleSet) -> String {
    match set.numbers().len() {
        0 => t!("set.none-picked"),
        _ if set.is_full() => t!("set.too-large", limit = PuzzleSet::LIMIT),
        count => t!("set.picked", count = count),
    }
}

/// How many questions are right, as in "4 of 6 right".
pub(crate) fn score(Go { grades, .. }: &Go) -> String {
    t!("set.score", right = grades.iter().filter(|it| it.is_right()).count(), total = grades.len())
}

/// A result for the ear and for sharing: the pupil's name and score, and the questions of each
/// grade by their numbers on the worksheet. It gives away no move.
pub(crate) fn result(go: &Go) -> String {
    let line = |label: String, items: String| t!("set.result", label, items);
    let of_grade = |&wanted: &Grade| {
        let found = (1_u8..).zip(&go.grades).filter(|it| *it.1 == wanted);
        let numbers = sequence(found.map(|(number, _)| number.to_string()).collect());
        if numbers.is_empty() { numbers } else { line(grade(wanted), numbers) }
    };
    let first = line(go.pupil().unwrap_or_else(|| t!("worksheet.title")), score(go));
    sentences([first, sentences(Grade::VARIANTS.iter().map(of_grade))])
}

pub(crate) fn grade(grade: Grade) -> String {
    match grade {
        Grade::RightAtOnce => t!("set.flawless"),
        Grade::RightWithHelp => t!("set.helped"),
        Grade::Unsolved => t!("set.unsolved"),
        Grade::NotTried => t!("set.untried"),
    }
}

/// All that a pupil needs on paper besides the goal and the board.
pub(crate) fn instructions(game: &Game) -> String {
    let ages = Mark::BOTH.into_iter().filter_map(|mark| {
        let squares = game.position().vanishing()?.squares(mark);
        // Each cell is isolated, or Latin letters would turn the order round in Arabic.
        let cells = sequence(squares.iter().map(|it| format!("\u{2066}{it}\u{2069}")).collect());
        (!cells.is_empty()).then(|| t!("read.order", mark, cells))
    });
    sentences([rule(game.variant()), whose_turn(game.position())].into_iter().chain(ages))
}
