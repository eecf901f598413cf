use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Node;
use yew::prelude::*;

/// Longer than a tap, which must not pay for drawing anything.
const REST_MS: u32 = 150;

/// A finger cannot hover, so resting on a cell stands in for that.
pub(super) struct Resting {
    /// The index of the button under the finger.
    pub(super) on: Option<usize>,
    pub(super) ondown: Callback<PointerEvent>,
    pub(super) onup: Callback<PointerEvent>,
}

#[hook]
pub(super) fn use_resting(buttons: &Rc<Vec<NodeRef>>) -> Resting {
    let on = use_state_eq(|| None);
    let timer = use_mut_ref(|| None);
    let ondown = {
        let (on, timer) = (on.setter(), Rc::clone(&timer));
        use_callback(Rc::clone(buttons), move |event: PointerEvent, buttons| {
            let (on, buttons, target) =
                (on.clone(), Rc::clone(buttons), event.target_dyn_into::<Node>());
            let rest = move || on.set(buttons.iter().position(|button| button.get() == target));
            timer.replace(Some(Timeout::new(REST_MS, rest)));
        })
    };
    let onup = use_callback(on.setter(), move |_, on| {
        timer.take();
        on.set(None);
    });
    Resting { on: *on, ondown, onup }
}
