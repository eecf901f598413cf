use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::{Button, ButtonKind, Icon, focus, is_focus_lost};
use crate::platform::location;
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(crate) struct SheetProps {
    pub(crate) title: AttrValue,
    #[prop_or_default]
    pub(crate) class: Classes,
    /// Must be the same in every render.
    pub(crate) onclose: Callback<()>,
    pub(crate) children: Html,
}

/// Lies over the page while it is mounted. Escape, Back, or a tap or Tab outside closes it.
///
/// It is not modal, because a modal dialog would silence the live region outside it.
#[component]
pub(crate) fn Sheet(SheetProps { title, class, onclose, children }: &SheetProps) -> Html {
    let sheet = use_node_ref();

    use_effect_with((sheet.clone(), onclose.clone()), |(sheet, onclose)| {
        let opener = document().active_element().and_then(|it| it.dyn_into::<HtmlElement>().ok());
        focus(sheet);
        location::push_step();
        let listeners = ["popstate", "keydown", "focusin"].map(|kind| {
            let (sheet, onclose) = (sheet.clone(), onclose.clone());
            EventListener::new(&window(), kind, move |event| {
                if dismisses(event, &sheet) {
                    onclose.emit(());
                }
            })
        });
        let sheet = sheet.get();
        move || {
            drop(listeners);
            location::pop_step();
            let has_focus =
                sheet.is_some_and(|it| it.contains(document().active_element().as_deref()));
            if let Some(opener) = opener.filter(|_| has_focus || is_focus_lost()) {
                let _ = opener.focus();
            }
        }
    });

    html! {
        <>
            <div class="scrim" onclick={onclose.reform(drop)} />
            <div
                ref={sheet}
                class={classes!("sheet", class.clone())}
                role="dialog"
                aria-label={title}
                tabindex="-1"
            >
                <div class="sheet-head">
                    <h2>{ title }</h2>
                    <Button
                        kind={ButtonKind::Plain}
                        icon={Icon::Close}
                        icon_only=true
                        label={t!("button.close")}
                        onclick={onclose.reform(drop)}
                    />
                </div>
                <div class="sheet-body scrolls">{ children }</div>
            </div>
        </>
    }
}

fn dismisses(event: &Event, sheet: &NodeRef) -> bool {
    match event.type_().as_str() {
        "keydown" => event.unchecked_ref::<KeyboardEvent>().key() == "Escape",
        "focusin" => {
            sheet.get().is_some_and(|it| !it.contains(event.target_dyn_into::<Node>().as_ref()))
        }
        _ => true,
    }
}
