use yew::prelude::*;

/// X and O, in a box of 100. Styles show at most one: for a hint, that of whoever's turn it is.
/// `pathLength` lets one animation draw a stroke of any length.
pub(super) fn marks() -> Html {
    html! {
        <>
            <path class="mark-x" d="M28 28 72 72M72 28 28 72" pathLength="1" />
            <path class="mark-o" d="M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50" pathLength="1" />
        </>
    }
}
