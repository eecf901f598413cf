use std::collections::HashSet;
use std::hash::Hasher;

use fastrand::Rng;
use fnv::FnvHasher;
use strum::VariantArray;

use super::likeness::likeness;
use super::*;
use crate::engine::Player;
use crate::rules::{Mark, Variant};
use crate::testing::plain::Plain;
use crate::testing::{PUZZLES, book, game};

/// Longer than any game.
const TO_THE_END: u8 = 81;

/// The first moves that meet the goal, by the plain rules and the plain search.
fn answers(Exercise { game, goal }: &Exercise) -> Vec<usize> {
    let before = Plain::of(game);
    let meets = |&cell: &usize| match (*goal, before.play(cell)) {
        (Goal::Win(moves), after) => after.forces_win(1, 2 * moves - 2),
        // Most moves lose quickly, and a short search shows that far sooner.
        (Goal::Hold, after) => {
            ![1, 3, 5, 7, TO_THE_END].into_iter().any(|plies| after.forces_win(-1, plies))
        }
        (Goal::SendTo(board), after) => after.sent_to() == Some(board.index()),
        (Goal::TakeBoard, _) => before.takes(cell, 1),
        (Goal::GiveNothing, after) => after.captures().is_empty(),
    };
    if let Goal::Win(moves @ 2..) = goal {
        assert!(!before.forces_win(1, 2 * moves - 3), "there is a quicker win in {game:?}");
    }
    before.moves().into_iter().filter(meets).collect()
}

/// The first moves that the page accepts.
fn accepted(exercise: &Exercise, player: &mut Player) -> Vec<usize> {
    let mut cells = Vec::new();
    for square in exercise.game.position().legal_moves() {
        let mut attempt = Attempt::new(Subject::Lesson(Lesson::Win), exercise.clone());
        attempt.play(square).unwrap();
        if attempt.phase == Phase::Judging {
            attempt.judge(&player.ask(&attempt.game, PROOF));
        }
        if !matches!(attempt.phase, Phase::Missed { .. }) {
            cells.push(Plain::of(&exercise.game).index(square));
        }
    }
    cells.sort_unstable();
    cells
}

fn prove_puzzles(mut is_chosen: impl FnMut() -> bool) {
    let mut player = Player::new(1);
    for (number, puzzle) in book().puzzles().filter(|_| is_chosen()) {
        let exercise = puzzle.exercise().unwrap();
        let answers = answers(&exercise);
        assert_eq!(answers.len(), 1, "puzzle {number}");
        assert_eq!(accepted(&exercise, &mut player), answers, "puzzle {number}");
    }
}

#[test]
fn a_sample_of_the_puzzles_is_proven() {
    let mut rng = Rng::with_seed(1);
    prove_puzzles(|| rng.u8(..12) == 0);
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proven() {
    prove_puzzles(|| true);
}

#[test]
fn every_lesson_has_right_and_wrong_moves_and_the_page_tells_them_apart() {
    for &lesson in Lesson::VARIANTS {
        let exercise = lesson.exercise();
        let answers = answers(&exercise);
        assert_eq!(exercise.game.position().turn(), Mark::X);
        assert!(
            (1..exercise.game.position().legal_moves().count()).contains(&answers.len()),
            "{lesson:?}"
        );
        assert_eq!(accepted(&exercise, &mut Player::new(1)), answers, "{lesson:?}");
    }
}

#[test]
fn the_lessons_say_what_is_so() {
    let after_answers = |lesson: Lesson| {
        let exercise = lesson.exercise();
        answers(&exercise)
            .into_iter()
            .map(|cell| Plain::of(&exercise.game).play(cell))
            .collect::<Vec<_>>()
    };
    assert!(after_answers(Lesson::Fork).iter().all(|it| it.has_fork(1)));
    assert!(after_answers(Lesson::StopFork).iter().all(|it| it.winning_cells(1).len() == 1));
    assert!(after_answers(Lesson::FourInARow).iter().all(|it| it.has_fork(1)));
    assert!(after_answers(Lesson::Sacrifice).iter().all(|it| it.captures() == it.moves()));
    assert_eq!(answers(&Lesson::Opening.exercise()), [4]);
    assert_eq!(Plain::of(&Lesson::FreeMove.exercise().game).sent_to(), None);
}

#[test]
fn the_book_is_large_graded_and_free_of_mirror_images() {
    let book = book();
    let exercises: Vec<_> = book.puzzles().map(|(_, puzzle)| puzzle.exercise().unwrap()).collect();
    let likenesses: HashSet<_> = exercises.iter().map(|it| likeness(it.game.position())).collect();
    assert!(exercises.len() >= 1000 && likenesses.len() == exercises.len());
    let in_ultimate = book.puzzles().filter(|(_, it)| it.variant == Variant::Ultimate).count();
    assert!(2 * in_ultimate > exercises.len());
    assert!((1..=6).all(|grade| book.puzzles().any(|(_, it)| it.goal == Goal::Win(grade))));
}

#[test]
fn a_mirror_image_has_the_same_likeness_and_another_position_has_not() {
    let of = |fields| likeness(game(fields).position());
    assert_eq!(of("game=ultimate&moves=e4-d1"), of("game=ultimate&first=o&moves=f5-i4"));
    assert_ne!(of("game=ultimate&moves=e4-d1"), of("game=ultimate&moves=e4-e1"));
    assert_ne!(of("game=vanishing&moves=a1-b2-b1"), of("game=vanishing&moves=b1-b2-a1"));
}

/// Links and saves name a puzzle by its line.
#[test]
fn the_released_lines_of_the_book_never_change() {
    let mut hasher = FnvHasher::default();
    PUZZLES.lines().take(1030).for_each(|line| hasher.write(line.as_bytes()));
    assert_eq!(hasher.finish(), 0xb87d_80f0_04d4_de9d);
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    let book = book();
    assert_eq!(
        (20_000..20_366).filter_map(|day| book.daily(Day(day))).collect::<HashSet<_>>().len(),
        366
    );
}

#[test]
fn an_address_gives_its_place_or_the_cause() {
    for (fragment, expected) in [
        ("learn", Some(Ok(LearnRoute::Menu))),
        ("Learn/?fbclid=abc", Some(Ok(LearnRoute::Menu))),
        ("PUZZLE=Daily.", Some(Ok(LearnRoute::Daily(Day(7))))),
        ("puzzle%3D417?fbclid=abc", Some(Ok(LearnRoute::Puzzle(417)))),
        ("lesson=stop-fork try this!", Some(Ok(LearnRoute::Lesson(Lesson::StopFork)))),
        ("puzzle=41…", Some(Err(LearnRouteError::CutOff))),
        ("puzzle=", Some(Err(LearnRouteError::CutOff))),
        ("puzzle=-1", Some(Err(LearnRouteError::NotANumber("-1".to_owned())))),
        ("lesson=chess", Some(Err(LearnRouteError::NoSuchLesson("chess".to_owned())))),
        ("learning", None),
        ("moves=b2", None),
    ] {
        assert_eq!(LearnRoute::read(fragment, Day(7)), expected, "{fragment}");
    }
}
