mod catalogue;
mod coach;
mod play;

use noughts::{Analysis, Level, Mark, Place, Verdict};
use noughts_testing::{game, square};

use super::*;
use crate::library::{OpponentKind, SettingChange, Setup, Starter, Switch};
use crate::state::tests::{Driver, Page, PlayAction};
use crate::state::{Action, Answer, AppEvent, Input};

/// The whole announcement, as a screen reader gets it.
fn heard(page: &Page) -> String {
    page.heard()
}

#[test]
fn a_move_is_announced_with_its_place_and_the_next_turn() {
    for (fragment, moves, expected) in [
        ("computer=o", "b2-c1", "O played top right. Your turn."),
        ("computer=o", "b2", "X played centre. Computer's turn."),
        (
            "computer=x",
            "a1-a2-b1-b2-c1",
            "X played top right. Game over. Computer wins. \
             The line runs from top left to top right.",
        ),
        ("v=1", "a1-b1-c1-b2-a2-c2-b3-a3-c3", "X played bottom right. Game over. Draw."),
        (
            "game=misere",
            "a1-a2-b1-b2-c1",
            "X played top right and made three in a row. Game over. O wins! \
             The line runs from top left to top right.",
        ),
        ("game=5x5", "d2", "X played row 2, column 4. O's turn."),
        (
            "game=ultimate",
            "f4",
            "X played top right of the centre board. O's turn, in the top right board.",
        ),
        (
            "game=ultimate",
            "d4-b2-e4-e2-f4-h2",
            "O played centre of the top right board. X's turn, in any open board. \
             The centre board is won, so X has a free move. Open boards: top left board, \
             top middle board, top right board, middle left board, middle right board, \
             bottom left board, bottom middle board and bottom right board.",
        ),
    ] {
        assert_eq!(heard(Page::linked(fragment).play(moves)), expected);
    }
}

#[test]
fn a_link_names_its_game() {
    let expected = "Link opened: Misère. X played centre. O's turn.";
    assert_eq!(heard(&Page::linked("game=misere&moves=b2")), expected);
}

#[test]
fn a_waiting_computer_says_what_it_waits_for() {
    let mut page = Page::linked("computer=o&moves=b2-a1");
    assert!(
        heard(page.send(PlayAction::GoTo(1))).ends_with("once you choose “Play on from here”.")
    );
    assert_eq!(heard(page.send(PlayAction::PlayOn)), "Computer's turn.");
}

#[test]
fn a_picked_board_does_not_sound_like_a_forced_one() {
    let mut page = Page::linked("game=ultimate");
    assert!(heard(page.send(Input::Digit(Place::Centre))).starts_with("Board picked."));
    assert_eq!(heard(page.send(Input::Escape)), "X's turn, in any open board.");
}

#[test]
fn the_toss_is_still_told_after_the_computer_opens() {
    let mut page = Page::against(Level::Random);
    page.set_up(|setup| Setup { starter: Starter::Random, ..setup });
    while page.game().first() == Mark::X {
        assert_eq!(heard(&page), "New game. X won the toss. Your turn.");
        page.send(PlayAction::NewGame);
    }
    assert_eq!(heard(page.play("b2")), "O won the toss. O played centre. Your turn.");
}

#[test]
fn names_are_fenced_off_and_the_result_still_names_the_mark() {
    let mut page = Page::new();
    page.send(SettingChange::Name(Mark::X, "Ann".to_owned())).play("a1-a2-b1-b2-c1");
    let ann = "\u{2068}Ann\u{2069}";
    let expected = format!("{ann} (X) played top right. Game over. X wins! Well played, {ann}!");
    assert!(heard(&page).starts_with(&expected));
    assert_eq!(page.caption().headline, format!("{ann} wins!"));
}

#[test]
fn the_board_is_read_out_with_any_threats() {
    let mut page = Page::new();
    page.play("a1-b2-b1")
        .send(SettingChange::Switch(Switch::Threats, true))
        .send(AppEvent::BoardReadOut);
    let rows = "Row 1: X, X, empty. Row 2: empty, O, empty. Row 3: empty, empty, empty.";
    assert_eq!(heard(&page), format!("{rows} O's turn. X threatens top right."));
}

#[test]
fn ultimate_is_read_out_as_the_active_boards_marks_and_the_won_boards() {
    let read = |moves| read_out(game(&format!("game=ultimate&moves={moves}")).position());
    assert_eq!(read(""), "Every board is empty.");
    assert_eq!(read("d4-b2-e4-e2-f4"), "The top right board is empty. X has won the centre board.");
    assert_eq!(read("e5-d4-b2"), "In the centre board, X has centre; O has top left.");
    assert!(read("d4-b2-e4-e2").contains("X has top left and top middle."));
}

