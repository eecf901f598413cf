//! A link on its way to the screen that shows its QR code.

use super::*;
use crate::library::FriendStatus;

#[test]
fn every_way_of_sharing_leaves_the_link_on_offer_until_the_next_move() {
    let mut page = Page::new();
    page.play("b2");
    let outgoing = OutgoingLink::new("moves=b2".to_owned(), SharePurpose::Show);
    for action in [
        ShareAction::SheetOpened(outgoing.clone()),
        ShareAction::Copied(outgoing.clone()),
        ShareAction::NoClipboard(outgoing.clone(), String::new()),
    ] {
        let mut page = page.clone();
        assert_eq!(
            page.send(action).tab.link_offer.as_ref().map(|it| &it.outgoing),
            Some(&outgoing)
        );
        assert_eq!(page.play("a1").tab.link_offer, None);
    }
}

#[test]
fn showing_a_moves_code_sends_that_move_and_close_returns_to_the_game() {
    let mut page = Page::new();
    page.choose(Choice::Opponent(OpponentKind::Friend)).play("b2").send(PlayAction::ShowMove);
    let Route::QrCode(link) = page.route() else { panic!("{:?}", page.route()) };
    assert!(Page::on_device(2).open(&link).heard().contains("You are O"));
    // Its own address is the code again, and no move to open.
    assert_eq!(Page::linked(&page.route().fragment()).route(), page.route());
    assert!(matches!(
        page.send(Input::Escape).log().effects.commands[..],
        [Command::GoBack(Route::PLAY)]
    ));
    assert_ne!(page.record().friend_status(), Some(FriendStatus::Unsent));
}

#[test]
fn a_solved_puzzle_is_still_solved_after_its_code() {
    let mut page = Page::new();
    let link =
        page.visit(LearnRoute::Puzzle(3, None)).solve().send(LearnAction::Share(None)).outgoing();
    let puzzle = page.route();
    assert_eq!(
        page.go(Route::QrCode(link)).send(Action::Arrive(puzzle)).caption().headline,
        "Solved! Forcing moves"
    );
}
