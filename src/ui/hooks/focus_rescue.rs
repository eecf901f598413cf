use std::mem;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use web_sys::Node;
use yew::prelude::*;

use crate::state::Screen;
use crate::ui::widgets::{focus_element, is_focus_lost};

/// Where the focus goes: an open sheet, or else the board, or else what a screen has in its place.
const HOMES: [&str; 3] = [".sheet", ".cell[tabindex='0']", ".landing"];

/// When a render removes the focused control, the browser throws the focus to the top of the page.
/// This gives it a home, unless a new control has taken it first. So it does on a new screen.
#[hook]
pub(crate) fn use_focus_rescue(screen: &Screen) {
    let last_focused = use_mut_ref(|| None::<Node>);
    let last_screen = use_mut_ref(|| mem::discriminant(screen));

    let focused = last_focused.clone();
    use_memo((), move |()| {
        EventListener::new(&window(), "focusin", move |event| {
            focused.replace(event.target_dyn_into());
        })
    });

    let screen = mem::discriminant(screen);
    use_effect(move || {
        let is_removed = last_focused.borrow_mut().take_if(|node| !node.is_connected()).is_some();
        if (last_screen.replace(screen) != screen || is_removed) && is_focus_lost() {
            focus_element(HOMES.iter().find_map(|home| document().query_selector(home).ok()?));
        }
    });
}
