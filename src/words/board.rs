//! A whole board as text.

use noughts::{Line, Mark, Place, Position, Square, Ultimate};

use super::cell::content;
use super::names::place_in_3x3;
use super::{Conjunction, List, place, sentences, sequence, sub_board, t};
use crate::layout::Layout;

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

/// The board for the ear: row by row, or in Ultimate what bears on the next move.
pub(crate) fn read_out(position: &Position) -> String {
    if let Some(ultimate) = position.ultimate() {
        return read_sub_boards(position, ultimate, |board| ultimate.admits(board).is_ok());
    }
    let size = position.variant().size();
    let ages = Mark::BOTH.into_iter().filter_map(|mark| {
        let squares = position.vanishing()?.squares(mark).into_iter();
        let cells = sequence(squares.map(|it| place_in_3x3(Place::at(it)).into()).collect());
        (!cells.is_empty()).then(|| t!("read.order", mark, cells))
    });
    let rows = (0..size).map(|row| {
        let cells = (0..size).map(|column| content(position.mark_at(Square::new(row, column))));
        t!("read.row", row = row + 1, cells = sequence(cells.collect()))
    });
    sentences(rows.chain(ages))
}

/// The board for the ear, with every open board of Ultimate, since a puzzle may turn on any of
/// them.
pub(crate) fn read_out_whole(position: &Position) -> String {
    match position.ultimate() {
        Some(ultimate) => read_sub_boards(position, ultimate, |board| !ultimate.is_closed(board)),
        None => read_out(position),
    }
}

/// The marks of the boards that are `wanted`, and then the closed boards.
fn read_sub_boards(
    position: &Position,
    ultimate: &Ultimate,
    wanted: impl Fn(Place) -> bool,
) -> String {
    let mut parts = Vec::new();
    for place in Place::all().filter(|&board| wanted(board)) {
        let held_by = |mark| {
            let is_held = |&cell: &Place| position.mark_at(Square::join(place, cell)) == Some(mark);
            List::of(Place::all().filter(is_held).map(place_in_3x3), Conjunction::And)
        };
        let board = sub_board(place);
        parts.push(match (held_by(Mark::X), held_by(Mark::O)) {
            (None, None) if ultimate.sent_to() != Some(place) => continue,
            (None, None) => t!("read.region-empty", board),
            (Some(cells), None) => t!("read.region-one", board, mark = Mark::X, cells),
            (None, Some(cells)) => t!("read.region-one", board, mark = Mark::O, cells),
            (Some(x), Some(o)) => t!("read.region-both", board, x, o),
        });
    }
    for mark in Mark::BOTH {
        let won = sub_boards(|board| ultimate.winner_of(board) == Some(mark), Conjunction::And);
        parts.extend(won.map(|boards| t!("read.regions-won", mark, boards)));
    }
    let is_full = |&board: &Place| ultimate.is_closed(board) && ultimate.winner_of(board).is_none();
    parts.extend(
        Place::all().filter(is_full).map(|it| t!("read.region-full", board = sub_board(it))),
    );
    if parts.is_empty() { t!("read.all-empty") } else { sentences(parts) }
}

/// The names of the small boards that are `wanted`, if any is.
pub(super) fn sub_boards(wanted: impl Fn(Place) -> bool, conjunction: Conjunction) -> Option<List> {
    List::of(Place::all().filter(|&board| wanted(board)).map(sub_board), conjunction)
}

/// Where the lines that ended the game are.
pub(super) fn complete_lines(position: &Position) -> String {
    let variant = position.variant();
    sentences(position.complete_lines().into_iter().map(|Line { from, to }| {
        match Layout::of(variant) {
            Layout::Nested => {
                t!(
                    "end.line-of-boards",
                    from = sub_board(from.split().0),
                    to = sub_board(to.split().0)
                )
            }
            Layout::ThreeByThree | Layout::FiveByFive => {
                t!("end.line", from = place(variant, from), to = place(variant, to))
            }
        }
    }))
}
