use super::*;
use crate::learn::{LearnRouteError, Lesson, Miss, Phase, Subject};
use crate::library::{Offer, Switch};
use crate::rules::{Square, Variant};

fn phase(page: &Page) -> Phase {
    page.attempt().unwrap().phase.clone()
}

fn grade(page: &Page) -> u8 {
    let Subject::Puzzle(number, _) = page.attempt().unwrap().subject else {
        panic!("not a puzzle")
    };
    crate::testing::book().get(number).unwrap().grade
}

/// Found without spending the hint.
fn solution(page: &Page) -> Square {
    page.clone().send(Input::Hint).analyse().advice().unwrap().analysis.best
}

fn solve(page: &mut Page) -> &mut Page {
    while phase(page) != Phase::Solved {
        page.send(Input::Cell(solution(page))).analyse();
        assert!(matches!(phase(page), Phase::Thinking | Phase::Solved), "{:?}", page.attempt());
    }
    page
}

#[test]
fn learn_leaves_the_game_and_the_score_alone_and_keeps_the_computer_waiting() {
    let mut page = Page::against(Level::Easy);
    let before = page.play("b2").record().clone();
    assert_eq!(page.visit(LearnRoute::Lesson(Lesson::Win)).job(), None);
    solve(&mut page).send(Input::Undo).send(Input::Browse(Direction::Back));
    assert_eq!(page.library.progress().lessons, [Lesson::Win]);
    page.send(Action::BACK_TO_GAME);
    assert_eq!((page.record(), page.tally(), page.move_job().is_some()), (&before, [0; 3], true));
}

#[test]
fn a_wrong_move_in_a_lesson_is_shown_out_and_taken_back() {
    let mut page = Page::new();
    page.visit(LearnRoute::Lesson(Lesson::Block)).play("a1").analyse();
    assert_eq!(write_moves(&page.demonstration().unwrap().line), "a1-c3");
    assert_eq!(phase(page.play("c3").analyse()), Phase::Solved);
}

#[test]
fn a_slower_win_is_not_a_miss() {
    let mut page = Page::new();
    page.visit(LearnRoute::Lesson(Lesson::Win)).play("a2").analyse();
    assert!(matches!(phase(&page), Phase::Missed { miss: Miss::Slower, .. }));
    assert_eq!(page.attempt().unwrap().misses, 0);
}

#[test]
fn next_puzzle_follows_how_the_player_is_doing() {
    let mut page = Page::new();
    let grades: Vec<_> =
        (0..18).map(|_| grade(solve(page.visit(LearnRoute::NextPuzzle(None))))).collect();
    assert_eq!(grades, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]);
    for _ in 0..3 {
        page.visit(LearnRoute::NextPuzzle(Some(Variant::Ultimate)));
        for square in page.clone().shown().position().legal_moves() {
            page.send(Input::Undo).send(Input::Cell(square)).analyse();
        }
    }
    assert_eq!(grade(page.visit(LearnRoute::NextPuzzle(None))), 4);
}

#[test]
fn a_hint_is_remembered_and_raises_nobody() {
    let mut page = Page::new();
    solve(
        page.visit(LearnRoute::Puzzle(1))
            .send(Input::Hint)
            .visit(LearnRoute::Menu)
            .visit(LearnRoute::Puzzle(1)),
    );
    let progress = page.library.progress();
    assert!(progress.solution(1).unwrap().had_hint && progress.skill.0 == 0);
}

#[test]
fn a_puzzle_that_cannot_be_opened_says_why() {
    let mut page = Page::new();
    page.open("puzzle=1").send(LearnAction::Fetched(None));
    assert_eq!(page.event(), LearnEvent::BadRoute(LearnRouteError::NotLoaded).into());
    for number in [0, 60_000] {
        assert!(matches!(
            page.visit(LearnRoute::Puzzle(number)).event(),
            Event::Learn(LearnEvent::BadRoute(LearnRouteError::NoSuchPuzzle { .. }))
        ));
    }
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
fn the_outcomes_of_vanishing_come_from_the_worker_and_hold_up_no_move() {
    let mut page = Page::linked("game=vanishing");
    let late = page.send(SettingChange::Switch(Switch::Outcomes, true)).job().unwrap();
    assert_eq!(
        page.clone().analyse().view().cells[1].content.outcome,
        Some(crate::computer::Verdict::Win(13))
    );
    assert_ne!(page.play("b2").job(), Some(late));
    assert_eq!((page.moves().as_str(), page.view().cells[1].content.outcome), ("b2", None));
}

#[test]
fn a_wrong_move_has_the_same_sound_in_a_lesson_as_in_a_puzzle() {
    use crate::view::{Sound, sounds};
    for route in [
        LearnRoute::Lesson(Lesson::Block),
        LearnRoute::Lesson(Lesson::Sending),
        LearnRoute::Puzzle(1),
    ] {
        let mut page = Page::new();
        page.send(SettingChange::Switch(Switch::Sound, true)).visit(route);
        let tries = page.shown().position().legal_moves();
        let mut tries =
            tries.map(|square| page.clone().send(Input::Cell(square)).analyse().clone());
        let missed = tries.find(|it| matches!(phase(it), Phase::Missed { .. })).unwrap();
        assert_eq!(sounds(&missed, &missed.log().effects.events), [Sound::Refused], "{route}");
    }
}
