use noughts::Square;

use super::*;
use crate::notation::LinkError;

fn go_back(page: &mut Page) -> &mut Page {
    assert!(page.play_screen().my_game.is_some());
    page.send(PlayAction::BackToMyGame)
}

#[test]
fn my_game_survives_any_number_of_links() {
    let mut page = Page::new();
    page.play("a1-c3").send(Input::Undo);
    for cell in Square::all(5) {
        page.open(&format!("game=5x5&moves={cell}"));
    }
    assert_eq!(page.list().len(), 26);
    assert_eq!(go_back(&mut page).play_screen().my_game, None);
    assert_eq!(page.send(PlayAction::Redo).moves(), "a1-c3");
}

#[test]
fn a_linked_game_that_was_played_on_is_kept_too() {
    let mut page = Page::linked("moves=a1");
    assert_eq!(go_back(page.play("b2").open("moves=c3")).moves(), "a1-b2");
}

#[test]
fn a_game_sent_to_and_fro_stays_one_game() {
    let mut page = Page::new();
    page.play("a1")
        .send(PlayAction::Share)
        .open("moves=a1-a2")
        .play("b1")
        .open("moves=a1-a2-b1-b2");
    assert_eq!((page.list().len(), page.play("c1").tally()), (1, [1, 0, 0]));
}

#[test]
fn only_a_link_that_adds_one_move_goes_on_with_a_game() {
    let (shared, ended) = ("a1-a2-b1-b2", "a1-a2-b1-b2-c1-c2-d1");
    let mut page = Page::linked("game=5x5");
    page.play(shared).send(PlayAction::Share).open(&format!("game=5x5&moves={ended}"));
    assert_eq!((page.list(), page.tally()), (vec![ended.into(), shared.into()], [0; 3]));
    assert_eq!(page.open(&format!("game=5x5&moves={shared}-e5")).list().len(), 2);
}

#[test]
fn a_game_that_arrives_finished_never_counts() {
    let mut page = Page::linked("moves=a1-a2-b1-b2-c1");
    assert_eq!(page.send(Input::Undo).play("c1").tally(), [0; 3]);
}

#[test]
fn a_finished_game_that_comes_back_by_link_does_not_count_again() {
    let mut page = Page::new();
    page.play("a1-a2-b1-b2-c1").send(PlayAction::Share).open("moves=a1-a2-b1-b2-c1");
    assert_eq!(page.send(Input::Undo).play("c1").tally(), [1, 0, 0]);
}

#[test]
fn a_bad_link_changes_nothing() {
    let mut page = Page::new();
    let saved = page.play("a1").record().clone();
    assert!(matches!(
        page.open("game=5x5&moves=c3-c3").event(),
        Event::Play(PlayEvent::BadLink(_))
    ));
    assert_eq!((page.record(), page.log().effects.edits.len()), (&saved, 0));
}

#[test]
fn an_unfinished_game_outlasts_any_number_of_answered_links() {
    let mut page = Page::linked("game=ultimate");
    page.play("e5");
    for cell in Square::all(5).skip(1) {
        page.open(&format!("game=5x5&moves={cell}")).play("a1");
    }
    assert_eq!(page.send(PlayAction::ChooseVariant(noughts::Variant::Ultimate)).moves(), "e5");
}

#[test]
fn a_link_replaces_a_move_that_was_only_tried_but_no_more() {
    assert_eq!(
        Page::linked("moves=b2").play("a1-c3").send(Input::Undo).open("moves=b2-a1-a3").list(),
        ["b2-a1-a3"]
    );
    let mut page = Page::linked("moves=b2-a1-c3");
    page.play("a3").send(PlayAction::GoTo(1)).open("moves=b2-c1");
    assert_eq!(page.library.listed()[1].game.moves().len(), 4);
}

#[test]
fn a_result_that_comes_back_by_link_is_counted_where_the_game_was_played() {
    let ending = "moves=a1-b1-a2-b2-c3-b3";
    assert_eq!(
        Page::new().play("a1-b1-a2-b2-c3").send(PlayAction::Share).open(ending).tally(),
        [0, 0, 1]
    );
    assert_eq!(Page::linked("moves=a1-b1-a2-b2-c3").play("b3").tally(), [0, 0, 1]);
    assert_eq!(Page::linked("moves=a1-b1-a2").open(ending).tally(), [0; 3]);
}

#[test]
fn a_link_that_has_been_played_on_shows_that_game_again() {
    let mut page = Page::new();
    for _ in 0..2 {
        page.open("moves=a1-a2-b1-b2").play("c1").send(PlayAction::NewGame);
    }
    assert_eq!((page.list().len(), page.tally()), (1, [1, 0, 0]));
    page.open("moves=a1-a2-b1-b2").send(Input::Undo).play("c3").send(PlayAction::Share);
    assert_eq!(page.open("moves=a1-a2-b1-b2-c3-c2").tally(), [0, 0, 1]);
}

#[test]
fn a_link_goes_on_with_only_the_closest_game_and_never_the_computers() {
    let mut page = Page::new();
    for moves in ["b2-a1-c3", "b2-a1"] {
        page.play(moves).send(PlayAction::Share).send(PlayAction::NewGame);
    }
    assert_eq!(page.open("moves=b2-a1-c3-a3").list().len(), 2);
    assert!(page.list().contains(&"b2-a1".to_owned()));

    let mut page = Page::against(Level::Expert);
    page.play("a1-b2")
        .send(PlayAction::Share)
        .open("moves=a1-b2-b1-c1-a2-a3&computer=o&level=expert");
    assert_eq!(page.list(), ["a1-b2-b1-c1-a2-a3", "a1-b2"]);
}

