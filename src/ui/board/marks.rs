use noughts::Mark;
use yew::prelude::*;

/// X or O, in a box of 100. `pathLength` lets one animation draw a stroke of any length.
pub(super) fn drawing(mark: Mark) -> Html {
    let (class, d) = match mark {
        Mark::X => ("mark-x", "M28 28 72 72M72 28 28 72"),
        Mark::O => ("mark-o", "M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50"),
    };
    // With its key, another mark is another element, and so is drawn afresh.
    html! { <path key={class} {class} {d} pathLength="1" /> }
}
