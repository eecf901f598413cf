use noughts::{Square, Variant};
use noughts_coach::Phase;

use super::*;
use crate::learn::{LearnRouteError, PuzzlePool};
use crate::library::{Offer, Switch, Task};
use crate::state::learn::{Course, next_step};
use crate::testing::learn_content;
use crate::view::Marker;

fn at_step(name: &str, step: u8) -> Page {
    Page::new().visit(LearnRoute::Step(name.to_owned(), step)).clone()
}

pub(super) fn pointed(page: &Page, marker: Marker) -> Vec<Square> {
    let cells = page.view().cells.into_iter().map(|cell| cell.content);
    cells.filter(|cell| cell.marker == Some(marker)).map(|cell| cell.square).collect()
}

fn next(page: &Page) -> Option<(String, u8)> {
    next_step(&learn_content(), &page.library).map(|(lesson, step)| (lesson.name.clone(), step))
}

#[test]
fn learn_leaves_the_game_and_the_score_alone_and_keeps_the_computer_waiting() {
    let mut page = Page::against(Level::Easy);
    let before = page.play("b2").record().clone();
    assert_eq!(page.visit(LearnRoute::lesson("win")).job(), None);
    page.solve().send(Input::Undo).send(Input::Browse(Direction::Back)).send(Action::BACK_TO_GAME);
    assert_eq!((page.record(), page.tally(), page.move_job().is_some()), (&before, [0; 3], true));
}

#[test]
fn every_course_can_be_followed_to_its_end_with_words_for_every_wrong_and_right_move() {
    let content = learn_content();
    let mut page = Page::new();
    let has_words = |page: &Page| {
        let caption = page.caption();
        assert!(!caption.headline.is_empty() && !caption.detail.is_empty(), "{:?}", page.route());
    };
    for lesson in &content.lessons {
        if content.course(lesson.variant)[0] == lesson {
            page.visit(LearnRoute::lesson(&lesson.name));
        }
        for step in 1..=lesson.steps.len() as u8 {
            assert_eq!(
                page.solving().unwrap().source.task(),
                Task::Step(lesson.name.clone(), step)
            );
            assert_eq!(pointed(&page, Marker::Hint).len(), usize::from(step == 1));
            assert!(!page.library.learning().has_done(&lesson.name));
            for square in page.clone().shown().position().legal_moves() {
                has_words(page.clone().try_move(square));
            }
            while page.run().unwrap().phase != Phase::Solved {
                has_words(&page);
                has_words(page.clone().send(Input::Hint));
                page.move_rightly();
            }
            has_words(&page);
            assert!(page.heard().contains("Solved"));
            page.go_on();
        }
        assert!(page.library.learning().has_done(&lesson.name));
    }
    assert_eq!((page.route(), next(&page)), (Route::LEARN, None));
}

#[test]
fn a_wrong_move_is_played_out_and_stays_marked() {
    let mut page = at_step("block", 1);
    page.try_move(square("a1"));
    assert_eq!(write_moves(&page.playback().unwrap().line), "a1-c3");
    assert!(
        page.send(Input::Advance).heard().ends_with("It lets O win with the next move. Try again.")
    );
    page.send(Input::Escape).try_move(square("c1")).send(Input::Escape);
    assert_eq!(pointed(&page, Marker::Tried), [square("a1"), square("c1")]);
    assert_eq!(page.try_move(square("c3")).run().unwrap().phase, Phase::Solved);
    assert_eq!(pointed(&page, Marker::Tried), []);
}

