//! What the page says of each idea, by the separately written rules.

use std::collections::{BTreeMap, HashSet};

use noughts::{Game, Mark, Variant};
use noughts_coach::{BoardGoal, Exercise, Goal, canonical_key};
use noughts_testing::{NaiveBoard, TRIPLES, square};

use super::proofs::answers;
use crate::testing::learn_content;

/// Whether the idea's words are true of an exercise whose goal `answer` meets, with the page's
/// `reply` to that.
pub(super) fn is_true(
    idea: &str,
    exercise: &Exercise,
    answer: usize,
    reply: Option<usize>,
) -> bool {
    let before = NaiveBoard::of(&exercise.game);
    let (after, goal, variant) = (before.play(answer), exercise.goal, exercise.game.variant());
    let others = || before.moves().into_iter().filter(|&it| it != answer).map(|it| before.play(it));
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
        "defence" => goal == Goal::Hold,
        "forcing" => is_combination && !threats(&after).is_empty(),
        "quiet-move" => is_combination && threats(&after).is_empty(),
        "fading" => threats(&after).iter().any(|cell| !after.moves().contains(cell)),
        "avoid-line" => {
            variant == Variant::Misere
                && !after.has_line(1)
                && (goal == Goal::NoLine || others().all(|it| it.has_line(1)))
        }
        "spare-cell" => {
            keeps_a_safe_cell(&after)
                && others().any(|it| !it.has_line(1))
                && !others().any(|it| keeps_a_safe_cell(&it))
        }
        "no-safe-cell" => matches!(goal, Goal::Win(_)) && !before.with(answer, -1).has_line(-1),
        "sending" => matches!(goal, Goal::Board(BoardGoal::SendTo(_))),
        "take-board" => before.takes(answer, 1) && before.sent_to().is_some(),
        "free-move" => before.takes(answer, 1) && before.sent_to().is_none(),
        "safe-send" => after.captures().is_empty() && others().any(|it| !it.captures().is_empty()),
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
        "two-threats" => {
            let (old, new) = (boards_threatened(&before), boards_threatened(&after));
            is_combination && old > 0 && new == old + 1
        }
        "no-safe-send" => {
            is_combination
                && leaves_no_safe_send(&after)
                && others().filter(leaves_no_safe_send).count() < others().count().div_ceil(2)
        }
        "sacrifice" => reply.is_some_and(|it| after.captures().contains(&it)),
        "steering" => is_combination && after.sent_to().is_some(),
        "look-ahead" => is_combination && after.sent_to().is_none(),
        _ => panic!("{idea} has no meaning here"),
    }
}

/// Misère: side 1 has made no line, and after any reply that makes none has a move that makes none.
fn keeps_a_safe_cell(after: &NaiveBoard) -> bool {
    let has_safe_move = |it: NaiveBoard| {
        it.moves().is_empty() || it.moves().into_iter().any(|cell| !it.play(cell).has_line(1))
    };
    !after.has_line(1) && after.moves().into_iter().all(|it| has_safe_move(after.play(it)))
}

fn leaves_no_safe_send(after: &NaiveBoard) -> bool {
    let replies = after.moves();
    !replies.is_empty() && replies.iter().all(|&it| after.play(it).has_free_move_or_capture())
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
        assert!(!is_true(idea, exercise, answers(exercise)[0], None), "{lesson}");
    }
}

#[test]
fn every_puzzle_has_the_idea_that_it_is_said_to_have() {
    for puzzle in learn_content().book.puzzles() {
        let exercise = puzzle.spec.exercise().unwrap();
        let naive = NaiveBoard::of(&exercise.game);
        let mut moves = puzzle.answer.split('-').map(|it| naive.index(square(it)));
        let (answer, reply) = (moves.next().unwrap(), moves.next());
        assert!(is_true(&puzzle.idea, &exercise, answer, reply), "{puzzle:?}");
        // A board is given up only where it could have been kept.
        let can_keep = || naive.moves().into_iter().any(|it| naive.play(it).captures().is_empty());
        assert!(puzzle.idea != "sacrifice" || can_keep(), "{puzzle:?}");
    }
}

/// A first step's task describes its exact position, and so does the name of Two threats at once.
#[test]
fn the_lessons_say_what_is_so() {
    for lesson in &learn_content().lessons {
        for (step, exercise) in (1..).zip(&lesson.steps) {
            let before = NaiveBoard::of(&exercise.game);
            let is_so = |answer: usize| match (lesson.name.as_str(), step, before.play(answer)) {
                ("stop-fork", 1, after) => after.winning_cells(1).len() == 1,
                ("opening", 1, _) => answer == 4,
                ("sacrifice", 1, after) => after.captures() == after.moves(),
                ("two-threats", _, after) => boards_threatened(&after) == 2,
                ("save-game", 1, _) => {
                    before.moves().iter().any(|&it| !before.play(it).wins_now().is_empty())
                }
                _ => true,
            };
            let answers = answers(exercise);
            assert!(answers.iter().copied().all(is_so), "{} {step}", lesson.name);
            // Its card says that every other move lost.
            assert!(lesson.idea != "defence" || answers.len() == 1, "{} {step}", lesson.name);
        }
    }
}

/// Only a game that is small enough for the miner to try every position may have fewer.
#[test]
fn an_idea_has_twenty_puzzles_or_all_that_exist() {
    let (content, mut counts) = (learn_content(), BTreeMap::new());
    for puzzle in content.book.puzzles() {
        *counts.entry((puzzle.spec.variant, puzzle.idea.as_str())).or_insert(0) += 1;
    }
    counts.retain(|_, count| *count < 20);
    assert!(counts.keys().all(|(variant, _)| variant.size() == 3), "{counts:?}");

    // Classic's holds are counted again, by the plain search.
    let (mut games, mut seen) = (vec![Game::new(Variant::Classic, Mark::X)], HashSet::new());
    let mut found = BTreeMap::new();
    while let Some(game) = games.pop() {
        let children = game.position().legal_moves().map(|it| game.followed_by(&[it]));
        games.extend(
            children.filter(|it| !it.is_over() && seen.insert(canonical_key(it.position()))),
        );
        let (naive, exercise) = (NaiveBoard::of(&game), Exercise { game, goal: Goal::Hold });
        if let [answer] = answers(&exercise)[..]
            && naive.value() == 0
            && naive.moves().len() > 2
        {
            let mut ideas = ["block", "opening", "stop-fork"].into_iter();
            *found.entry(ideas.find(|it| is_true(it, &exercise, answer, None))).or_insert(0) += 1;
        }
    }
    for idea in ["opening", "stop-fork"] {
        assert_eq!(counts[&(Variant::Classic, idea)], found[&Some(idea)], "{idea}");
    }
}
