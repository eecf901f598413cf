use super::BoardView;
use crate::library::Switch;
use crate::state::Action;
use crate::state::tests::{Driver, Page};

fn labels(page: &Page) -> Vec<String> {
    BoardView::of(page).cells.iter().map(crate::words::cell_name).collect()
}

/// Yew renders a cell only when its view differs.
#[test]
fn a_move_changes_the_view_of_only_the_cells_that_it_affects() {
    let changed = |fragment, cell| {
        let mut page = Page::linked(fragment);
        let before = BoardView::of(&page).cells;
        let after = BoardView::of(page.play(cell)).cells;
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
    assert_eq!(BoardView::of(&page).complete_lines.len(), 2);
    assert_eq!(labels(&page).iter().filter(|label| label.contains("X, winning line")).count(), 5);
}

#[test]
fn labels_say_what_the_coach_draws() {
    let mut page = Page::linked("moves=a1-b2-b1");
    page.send(Action::Set(Switch::Outcomes, true)).send(Action::Set(Switch::Threats, true));
    let labels = labels(page.send(Action::Hint));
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