#[test]
fn a_wrong_move_is_told_what_it_did() {
    for (lesson, cell, expected) in [
        ("sending", "d4", "It sends O to the top left board."),
        ("sending", "e5", "It sends O to the centre board."),
        (
            "vanishing",
            "c1",
            "That line counted on your faded mark, which goes as you move. It lets O force a win.",
        ),
        ("block", "a1", "It lets O win with the next move."),
        ("stop-fork", "c1", "It lets O make a fork: two ways to win."),
        ("misere", "a3", "X made three in a row, which loses."),
        ("misere", "c1", "It lets O force a win."),
        ("fork", "c1", "It misses a forced win. From here the game is a draw."),
        ("take-board", "d6", "It sends O to the bottom left board. It takes no board."),
        ("take-board", "e5", "It sends O to the centre board. It takes no board."),
    ] {
        let mut page = at_step(lesson, 1);
        assert_eq!(page.try_move(square(cell)).caption().detail, expected, "{lesson} {cell}");
        assert!(page.heard().contains(expected), "{}", page.heard());
    }
    let told = at_step("no-free-move", 1).try_move(square("a6")).caption().detail;
    assert_eq!(told, "It gives O a free move. It lets O take the middle left board.");
    let mut page = at_step("safe-send", 1);
    assert!(page.miss().caption().detail.starts_with("It lets O take the "));
    assert_eq!(page.playback().unwrap().line.len(), 2);
}

#[test]
fn try_again_repeats_the_move_that_went_wrong_with_its_own_task() {
    let mut page = at_step("sacrifice", 1);
    let second = page.try_move(square("g7")).clone();
    assert_eq!(second.caption().detail, "O had to take that board. Now win the game.");
    page.try_move(square("a7")).send(Input::Escape);
    assert_eq!((page.caption(), page.shown()), (second.caption(), second.shown()));
    assert!(page.heard().contains("Now win the game."));
}

#[test]
fn a_slower_win_is_not_a_miss() {
    let mut page = at_step("win", 1);
    assert!(page.try_move(square("a2")).caption().detail.contains("quicker"));
    assert_eq!(page.library.learning().result(&Task::Step("win".to_owned(), 1)).misses, 0);
}

#[test]
fn a_lesson_opens_on_its_first_task_however_it_was_left() {
    let mut page = at_step("sacrifice", 1);
    let first = page.caption();
    page.try_move(square("g7")).visit(LearnRoute::Menu).visit(LearnRoute::lesson("sacrifice"));
    assert_eq!((page.caption(), page.run().unwrap().has_begun()), (first, false));
}

#[test]
fn go_on_follows_the_course_that_was_last_worked_at_and_a_skipped_step_is_not_done() {
    let mut page = Page::new();
    assert_eq!(next(&page), Some(("win".to_owned(), 1)));
    page.send(PlayAction::ChooseVariant(Variant::Ultimate));
    assert_eq!(next(&page), Some(("sending".to_owned(), 1)));
    page.visit(LearnRoute::lesson("fork")).solve().go_on().go_on().solve();
    assert_eq!(next(&page), Some(("fork".to_owned(), 2)));
    let content = learn_content();
    let course = Course::of(Variant::Classic, &content, page.library.learning());
    assert_eq!((course.lessons_done(), course.lessons[2].1), (0, Some(2)));
}

#[test]
fn a_lessons_puzzles_have_its_idea() {
    for lesson in &learn_content().lessons {
        let mut page = Page::new();
        page.visit(LearnRoute::NextPuzzle(PuzzlePool::Idea(lesson.variant, lesson.idea.clone())));
        let found = (page.shown().variant(), page.solving().unwrap().source.idea());
        assert_eq!(found, (lesson.variant, Some(lesson.idea.as_str())));
    }
}

#[test]
fn a_lesson_or_a_step_that_does_not_exist_is_named() {
    for (route, cause) in [
        (LearnRoute::lesson("chess"), "Unknown lesson “chess”."),
        (LearnRoute::Step("fork".to_owned(), 0), "Unknown value “0” for “step”."),
        (LearnRoute::Step("fork".to_owned(), 9), "Unknown value “9” for “step”."),
    ] {
        let mut page = Page::new();
        assert!(page.visit(route).heard().ends_with(cause), "{}", page.heard());
        assert_eq!(page.route(), Route::LEARN);
    }
    let mut page = Page::linked("lesson=");
    let event = page.send(LearnAction::Fetched(learn_content())).event();
    assert_eq!(event, LearnEvent::BadRoute(LearnRouteError::CutOff).into());
}

