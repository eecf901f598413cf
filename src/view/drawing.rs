//! Putting the coach's drawings on a board.

use noughts::{Mark, Place, Square};
use noughts_coach::Drawing;

use super::{Arrow, Badge, BoardView, CellContent, Ghost, Highlight, SubBoardState, Tint};

impl BoardView {
    /// `replier` makes the first of the drawing's replies.
    pub(super) fn draw(&mut self, drawing: Drawing, replier: Mark) {
        let Drawing { replies, lines, sends, bad_moves, .. } = drawing;
        for square in bad_moves {
            self.cell_mut(square).badge.get_or_insert(Badge::Risky);
        }
        for (index, &square) in replies.iter().enumerate() {
            let (mark, step) = ([replier, replier.other()][index % 2], index + 1);
            self.cell_mut(square).ghost =
                Some(Ghost { mark, step: (replies.len() > 1).then_some(step) });
        }
        // A loop round a move that sends to its own board would hide its badge.
        for (mark, from, to) in sends.into_iter().filter(|&(_, from, to)| from.split().0 != to) {
            self.arrows.push(Arrow { from, to, mark, is_brief: false });
        }
        for (mark, line) in lines {
            let is_of_boards =
                !self.sub_boards.is_empty() && line.from.split().0 != line.to.split().0;
            if !is_of_boards {
                self.highlights.push(Highlight::Threat(mark, line));
                continue;
            }
            self.highlights.push(Highlight::Decisive(mark, line));
            for sub_board in &mut self.sub_boards {
                if sub_board.state == SubBoardState::Open
                    && line.contains(Square::join(sub_board.place, Place::Centre))
                {
                    sub_board.tint =
                        Some(if mark == self.turn { Tint::Needed } else { Tint::Danger });
                }
            }
        }
    }

    pub(super) fn cell_mut(&mut self, Square { row, column }: Square) -> &mut CellContent {
        &mut self.cells[usize::from(row * self.size + column)].content
    }
}
