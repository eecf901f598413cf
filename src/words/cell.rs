//! What a cell is called. Whatever is drawn on it is also in its name.

use noughts::Mark;
use noughts_coach::Danger;

use super::coach::outcome;
use super::{place, sequence, sub_board, t};
use crate::layout::Layout;
use crate::view::{CellContent, Destination, Ghost, Marker, SubBoardState};

/// The name that `docs/page-contract.md` promises, with each further detail after a comma.
pub(crate) fn cell_name(cell: &CellContent) -> String {
    let (row, column) = (cell.square.row + 1, cell.square.column + 1);
    let mut details = vec![t!("cell.name", row, column, content = content(cell.mark))];
    if cell.is_in_complete_line {
        details.push(if cell.variant.line_loses() {
            t!("cell.losing-line")
        } else {
            t!("cell.winning-line")
        });
    }
    // Announcements name a place in these words. On 5x5 they are the row and column.
    match Layout::of(cell.variant) {
        Layout::ThreeByThree | Layout::Nested => {
            details.push(place(cell.variant, cell.square).into())
        }
        Layout::FiveByFive => {}
    }
    details.extend(cell.moves_to_live.map(|moves| match moves {
        1 => t!("cell.fading"),
        _ => t!("cell.lasts", count = moves),
    }));
    if let Some(SubBoardState::Won(mark)) = cell.sub_board {
        details.push(t!("cell.won-by", mark));
    }
    details.extend(cell.sends_to.map(|destination| match destination {
        Destination::SubBoard(board) => t!("cell.sends-to", board = sub_board(board)),
        Destination::Anywhere => t!("cell.sends-anywhere"),
    }));
    details.extend(cell.ghost.map(|Ghost { mark, step }| match step {
        Some(step) => t!("cell.ghost", mark, step),
        None => t!("cell.reply", mark),
    }));
    details.extend(cell.remark.map(|remark| match remark.is_mistake() {
        true => t!("cell.mistake"),
        false => t!("brief.good"),
    }));
    details.extend(cell.marker.map(|marker| match marker {
        Marker::Hint => t!("cell.hint"),
        Marker::BestMove => t!("cell.best-move"),
        Marker::BetterMove => t!("cell.better-move"),
        Marker::Tried => t!("cell.tried"),
    }));
    for mark in Mark::BOTH.into_iter().filter(|&mark| cell.threats[mark]) {
        details.push(if cell.variant.line_loses() {
            t!("cell.avoid", mark)
        } else {
            t!("cell.threatened", mark)
        });
    }
    details.extend(cell.danger.map(danger));
    details.extend(cell.outcome.map(outcome));
    sequence(details)
}

/// What a move gives away.
pub(crate) fn danger(danger: Danger) -> String {
    match danger {
        Danger::Board => t!("cell.gives-board"),
        Danger::Game => t!("cell.gives-game"),
    }
}

pub(super) fn content(mark: Option<Mark>) -> String {
    mark.map_or_else(|| t!("cell.empty"), |mark| t!("cell.mark", mark))
}
