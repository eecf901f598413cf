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

/// The band behind a complete line, and the width to stroke it with. `mark` is the width of the
/// marks' boxes. A row or a column gets a rectangle, and a diagonal round ends, which keep it on the
/// board.
pub(super) fn band_path(line: Line, cell: i32, mark: i32) -> (String, i32) {
    let ((x1, y1), (x2, y2)) = (centre(line.from, cell), centre(line.to, cell));
    if x1 != x2 && y1 != y2 {
        return (line_path(line, cell), mark * 5 / 6);
    }
    let half = mark * 3 / 10;
    let (left, top) = (x1.min(x2) - half, y1.min(y2) - half);
    (format!("M{left} {top}H{}V{}H{left}z", x1.max(x2) + half, y1.max(y2) + half), mark / 4)
}

/// Ultimate: a bent arrow from a cell into a small board, as one stroke that ends with the head. It
/// circles a cell that sends to its own board.
pub(super) fn arrow_path(from: Square, to: Place) -> String {
    let (cell, board) = (centre(from, cell_width(9)), centre(to.square(), cell_width(3)));
    if from.split().0 == to {
        return format!("M{} {}m56 14a58 58 0 1 1-14-54l-5-36 5 36-36-3", cell.0, cell.1);
    }
    // It starts clear of the mark, and stops short of the middle, which is a cell of its own.
    let bend = (
        (cell.0 + board.0) / 2 + (board.1 - cell.1) / 6,
        (cell.1 + board.1) / 2 - (board.0 - cell.0) / 6,
    );
    let ((x, y), (tip_x, tip_y)) = (towards(cell, board, 44), towards(board, bend, 64));
    let (back_x, back_y) = towards((0, 0), (bend.0 - board.0, bend.1 - board.1), 26);
    let barb = |turn: i32| {
        format!("{} {}", tip_x + back_x + turn * back_y, tip_y + back_y - turn * back_x)
    };
    format!(
        "M{x} {y}Q{} {} {tip_x} {tip_y}L{} {tip_x} {tip_y} {}",
        bend.0,
        bend.1,
        barb(1),
        barb(-1)
    )
}

/// The point that lies `distance` from `from`, on the way to `to`.
fn towards(from: (i32, i32), to: (i32, i32), distance: i32) -> (i32, i32) {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt().max(1);
    (from.0 + across * distance / length, from.1 + down * distance / length)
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
