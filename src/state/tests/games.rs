use noughts::{Mark, Place, Variant};

use super::*;
use crate::library::{Part, Starter};
use crate::state::games::{Filter, Stage};

#[test]
fn undo_after_new_game_brings_the_game_back_until_a_person_moves() {
    for moves in ["b2-a1-c3-a3-a2", X_WINS] {
        let mut page = Page::new();
        page.play(moves).send(PlayAction::NewGame).send(PlayAction::NewGame);
        page.set_up(|setup| Setup { opponent: OpponentKind::Computer, person: Mark::O, ..setup })
            .play("c1");
        assert_eq!(page.clone().send(Input::Undo).moves(), moves);
        assert!(!page.play("c2").send(Input::Undo).can_undo());
    }
}

#[test]
fn every_way_of_leaving_a_game_keeps_it_listed() {
    let ways: [fn(&mut Page) -> &mut Page; 5] = [
        |page| page.send(PlayAction::NewGame),
        |page| {
            page.send(PlayAction::GoTo(0)).set_up(|setup| Setup { starter: Starter::O, ..setup })
        },
        |page| {
            page.send(PlayAction::GoTo(0))
                .set_up(|it| Setup { opponent: OpponentKind::Computer, ..it })
        },
        |page| page.send(PlayAction::ChooseVariant(Variant::Misere)),
        |page| page.open("game=5x5"),
    ];
    for (navigation, moves) in
        ways.into_iter().flat_map(|navigation| [(navigation, "b2-a1"), (navigation, X_WINS)])
    {
        let mut page = Page::new();
        assert_eq!(navigation(page.play(moves)).list(), [moves]);
        assert_eq!(page.clone().on_listed(0, GamesAction::Resume).moves(), moves);
        assert!(page.on_listed(0, GamesAction::Review).analyse().study().review().is_some());
    }
}

#[test]
fn a_game_in_which_only_the_computer_moved_is_not_kept() {
    let mut page = Page::linked("computer=x");
    assert!(page.play("b2").list().is_empty());
    assert_eq!(page.send(PlayAction::NewGame).library.records().count(), 1);
}

#[test]
fn a_game_left_by_new_game_resumes_only_when_asked() {
    let there_and_back = |page: &mut Page| {
        page.send(PlayAction::ChooseVariant(Variant::Misere));
        page.send(PlayAction::ChooseVariant(Variant::Classic)).moves()
    };
    let mut page = Page::new();
    assert_eq!(there_and_back(page.play("b2").send(PlayAction::NewGame)), "");
    assert_eq!(page.clone().open("moves=a1").play_screen().my_game, None);
    assert_eq!(there_and_back(page.on_listed(0, GamesAction::Resume)), "b2");
}

#[test]
fn removals_are_undone_one_by_one_and_the_game_in_play_returns_to_the_board() {
    let mut page = Page::new();
    page.play("a1").send(PlayAction::NewGame).play("b1").send(PlayAction::NewGame).play("c1");
    page.on_listed(2, GamesAction::Remove).on_listed(0, GamesAction::Remove);
    assert_eq!((page.moves().as_str(), page.list()), ("", vec!["b1".to_owned()]));
    assert_eq!(page.clone().send(Input::Undo).list(), ["c1", "b1"]);
    assert_eq!(page.in_games(GamesAction::UndoRemove).moves(), "c1");
    assert_eq!(page.in_games(GamesAction::UndoRemove).list(), ["c1", "b1", "a1"]);
    assert_eq!(page.in_games(GamesAction::UndoRemove).event(), refused(Refusal::NothingToUndo));
}

#[test]
fn every_game_stays_until_it_is_removed() {
    let mut page = Page::linked("game=ultimate");
    page.play("e5").send(PlayAction::NewGame).send(PlayAction::ChooseVariant(Variant::Classic));
    for moves in ["b2"].into_iter().chain([X_WINS; 300]) {
        page.play(moves).send(PlayAction::NewGame);
    }
    assert_eq!(page.list()[299..], [X_WINS, "b2", "e5"]);
}

#[test]
fn a_new_game_has_a_clean_board_even_where_the_old_one_was_empty() {
    for action in [Input::Digit(Place::Centre), Input::Hint] {
        let mut page = Page::linked("game=ultimate");
        page.send(action).send(PlayAction::NewGame);
        assert_eq!((page.play_screen().pad.picked_board, page.job()), (None, None));
    }
    assert_eq!(Page::new().send(Input::Hint).send(PlayAction::NewGame).play_screen().hint, None);
}

#[test]
fn a_move_changes_only_its_own_game() {
    let mut page = Page::new();
    for cell in X_WINS.split('-') {
        page.play(cell);
        let mut changed = page.log().effects.edits.clone();
        changed.dedup();
        assert_eq!(changed, [Part::Game(page.record().id)]);
    }
}

#[test]
fn playing_on_from_the_very_start_keeps_the_game() {
    let mut page = Page::linked("computer=x");
    page.play("b2-a1-c3").send(PlayAction::GoTo(0)).send(PlayAction::PlayOn).play("c1");
    assert_eq!(page.send(Input::Undo).moves(), "b2-a1-c3");
}

#[test]
fn the_list_is_filtered_by_game_and_by_stage_until_it_is_entered_afresh() {
    let mut page = Page::new();
    page.play(X_WINS).open("game=5x5&moves=c3").open("moves=a3");
    page.open("id=0123456789ab&me=x&count=1&moves=b1");
    let shown = |page: &Page| {
        let Screen::Games(games) = &page.screen else { panic!("My games is not open") };
        let mut moves: Vec<_> =
            games.shown(&page.library).iter().map(|it| write_moves(it.game.moves())).collect();
        moves.sort();
        moves.join(" ")
    };
    for (variant, stage, games, heard) in [
        (None, Stage::Any, "a1-a2-b1-b2-c1 a3 b1 c3", "4 games"),
        (None, Stage::Waiting, "b1", "Games shown: 1 of 4"),
        (None, Stage::Unfinished, "a3 b1 c3", "Games shown: 3 of 4"),
        (Some(Variant::Classic), Stage::Unfinished, "a3 b1", "Games shown: 2 of 4"),
        (Some(Variant::FiveByFive), Stage::Finished, "", "No game fits these filters."),
        (None, Stage::Finished, X_WINS, "Games shown: 1 of 4"),
    ] {
        page.go(Route::Games).send(GamesAction::Filter(Filter { variant, stage }));
        assert_eq!((shown(&page).as_str(), page.heard().as_str()), (games, heard));
    }
    let won = page.library.listed().into_iter().find(|it| it.game.is_over()).unwrap().id;
    let heard = page.clone().send(GamesAction::Remove(won)).heard();
    assert_eq!(heard, "Game removed. No game fits these filters.");
    page.send(Action::Arrive(Route::PLAY));
    assert_eq!(shown(page.clone().send(Action::Arrive(Route::Games))), X_WINS);
    assert_eq!(shown(page.go(Route::Games)).split(' ').count(), 4);
}
