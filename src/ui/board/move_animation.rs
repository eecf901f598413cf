use noughts::{Outcome, Square};
use yew::prelude::*;

use super::geometry::{cell_width, centre, to_sub_board};
use crate::view::BoardView;

const SPARKS: u16 = 12;

/// What moves for a moment after a move: a burst for a win, or a frame that grows from the cell
/// into the board that it sends to. It is invisible at rest, and takes no taps.
pub(super) fn move_animation(view: &BoardView, square: Square) -> Html {
    let BoardView { size, outcome, sub_boards, .. } = view;
    let (x, y) = centre(square, cell_width(*size));
    let (from, to) = square.split();
    html! {
        <svg class="layer flourish" viewBox="0 0 900 900" aria-hidden="true">
            if let Some(Outcome::Win(_)) = outcome {
                for spark in 0..SPARKS {
                    <g transform={format!("translate({x} {y})rotate({})", spark * 360 / SPARKS)}>
                        <path class="spark" d="M0 0v-26" />
                    </g>
                }
            } else if sub_boards.get(to.index()).is_some_and(|sub_board| sub_board.is_active) {
                <g class="send" data-from={<&str>::from(from)}>
                    <rect transform={to_sub_board(to)} x="6" y="6" width="288" height="288" rx="18" />
                </g>
            }
        </svg>
    }
}
