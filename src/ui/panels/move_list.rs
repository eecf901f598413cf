use web_sys::HtmlElement;
use yew::prelude::*;

use crate::state::Action;
use crate::ui::stepper::Stepper;
use crate::ui::store::use_store;
use crate::ui::widgets::{ButtonFocus, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct MoveListProps {
    #[prop_or_default]
    pub(crate) takes_focus: ButtonFocus,
}

/// Each entry shows the position after its move.
#[component]
pub(crate) fn MoveList(&MoveListProps { takes_focus }: &MoveListProps) -> Html {
    let store = use_store();
    let game = store.game();
    let onchoose = use_callback(store.sender(), |cursor, send| send.emit(Action::GoTo(cursor)));
    let text = |cursor: usize| match cursor.checked_sub(1) {
        Some(index) => words::move_entry(game, index),
        None => t!("moves.start"),
    };
    let list = html! {
        <ol class="moves scrolls" aria-label={t!("panel.moves")}>
            for index in 0..=game.moves().len() {
                // Yew pairs unkeyed children from the end, so a move would rewrite them all.
                <MoveEntry
                    key={index}
                    {index}
                    text={text(index)}
                    is_current={index == game.cursor()}
                    onchoose={&onchoose}
                />
            }
        </ol>
    };
    // A review has the steps to itself.
    if store.mode.coaching.review().is_some() {
        list
    } else {
        html! { <Stepper {takes_focus}>{ list }</Stepper> }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct MoveEntryProps {
    pub(super) index: usize,
    pub(super) text: AttrValue,
    #[prop_or_default]
    pub(super) remark: Option<String>,
    #[prop_or_default]
    pub(super) is_mistake: bool,
    pub(super) is_current: bool,
    /// Is given `index`.
    pub(super) onchoose: Callback<usize>,
}

#[component]
pub(super) fn MoveEntry(props: &MoveEntryProps) -> Html {
    let index = props.index;
    let item = use_node_ref();
    use_effect_with((props.is_current, item.clone()), |(is_current, item)| {
        if let Some(item) = item.cast().filter(|_| *is_current) {
            centre_in_list(&item);
        }
    });
    html! {
        <li ref={item}>
            <button
                type="button"
                class="entry"
                aria-current={props.is_current.then_some("step")}
                onclick={props.onchoose.reform(move |_| index)}
            >
                <Text text={&props.text} />
                if let Some(remark) = &props.remark {
                    <strong class={props.is_mistake.then_some("mistake")}>
                        <Text text={remark.clone()} />
                    </strong>
                }
            </button>
        </li>
    }
}

/// `scrollIntoView` would scroll the page as well, and take the board out of sight.
fn centre_in_list(item: &HtmlElement) {
    if let Some(list) = item.parent_element() {
        list.set_scroll_left(item.offset_left() - (list.client_width() - item.offset_width()) / 2);
        list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    }
}
