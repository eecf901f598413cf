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
