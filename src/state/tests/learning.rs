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
    page.mode.book.as_ref().unwrap().get(number).unwrap().grade
}

/// Found without spending the hint.
fn answer(page: &Page) -> Square {
    page.clone().send(Action::Hint).analyse().mode.coaching.advice().unwrap().analysis.best
}

fn solve(page: &mut Page) -> &mut Page {
    while phase(page) != Phase::Solved {
        page.send(Action::Play(answer(page))).analyse();
        assert!(matches!(phase(page), Phase::Thinking | Phase::Solved), "{:?}", page.attempt());
    }
    page
}

#[test]
fn learn_leaves_the_game_and_the_score_alone_and_keeps_the_computer_waiting() {
    let mut page = Page::against(Level::Easy);
    let before = page.play("b2").record().clone();
    assert_eq!(page.visit(LearnRoute::Lesson(Lesson::Win)).job(), None);
    solve(&mut page).send(Action::Undo).send(Action::Step(Direction::Back));
    assert_eq!(page.library.progress().lessons, [Lesson::Win]);
    page.send(Action::Learn(LearnAction::Leave));
    assert_eq!(
        (page.record(), page.tally(), page.job().unwrap().task),
        (&before, [0; 3], Task::Move)
    );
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
            page.send(Action::Undo).send(Action::Play(square)).analyse();
        }
    }
    assert_eq!(grade(page.visit(LearnRoute::NextPuzzle(None))), 4);
}

#[test]
fn a_hint_is_remembered_and_raises_nobody() {
    let mut page = Page::new();
    solve(
        page.visit(LearnRoute::Puzzle(1))
            .send(Action::Hint)
            .visit(LearnRoute::Menu)
            .visit(LearnRoute::Puzzle(1)),
    );
    let progress = page.library.progress();
    assert!(progress.solution(1).unwrap().had_hint && progress.skill.0 == 0);
}

#[test]
fn a_puzzle_that_cannot_be_opened_says_why() {
    let mut page = Page::new();
    page.send(Action::Learn(LearnAction::Open(Ok(LearnRoute::Puzzle(1)))))
        .send(Action::Learn(LearnAction::Fetched(None)));
    assert_eq!(page.mode.event, Event::BadPlace(LearnRouteError::NotLoaded));
    for number in [0, 60_000] {
        assert!(matches!(
            page.visit(LearnRoute::Puzzle(number)).mode.event,
            Event::BadPlace(LearnRouteError::NoSuchPuzzle { .. })
        ));
    }
}

#[test]
fn ultimates_first_lesson_is_offered_once() {
    let mut page = Page::new();
    assert_eq!(
        page.send(Action::ChooseVariant(Variant::Ultimate)).mode.offer,
        Some(Offer::UltimateLesson)
    );
    assert_eq!(page.clone().play("e5").mode.offer, None);
    page.send(Action::ChooseVariant(Variant::Classic))
        .send(Action::ChooseVariant(Variant::Ultimate));
    assert_eq!(page.mode.offer, None);
}

#[test]
fn the_outcomes_of_vanishing_come_from_the_worker_and_hold_up_no_move() {
    let mut page = Page::linked("game=vanishing");
    let late = page.send(Action::Set(Switch::Outcomes, true)).job().unwrap();
    assert_eq!(
        page.clone().analyse().outcome_of(square("b1")),
        Some(crate::computer::Verdict::Win(13))
    );
    assert_ne!(page.play("b2").job(), Some(late));
    assert_eq!((page.moves().as_str(), page.outcome_of(square("b1"))), ("b2", None));
}
