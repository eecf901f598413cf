use noughts::{Mark, Place};

use super::{Arrow, Tint};
use crate::library::{SettingChange, Switch};
use crate::state::Input;
use crate::state::tests::{Driver, Page};

fn labels(page: &Page) -> Vec<String> {
    page.view().cells.iter().map(|cell| crate::words::cell_name(&cell.content)).collect()
}

/// Yew renders a cell only when its view differs.
#[test]
fn a_move_changes_the_view_of_only_the_cells_that_it_affects() {
    let changed = |fragment, cell| {
        let mut page = Page::linked(fragment);
        let before = page.view().cells;
        let after = page.play(cell).view().cells;
        before.iter().zip(&after).filter(|(before, after)| before != after).count()
    };
    // The new mark, and the one that is no longer the last.
    assert_eq!(changed("moves=b2", "a1"), 2);
    assert_eq!(changed("game=5x5&moves=b2", "a1"), 2);
    // The board that was active, and the one that now is.
    assert_eq!(changed("game=ultimate&moves=e5", "d4"), 18);
}

#[test]
fn a_double_win_strikes_both_lines() {
    let page = Page::linked("moves=b1-b2-c1-c2-a2-b3-a3-c3-a1");
    assert_eq!(page.view().complete_lines.len(), 2);
    assert_eq!(labels(&page).iter().filter(|label| label.contains("X, winning line")).count(), 5);
}

#[test]
fn labels_say_what_the_coach_draws() {
    let mut page = Page::linked("moves=a1-b2-b1");
    page.send(SettingChange::Switch(Switch::Outcomes, true))
        .send(SettingChange::Switch(Switch::Threats, true));
    let labels = labels(page.send(Input::Hint));
    assert_eq!(labels[2], "Row 1, column 3, empty, top right, hint, X threatens this cell, draw");
    assert_eq!(labels[3], "Row 2, column 1, empty, middle left, loss in 1");
}

#[test]
fn ultimate_labels_name_the_board_and_where_a_move_leads() {
    let labels = labels(&Page::linked("game=ultimate&moves=d4-b2-e4-e2-f4"));
    assert_eq!(
        labels[6],
        "Row 1, column 7, empty, top left of the top right board, sends to top left board"
    );
    assert_eq!(
        labels[16],
        "Row 2, column 8, empty, centre of the top right board, sends to any board"
    );
    assert_eq!(labels[30], "Row 4, column 4, X, top left of the centre board, won by X");
}

#[test]
fn a_change_of_turn_or_of_the_active_board_renames_only_the_cell_that_was_played() {
    let mut page = Page::linked("game=ultimate&computer=o");
    for cell in ["e5", "d4", "a1"] {
        let before = labels(&page);
        let after = labels(page.play(cell));
        assert_eq!(before.iter().zip(&after).filter(|(old, new)| old != new).count(), 1);
    }
}

#[test]
fn an_arrow_follows_a_move_or_a_hint_to_the_board_that_it_sends_to() {
    let arrows = |page: &Page| -> Vec<_> {
        let describe = |it: &Arrow| (it.from.to_string(), it.to, it.mark, it.is_brief);
        page.view().arrows.iter().map(describe).collect()
    };
    let mut page = Page::linked("game=ultimate&moves=d4-b2-e4-e2");
    assert_eq!(arrows(&page), [], "a position that is only shown");
    assert_eq!(arrows(page.play("f4")), [("f4".into(), Place::TopRight, Mark::X, true)]);
    assert_eq!(page.view().sub_boards[Place::Centre.index()].tint, Some(Tint::JustWon));
    assert_eq!(arrows(page.clone().play("h2")), [], "a free move has no one board");

    let mut page = Page::linked("game=ultimate&moves=e5");
    let best = page.send(Input::Hint).analyse().advice().unwrap().analysis.best;
    assert_eq!(arrows(&page), [(best.to_string(), best.split().1, Mark::O, false)]);

    let invited = Page::linked("id=0123456789ab&me=x&game=ultimate&count=1&moves=d4");
    assert_eq!(arrows(&invited), [("d4".into(), Place::TopLeft, Mark::X, true)]);
}