#[test]
fn the_matrix_counts_the_person_as_1_with_either_mark() {
    let position = *game("moves=b1-a2").position();
    assert_eq!(matrix_rows(&position, Mark::O), ["[[0,2,0],", "[1,0,0],", "[0,0,0]]"]);
}

#[test]
fn a_hint_tells_a_proof_from_an_estimate() {
    let hint = |verdict| {
        let mut page = Page::linked("game=ultimate");
        let job = page.send(Input::Hint).job().unwrap();
        let analysis = Analysis::of_move(square("e5"), verdict);
        heard(page.send(Action::Answer(job, Answer { analysis, is_fallback: false })))
            .replace(" X's turn, in any open board.", "")
    };
    assert_eq!(
        hint(Verdict::Win(7)),
        "Hint: centre of the centre board. It forces a win in at most 4 moves. This is proven."
    );
    assert_eq!(
        hint(Verdict::Estimate(-40)),
        "Hint: centre of the centre board. It looks best. Estimate: O is ahead."
    );
}

#[test]
fn a_bad_link_names_its_cause() {
    for (fragment, cause) in [
        ("moves=b2-a1-b2", "Move 3 (b2) is on a taken cell"),
        ("moves=d1", "Move 1 (d1) is off the board"),
        ("moves=a0", "Move 1 (a0) is off the board"),
        ("moves=b2-a257", "Move 2 (a257) is off the board"),
        ("moves=b2-2b", "Move 2 (2b) is not a cell"),
        ("moves=b2a1", "Move 1 (b2a1) is not a cell"),
        ("moves=a1-a2-b1-b2-c1-c2", "Move 6 (c2) comes after the end of the game"),
        ("game=ultimate&moves=e5-a1", "Move 2 (a1) had to be in the centre board"),
        ("game=ultimate&moves=d4-b2-e4-e2-f4-h2-e5", "Move 7 (e5) is in a won or full board"),
        ("game=chess", "Unknown game “chess”"),
        ("game=<b>%07chess</b>-and-much-more", "Unknown game “<b>?chess</b>-an…”"),
        ("level=god", "Unknown value “god” for “level”"),
        ("first=z", "Unknown value “z” for “first”"),
        ("computer=both", "Unknown value “both” for “computer”"),
        ("v=0", "Unknown value “0” for “v”"),
        ("v=2&game=chess", "It comes from a newer version of Noughts"),
        ("moves=a1&moves=b2", "It gives “moves” twice"),
    ] {
        let expected = format!("That link cannot be opened. {cause}.");
        assert_eq!(Page::linked(fragment).caption().detail, expected);
    }
}

#[test]
fn a_game_that_stops_counting_says_so_then_and_at_its_end() {
    let mut page = Page::new();
    page.play("a1-a2").set_up(|setup| Setup { opponent: OpponentKind::Computer, ..setup });
    assert!(heard(&page).ends_with("with this opponent, the game is not scored."));
    assert!(heard(page.play("b1-b2")).ends_with("Your turn."));
    assert!(heard(page.play("c1")).ends_with("not scored."));
}

#[test]
fn undo_names_what_it_took_back() {
    assert_eq!(
        heard(Page::new().play("b2-a1").send(Input::Undo)),
        "Took back O at top left. The last move is now X at centre. O's turn."
    );
    assert_eq!(
        heard(Page::against(Level::Easy).play("b2-a1").send(Input::Undo)),
        "Took back X at centre, and the reply. Your turn."
    );
}

#[test]
fn the_eye_is_told_only_what_the_board_does_not_show() {
    let seen = |page: &Page| {
        let Caption { headline, detail } = page.caption();
        format!("{headline} | {detail}")
    };
    let mut page = Page::linked("game=misere");
    assert_eq!(seen(&page), "X's turn | Whoever makes three in a row loses.");
    assert_eq!(seen(page.play("a1")), "O's turn | ");
    assert_eq!(seen(page.play("a1")), "O's turn | That cell, top left, is taken.");
    assert_eq!(seen(page.play("a2-b1-b2-c1")), "O wins! | X made three in a row, which loses.");
    assert_eq!(seen(page.send(PlayAction::PlayAgain)), "O's turn | O starts this time.");
}
