//! What the coach says of positions in which it is easy to say something untrue.

use fastrand::Rng;
use noughts_testing::legal_moves;

use super::heard;
use crate::learn::LearnRoute;
use crate::library::{SettingChange, Switch};
use crate::state::Input;
use crate::state::tests::{Driver, Page, StudyAction};
use crate::view::{Badge, Tint};

const ULTIMATE: &str = "game=ultimate&computer=o&level=expert&moves=e3-e9-d7-a1-b2-e5-d5-a5-b6-e7-d3-a9-b8-e4-f3-g8-a6-c9-g7-a2-c6-i8-i4-i1-i2-i5";

#[track_caller]
fn assert_says(page: &Page, expected: &str) {
    assert!(heard(page).contains(expected), "{}", heard(page));
}

#[test]
fn a_hint_gives_its_strongest_true_reason_first() {
    for (fragment, expected) in [
        (ULTIMATE, "Against best play, every move loses within"),
        ("game=5x5&moves=d4-c3-a2-e3-c1-d1-d2-a3-a1-e4", "It makes O block"),
        ("moves=a1-b2-c3-c1", "It forces a win in 2 moves. It makes a fork"),
        ("moves=b2-b1-a3-a1", "It wins the game"),
        ("game=5x5&moves=e1-b2-c3-a1-d3-b5-c5-b1-d2-b4", "It forces a win in 2 moves."),
    ] {
        assert_says(Page::linked(fragment).send(Input::Hint).analyse(), expected);
    }
}

#[test]
fn threats_name_the_boards_that_it_is_dangerous_to_send_to() {
    let mut page = Page::linked(ULTIMATE);
    assert_says(
        page.send(SettingChange::Switch(Switch::Threats, true)),
        "O can take a board if sent to the top left board, centre board, bottom left board, \
         bottom middle board or bottom right board. If O gets a free move, O can take a board.",
    );
    let view = page.view();
    let tinted = view.sub_boards.iter().filter(|it| it.tint == Some(Tint::Danger));
    assert_eq!(
        tinted.map(|it| <&str>::from(it.place)).collect::<Vec<_>>(),
        ["top-left", "centre", "bottom-left", "bottom-middle", "bottom-right"]
    );
    assert!(view.cells.iter().any(|cell| cell.content.badge == Some(Badge::Risky)));
}

#[test]
fn a_free_move_is_always_said_to_be_somebodys() {
    let mut page = Page::linked("game=ultimate");
    page.send(SettingChange::Switch(Switch::Threats, true));
    let (mut rng, mut seen) = (Rng::with_seed(1), 0);
    while let Some(square) = rng.choice(legal_moves(page.game().position())) {
        let detail = page.send(Input::Cell(square)).caption().detail;
        let is_free = page.game().position().ultimate().unwrap().sent_to().is_none();
        let (mark, other) = (page.game().position().turn(), page.game().position().turn().other());
        if is_free && heard(&page).contains(&format!("If {other} gets a free move")) {
            assert!(detail.ends_with(&format!("so {mark} has a free move.")), "{detail}");
            assert_says(&page, &detail);
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_card_gives_the_ear_the_move_and_what_is_drawn() {
    let mut page = Page::linked("moves=a1-b2-b1-a2-c1");
    assert_eq!(
        heard(page.review()),
        "Move 4 lost the game: O played middle left. It lets X win with the next move. X can \
         reply: top right."
    );
    assert_eq!(
        heard(page.send(StudyAction::GoTo(3))),
        "Move 3: X played top middle. X threatens to win."
    );
}

#[test]
fn a_line_is_told_step_by_step() {
    let mut page = Page::linked("moves=a1-b2-c3-c1-a3-a2-b3");
    page.review().send(Input::ShowWhy);
    assert_eq!(
        heard(&page),
        "These moves start with the move that was played. This is what follows if both sides play their \
         best. Step 1 of 4: O at top right. O threatens to win."
    );
    assert_eq!(
        heard(page.send(Input::Advance)),
        "Step 2 of 4: X at bottom left. X has a fork: two ways to win."
    );
}

#[test]
fn a_puzzle_can_be_solved_by_ear() {
    let opening = |lesson| heard(Page::new().visit(LearnRoute::lesson(lesson)));
    assert!(opening("vanishing").contains("X, oldest first: top left, top middle, centre."));
    assert!(opening("safe-send").matches("In the ").count() > 4);
}
