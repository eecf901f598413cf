//! What the page says of each idea, by the separately written rules.

use noughts::Variant;
use noughts_coach::{BoardGoal, Exercise, Goal};
use noughts_testing::{NaiveBoard, TRIPLES};

use super::proofs::answers;
use crate::testing::learn_content;

/// Whether the idea's words are true of an exercise whose goal `answer` meets.
pub(super) fn is_true(idea: &str, exercise: &Exercise, answer: usize) -> bool {
    let before = NaiveBoard::of(&exercise.game);
    let (after, goal, variant) = (before.play(answer), exercise.goal, exercise.game.variant());
    let others = || before.moves().into_iter().filter(|&it| it != answer).map(|it| before.play(it));
    let is_only_hold = || goal == Goal::Hold && answers(exercise) == [answer];
    let is_combination = goal.moves() > 1;
    match idea {
        "line" | "three-boards" => {
            after.has_line(1) && (idea == "line") != (variant == Variant::Ultimate)
        }
        "block" => {
            others().all(|it| it.wins_now().contains(&answer)) && after.wins_now().is_empty()
        }
        "fork" => {
            is_combination
                && after.has_fork(1)
                && (variant == Variant::Classic || !has_open_ends(&after))
        }
        "open-ends" => variant == Variant::FiveByFive && after.has_fork(1) && has_open_ends(&after),
        "stop-fork" => {
            goal == Goal::Hold && before.empty().any(|cell| before.with(cell, -1).has_fork(-1))
        }
        "opening" => exercise.game.cursor() <= 2 && goal == Goal::Hold,
        "defence" => is_only_hold(),
        "forcing" => is_combination && !threats(&after).is_empty(),
        "quiet-move" => is_combination && threats(&after).is_empty(),
        "fading" => threats(&after).iter().any(|cell| !after.moves().contains(cell)),
        "avoid-line" => variant == Variant::Misere && others().all(|it| it.has_line(1)),
        "spare-cell" => is_only_hold() && others().any(|it| !it.has_line(1)),
        "no-safe-cell" => variant == Variant::Misere && matches!(goal, Goal::Win(_)),
        "sending" => matches!(goal, Goal::Board(BoardGoal::SendTo(_))),
        "take-board" => before.takes(answer, 1) && before.sent_to().is_some(),
        "free-move" => before.takes(answer, 1) && before.sent_to().is_none(),
        "safe-send" => after.captures().is_empty() && others().all(|it| !it.captures().is_empty()),
        "no-free-move" => {
            !after.has_free_move_or_capture()
                && others().all(|it| it.has_free_move_or_capture())
                && others().any(|it| it.sent_to().is_none())
        }
        "key-board" => {
            let shares_a_line = |triple: &[usize; 3]| {
                triple.contains(&(answer / 9)) && triple.iter().any(|&it| before.owners()[it] != 0)
            };
            before.takes(answer, 1)
                && before.captures().len() > 1
                && TRIPLES.iter().any(shares_a_line)
        }
        "two-threats" => is_combination && boards_threatened(&after) > 1,
        "no-safe-send" => {
            is_combination
                && after.moves().iter().all(|&it| after.play(it).has_free_move_or_capture())
        }
        "sacrifice" => is_combination && !after.captures().is_empty(),
        "steering" => is_combination && after.sent_to().is_some(),
        "look-ahead" => is_combination && after.sent_to().is_none(),
        _ => panic!("{idea} has no meaning here"),
    }
}

/// The cells on which side 1 would win after some reply.
fn threats(after: &NaiveBoard) -> Vec<usize> {
    after.moves().into_iter().flat_map(|reply| after.play(reply).wins_now()).collect()
}

/// On 5x5: three in a row, with a winning cell at each end.
fn has_open_ends(after: &NaiveBoard) -> bool {
    let cells = after.winning_cells(1);
    let are_ends = |a: usize, b: usize| {
        let (rows, columns) = ((a / 5).abs_diff(b / 5), (a % 5).abs_diff(b % 5));
        let between = (1..4).map(|step| (a * (4 - step) + b * step) / 4);
        a != b
            && rows % 4 == 0
            && columns % 4 == 0
            && between.into_iter().all(|it| after.side_at(it) == 1)
    };
    cells.iter().any(|&a| cells.iter().any(|&b| are_ends(a, b)))
}

fn boards_threatened(position: &NaiveBoard) -> usize {
    (0..9)
        .filter(|board| position.empty().any(|it| it / 9 == *board && position.takes(it, 1)))
        .count()
}

#[test]
fn an_idea_is_not_true_of_just_any_puzzle() {
    let content = learn_content();
    for (lesson, idea) in [
        ("win", "fork"),
        ("fork", "quiet-move"),
        ("block", "line"),
        ("take-board", "free-move"),
        ("cross", "open-ends"),
        ("sending", "sacrifice"),
    ] {
        let exercise = &content.lesson(lesson).unwrap().steps[0];
        assert!(!is_true(idea, exercise, answers(exercise)[0]), "{lesson}");
    }
}

/// A first step's task and reply describe its exact position, so they must be true of it.
#[test]
fn the_first_steps_say_what_is_so() {
    for lesson in &learn_content().lessons {
        let exercise = &lesson.steps[0];
        let (before, answers) = (NaiveBoard::of(&exercise.game), answers(exercise));
        let is_so = |&answer: &usize| {
            let after = before.play(answer);
            match lesson.name.as_str() {
                "stop-fork" => after.winning_cells(1).len() == 1,
                "opening" => answer == 4,
                "misere" => !after.has_line(1),
                "safe-send" => after.captures().is_empty(),
                "sacrifice" => after.captures() == after.moves(),
                "no-safe-cell" => !before.with(answer, -1).has_line(-1) && after.forces_win(1, 1),
                "save-game" => {
                    is_true("defence", exercise, answer)
                        && before.moves().iter().any(|&it| !before.play(it).wins_now().is_empty())
                }
                _ => is_true(&lesson.idea, exercise, answer),
            }
        };
        assert!(answers.iter().all(is_so), "{}", lesson.name);
    }
}
