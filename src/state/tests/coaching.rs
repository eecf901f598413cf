use super::*;
use crate::library::Switch;

const O_ERRS_ON_MOVE_2: &str = "b2-b1-a1-c3-a2-c2-a3";

#[test]
fn a_hint_plays_nothing_and_goes_with_the_position() {
    let mut page = Page::new();
    page.play("a1-b2-b1").send(Input::Hint);
    assert_eq!(page.advice().unwrap().analysis.best, square("c1"));
    assert_eq!(page.moves(), "a1-b2-b1");
    assert_eq!(page.play("c1").play_screen().hint, None);
}

#[test]
fn a_late_hint_is_dropped() {
    let mut page = Page::linked("game=5x5");
    let late = page.send(Input::Hint).job().unwrap();
    page.send(Input::Cell(square("a1"))).send(Input::Hint);
    page.send(answer(late, square("c3"), false));
    assert_eq!(page.play_screen().hint, Some(Hint::Requested));
}

#[test]
fn a_review_opens_on_the_deciding_move_and_leaves_the_game_alone() {
    let mut page = Page::new();
    let saved = page.play(O_ERRS_ON_MOVE_2).record().clone();
    assert_eq!(page.review().shown().cursor(), 2);
    assert_eq!(page.send(StudyAction::GoTo(99)).shown().cursor(), 7);
    assert_eq!(page.send(Action::BACK_TO_GAME).shown().cursor(), 7);
    assert_eq!(*page.record(), saved);
}

#[test]
fn against_the_computer_a_drawn_game_has_only_the_persons_moments() {
    for (fragment, parity) in [("computer=o", 0), ("computer=x", 1)] {
        let mut page = Page::linked(fragment);
        let story = page.play("b2-b1-b3-a1-c1-a3-a2-c2-c3").review().study().story();
        assert!(story[0].mistake.is_some() && story.iter().all(|it| it.index % 2 == parity));
    }
}

#[test]
fn playing_on_from_before_a_move_lets_whoever_made_it_move() {
    for (fragment, has_job) in [("v=1", false), ("computer=o", true)] {
        let mut page = Page::linked(fragment);
        page.play(O_ERRS_ON_MOVE_2).review().send(StudyAction::GoTo(1)).practise();
        assert_eq!((page.moves().as_str(), page.job().is_some()), ("b2", has_job));
    }
}

#[test]
fn in_a_review_undo_only_steps_back_and_redo_does_nothing() {
    let mut page = Page::new();
    page.play(O_ERRS_ON_MOVE_2).review().send(Input::Undo).send(Input::Undo);
    assert_eq!(page.send(Input::Undo).event(), refused(Refusal::NothingToUndo));
    assert!(page.send(PlayAction::Redo).log().effects.events.is_empty());
    assert_eq!((page.moves().as_str(), page.shown().cursor()), (O_ERRS_ON_MOVE_2, 0));
}

#[test]
fn an_unfinished_game_can_be_reviewed_while_the_computer_waits() {
    let mut page = Page::against(Level::Easy);
    page.play("a1-b2-b1-c1-c2").review();
    assert_eq!((page.study().moment().unwrap().index, page.job()), (4, None));
    assert!(page.send(Action::BACK_TO_GAME).move_job().is_some());
}

#[test]
fn a_review_steps_by_move_and_stays_within_the_game() {
    let mut page = Page::new();
    page.play("a1-b1-c1-a2-b3-c3-b2-c2-a3").review();
    for (direction, end) in [(Direction::Back, 0), (Direction::Forward, 9)] {
        (0..12).for_each(|_| _ = page.send(Input::Browse(direction)));
        assert_eq!(page.shown().cursor(), end);
    }
}

#[test]
fn a_failed_engine_costs_the_score_and_the_review_but_not_the_game() {
    let fail = |page: &mut Page, cell| {
        let job = page.job().unwrap();
        page.send(answer(job, square(cell), true));
    };
    let mut page = Page::linked("game=5x5&computer=o&level=expert");
    let job = page.play("a1").job().unwrap();
    assert_eq!(page.send(Action::EngineDelayed(job)).event(), AppEvent::EngineDelayed.into());
    fail(&mut page, "a5");
    assert_eq!(page.event(), PlayEvent::FallbackMoved.into());
    assert_eq!(page.play("b1-b5-c1-e3-d1").tally(), [0, 0, 0]);
    let job = page.send(PlayAction::Review).job().unwrap();
    page.send(Action::ReviewReply(job, None));
    assert!(page.heard().starts_with("Noughts failed") && page.job().is_none());
    assert!(page.send(StudyAction::RestartEngine).analyse().study().moment().is_some());
}

#[test]
fn the_word_of_a_delay_goes_when_the_engine_answers() {
    let mut page = Page::linked("game=vanishing");
    page.send(SettingChange::Switch(crate::library::Switch::Outcomes, true));
    let job = page.job().unwrap();
    assert!(page.send(Action::EngineDelayed(job)).caption().detail.starts_with("Waiting"));
    assert!(page.analyse().caption().detail.starts_with("Three in a row"));
}

#[test]
fn the_outcomes_of_vanishing_come_from_the_worker_and_hold_up_no_move() {
    let mut page = Page::linked("game=vanishing");
    let late = page.send(SettingChange::Switch(Switch::Outcomes, true)).job().unwrap();
    assert_eq!(
        page.clone().analyse().view().cells[1].content.outcome,
        Some(noughts::Verdict::Win(13))
    );
    assert_ne!(page.play("b2").job(), Some(late));
    assert_eq!((page.moves().as_str(), page.view().cells[1].content.outcome), ("b2", None));
}
