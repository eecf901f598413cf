use noughts::{Mark, Variant};

use super::*;
use crate::library::Unscored;

fn two_players(setup: Setup) -> Setup {
    Setup { opponent: OpponentKind::Person, ..setup }
}

fn expert(setup: Setup) -> Setup {
    Setup { opponent: OpponentKind::Computer, level: Level::Expert, ..setup }
}

#[test]
fn a_game_counts_once_by_its_latest_end() {
    let mut page = Page::new();
    page.play(X_WINS).send(Input::Undo).send(PlayAction::Redo).send(Input::Undo).play("c1");
    assert_eq!(page.tally(), [1, 0, 0]);
    assert_eq!(page.send(Input::Undo).play("a3-c2").tally(), [0, 0, 1]);
    assert_eq!(page.send(PlayAction::NewGame).play(X_WINS).tally(), [1, 0, 1]);
}

#[test]
fn undo_after_the_end_takes_the_result_back_and_redo_restores_it() {
    for (mut page, undos) in [(Page::new(), 5), (Page::against(Level::Easy), 3)] {
        page.play(X_WINS);
        for _ in 0..undos {
            assert_eq!(page.send(Input::Undo).tally(), [0; 3]);
            let mut left = page.clone();
            assert_eq!(left.send(PlayAction::NewGame).tally(), [0; 3]);
            assert_eq!(left.send(Input::Undo).send(PlayAction::GoTo(5)).tally(), [1, 0, 0]);
        }
        for redo in 1..=undos {
            assert_eq!(page.send(PlayAction::Redo).tally(), [(redo == undos).into(), 0, 0]);
        }
    }
}

#[test]
fn looking_back_through_a_finished_game_leaves_its_result() {
    let mut page = Page::new();
    assert_eq!(page.play(X_WINS).send(PlayAction::GoTo(4)).send(Input::Undo).tally(), [1, 0, 0]);
}

#[test]
fn a_change_of_opponent_that_is_taken_back_before_a_move_costs_nothing() {
    for mut page in [Page::new(), Page::against(Level::Easy), Page::against(Level::Ladder)] {
        let before = page.record().setup();
        page.play("a1-a2-b1").set_up(expert).set_up(|_| before);
        assert_eq!(page.play("b2-c1").tally(), [1, 0, 0]);
    }
}

#[test]
fn each_game_and_opponent_has_its_own_score_and_reset() {
    let mut page = Page::new();
    page.play(X_WINS).set_up(|setup| Setup {
        opponent: OpponentKind::Computer,
        person: Mark::O,
        ..setup
    });
    assert_eq!(page.play(X_WINS).tally(), [0, 0, 1]);
    assert_eq!(page.clone().set_up(|setup| Setup { level: Level::Easy, ..setup }).tally(), [0; 3]);
    assert_eq!(page.clone().send(PlayAction::ChooseVariant(Variant::Misere)).tally(), [0; 3]);
    assert_eq!(page.send(PlayAction::ResetScore).tally(), [0; 3]);
    assert_eq!(
        page.set_up(|setup| Setup { opponent: OpponentKind::Person, ..setup }).tally(),
        [1, 0, 0]
    );
}

#[test]
fn a_reset_can_be_undone_even_after_a_double_tap_and_another_game() {
    let mut page = Page::new();
    page.play(X_WINS).send(PlayAction::ResetScore).send(PlayAction::ResetScore);
    assert_eq!(page.send(PlayAction::NewGame).play(O_WINS).tally(), [0, 0, 1]);
    assert!(!page.clone().set_up(expert).can_undo_reset_score());
    assert_eq!(page.send(PlayAction::UndoResetScore).tally(), [1, 0, 1]);
    assert!(!page.can_undo_reset_score());
}

#[test]
fn a_game_played_out_again_after_a_reset_counts_once() {
    let mut page = Page::new();
    page.play(X_WINS).send(PlayAction::ResetScore);
    assert_eq!(page.send(Input::Undo).send(PlayAction::Redo).tally(), [0; 3]);
    while page.can_undo() {
        page.send(Input::Undo);
    }
    assert_eq!(page.play(O_WINS).tally(), [0, 0, 1]);
    assert_eq!(page.send(PlayAction::UndoResetScore).tally(), [0, 0, 1]);
}

#[test]
fn an_ending_that_was_taken_back_before_a_reset_counts_when_it_is_redone() {
    let mut page = Page::new();
    page.play(O_WINS).send(PlayAction::NewGame).play(X_WINS).send(Input::Undo);
    assert_eq!(page.send(PlayAction::ResetScore).send(PlayAction::Redo).tally(), [1, 0, 0]);
}

