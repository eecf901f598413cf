mod ideas;
mod proofs;

use std::collections::HashSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use noughts::notation::write_moves;
use noughts::{Place, Variant};
use noughts_coach::{BoardGoal, Exercise, Goal, canonical_key};
use noughts_testing::game;
use strum::VariantArray;

use super::*;
use crate::notation::Address;
use crate::testing::{PUZZLES, learn_content};

#[test]
fn the_book_is_large_and_free_of_mirror_images() {
    let content = learn_content();
    let exercises: Vec<_> =
        content.book.puzzles().iter().map(|it| it.spec.exercise().unwrap()).collect();
    let keys: HashSet<_> = exercises.iter().map(|it| canonical_key(it.game.position())).collect();
    assert_eq!(keys.len(), exercises.len());
    let is_middle_game = |it: &&Exercise| {
        it.game.variant() == Variant::Ultimate && (12..=29).contains(&it.game.cursor())
    };
    assert!(exercises.iter().filter(is_middle_game).count() >= 200);
}

#[test]
fn every_game_has_a_course_and_every_lesson_has_steps_and_puzzles() {
    let content = learn_content();
    for &variant in Variant::VARIANTS {
        let least = if variant == Variant::Ultimate { 10 } else { 3 };
        assert!(content.course(variant).len() >= least, "{variant:?}");
    }
    for Lesson { name, variant, idea, steps, .. } in &content.lessons {
        let positions: HashSet<_> = steps.iter().map(|it| write_moves(it.game.played())).collect();
        assert!(positions.len() >= 3 && positions.len() == steps.len(), "{name}");
        let practises = |it: &Puzzle| (it.spec.variant, &it.idea) == (*variant, idea);
        assert!(content.book.puzzles().iter().any(practises), "{name}");
    }
}

/// Links and saves name a lesson, and a link's reader expects its first step.
#[test]
fn a_released_lesson_opens_on_its_released_task() {
    use {BoardGoal::*, Goal::*, Variant::*};
    let content = learn_content();
    for (name, variant, goal, moves) in [
        ("win", Classic, Win(1), "a1-b1-b2-c1"),
        ("block", Classic, Hold, "a3-b2-b3"),
        ("fork", Classic, Win(2), "b2-b1-a1-c3"),
        ("stop-fork", Classic, Hold, "a1-b2-c3"),
        ("opening", Classic, Hold, "c1"),
        ("sending", Ultimate, Board(SendTo(Place::TopRight)), "b2"),
        ("take-board", Ultimate, Board(Take(1)), "d4-b2-e4-e2"),
        ("free-move", Ultimate, Board(Take(1)), "d4-c3-i9-h8-f6-g9-b7-e2-e5"),
        (
            "safe-send",
            Ultimate,
            Board(GiveNoBoard),
            "g2-c6-i8-i4-h1-d1-c1-i3-g8-c4-i2-g4-c2-h4-d3-b7-f3",
        ),
        (
            "sacrifice",
            Ultimate,
            Win(2),
            "f7-i2-g5-b6-e8-d5-a6-a9-b9-d7-b3-d8-b4-f2-h5-d6-b7-f1-h2-d4-a2-c4-i3-i8-i5-a1-a3-a8-a4-c1-g1-c3-i9-g8-a5-f3",
        ),
        ("misere", Misere, NoLine, "b2-a1-c3-b1-b3-c2"),
        ("four-in-a-row", FiveByFive, Win(2), "b3-b2-c3-d4"),
        ("vanishing", Vanishing, Win(1), "a1-a2-b1-c2-b2-a3"),
    ] {
        let Exercise { game, goal: found } = &content.lesson(name).unwrap().steps[0];
        assert_eq!(
            (game.variant(), *found, write_moves(game.played()).as_str()),
            (variant, goal, moves)
        );
    }
    for &variant in <noughts::Variant as strum::VariantArray>::VARIANTS {
        assert_eq!(content.course(variant)[0].name, first_lesson(variant));
    }
}

#[test]
fn anything_but_three_whole_files_is_refused() {
    let (lessons, puzzles, notes) =
        ("win classic line c3\n  win 1 a1-b1-b2-c1\n", "classic win 1 !!#!\n", "line 400 c3\n");
    assert!(LearnContent::read(lessons, puzzles, notes).is_some());
    assert!(LearnContent::read(&lessons.replace('\n', "\r\n"), puzzles, notes).is_some());
    for bad in ["", "<html>Log in to the Wi-Fi</html>", "win classic line c3", &notes.repeat(2)] {
        assert_eq!(LearnContent::read(bad, puzzles, notes), None);
        assert_eq!(LearnContent::read(lessons, bad, notes), None);
        assert_eq!(LearnContent::read(lessons, puzzles, bad), None);
    }
}

