//! What the player has done in Learn: over reloads, between tabs, and between devices.

use fastrand::Rng;
use noughts::Variant;
use noughts_coach::{Goal, Phase};
use noughts_testing::{legal_moves, mutated, square};

use super::*;
use crate::learn::{Day, LearnRoute, PuzzleSet};
use crate::library::{Learning, Task, TaskResult};
use crate::state::Route;
use crate::state::learn::{Course, Go, Grade, next_lesson, ratings};
use crate::state::tests::BLUNDERS;
use crate::testing::learn_content;

const DAY: Day = Day(20_813);

fn reloaded(tab: &Tab) -> Tab {
    let mut fresh = tab.another();
    fresh.open(&tab.route().fragment()).send(LearnAction::Fetched(learn_content()));
    fresh
}

fn puzzle(number: u16) -> LearnRoute {
    LearnRoute::Puzzle(number, None)
}

#[test]
fn a_reload_finds_a_puzzle_where_it_was_with_its_wrong_moves() {
    let mut tab = Tab::new();
    tab.visit(puzzle(3)).move_rightly().miss().miss();
    let (before, after) = (tab.run().unwrap(), reloaded(&tab).run().unwrap().clone());
    assert_eq!((before.line().len(), before.tried.len()), (2, 2));
    assert_eq!((&after.game, &after.tried), (&before.game, &before.tried));
    assert!(!reloaded(tab.send(Input::Undo)).run().unwrap().has_begun());
}

#[test]
fn a_move_that_a_reload_interrupts_is_still_judged() {
    let mut tab = Tab::new();
    let wrong = Tab::new().visit(puzzle(3)).miss().run().unwrap().tried[0];
    let result = reloaded(tab.visit(puzzle(3)).send(Input::Cell(wrong)))
        .analyse()
        .library
        .learning()
        .result(&Task::Puzzle(3));
    assert_eq!(result.misses, 1);
    let mut tab = reloaded(&tab);
    tab.send(Input::Cell(tab.right_move()));
    assert_eq!(reloaded(&tab).analyse().run().unwrap().line().len(), 2);
}

#[test]
fn a_reload_finds_a_day_solved_and_a_lesson_at_its_step() {
    let mut tab = Tab::new();
    tab.visit(LearnRoute::Daily(DAY, None)).solve();
    assert_eq!(reloaded(&tab).run(), tab.run());
    tab.visit(LearnRoute::lesson("fork")).solve().go_on();
    assert_eq!(reloaded(&tab).run(), tab.run());
}

#[test]
fn a_miss_in_one_tab_counts_in_another() {
    let mut tab = Tab::new();
    tab.visit(puzzle(82)).another().visit(puzzle(82)).miss();
    let result = tab.solve().library.learning().result(&Task::Puzzle(82));
    assert_eq!(result, TaskResult { misses: 1, had_hint: false, is_solved: true });
}

#[test]
fn a_missed_mistake_comes_back_after_the_others_and_a_solved_one_leaves_for_good() {
    let waiting = |tab: &Tab| tab.library.learning().mistakes().count();
    let mut tab = Tab::new();
    let first = tab.review_own(BLUNDERS).visit(LearnRoute::NextMistake).route();
    let backup = tab.back_up();
    // A reload does not forget the hint.
    let mut tab = reloaded(tab.send(Input::Hint));
    assert!(tab.solve().caption().detail.contains("come back"));
    assert_ne!(tab.go_on().route(), first);
    assert!(tab.solve().caption().detail.contains("leaves"));
    assert_eq!((tab.go_on().route(), waiting(&tab)), (Route::LEARN, 1));

    assert_eq!(tab.visit(LearnRoute::NextMistake).route(), first);
    assert_eq!(waiting(tab.solve()), 0);
    assert_eq!(waiting(tab.open("").review().restore(&backup)), 0);
    assert!(tab.go(first).heard().starts_with("Learn") && tab.route() == Route::LEARN);
}

#[test]
fn the_only_mistake_leaves_the_next_time_that_it_is_solved_cleanly() {
    let mut tab = Tab::new();
    tab.open("computer=x").play(BLUNDERS).review().visit(LearnRoute::NextMistake).miss();
    assert!(tab.solve().caption().detail.contains("come back"));
    tab.go_on();
    tab.device.clock.set(tab.device.now() + 360_000);
    assert!(tab.visit(LearnRoute::NextMistake).solve().caption().detail.contains("leaves"));
}

