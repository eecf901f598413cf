use noughts::Square;
use yew::prelude::*;

use super::geometry::{cell_width, centre};

const SPARKS: u16 = 12;

/// A burst from the winning move. It is invisible at rest, and takes no taps.
pub(super) fn sparks(square: Square, size: u8) -> Html {
    let (x, y) = centre(square, cell_width(size));
    html! {
        <svg class="layer sparks" viewBox="0 0 900 900" aria-hidden="true">
            for spark in 0..SPARKS {
                <g transform={format!("translate({x} {y})rotate({})", spark * 360 / SPARKS)}>
                    <path d="M0 0v-26" />
                </g>
            }
        </svg>
    }
}
