//! A whole board as text.

use super::cell::content;
use super::{list, region, sentences, t};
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
    let content = |square| content(position.mark_at(square));
    let Some(ultimate) = position.ultimate() else {
        let size = position.variant().size();
        return sentences((0..size).map(|row| {
            let cells = list((0..size).map(|column| content(Square::new(row, column))));
            t!("read.row", row = row + 1, cells)
        }));
    };
    sentences(Ninth::all().map(|place| {
        let squares = || Ninth::all().map(|cell| Square::join(place, cell));
        let board = region(place);
        match ultimate.winner_of(place) {
            Some(mark) => t!("read.region-won", board, mark),
            None if ultimate.is_closed(place) => t!("read.region-full", board),
            None if squares().all(|square| position.mark_at(square).is_none()) => {
                t!("read.region-empty", board)
            }
            None => t!("read.region", board, cells = list(squares().map(content))),
        }
    }))
}
