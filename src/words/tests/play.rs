//! What the eye is told on the Play screen.

use noughts::Rung;

use super::*;
use crate::state::tests::{Choice, GamesAction, X_WINS};

const GAME_LEFT: &str = "“Undo” brings back the game that you left.";

fn with_friend() -> Page {
    let mut page = Page::new();
    page.set_up(|setup| Setup { opponent: OpponentKind::Friend, ..setup });
    page
}

#[test]
fn the_headline_asks_for_a_move_to_be_sent_until_it_has_been() {
    let mut page = with_friend();
    assert_eq!(page.play("b2").caption().headline, "Send your move");
    assert_eq!(page.view().subject, Mark::X);
    assert_eq!(page.clone().send(Input::Undo).caption().headline, "Your turn");
    assert_eq!(page.send(PlayAction::SendMove).caption().headline, "Friend's turn");

    let mut page = with_friend();
    page.set_up(|setup| Setup { starter: Starter::O, ..setup });
    assert_eq!(page.caption().headline, "Invite your friend");
}

#[test]
fn a_friend_who_wins_is_named() {
    for (name, headline) in [("", "Your friend wins!"), ("Ann", "\u{2068}Ann\u{2069} wins!")] {
        let page = Page::linked(&format!("id=0123456789ab&me=x&by={name}&count=5&moves={X_WINS}"));
        assert_eq!(page.caption().headline, headline);
        assert!(heard(&page).contains("Game over. X wins!"));
    }
}

#[test]
fn new_game_in_the_middle_of_one_says_that_undo_brings_it_back() {
    let mut page = Page::new();
    assert_eq!(page.play("b2").send(PlayAction::NewGame).caption().detail, GAME_LEFT);
    assert_eq!(page.play("a1").caption().detail, "");

    let mut page = Page::linked("computer=x&moves=b2-a1");
    assert_eq!(page.send(PlayAction::NewGame).play("c3").caption().detail, GAME_LEFT);

    for moves in ["", X_WINS] {
        let mut page = Page::linked(&format!("moves={moves}"));
        assert_eq!(page.send(PlayAction::NewGame).caption().detail, "Three in a row wins.");
    }
}

#[test]
fn the_rung_is_spoken_whenever_a_ladder_game_comes_up() {
    let mut page = Page::against(Level::Ladder);
    assert_eq!(heard(page.choose(Choice::Rung(Rung::LOWEST))).matches("rung 1 of 12").count(), 1);
    page.play(X_WINS).send(PlayAction::PlayAgain);
    assert_eq!(heard(&page), "New game. Ladder: rung 2 of 12. Your turn.");
}

#[test]
fn a_refusal_gives_the_cells_own_reason() {
    const VANISHING: &str = "game=vanishing&moves=a1-a2-b1-c2-b2-a3";
    const CENTRE_WON: &str = "game=ultimate&moves=d4-b2-e4-e2-f4";
    for (fragment, cell, reason) in [
        (VANISHING, "a1", "That X is fading. You can play there once it has gone."),
        (VANISHING, "a2", "That O is fading. You can play there once it has gone."),
        (VANISHING, "b1", "That cell, top middle, is taken."),
        (CENTRE_WON, "e4", "X has won the centre board, so nobody can play there."),
        (CENTRE_WON, "e5", "X has won the centre board, so nobody can play there."),
        (CENTRE_WON, "b2", "That cell, centre of the top left board, is taken."),
        (CENTRE_WON, "a1", "You must play in the top right board."),
    ] {
        assert_eq!(Page::linked(fragment).play(cell).caption().detail, reason, "{cell}");
    }
}

#[test]
fn a_move_outside_the_active_board_tells_the_ear_its_rows_and_columns() {
    const WHERE: &str = "Choose from rows 1 to 3, columns 7 to 9.";
    for view in ["", "view=study&"] {
        let page = Page::linked(&format!("{view}game=ultimate&moves=d4-b2-e4-e2-f4"));
        // These cells are empty, taken, and in a board that is won.
        for cell in ["a1", "b2", "e5"] {
            assert!(page.clone().play(cell).heard().contains(WHERE), "{view}{cell}");
        }
    }
    for (moves, cell) in [("e5", "e5"), ("d4-b2-e4-e2-f4-h2", "e5")] {
        let mut page = Page::linked(&format!("game=ultimate&moves={moves}"));
        assert!(!page.play(cell).heard().contains("rows"), "{moves}");
    }
}

#[test]
fn a_finished_game_is_opened_and_an_unfinished_one_resumed() {
    for (moves, news) in [(X_WINS, "Classic opened."), ("b2", "Classic resumed.")] {
        let mut page = Page::new();
        page.play(moves).send(PlayAction::GoTo(1)).send(PlayAction::NewGame);
        assert!(page.on_listed(0, GamesAction::Resume).heard().starts_with(news), "{moves}");
    }
}

#[test]
fn five_in_a_row_is_one_line_and_two_that_cross_are_two() {
    let lines = |moves| board::complete_lines(game(&format!("game=5x5&moves={moves}")).position());
    assert_eq!(
        lines("a1-a3-b1-b3-d1-d3-e1-e3-c1"),
        "The line runs from row 1, column 1 to row 1, column 5."
    );
    assert_eq!(lines("b1-e2-c1-e3-d1-c3-a2-b5-a3-c5-a4-e5-a1").matches("The line").count(), 2);
}
