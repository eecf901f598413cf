use noughts::Mark;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::ui::widgets::{focus_element, has_focus, sprite, text};

#[derive(Properties, PartialEq)]
pub(crate) struct MoveEntryProps {
    pub(crate) index: usize,
    pub(crate) text: AttrValue,
    /// The mover's mark, which is drawn before the text.
    #[prop_or_default]
    pub(crate) mark: Option<Mark>,
    /// For screen readers, where the text is only a cell.
    #[prop_or_default]
    pub(crate) spoken: Option<AttrValue>,
    #[prop_or_default]
    pub(crate) remark: Option<String>,
    #[prop_or_default]
    pub(crate) is_mistake: bool,
    pub(crate) is_current: bool,
    #[prop_or(true)]
    pub(crate) is_tab_stop: bool,
    /// Called with `index` when the entry is chosen.
    pub(crate) onchoose: Callback<usize>,
}

/// One line of a list of moves. On becoming the current one it comes into view, and takes the
/// focus from any other line.
#[component]
pub(crate) fn MoveEntry(props: &MoveEntryProps) -> Html {
    let index = props.index;
    let item = use_node_ref();
    use_effect_with((props.is_current, item.clone()), |(is_current, item)| {
        if let Some(item) = item.cast::<HtmlElement>().filter(|_| *is_current) {
            centre_in_list(&item);
            if item.parent_element().is_some_and(|list| has_focus(&list)) {
                focus_element(item.first_element_child());
            }
        }
    });
    html! {
        <li ref={item}>
            <button
                type="button"
                class={classes!("entry", props.mark.map(<&str>::from))}
                aria-label={props.spoken.clone()}
                tabindex={(!props.is_tab_stop).then_some("-1")}
                aria-current={props.is_current.then_some("step")}
                onclick={props.onchoose.reform(move |_| index)}
            >
                { props.mark.map(|mark| sprite(mark.into())) }
                { text(&props.text) }
                if let Some(remark) = &props.remark {
                    <strong class={props.is_mistake.then_some("mistake")}>
                        { text(remark.clone()) }
                    </strong>
                }
            </button>
        </li>
    }
}

/// Scrolls the list so that `item` is in its middle. `scrollIntoView` would scroll the page too,
/// and take the board out of sight.
fn centre_in_list(item: &HtmlElement) {
    if let Some(list) = item.parent_element() {
        list.set_scroll_left(item.offset_left() - (list.client_width() - item.offset_width()) / 2);
        list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    }
}
