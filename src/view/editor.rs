//! The board on which a position is set up.

use super::scene::Scene;
use super::{BoardView, CellContent, Digit, RegionState};
use crate::game::Game;
use crate::rules::Mark;
use crate::state::Playable;
use crate::state::editor::Editor;

/// No line is struck and no board is covered, since every mark must stay in reach.
pub(crate) fn board(editor: &Editor) -> BoardView {
    let mut view = Scene::new(&Game::from(editor.sketch.clone()), Playable::Any).view();
    for region in &mut view.regions {
        region.is_active = editor.arrangement.active == Some(region.place);
        (region.state, region.is_in_complete_line) = (RegionState::Open, false);
    }
    for cell in &mut view.cells {
        let region = cell.content.region.and(Some(RegionState::Open));
        cell.content =
            CellContent { region, sends_to: None, is_in_complete_line: false, ..cell.content };
        cell.digit = (view.size == 3).then_some(Digit::PlaysCell(cell.content.square.split().1));
    }
    // A first tap gives X, whoever is to move.
    BoardView { turn: Mark::X, complete_lines: Vec::new(), has_coordinates: true, ..view }
}
