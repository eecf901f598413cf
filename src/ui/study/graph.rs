use noughts::Game;
use noughts_coach::Review;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::words::study::graph_description;
use crate::words::t;

/// The graph's width in drawing units. It is 100 high, with an even game at 0.
const WIDTH: usize = 300;

/// The graph of who stood better. A tap chooses a move by its index, and a hidden slider does that
/// for the keyboard and screen readers.
pub(super) fn graph(review: &Review, game: &Game, onchoose: Callback<usize>) -> Html {
    let (moves, current) = (game.moves().len(), game.cursor());
    let x = |played: usize| played * WIDTH / moves;
    // A move lies between the positions before and after it.
    let middle = |index: usize| usize::midpoint(x(index), x(moves.min(index + 1)));
    let area = |low: i32, high: i32| {
        let point = |played: usize| {
            format!("L{} {}", x(played), -review.lean_for_x(played).clamp(low, high) / 2)
        };
        format!("M0 0{}V0z", (0..=moves).map(point).collect::<String>())
    };
    let dots: String = (0..moves)
        .filter(|&it| review.is_key_move(it))
        .map(|it| format!("M{} 0h0", middle(it)))
        .collect();
    let oninput = onchoose.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize - 1
    });
    let onclick = onchoose.reform(move |event: MouseEvent| {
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
                aria-label={graph_description(review, moves)}
            >
                <path class="x" d={area(0, 100)} />
                <path class="o" d={area(-100, 0)} />
                <path class="axis" d={format!("M0 0H{WIDTH}")} />
                <path class="cursor" d={format!("M{} -50v100", middle(current))} />
                <path class="mistakes" d={dots} />
            </svg>
            <input
                type="range"
                aria-label={t!("review.position")}
                min="1"
                max={moves.to_string()}
                value={moves.min(current + 1).to_string()}
                {oninput}
            />
        </div>
    }
}
