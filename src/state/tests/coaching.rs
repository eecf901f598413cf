use super::*;
use crate::computer::{Analysis, Verdict};

const O_ERRS_ON_MOVE_2: &str = "b2-b1-a1-c3-a2-c2-a3";

#[test]
fn a_hint_plays_nothing_and_goes_with_the_position() {
    let mut page = Page::new();
    page.play("a1-b2-b1").send(Action::Hint);
    assert_eq!(page.coaching.advice().unwrap().square, square("c1"));
    assert_eq!(page.moves(), "a1-b2-b1");
    assert_eq!(page.play("c1").coaching, Coaching::Off);
}

#[test]
fn a_late_hint_is_dropped() {
    let mut page = Page::linked("game=5x5");
    let late = page.send(Action::Hint).job().unwrap();
    page.send(Action::Play(square("a1"))).send(Action::Hint);
    page.send(Action::Analysed(late, Analysis { best: square("c3"), verdict: Verdict::Draw }));
    assert_eq!(page.coaching, Coaching::SeekingHint);
}

#[test]
fn a_review_opens_at_the_first_mistake_and_leaves_the_game_alone() {
    let mut page = Page::new();
    let saved = page.play(O_ERRS_ON_MOVE_2).saved.clone();
    assert_eq!(page.send(Action::StartReview).shown().cursor(), 1);
    assert_eq!(page.send(Action::ReviewMove(99)).shown().cursor(), 6);
    assert_eq!(page.send(Action::CloseReview).shown().cursor(), 7);
    assert_eq!(page.saved, saved);
}

#[test]
fn against_the_computer_a_review_opens_at_the_persons_first_mistake() {
    for (fragment, opening) in [("v=1", 1), ("computer=o", 2), ("computer=x", 1)] {
        let mut page = Page::linked(fragment);
        page.play("a1-b1-c1-a2-b3-c3-b2-c2-a3").send(Action::StartReview);
        assert_eq!(page.shown().cursor(), opening, "{fragment}");
    }
}

#[test]
fn trying_again_returns_to_before_the_move_whoever_made_it() {
    for (fragment, has_job) in [("v=1", false), ("computer=o", true)] {
        let mut page = Page::linked(fragment);
        page.play(O_ERRS_ON_MOVE_2).send(Action::StartReview).send(Action::TryAgain);
        assert_eq!((page.moves().as_str(), page.job().is_some()), ("b2", has_job));
    }
}