#[test]
fn the_mistakes_of_a_review_that_was_stored_are_saved() {
    let mut tab = Tab::new();
    tab.open(&format!("view=study&at=mistake&moves={BLUNDERS}")).analyse().open("").play(BLUNDERS);
    tab.open(&format!("view=study&moves={X_WINS}")).open("").send(PlayAction::Review);
    assert!(tab.study().review().is_some());
    assert_eq!(tab.another().library.learning().mistakes().count(), 2);
}

#[test]
fn a_lesson_whose_steps_were_solved_on_two_devices_is_done() {
    let mut devices = [Tab::new(), Tab::new()];
    for step in 1..=4 {
        devices[usize::from(step) / 3].visit(LearnRoute::Step("fork".to_owned(), step)).solve();
    }
    let [mut phone, laptop] = devices;
    let content = learn_content();
    let learning = phone.restore(&laptop.back_up()).library.learning();
    assert_eq!(next_lesson(Variant::Classic, &content, learning).unwrap().name, "stop-fork");
}

#[test]
fn each_pupils_go_is_stored_and_their_name_is_in_no_backup() {
    let mut tab = Tab::on(&device_with(include_str!("../../../tests/fixtures/save-v4-pupils.tsv")));
    let goes = |tab: &Tab| {
        let all = Go::all(&PuzzleSet::read("3,5"), tab.library.learning());
        Vec::from_iter(all.into_iter().map(|it| (it.name, it.grades[0])))
    };
    let grades = [Grade::RightAtOnce, Grade::RightWithHelp, Grade::Unsolved];
    let named = |names: [&str; 3]| Vec::from_iter(names.map(String::from).into_iter().zip(grades));
    assert_eq!((tab.notice(), goes(&tab)), (None, named(["", "Zoë", "Bo"])));
    assert_eq!(tab.settings().recent_sets(), [PuzzleSet::read("3,5"), PuzzleSet::read("8")]);

    let backup = tab.back_up();
    assert_eq!(goes(Tab::new().restore(&backup)), named([""; 3]));
    assert_eq!(goes(&tab.restore(&backup).another()), named(["", "Zoë", "Bo"]));
}

/// Does a few things in Learn, in the games that need no search.
fn learn_a_little(tab: &mut Tab, rng: &mut Rng) {
    for _ in 0..rng.usize(1..6) {
        let variant = rng.choice([Variant::Classic, Variant::Misere]).unwrap();
        let easy_days = (0..).map(Day).filter(|&day| {
            learn_content().book.daily(day).unwrap().spec.variant == Variant::Classic
        });
        match rng.u8(..4) {
            0 => {
                let lesson = rng.choice(["block", "fork"]).unwrap();
                (0..rng.u8(..4))
                    .fold(tab.visit(LearnRoute::lesson(lesson)), |tab, _| tab.solve().go_on())
            }
            1 => tab.visit(LearnRoute::Daily(easy_days.clone().nth(rng.usize(..2)).unwrap(), None)),
            2 => tab.review_own(BLUNDERS).visit(LearnRoute::NextMistake),
            _ => tab.visit(LearnRoute::NextPuzzle(variant, None)),
        };
        if tab.run().is_some_and(|it| it.phase != Phase::Solved) {
            match rng.u8(..4) {
                0 => tab.send(Input::Hint),
                2 if tab.run().is_some_and(|it| it.goal() == Goal::Hold && it.tried.is_empty()) => {
                    tab.miss()
                }
                1 => tab.send(Input::Hint).solve(),
                _ => tab.solve(),
            };
        }
    }
}

fn has_all_of(merged: &Learning, part: &Learning) -> bool {
    part.attempts().iter().all(|it| {
        merged.attempt(&it.task).is_some_and(|kept| {
            (kept.result.is_solved || !it.result.is_solved)
                && it
                    .first_try
                    .is_none_or(|theirs| kept.first_try.is_some_and(|ours| ours <= theirs))
                && (kept.mistake.is_some() || it.mistake.is_none())
        })
    })
}