#[test]
fn a_won_link_waits_to_be_sent() {
    let mut page = Page::new();
    go_back(page.play("c3").open("moves=a1-a2-b1-b2").play("c1"));
    let status = |page: &Page| {
        let won = page.library.listed().into_iter().find(|it| it.game.is_over()).unwrap();
        crate::words::games::status_of(&won, won.game.position())
    };
    assert_eq!(status(&page), "X won, not sent yet");
    assert_eq!(status(page.on_listed(0, GamesAction::Share)), "X won");
}

#[test]
fn links_lead_back_to_ones_own_game_and_leave_the_level_alone() {
    let mut page = Page::against(Level::Expert);
    page.play("c3-b2").open("moves=a1").open("moves=a3");
    assert_eq!(page.record().setup().level, Level::Expert);
    assert_eq!(go_back(&mut page).moves(), "c3-b2");
}

#[test]
fn back_to_my_game_leads_to_the_one_just_played() {
    let mut page = Page::new();
    page.play("c3").open("moves=a1").play("b1").open("moves=a2").open("moves=a3").play("b2");
    assert_eq!(go_back(&mut page).moves(), "a1-b1");
}

#[test]
fn every_link_that_the_page_makes_shows_when_it_has_been_cut() {
    let study = |keys: &str| Page::linked(&format!("view=study&{keys}"));
    let learn = |fragment: &str| {
        let content = LearnAction::Fetched(crate::testing::learn_content());
        Page::linked(fragment).send(content).send(LearnAction::Share(None)).outgoing()
    };
    let set_up = "game=vanishing&board=120-010-000&order=b2b1a1";
    let shared = [
        Page::new().send(PlayAction::Share).outgoing(),
        Page::new().play("b2-a1-c3").send(PlayAction::Share).outgoing(),
        Page::linked("computer=o&level=ladder&rung=11").send(PlayAction::Share).outgoing(),
        Page::linked(&format!("{set_up}&moves=c3")).send(PlayAction::Share).outgoing(),
        Page::linked("id=0123456789ab&me=x&count=1&moves=a1").send(PlayAction::Share).outgoing(),
        study("moves=b2-a1-c3&at=2").send(StudyAction::Share).outgoing(),
        study(set_up).send(StudyAction::Share).outgoing(),
        learn("puzzle=376"),
        learn("puzzle=376&day=2026-12-26"),
        learn("lesson=fork&step=2"),
        learn("puzzle=3,5,19&at=end"),
    ];
    let screens = [
        Route::QrCode(shared[1].clone()),
        study("moves=b2-a1-c3&at=1&line=c1-a3&you=o").route(),
        study("moves=a1-a2-b1-b2-c1&at=3&why=better").route(),
        Page::linked(&format!("view=set-up&{set_up}")).route(),
    ];
    let read = |fragment: &str| Route::read(fragment, crate::learn::Day(0));
    let cut_off = Some(Route::Play(PlayRoute::Link(Err(LinkError::CutOff).into())));
    for link in screens.iter().map(Route::address).chain(shared) {
        let (start, _) = link.split_once("len=").unwrap();
        assert!(["", "qr&", "view=study&", "view=set-up&"].contains(&start));
        assert_ne!(read(&link), cut_off, "{link}");
        for length in start.len() + 1..link.len() {
            assert_eq!(read(&link[..length]), cut_off, "{}", &link[..length]);
        }
    }
    assert!(screens.iter().all(|route| {
        read(&route.address()).is_some_and(|it| it.with_note(&route.note()) == *route)
    }));
}

#[test]
fn ones_own_link_never_makes_a_game_count_twice() {
    for mut page in [Page::new(), Page::against(Level::Random)] {
        let early = page.play("a1-a2").send(PlayAction::Share).outgoing();
        let late = page.play("b1-b2").send(PlayAction::Share).outgoing();
        assert_eq!(page.open(&early).moves(), "a1-a2-b1-b2");
        let untagged = page.record().link(4).write();
        page.play("c1").send(PlayAction::NewGame);
        for (link, win) in [(&late, "c1"), (&early, "b1-c3-c1"), (&untagged, "c1")] {
            assert!(page.open(link).play(win).game().is_over());
            assert_eq!(page.tally(), [1, 0, 0], "{link}");
        }
    }
}

#[test]
fn anothers_link_is_not_taken_for_a_game_that_was_shared_from_here() {
    let mut page = Page::new();
    page.play("a1").send(PlayAction::Share).play("a2-b1-b2-c1");
    let link = Page::on_device(2).play("a1").send(PlayAction::Share).outgoing();
    assert_eq!(page.open(&link).play("a2-b1-b2-c1").tally(), [2, 0, 0]);
}

#[test]
fn a_link_to_another_rung_says_at_once_that_it_will_not_count() {
    for keys in ["computer=o", "computer=x", "computer=x&moves=b2"] {
        let page = Page::linked(&format!("{keys}&level=ladder&rung=11"));
        for said in [page.caption().detail, page.heard()] {
            assert!(said.contains("does not count on your Ladder"), "{said}");
        }
    }
    assert!(!Page::linked("computer=o&level=ladder&rung=1").caption().detail.contains("count"));
}
