//! The board's lines and tints, as SVG below the cells and above them.
//!
//! A path that is drawn in has `pathLength="1"`, so that one style fits any length.

use yew::prelude::*;

use super::view::{BoardView, Region, Stroke};
use crate::rules::Square;
use crate::ui::widgets::optional;

/// The board's width in drawing units. Every board's size divides it.
const SPAN: i32 = 900;

/// X and O, in a box of 100. Styles show at most one.
pub(super) fn marks() -> Html {
    html! {
        <g>
            <path class="mark-x" d="M28 28 72 72M72 28 28 72" pathLength="1" />
            <path class="mark-o" d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50" pathLength="1" />
        </g>
    }
}

pub(super) fn below(view: &BoardView) -> Html {
    let cell = SPAN / i32::from(view.size);
    let ruled = if view.regions.is_empty() { view.size } else { view.size / 3 };
    let d = AttrValue::from(ruling(ruled.into(), cell));
    let ruling = html! { <path class="ruling" {d} /> };
    let card = |region: &Region| {
        let (x, y) = corner(region.corner, cell);
        html! {
            <g class={region.class.clone()} transform={format!("translate({x} {y})")}>
                <rect class="card" x="6" y="6" width="288" height="288" rx="18" />
                { ruling.clone() }
            </g>
        }
    };
    let ground =
        if view.regions.is_empty() { ruling } else { view.regions.iter().map(card).collect() };
    layer(ground, &view.highlights, cell)
}

pub(super) fn above(view: &BoardView) -> Html {
    let cell = SPAN / i32::from(view.size);
    let large_mark = |region: &Region| {
        let (x, y) = corner(region.corner, cell);
        let transform = || format!("translate({x} {y})scale(3)");
        let mark =
            || html! { <g class={region.class.clone()} transform={transform()}>{ marks() }</g> };
        optional(region.is_won.then(mark))
    };
    layer(view.regions.iter().map(large_mark).collect(), &view.strikes, cell)
}

fn layer(ground: Html, strokes: &[Stroke], cell: i32) -> Html {
    let path = |stroke: &Stroke| html! { <path class={stroke.class} d={through(stroke, cell)} pathLength="1" /> };
    let strokes: Html = strokes.iter().map(path).collect();
    // The coach's lines inherit this width, which keeps their round ends inside the end cells.
    let width = (cell / 3).to_string();
    html! {
        <svg class="layer" viewBox="0 0 900 900" stroke-width={width} aria-hidden="true">
            { ground }{ strokes }
        </svg>
    }
}

fn corner(square: Square, cell: i32) -> (i32, i32) {
    (i32::from(square.column) * cell, i32::from(square.row) * cell)
}

/// The lines between `count` by `count` cells, stopping short of the edge.
fn ruling(count: i32, cell: i32) -> String {
    let margin = cell / 10 + 14;
    let length = count * cell - 2 * margin;
    let cross = |line| format!("M{at} {margin}v{length}M{margin} {at}h{length}", at = line * cell);
    (1..count).map(cross).collect()
}

/// From end to end of a line, and a little beyond the middle of each end cell.
fn through(Stroke { line, .. }: &Stroke, cell: i32) -> String {
    let ((x1, y1), (x2, y2)) = (corner(line.from, cell), corner(line.to, cell));
    let reach = |from: i32, to: i32| to + cell / 2 + (to - from).signum() * cell * 3 / 10;
    format!("M{} {} {} {}", reach(x2, x1), reach(y2, y1), reach(x1, x2), reach(y1, y2))
}