#[test]
fn devices_merge_to_the_same_in_any_order_with_nothing_lost_or_doubled() {
    let (mut lessons, mut misses) = (0, 0);
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut devices = [(); 3].map(|()| Tab::new());
        for _ in 0..6 {
            let file = devices[rng.usize(..3)].back_up();
            let device = &mut devices[rng.usize(..3)];
            if rng.bool() {
                device.restore(&file);
            }
            learn_a_little(device, &mut rng);
        }
        let merge = |order: [usize; 4]| {
            let mut tab = Tab::new();
            order.iter().for_each(|&index| _ = tab.restore(&devices[index].back_up()));
            tab.another().library.learning().clone()
        };
        let merged = merge([0, 1, 2, 0]);
        assert_eq!(
            [merge([2, 1, 0, 1]), merge([1, 1, 0, 2])],
            [merged.clone(), merged.clone()],
            "seed {seed}"
        );
        assert!(devices.iter().all(|it| has_all_of(&merged, it.library.learning())), "seed {seed}");
        lessons += merged.attempts().iter().filter(|it| matches!(it.task, Task::Lesson(_))).count();
        misses += merged.attempts().iter().filter(|it| it.result.misses > 0).count();
    }
    assert!(lessons > 5 && misses > 5, "{lessons} {misses}");
}

#[test]
fn the_fixture_opens_whole() {
    let mut tab = Tab::on(&device_with(SAVE_3_LEARNING));
    let learning = tab.library.learning().clone();
    assert_eq!((learning.has_done("opening"), learning.mistakes().count()), (true, 2));
    assert_eq!(ratings(Variant::FiveByFive, &learn_content().book, &learning).len(), 3);
    assert_eq!(tab.visit(LearnRoute::Daily(DAY, None)).run().unwrap().phase, Phase::Solved);
    let run = tab.visit(puzzle(3)).run().unwrap();
    assert_eq!((run.line().len(), run.tried.len()), (2, 1));
    assert!(tab.visit(LearnRoute::NextMistake).solve().caption().detail.contains("leaves"));
}

#[test]
fn a_puzzles_move_writes_only_that_puzzle() {
    let mut tab = Tab::on(&device_with(SAVE_3_LEARNING));
    tab.visit(puzzle(82)).device.written.take();
    assert_eq!(tab.miss().device.written.take()[..2], ["noughts:learn:puzzle 82", keys::STAMP]);
}

#[test]
fn one_bad_item_is_set_aside_and_costs_no_other() {
    let sound = Tab::on(&device_with(SAVE_3_LEARNING));
    let converted: String =
        sound.stored().iter().map(|(key, it)| format!("{key}\t{it}\n")).collect();
    for (save, sound_text, bad_text) in [
        (SAVE_3_LEARNING, "step 1 fork", "riddle 1"),
        (SAVE_3_LEARNING, "game=classic&first", "game=chess&first"),
        (&converted, "game=classic&first", "game=chess&first"),
        (&converted, r#""misses":1"#, r#""misses":"many""#),
    ] {
        let tab = Tab::on(&device_with(&save.replacen(sound_text, bad_text, 1)));
        assert_eq!(tab.notice(), Some(Notice::Damaged), "{bad_text}");
        let later = tab.another();
        let [all, left] = [&sound, &later].map(|it| it.library.learning().attempts());
        assert!(
            left.len() == all.len() - 1 && left.iter().all(|it| all.contains(it)),
            "{bad_text}"
        );
        let kept = later.autosave.unreadable_text();
        assert!(later.notice().is_none() && kept.contains(bad_text) && !kept.contains("day"));
    }
}

#[test]
fn mutated_progress_never_stops_learn() {
    let mut rng = Rng::with_seed(1);
    for save in [SAVE_3_LEARNING, SAVE_4].repeat(600) {
        let mut tab = Tab::on(&device_with(&mutated(save, &mut rng)));
        for route in [puzzle(3), LearnRoute::Daily(DAY, None), LearnRoute::NextMistake] {
            assert!(!tab.visit(route).heard().is_empty());
            if tab.run().is_some() {
                assert!(!tab.task().is_empty() && !tab.view().cells.is_empty());
                let square =
                    rng.choice(legal_moves(tab.shown().position())).unwrap_or(square("a1"));
                assert!(!tab.send(Input::Cell(square)).heard().is_empty());
            }
        }
        let content = learn_content();
        let course = Course::of(Variant::FiveByFive, &content, tab.library.learning());
        assert!(
            !course.ideas.is_empty()
                && next_lesson(course.variant, &content, tab.library.learning()).is_some()
        );
    }
}
