//! SVG paths for a board that is drawn 900 units wide, which every board's size divides.

use noughts::{Line, Mark, Place, Square};

const SPAN: i32 = 900;

pub(super) fn cell_width(size: u8) -> i32 {
    SPAN / i32::from(size)
}

/// The transform that moves a drawing to one of the nine small boards.
pub(super) fn to_sub_board(place: Place) -> String {
    let (x, y) = corner(place.square(), SPAN / 3);
    format!("translate({x} {y})")
}

/// The lines between `count` by `count` cells, stopping short of the edge.
pub(super) fn grid_lines(count: u8, cell: i32) -> String {
    let (count, margin) = (i32::from(count), cell / 10 + 14);
    let length = count * cell - 2 * margin;
    let cross = |line| format!("M{at} {margin}v{length}M{margin} {at}h{length}", at = line * cell);
    (1..count).map(cross).collect()
}

/// The path from the middle of a line's first cell to the middle of its last.
pub(super) fn line_path(line: Line, cell: i32) -> String {
    let ((x1, y1), (x2, y2)) = (centre(line.from, cell), centre(line.to, cell));
    format!("M{x1} {y1} {x2} {y2}")
}

pub(super) fn mark_path(mark: Mark, square: Square, cell: i32) -> String {
    let ((left, top), radius) = (corner(square, cell), cell / 4);
    let (x, y, width) = (left + cell / 2, top + radius, 2 * radius);
    match mark {
        Mark::X => format!("M{} {y}l{width} {width}m0-{width}l-{width} {width}", x - radius),
        Mark::O => format!("M{x} {y}a1 1 0 0 0 0 {width}a1 1 0 0 0 0-{width}"),
    }
}

pub(super) fn centre(square: Square, cell: i32) -> (i32, i32) {
    let (left, top) = corner(square, cell);
    (left + cell / 2, top + cell / 2)
}

fn corner(square: Square, cell: i32) -> (i32, i32) {
    (i32::from(square.column) * cell, i32::from(square.row) * cell)
}
