use noughts::Game;
use noughts_coach::{Moment, Review};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::ui::widgets::Icon;
use crate::words::study::graph_description;
use crate::words::t;

/// A tap that is within this share of the graph's width from a badge is meant for it.
const NEAR: f64 = 0.05;

/// The graph of who stood better, with a badge for each moment of `story`. A tap chooses how many
/// moves to show, and a hidden slider does that for the keyboard and screen readers.
pub(super) fn graph(
    review: &Review,
    game: &Game,
    story: &[Moment],
    onchoose: Callback<usize>,
) -> Html {
    let (moves, current) = (game.moves().len(), game.cursor());
    let area = |low: i32, high: i32| {
        let point = |played| format!("L{played} {}", -review.lean_for_x(played).clamp(low, high));
        format!("M0 0{}V0z", (0..=moves).map(point).collect::<String>())
    };
    let badge = |moment: &Moment| {
        let played = moment.index + 1;
        let (x, y) = (100 * played / moves, 50 - review.lean_for_x(played) / 4);
        let href = <&str>::from(Icon::from(moment.remark));
        html! { <use {href} x={format!("{x}%")} y={format!("{y}%")} width="18" height="18" /> }
    };
    let oninput = onchoose.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let badged: Vec<_> = story.iter().map(|moment| moment.index + 1).collect();
    let onclick = onchoose.reform(move |event: MouseEvent| {
        let width = event.target_unchecked_into::<Element>().client_width();
        let tapped = f64::from(event.offset_x()) / f64::from(width) * moves as f64;
        let is_near = |&played: &usize| (played as f64 - tapped).abs() <= NEAR * moves as f64;
        let nearest = (tapped + 0.5) as usize;
        badged
            .iter()
            .copied()
            .filter(is_near)
            .min_by_key(|it| it.abs_diff(nearest))
            .unwrap_or(nearest)
    });
    html! {
        // Without a `tabindex`, a phone gives a tap near the edge to the button beside it.
        <div class="graph" tabindex="-1" {onclick}>
            <svg
                viewBox={format!("0 -100 {moves} 200")}
                preserveAspectRatio="none"
                role="img"
                aria-label={graph_description(review, moves)}
            >
                <path class="x" d={area(0, 100)} />
                <path class="o" d={area(-100, 0)} />
                <path class="axis" d={format!("M0 0H{moves}")} />
                <path class="cursor" d={format!("M{current} -100v200")} />
            </svg>
            <svg class="badges" aria-hidden="true">{ for story.iter().rev().map(badge) }</svg>
            <input
                type="range"
                aria-label={t!("review.position")}
                max={moves.to_string()}
                value={current.to_string()}
                {oninput}
            />
        </div>
    }
}
