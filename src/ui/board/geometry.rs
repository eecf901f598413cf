//! SVG paths for a board that is drawn 900 units wide, which every board's size divides.

use crate::rules::{Line, Mark, Ninth, Square};

const SPAN: i32 = 900;

pub(super) fn cell_width(size: u8) -> i32 {
    SPAN / i32::from(size)
}

/// The transform that moves a drawing to one of the nine regions.
pub(super) fn to_region(place: Ninth) -> String {
    let (x, y) = corner(place.square(), SPAN / 3);
    format!("translate({x} {y})")
}

/// The lines between `count` by `count` cells, stopping short of the edge.
pub(super) fn ruling(count: u8, cell: i32) -> String {
    let (count, margin) = (i32::from(count), cell / 10 + 14);
    let length = count * cell - 2 * margin;
    let cross = |line| format!("M{at} {margin}v{length}M{margin} {at}h{length}", at = line * cell);
    (1..count).map(cross).collect()
}

/// From end to end of a line, and a little beyond the middle of each end cell.
pub(super) fn through(line: Line, cell: i32) -> String {
    let ((x1, y1), (x2, y2)) = (corner(line.from, cell), corner(line.to, cell));
    let reach = |from: i32, to: i32| to + cell / 2 + (to - from).signum() * cell * 3 / 10;
    format!("M{} {} {} {}", reach(x2, x1), reach(y2, y1), reach(x1, x2), reach(y1, y2))
}

pub(super) fn mark_path(mark: Mark, square: Square, cell: i32) -> String {
    let ((left, top), radius) = (corner(square, cell), cell / 4);
    let (x, y, width) = (left + cell / 2, top + radius, 2 * radius);
    match mark {
        Mark::X => format!("M{} {y}l{width} {width}m0-{width}l-{width} {width}", x - radius),
        Mark::O => format!("M{x} {y}a1 1 0 0 0 0 {width}a1 1 0 0 0 0-{width}"),
    }
}

fn corner(square: Square, cell: i32) -> (i32, i32) {
    (i32::from(square.column) * cell, i32::from(square.row) * cell)
}
