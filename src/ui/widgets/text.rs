use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct TextProps {
    pub(crate) text: AttrValue,
    #[prop_or_default]
    pub(crate) class: Classes,
}

/// Text that may change.
///
/// A browser's translator swaps text nodes for its own, and Yew would go on writing to the ones
/// that were swapped out. With the text as its key, a change replaces the whole element instead.
#[component]
pub(crate) fn Text(TextProps { text, class }: &TextProps) -> Html {
    html! { <span key={text.as_str()} class={class.clone()}>{ text }</span> }
}
