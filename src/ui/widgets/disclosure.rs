use web_sys::HtmlDetailsElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct DisclosureProps {
    pub(crate) title: AttrValue,
    pub(crate) children: Html,
}

/// A panel that opens. Its children are mounted only then, so a move pays nothing for a shut one.
#[component]
pub(crate) fn Disclosure(DisclosureProps { title, children }: &DisclosureProps) -> Html {
    let is_open = use_state_eq(|| false);
    let setter = is_open.setter();
    let ontoggle =
        move |event: Event| setter.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <details {ontoggle}>
            <summary>{ title }</summary>
            if *is_open {
                <div class="panel">{ children }</div>
            }
        </details>
    }
}
