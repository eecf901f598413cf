use web_sys::Node;
use yew::prelude::*;

use crate::ui::widgets::is_focus_lost;

pub(crate) struct FocusRescue {
    /// For the element that holds every control.
    pub(crate) onfocusin: Callback<FocusEvent>,
    /// Grows each time that the focus needs a new home.
    pub(crate) count: u32,
}

/// When a render removes the focused control, the browser throws the focus to the top of the page.
/// This notices, unless a new control has taken the focus first.
#[hook]
pub(crate) fn use_focus_rescue() -> FocusRescue {
    let last_focused = use_mut_ref(|| None::<Node>);
    let count = use_state(|| 0);
    let onfocusin = {
        let last_focused = last_focused.clone();
        use_callback((), move |event: FocusEvent, ()| {
            _ = last_focused.replace(event.target_dyn_into())
        })
    };
    let rescue = FocusRescue { onfocusin, count: *count };

    use_effect(move || {
        let removed = last_focused.borrow_mut().take_if(|node| !node.is_connected());
        if removed.is_some() && is_focus_lost() {
            count.set(*count + 1);
        }
    });
    rescue
}
