use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::words::t;

/// The graph's width in drawing units. It is 100 high, with an even game at 0.
const WIDTH: usize = 300;

#[derive(Properties, PartialEq)]
pub(super) struct ReviewGraphProps {
    /// How X stood at the start and after each move, from -100 to 100.
    pub(super) leans: Vec<i32>,
    pub(super) mistakes: Vec<usize>,
    /// The index of the move on show.
    pub(super) current: usize,
    pub(super) description: AttrValue,
    pub(super) onchoose: Callback<usize>,
}

/// Who stood better. A tap chooses a move, and an unseen slider does that for keys and the ear.
#[component]
pub(super) fn ReviewGraph(props: &ReviewGraphProps) -> Html {
    let moves = props.leans.len() - 1;
    let x = |played: usize| played * WIDTH / moves;
    // A move lies between the positions before and after it.
    let middle = |index: usize| usize::midpoint(x(index), x(index + 1));
    let area = |low: i32, high: i32| {
        let point = |(played, &lean): (usize, &i32)| {
            format!("L{} {}", x(played), -lean.clamp(low, high) / 2)
        };
        format!("M0 0{}V0z", props.leans.iter().enumerate().map(point).collect::<String>())
    };
    let dots: String =
        props.mistakes.iter().map(|&index| format!("M{} 0h0", middle(index))).collect();
    let oninput = props.onchoose.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize - 1
    });
    let onclick = props.onchoose.reform(move |event: MouseEvent| {
        let width = event.target_unchecked_into::<Element>().client_width();
        (f64::from(event.offset_x()) / f64::from(width) * moves as f64) as usize
    });
    html! {
        // Without a `tabindex`, a phone gives a tap near the edge to the button beside it.
        <div class="graph" tabindex="-1" {onclick}>
            <svg
                viewBox="0 -50 300 100"
                preserveAspectRatio="none"
                role="img"
                aria-label={&props.description}
            >
                <path class="x" d={area(0, 100)} />
                <path class="o" d={area(-100, 0)} />
                <path class="axis" d={format!("M0 0H{WIDTH}")} />
                <path class="cursor" d={format!("M{} -50v100", middle(props.current))} />
                <path class="mistakes" d={dots} />
            </svg>
            <input
                type="range"
                aria-label={t!("review.position")}
                min="1"
                max={moves.to_string()}
                value={(props.current + 1).to_string()}
                {oninput}
            />
        </div>
    }
}