#[test]
fn a_result_stays_with_the_opponent_that_it_was_reached_against() {
    let mut page = Page::new();
    page.play(O_WINS).send(PlayAction::GoTo(0)).set_up(expert);
    assert_eq!(page.play(X_WINS).tally(), [1, 0, 0]);
    assert_eq!(page.set_up(two_players).tally(), [0, 0, 1]);

    let mut page = Page::new();
    page.play(X_WINS).send(Input::Undo).set_up(expert);
    assert_eq!(page.clone().play("c1").set_up(two_players).tally(), [0; 3]);
    assert_eq!(page.send(PlayAction::Redo).tally(), [1, 0, 0]);
    assert_eq!(page.record().setup().opponent, OpponentKind::Person);
}

#[test]
fn a_game_whose_opponent_or_level_changed_is_scored_against_nobody() {
    for mut page in [Page::new(), Page::against(Level::Easy)] {
        let before = page.record().setup();
        page.play("a1-a2-b1-b2").set_up(expert);
        assert_eq!(page.play("c1").tally(), [0; 3]);
        assert_eq!(page.record().scoring.reason(), Some(Unscored::OpponentChanged));
        assert_eq!(page.set_up(|_| before).tally(), [0; 3]);
        assert_eq!(page.play(X_WINS).tally(), [1, 0, 0]);
    }
}

#[test]
fn every_way_into_the_middle_of_a_finished_game_leads_to_an_unscored_copy() {
    let ways: [fn(&mut Page) -> &mut Page; 4] = [
        |page| page.review().send(StudyAction::GoTo(3)).practise(),
        |page| page.send(PlayAction::GoTo(3)).send(PlayAction::PlayOn),
        |page| page.send(PlayAction::GoTo(4)).send(Input::Undo).play("b1"),
        |page| {
            page.send(PlayAction::NewGame)
                .on_listed(0, GamesAction::Resume)
                .send(PlayAction::GoTo(2))
                .play("b1")
        },
    ];
    for navigation in ways {
        let mut page = Page::against(Level::Easy);
        navigation(page.play(X_WINS)).play("b2-a3-c2");
        assert_eq!(page.record().scoring.reason(), Some(Unscored::Practice));
        assert_eq!((page.list(), page.tally()), (vec![O_WINS.into(), X_WINS.into()], [1, 0, 0]));
    }
}

#[test]
fn removed_games_stay_in_the_score_until_a_reset() {
    let mut page = Page::new();
    for _ in 0..5 {
        page.play(X_WINS).send(PlayAction::NewGame);
    }
    page.on_listed(0, GamesAction::Remove).on_listed(0, GamesAction::Remove);
    assert_eq!((page.list().len(), page.tally()), (3, [5, 0, 0]));
    assert_eq!(page.send(PlayAction::ResetScore).on_listed(0, GamesAction::Remove).tally(), [0; 3]);
    assert_eq!(page.clone().in_games(GamesAction::UndoRemove).tally(), [0; 3]);
    assert_eq!(page.send(PlayAction::UndoResetScore).tally(), [5, 0, 0]);
}

#[test]
fn a_game_counts_again_once_the_other_opponents_moves_are_taken_back() {
    let mut page = Page::new();
    page.play("a1-a2-b1").set_up(expert).play("c3").set_up(two_players);
    assert_eq!(page.clone().play("c1").tally(), [0; 3]);
    assert_eq!(page.clone().send(Input::Undo).send(PlayAction::Redo).play("c1").tally(), [0; 3]);
    assert_eq!(page.send(Input::Undo).play("b2-c1").tally(), [1, 0, 0]);

    let mut page = Page::against(Level::Ladder);
    page.play("a1-a2").set_up(expert).play("b1-c1").choose(Choice::Level(Level::Ladder));
    assert!(page.send(Input::Undo).play("b1-b2-c1").heard().ends_with("You climb to rung 2."));
}

#[test]
fn a_game_counts_again_once_a_stand_ins_move_is_taken_back() {
    let mut page = Page::against(Level::Expert);
    let job = page.play("a1-a2-b1").job().unwrap();
    page.send(answer(job, square("b2"), true));
    assert_eq!(page.clone().play("c1").tally(), [0; 3]);
    assert_eq!(page.send(Input::Undo).play("b1-b2-c1").tally(), [1, 0, 0]);
}

#[test]
fn a_reset_promises_an_undo_only_if_it_has_taken_something_away() {
    assert_eq!(Page::new().send(PlayAction::ResetScore).event(), refused(Refusal::NothingToReset));
}
