use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::MediaQueryList;
use yew::prelude::*;

use super::listeners::use_listeners;
use crate::state::{Action, Panel};
use crate::ui::sender::Sender;
use crate::ui::widgets::is_focus_in;

/// The last layout in `styles/layout.css`, which has a column for the panels.
const WIDE: &str = "(orientation: landscape) and (min-width: 64rem) and (min-height: 35rem)";

fn query() -> Option<MediaQueryList> {
    window().match_media(WIDE).ok()?
}

pub(crate) fn is_window_wide() -> bool {
    query().is_some_and(|query| query.matches())
}

fn focused_panel() -> Option<Panel> {
    if is_focus_in(".side-moves") {
        Some(Panel::MoveList)
    } else {
        is_focus_in(".docked").then_some(Panel::More)
    }
}

/// Tells the state when the window gains or loses its room for panels, as when a tablet is turned.
#[hook]
pub(crate) fn use_window_width(send: &Sender) {
    let send = send.clone();
    use_listeners(Box::new(move || {
        Vec::from_iter(query().map(|query| {
            EventListener::new(&query, "change", move |_| {
                send.emit(Action::Resize { is_wide: is_window_wide(), focused: focused_panel() });
            })
        }))
    }));
}
