use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::widgets::{Button, Icon, focus};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(crate) struct LinkFieldProps {
    pub(crate) link: AttrValue,
    pub(crate) onclose: Callback<MouseEvent>,
}

/// A link, selected and ready to copy.
#[component]
pub(crate) fn LinkField(LinkFieldProps { link, onclose }: &LinkFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((field.clone(), link.clone()), |(field, _)| focus(field));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <input
                ref={field}
                type="text"
                aria-label={t!("share.field")}
                readonly=true
                value={link}
                {onfocus}
            />
            <Button
                icon={Icon::Close}
                icon_only=true
                label={t!("button.close-link")}
                onclick={onclose}
            />
        </>
    }
}