#[test]
fn a_mirror_image_has_the_same_key_and_another_position_has_not() {
    let of = |fields| canonical_key(game(fields).position());
    assert_eq!(of("game=ultimate&moves=e4-d1"), of("game=ultimate&first=o&moves=f5-i4"));
    assert_ne!(of("game=ultimate&moves=e4-d1"), of("game=ultimate&moves=e4-e1"));
    assert_ne!(of("game=vanishing&moves=a1-b2-b1"), of("game=vanishing&moves=b1-b2-a1"));
}

/// Links and saves name a puzzle by its line.
#[test]
fn the_released_lines_of_the_book_never_change() {
    let mut hasher = FnvHasher::default();
    PUZZLES.lines().take(1782).for_each(|line| hasher.write(line.as_bytes()));
    assert_eq!(hasher.finish(), 0xeece_422b_ef2c_db4b);
}

#[test]
fn each_date_keeps_its_puzzle_and_none_comes_twice_in_a_year() {
    let content = learn_content();
    let daily = |day| content.book.daily(day).unwrap().number;
    assert_eq!(["2026-12-26", "2026-12-27"].map(|it| daily(it.parse().unwrap())), [376, 377]);
    assert_eq!((20_000..20_366).map(Day).map(daily).collect::<HashSet<_>>().len(), 366);
}

#[test]
fn a_day_is_read_as_it_is_written() {
    for (day, text) in [(0, "1970-01-01"), (20_813, "2026-12-26"), (21_243, "2028-02-29")] {
        assert_eq!((Day(day).to_string().as_str(), text.parse()), (text, Ok(Day(day))));
    }
    for text in
        ["2026-12-2", "2026-12", "2027-02-29", "1969-12-31", "26-12-2026", "+2026-12-26", ""]
    {
        assert_eq!(text.parse::<Day>(), Err(()), "{text}");
    }
}

#[test]
fn a_rating_rests_where_three_puzzles_in_four_are_solved() {
    let (player, puzzle) = (Rating(990), Rating(800));
    let change = |is_solved| i32::from(player.after(puzzle, is_solved, 99).0) - 990;
    assert_eq!((player.distance_from_target(puzzle), 3 * change(true)), (0, -change(false)));
    assert!(change(true) > 0);
}

#[test]
fn a_long_win_is_never_easy_and_a_single_move_never_hard() {
    let content = learn_content();
    for Puzzle { number, spec, rating, .. } in content.book.puzzles() {
        let unfit = match spec.goal.moves() {
            1 => Difficulty::Hard,
            2 => continue,
            _ => Difficulty::Easy,
        };
        assert_ne!(rating.difficulty(), unfit, "{number}");
    }
    let difficulty = |number| content.book.get(number).unwrap().rating.difficulty();
    assert_eq!([226, 1523].map(difficulty), [Difficulty::Hard, Difficulty::Easy]);
}

#[test]
fn an_address_gives_its_place_or_the_cause() {
    use LearnRouteError::*;
    let (today, christmas) = (Day(7), Day(20_812));
    let read = |fragment: &str, today| LearnRoute::read(&Address::parse(fragment), today);
    for (fragment, expected) in [
        ("learn", Ok(LearnRoute::Menu)),
        ("Learn/?fbclid=abc", Ok(LearnRoute::Menu)),
        ("learn&course=5x5", Ok(LearnRoute::Course(Variant::FiveByFive))),
        ("learn&mistake=12", Ok(LearnRoute::Mistake(12))),
        ("PUZZLE=Daily.", Ok(LearnRoute::Daily(today, None))),
        ("puzzle%3D417?fbclid=abc", Ok(LearnRoute::Puzzle(417, None))),
        ("puzzle=417&idea=fork", Ok(LearnRoute::Puzzle(417, Some("fork".to_owned())))),
        ("puzzle=375&day=2026-12-25", Ok(LearnRoute::Daily(christmas, Some(375)))),
        ("puzzle=375&amp;day=2026–12–25).", Ok(LearnRoute::Daily(christmas, Some(375)))),
        ("puzzle%3D375%26day%3D2026-12-25 try it!", Ok(LearnRoute::Daily(christmas, Some(375)))),
        ("lesson=stop-fork try this!", Ok(LearnRoute::lesson("stop-fork"))),
        ("lesson=fork&step=3", Ok(LearnRoute::Step("fork".to_owned(), 3))),
        ("puzzle=41…", Err(CutOff)),
        ("puzzle=", Err(CutOff)),
        ("puzzle=375&day=2026-1…", Err(CutOff)),
        ("puzzle=375&day=2026-12-2", Err(NotADate("2026-12-2".to_owned()))),
        ("puzzle=-1", Err(NotANumber("-1".to_owned()))),
        ("lesson=fork&step=two", Err(Unknown { key: "step", value: "two".to_owned() })),
    ] {
        assert_eq!(read(fragment, today), Some(expected.clone()), "{fragment}");
        if let Ok(route) = expected {
            assert_eq!(read(&route.to_string(), Day(0)), Some(Ok(route)));
        }
    }
    assert_eq!(["learning", "moves=b2"].map(|it| read(it, today)), [None, None]);
}
