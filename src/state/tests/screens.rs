//! Going from one screen to another.

use std::path::Path;

use noughts::{Place, Variant};

use super::*;
use crate::learn::Day;
use crate::storage::backup;
use crate::testing::source_under;

#[test]
fn a_review_from_my_games_leaves_the_game_in_play_untouched() {
    let mut page = Page::new();
    page.play(X_WINS).send(PlayAction::NewGame).play("b2-a1");
    let before = backup::write(&page.library);
    page.on_listed(1, GamesAction::Review).send(Input::ShowWhy).send(StudyAction::Share);
    assert_eq!(backup::write(&page.send(Action::BACK_TO_GAME).library), before);
    assert_eq!(page.send(Input::Undo).moves(), "b2");
}

#[test]
fn trying_again_from_another_games_review_puts_ones_own_aside() {
    let mut page = Page::new();
    page.play(X_WINS).send(PlayAction::NewGame).play("c3");
    page.on_listed(1, GamesAction::Review).send(StudyAction::GoTo(0)).practise();
    assert_eq!(
        (page.moves().as_str(), page.log().effects.navigation),
        ("", Some(Navigation::Push))
    );
    assert_eq!(page.send(Input::Undo).moves(), "c3");
}

#[test]
fn a_review_that_is_returned_to_is_not_made_again() {
    let mut page = Page::linked("game=vanishing&moves=a1-a2-b1-b2-c1");
    let route = page.review().analyse().route();
    page.send(Action::BACK_TO_GAME).send(Action::Arrive(route.clone()));
    assert_eq!((page.route(), page.job()), (route, None));
    assert!(page.open("view=study&game=vanishing&moves=a1-a2").study().review().is_none());
}

#[test]
fn a_hint_waits_for_the_player_unless_its_game_has_gone() {
    let mut page = Page::new();
    page.play("a1").send(Input::Hint).go(Route::Games);
    assert!(page.clone().send(Action::BACK_TO_GAME).advice().is_some());
    assert!(page.on_current(GamesAction::Remove).advice().is_none());
}

#[test]
fn nothing_reaches_the_board_through_a_sheet() {
    let inputs =
        [Input::Digit(Place::Centre), Input::Undo, Input::Hint, Input::Browse(Direction::Back)];
    for (panel, input) in
        [Panel::More, Panel::GameList].into_iter().flat_map(|it| inputs.map(|input| (it, input)))
    {
        let mut page = Page::new();
        page.play("a1").go(Route::panel(panel)).send(input);
        assert_eq!((page.moves().as_str(), page.log().effects.events.len()), ("a1", 0));
    }
}

#[test]
fn an_action_for_a_screen_that_has_closed_is_dropped() {
    let mut page = Page::new();
    page.play("a1").go(Route::Games).send(PlayAction::ChooseVariant(Variant::Misere));
    assert_eq!((page.route(), page.moves().as_str()), (Route::Games, "a1"));
}

#[test]
fn turning_a_tablet_keeps_the_panels_in_sight_of_whoever_is_using_them() {
    let turn = |page: &mut Page, is_wide, focused| {
        page.send(Action::Resize { is_wide, focused });
        (page.play_screen().panel, page.log().effects.navigation)
    };
    let mut page = Page::new();
    assert_eq!(
        turn(page.go(Route::panel(Panel::More)), true, None),
        (None, Some(Navigation::Back))
    );
    assert_eq!(turn(&mut page.clone(), false, None), (None, None));
    assert_eq!(
        turn(&mut page, false, Some(Panel::More)),
        (Some(Panel::More), Some(Navigation::Push))
    );
    assert_eq!(
        turn(page.go(Route::panel(Panel::MoveList)), true, None),
        (None, Some(Navigation::Back))
    );
}

#[test]
fn try_again_makes_one_copy_and_has_a_way_back_to_the_game_that_it_interrupts() {
    let study = Route::read("view=study&moves=a1-a2-b1-b2-c1&at=1", Day(0)).unwrap();
    let mut page = Page::new();
    page.play("b2-c3");
    for _ in 0..3 {
        page.go(study.clone()).practise();
    }
    assert_eq!((page.moves().as_str(), page.library.listed().len()), ("a1", 2));
    assert_eq!(page.play("b2").send(PlayAction::BackToMyGame).moves(), "b2-c3");
}

#[test]
fn sharing_a_friends_game_from_study_warns_that_it_is_a_snapshot() {
    let warning = Event::from(AppEvent::SnapshotShared);
    for (keys, is_warned) in [("&you=o", true), ("&computer=o", false), ("", false)] {
        let mut page = Page::linked(&format!("view=study&moves=b2-a1{keys}"));
        let events = &page.send(StudyAction::Share).log().effects.events;
        assert_eq!(events.contains(&warning), is_warned, "{keys}");
    }
}

#[test]
fn no_screen_imports_another_or_asks_which_is_open() {
    let (floors, screens) =
        (["state", "view", "words", "ui"], ["play", "study", "learn", "games", "editor", "qr"]);
    for screen in screens {
        let source =
            floors.map(|floor| source_under(&Path::new("src").join(floor).join(screen))).concat();
        assert!(source.contains(&format!("state::{screen}")), "{screen}");
        // `crate::learn` is the lessons and puzzles themselves, and no screen.
        let source = source.replace("crate::learn::", "");
        for other in screens.into_iter().filter(|&other| other != screen) {
            assert!(!source.contains(&format!("{other}::")), "{screen} imports {other}");
        }
        assert!(!source.contains("Screen::") && !source.contains(".screen"), "{screen}");
    }
}
