use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Button, ButtonKind, Icon, all_within, focus_element, has_focus, is_focus_lost};
use crate::words::t;

const CONTROLS: &str = "button, summary, select, input";

#[derive(Properties, PartialEq)]
pub(crate) struct SheetProps {
    pub(crate) title: AttrValue,
    #[prop_or_default]
    pub(crate) class: Classes,
    /// It is part of the page, and no dialog. Its children keep their state when this changes.
    #[prop_or_default]
    pub(crate) is_docked: bool,
    /// A selector for the button that opens it, which gets the focus back.
    pub(crate) opener: &'static str,
    pub(crate) onclose: Callback<()>,
    pub(crate) children: Html,
}

/// Lies over the page. Tab goes round within it, and Escape or a tap outside closes it.
///
/// It is not modal, because a modal dialog would silence the live region outside it.
#[component]
pub(crate) fn Sheet(props: &SheetProps) -> Html {
    let &SheetProps { ref title, ref class, is_docked, opener, ref onclose, ref children } = props;
    let node = use_node_ref();

    let (sheet, close) = (node.clone(), onclose.clone());
    use_effect_with(is_docked, move |_| {
        let sheet = sheet.cast::<Element>().filter(|_| !is_docked);
        let listeners = sheet.clone().map(|sheet| take_focus(sheet, close));
        move || {
            drop(listeners);
            if sheet.is_some_and(|sheet| has_focus(&sheet) || is_focus_lost()) {
                focus_element(document().query_selector(opener).ok().flatten());
            }
        }
    });

    let close = onclose.reform(drop);
    html! {
        <>
            if !is_docked {
                <div class="scrim" onclick={&close} />
            }
            <div
                ref={node}
                class={classes!(if is_docked { "docked" } else { "sheet" }, class.clone())}
                role={(!is_docked).then_some("dialog")}
                aria-label={(!is_docked).then(|| title.clone())}
                tabindex="-1"
            >
                if !is_docked {
                    <div class="sheet-head">
                        <h2>{ title }</h2>
                        <Button
                            kind={ButtonKind::Plain}
                            icon={Icon::Close}
                            icon_only=true
                            label={t!("button.close")}
                            onclick={close}
                        />
                    </div>
                }
                <div class={(!is_docked).then_some("sheet-body scrolls")}>{ children }</div>
            </div>
        </>
    }
}

/// Moves the focus to the sheet's current entry, or to the sheet, and keeps it within.
fn take_focus(sheet: Element, onclose: Callback<()>) -> [EventListener; 2] {
    if !has_focus(&sheet) {
        let current = sheet.query_selector("[aria-current]").ok().flatten();
        focus_element(current.or_else(|| Some(sheet.clone())));
    }
    ["keydown", "focusin"].map(|kind| {
        let (sheet, onclose) = (sheet.clone(), onclose.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            match event.dyn_ref::<KeyboardEvent>() {
                Some(key) if key.key() == "Tab" => wrap_round(&sheet, key),
                Some(key) if key.key() == "Escape" => onclose.emit(()),
                // A screen reader's cursor can take the focus out without any key.
                None if !has_focus(&sheet) => onclose.emit(()),
                _ => {}
            }
        })
    })
}

fn wrap_round(sheet: &Element, tab: &KeyboardEvent) {
    let mut controls = all_within(sheet, CONTROLS);
    if tab.shift_key() {
        controls.reverse();
    }
    let focused = document().active_element();
    let is_before_all = tab.shift_key() && focused.as_ref() == Some(sheet);
    if is_before_all || focused.as_ref() == controls.last() || !has_focus(sheet) {
        tab.prevent_default();
        focus_element(controls.into_iter().next());
    }
}
