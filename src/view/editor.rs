//! The board on which a position is set up.

use noughts::{Game, Mark};

use super::scene::Scene;
use super::{BoardView, CellContent, Digit, SubBoardState};
use crate::state::Playable;
use crate::state::editor::Editor;

/// The editor's board. No line is struck and no board is covered, so every mark stays in reach.
pub(crate) fn board(editor: &Editor) -> BoardView {
    let mut view = Scene::new(&Game::from(editor.position), Playable::Any).view();
    for sub_board in &mut view.sub_boards {
        sub_board.is_active = editor.draft.active == Some(sub_board.place);
        (sub_board.state, sub_board.is_in_complete_line) = (SubBoardState::Open, false);
    }
    for cell in &mut view.cells {
        let sub_board = cell.content.sub_board.and(Some(SubBoardState::Open));
        cell.content =
            CellContent { sub_board, sends_to: None, is_in_complete_line: false, ..cell.content };
        cell.digit = (view.size == 3).then_some(Digit::PlaysCell(cell.content.square.split().1));
    }
    // In Vanishing a side may have too many marks here, and only its three newest have an age.
    for mark in Mark::BOTH {
        for square in editor.draft.squares_of(mark).into_iter().rev().skip(3) {
            view.cells[square.index(view.size)].content.moves_to_live = None;
        }
    }
    // A first tap gives X, whoever is to move.
    BoardView { turn: Mark::X, complete_lines: Vec::new(), has_coordinates: true, ..view }
}
