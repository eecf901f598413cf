//! A whole board as text.

use crate::rules::{Mark, Ninth, Position, Square};

/// The rows of `[[0,2,0],[1,0,0],[0,0,0]]`, in which `one` is 1 and the other mark is 2.
pub(crate) fn matrix_rows(position: &Position, one: Mark) -> Vec<String> {
    let size = position.variant().size();
    let write_row = |row| {
        let mut text = String::from(if row == 0 { "[[" } else { "[" });
        for column in 0..size {
            let mark = position.mark_at(Square::new(row, column));
            text.push(mark.map_or('0', |mark| if mark == one { '1' } else { '2' }));
            text.push(if column + 1 == size { ']' } else { ',' });
        }
        text + if row + 1 == size { "]" } else { "," }
    };
    (0..size).map(write_row).collect()
}

/// The board for the ear: row by row, or in Ultimate board by board.
pub(crate) fn read_out(position: &Position) -> String {
    let mut text = String::new();
    let list = |text: &mut String, squares: &mut dyn Iterator<Item = Square>| {
        for square in squares {
            text.extend([position.mark_at(square).map_or("empty", Mark::letter), ", "]);
        }
        text.truncate(text.len() - ", ".len());
    };
    if let Some(ultimate) = position.ultimate() {
        for board in Ninth::all() {
            text.extend(["The ", board.name(), " board: "]);
            let cells = || Ninth::all().map(|cell| Square::join(board, cell));
            match ultimate.winner_of(board) {
                Some(winner) => text.extend(["won by ", winner.letter()]),
                None if ultimate.is_closed(board) => text += "full",
                None if cells().all(|at| position.mark_at(at).is_none()) => text += "all empty",
                None => list(&mut text, &mut cells()),
            }
            text += ". ";
        }
    } else {
        let size = position.variant().size();
        for row in 0..size {
            text += &format!("Row {}: ", usize::from(row) + 1);
            list(&mut text, &mut (0..size).map(|column| Square::new(row, column)));
            text += ". ";
        }
    }
    text
}
