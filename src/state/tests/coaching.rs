use super::*;
use crate::computer::{Analysis, Verdict};

const O_ERRS_ON_MOVE_2: &str = "b2-b1-a1-c3-a2-c2-a3";

#[test]
fn a_hint_plays_nothing_and_goes_with_the_position() {
    let mut page = Page::new();
    page.play("a1-b2-b1").send(Action::Hint);
    assert_eq!(page.mode.coaching.advice().unwrap().analysis.best, square("c1"));
    assert_eq!(page.moves(), "a1-b2-b1");
    assert_eq!(page.play("c1").mode.coaching, Coaching::Off);
}

#[test]
fn a_late_hint_is_dropped() {
    let mut page = Page::linked("game=5x5");
    let late = page.send(Action::Hint).job().unwrap();
    page.send(Action::Play(square("a1"))).send(Action::Hint);
    page.send(Action::Analysed(late, Analysis::of_move(square("c3"), Verdict::Draw)));
    assert_eq!(page.mode.coaching, Coaching::SeekingHint);
}

#[test]
fn a_review_opens_at_the_first_mistake_and_leaves_the_game_alone() {
    let mut page = Page::new();
    let saved = page.play(O_ERRS_ON_MOVE_2).record().clone();
    assert_eq!(page.on_current(Action::Review).shown().cursor(), 1);
    assert_eq!(page.send(Action::ReviewMove(99)).shown().cursor(), 6);
    assert_eq!(page.send(Action::CloseReview).shown().cursor(), 7);
    assert_eq!(*page.record(), saved);
}

#[test]
fn against_the_computer_a_review_opens_at_the_persons_first_mistake() {
    for (fragment, opening) in [("v=1", 1), ("computer=o", 2), ("computer=x", 1)] {
        let mut page = Page::linked(fragment);
        page.play("a1-b1-c1-a2-b3-c3-b2-c2-a3").on_current(Action::Review);
        assert_eq!(page.shown().cursor(), opening, "{fragment}");
    }
}

#[test]
fn trying_again_returns_to_before_the_move_whoever_made_it() {
    for (fragment, has_job) in [("v=1", false), ("computer=o", true)] {
        let mut page = Page::linked(fragment);
        page.play(O_ERRS_ON_MOVE_2)
            .on_current(Action::Review)
            .send(Action::ReviewMove(1))
            .send(Action::TryAgain);
        assert_eq!((page.moves().as_str(), page.job().is_some()), ("b2", has_job));
    }
}

#[test]
fn undo_and_redo_do_nothing_in_a_review() {
    let mut page = Page::new();
    page.play(O_ERRS_ON_MOVE_2).on_current(Action::Review);
    for action in [Action::Undo, Action::Redo] {
        assert_eq!(page.send(action).mode.event, Event::Refused(ActionError::Reviewing));
        assert_eq!((page.moves().as_str(), page.shown().cursor()), (O_ERRS_ON_MOVE_2, 1));
    }
}

#[test]
fn an_unfinished_game_can_be_reviewed_while_the_computer_waits() {
    let mut page = Page::against(Level::Easy);
    page.play("a1-b2-b1-c1-c2").on_current(Action::Review);
    let mistakes: Vec<_> = page.mode.coaching.review().unwrap().mistakes().collect();
    assert_eq!((mistakes, page.job()), (vec![4], None));
    assert_eq!(page.send(Action::CloseReview).job().unwrap().task, Task::Move);
}

#[test]
fn a_review_steps_by_move_or_by_mistake_and_stays_within_the_game() {
    let mut page = Page::new();
    page.play("a1-b1-c1-a2-b3-c3-b2-c2-a3").on_current(Action::Review);
    let mistakes: Vec<_> = page.mode.coaching.review().unwrap().mistakes().collect();
    for &index in mistakes[1..].iter().chain(&mistakes[..1]) {
        assert_eq!(page.send(Action::NextMistake).shown().cursor(), index);
    }
    for (direction, end) in [(Direction::Back, 0), (Direction::Forward, 8)] {
        (0..12).for_each(|_| _ = page.send(Action::Step(direction)));
        assert_eq!(page.shown().cursor(), end);
    }
}

#[test]
fn tapping_the_better_move_tries_it_in_a_copy() {
    for fragment in ["v=1", "computer=o"] {
        let mut page = Page::linked(fragment);
        page.play("a1-b2-b1-a2-c1").on_current(Action::Review).send(Action::ReviewMove(3));
        assert_eq!(
            page.send(Action::Play(square("c3"))).mode.event,
            Event::Refused(ActionError::Reviewing)
        );
        assert_eq!(page.send(Action::Play(square("c1"))).list(), ["a1-b2-b1-c1", "a1-b2-b1-a2-c1"]);
    }
}

#[test]
fn a_failed_engine_costs_the_score_and_the_review_but_not_the_game() {
    let fail = |page: &mut Page, cell| {
        let job = page.job().unwrap();
        page.send(Action::EngineFailed(job, Analysis::of_move(square(cell), Verdict::Estimate(0))));
    };
    let mut page = Page::linked("game=5x5&computer=o&level=expert");
    let job = page.play("a1").job().unwrap();
    assert!(page.send(Action::EngineDelayed(job)).is_waiting_for_engine());
    fail(&mut page, "a5");
    assert_eq!((&page.mode.event, page.is_waiting_for_engine()), (&Event::StoodIn, false));
    assert_eq!(page.play("b1-b5-c1-e3-d1").tally(), [0, 0, 0]);
    fail(page.on_current(Action::Review), "c3");
    assert_eq!((&page.mode.event, page.job()), (&Event::Refused(ActionError::NoEngine), None));
}