#[test]
fn a_download_that_fails_says_so_and_a_late_one_still_opens() {
    let mut page = Page::linked("lesson=fork");
    assert!(page.heard().contains("Loading"));
    assert!(page.send(LearnAction::FetchFailed).heard().contains("could not be loaded"));
    assert_eq!(page.route().fragment(), "lesson=fork");
    assert!(page.clone().send(LearnAction::FetchAgain).heard().contains("Loading"));
    assert!(
        page.send(LearnAction::Fetched(learn_content())).heard().starts_with("Classic: Fork, 1 of")
    );
}

#[test]
fn another_language_has_learns_words_fetched_again() {
    let mut page = at_step("fork", 2);
    let change = Action::Language(AppEvent::LanguageChanged);
    let is_fetching = |page: &Page| matches!(&page.screen, Screen::Learn(learn) if learn.wanted_download(&page.tab).is_some());
    let mut open = page.solve().clone();
    assert!(!is_fetching(&open) && is_fetching(open.send(change.clone())));
    assert!(!is_fetching(open.send(LearnAction::Fetched(learn_content()))));
    assert_eq!(open.run(), page.run());

    page.send(Action::BACK_TO_GAME).send(change).open("lesson=fork&step=2");
    assert!(
        page.solving().is_none()
            && page.send(LearnAction::Fetched(learn_content())).solving().is_some()
    );
}

#[test]
fn ultimates_first_lesson_is_offered_once() {
    let mut page = Page::new();
    assert_eq!(
        page.send(PlayAction::ChooseVariant(Variant::Ultimate)).play_screen().offer,
        Some(Offer::UltimateLesson)
    );
    assert_eq!(page.clone().play("e5").play_screen().offer, None);
    page.send(PlayAction::ChooseVariant(Variant::Classic))
        .send(PlayAction::ChooseVariant(Variant::Ultimate));
    assert_eq!(page.play_screen().offer, None);
}

#[test]
fn an_invitation_to_a_game_that_is_new_to_the_player_offers_its_first_lesson() {
    let is_offered = |page: &Page| page.play_screen().offers_lesson(&page.library);
    for variant in <Variant as strum::VariantArray>::VARIANTS {
        let invitation =
            format!("id=0123456789ab&me=x&game={}&count=1&moves=b2", <&str>::from(variant));
        let mut newcomer = Page::linked(&invitation);
        assert!(is_offered(&newcomer), "{invitation}");
        assert!(!is_offered(newcomer.clone().play(if *variant == Variant::Ultimate {
            "d4"
        } else {
            "a1"
        })));

        newcomer.visit(LearnRoute::lesson(crate::learn::first_lesson(*variant)));
        while !newcomer.library.learning().has_done(crate::learn::first_lesson(*variant)) {
            newcomer.solve().go_on();
        }
        assert!(!is_offered(newcomer.send(Action::BACK_TO_GAME)));

        let mut player = Page::new();
        player.send(PlayAction::ChooseVariant(*variant)).play("a1").open(&invitation);
        assert!(!is_offered(&player));
    }
}

#[test]
fn a_wrong_move_has_the_same_sound_in_a_lesson_as_in_a_puzzle() {
    use crate::view::{Sound, sounds};
    for route in
        [LearnRoute::lesson("block"), LearnRoute::lesson("sending"), LearnRoute::Puzzle(1, None)]
    {
        let mut page = Page::new();
        page.send(SettingChange::Switch(Switch::Sound, true)).visit(route.clone());
        let wrong = page.clone().miss().run().unwrap().tried[0];
        page.send(Input::Cell(wrong)).analyse();
        assert_eq!(sounds(&page, &page.log().effects.events), [Sound::Refused], "{route}");
    }
}
