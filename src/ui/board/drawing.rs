//! The board's lines and tints, as SVG below the cells and above them.

use yew::prelude::*;

use super::view::{BoardView, Region, Stroke};
use crate::rules::Square;

/// The board's width in drawing units. Every board's size divides it.
const SPAN: i32 = 900;
/// Between a region's card and its cells' outer edge.
const CARD_INSET: i32 = 6;

/// X and O, in a box of 100. Styles show at most one.
pub(super) fn marks() -> Html {
    html! {
        <>
            { path("mark-x", "M28 28 72 72M72 28 28 72".to_owned()) }
            { path("mark-o", "M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50".to_owned()) }
        </>
    }
}

/// `targets` has a bit for each region to point out.
pub(super) fn below(view: &BoardView, targets: u32) -> Html {
    let cell = SPAN / i32::from(view.size);
    let card = |(index, region): (usize, &Region)| {
        let ((x, y), width) = (corner(region.corner, cell), i32::from(region.size) * cell);
        // A clockwise square with rounded corners.
        let outline = format!(
            "M{} {}h{side}q18 0 18 18v{side}q0 18-18 18h-{side}q-18 0-18-18v-{side}q0-18 18-18z",
            x + CARD_INSET + 18,
            y + CARD_INSET,
            side = width - 2 * (CARD_INSET + 18),
        );
        html! {
            <g class={region.class.clone()}>
                { path(if targets >> index & 1 == 1 { "card target" } else { "card" }, outline) }
                { path("ruling", ruling((x, y), region.size.into(), cell)) }
            </g>
        }
    };
    let ground = match &view.regions[..] {
        [] => path("ruling", ruling((0, 0), view.size.into(), cell)),
        regions => regions.iter().enumerate().map(card).collect(),
    };
    layer(ground, &view.highlights, cell)
}

pub(super) fn above(view: &BoardView) -> Html {
    let cell = SPAN / i32::from(view.size);
    let large_mark = |region: &Region| {
        let (x, y) = corner(region.corner, cell);
        let transform = format!("translate({x} {y})scale({})", i32::from(region.size) * cell / 100);
        html! { <g class={region.class.clone()} {transform}>{ marks() }</g> }
    };
    layer(view.regions.iter().map(large_mark).collect(), &view.strikes, cell)
}

fn layer(ground: Html, strokes: &[Stroke], cell: i32) -> Html {
    let strokes: Html =
        strokes.iter().map(|stroke| path(stroke.class, through(stroke, cell))).collect();
    html! { <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">{ ground }{ strokes }</svg> }
}

/// Every path is 1 long, so that one style can draw any of them in.
fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} pathLength="1" /> }
}

fn corner(square: Square, cell: i32) -> (i32, i32) {
    (i32::from(square.column) * cell, i32::from(square.row) * cell)
}

/// The lines between `count` by `count` cells, stopping short of the edge.
fn ruling((x, y): (i32, i32), count: i32, cell: i32) -> String {
    let margin = cell / 10 + 14;
    let length = count * cell - 2 * margin;
    let cross = |line| {
        format!(
            "M{} {}v{length}M{} {}h{length}",
            x + line * cell,
            y + margin,
            x + margin,
            y + line * cell
        )
    };
    (1..count).map(cross).collect()
}

/// From end to end of a line, and a little beyond the middle of each end cell.
fn through(Stroke { line, .. }: &Stroke, cell: i32) -> String {
    let ((x1, y1), (x2, y2)) = (corner(line.from, cell), corner(line.to, cell));
    let reach = |from: i32, to: i32| to + cell / 2 + (to - from).signum() * cell * 3 / 10;
    format!("M{} {} {} {}", reach(x2, x1), reach(y2, y1), reach(x1, x2), reach(y1, y2))
}
