use std::rc::Rc;

use yew::prelude::*;

use super::drawing::marks;
use super::view::CellView;
use crate::rules::Square;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) view: Rc<CellView>,
    pub(super) is_tab_stop: bool,
    pub(super) onplay: Callback<Square>,
    pub(super) onkey: Callback<(Square, KeyboardEvent)>,
}

/// It holds both marks, and its class says which one shows. So a hover can show the mark of
/// whoever's turn it is without a render.
#[component]
pub(super) fn Cell(Props { view, is_tab_stop, onplay, onkey }: &Props) -> Html {
    let square = view.square;
    html! {
        <div role="gridcell" data-sends={view.sends_to}>
            <button
                type="button"
                id={format!("cell-{square}")}
                class={view.class.clone()}
                aria-label={view.label.clone()}
                aria-disabled={(!view.is_playable).then_some("true")}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
                data-digit={view.digit.map(String::from)}
                onclick={onplay.reform(move |_| square)}
                onkeydown={onkey.reform(move |event| (square, event))}
            >
                <svg viewBox="0 0 100 100" aria-hidden="true">{ marks() }</svg>
                <span>{ &view.outcome }</span>
            </button>
        </div>
    }
}
