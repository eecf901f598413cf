//! Keeps the second tap of a double tap off a control that the first has just brought up.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A second tap is this soon after the first, and this near to it.
const WITHIN_MS: f64 = 500.0;
const WITHIN_PIXELS: i32 = 24;

struct Tap {
    event: MouseEvent,
    control: Element,
}

impl Tap {
    /// `None` for a click that came from a key or a screen reader, or that hit no control.
    fn of(event: &Event) -> Option<Self> {
        let event = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0)?.clone();
        let control =
            event.target_dyn_into::<Element>()?.closest("button, input, summary").ok()??;
        Some(Self { event, control })
    }

    fn slips_from(&self, first: &Self) -> bool {
        let (this, that) = (&self.event, &first.event);
        !first.control.is_connected()
            && this.time_stamp() - that.time_stamp() < WITHIN_MS
            && (this.client_x() - that.client_x()).abs() < WITHIN_PIXELS
            && (this.client_y() - that.client_y()).abs() < WITHIN_PIXELS
    }
}

#[hook]
pub(crate) fn use_double_tap_guard() {
    use_effect_with((), |()| {
        let last_tap = Rc::new(RefCell::new(None));
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        // The press would move the focus, and the click would act.
        let listeners = ["mousedown", "click"].map(|kind| {
            let last_tap = Rc::clone(&last_tap);
            EventListener::new_with_options(&window(), kind, options, move |event| {
                let Some(tap) = Tap::of(event) else { return };
                if last_tap.borrow().as_ref().is_some_and(|first| tap.slips_from(first)) {
                    event.prevent_default();
                    event.stop_propagation();
                } else if kind == "click" {
                    last_tap.replace(Some(tap));
                }
            })
        });
        move || drop(listeners)
    });
}
