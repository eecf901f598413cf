//! Keeps the second tap of a double tap off a control that the first has just brought up, and off
//! one that is within the class `once`.

use std::cell::{Cell, RefCell};
use std::iter::successors;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::listeners::use_listeners;

/// A second tap is this soon after the first, and this near to it.
const WITHIN_MS: f64 = 500.0;
const WITHIN_PIXELS: i32 = 24;

struct Tap {
    event: MouseEvent,
    control: Element,
    /// How far the page was scrolled when the press began.
    scrolled: i32,
}

impl Tap {
    /// `None` for a click that came from a key or a screen reader, or that hit no control.
    fn of(event: &Event, scrolled: i32) -> Option<Self> {
        let event = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0)?.clone();
        let control = control_of(&event.target_dyn_into()?)?;
        Some(Self { event, control, scrolled })
    }

    fn is_accidental_after(&self, first: &Self) -> bool {
        let (this, that) = (&self.event, &first.event);
        this.time_stamp() - that.time_stamp() < WITHIN_MS
            && (this.client_x() - that.client_x()).abs() < WITHIN_PIXELS
            && (this.client_y() - that.client_y()).abs() < WITHIN_PIXELS
            && match self.control == first.control {
                true => matches!(self.control.closest(".once"), Ok(Some(_))),
                false => first.was_replaced(),
            }
    }

    /// Whether another control has taken this one's place, other than by scrolling.
    fn was_replaced(&self) -> bool {
        let (x, y) = (self.event.client_x() as f32, self.event.client_y() as f32);
        let there_now = document().element_from_point(x, y).as_ref().and_then(control_of);
        let has_scrolled = self.control.is_connected() && scrolled(&self.control) != self.scrolled;
        there_now.as_ref() != Some(&self.control) && !has_scrolled
    }
}

fn scrolled(element: &Element) -> i32 {
    successors(element.parent_element(), |it| it.parent_element()).map(|it| it.scroll_top()).sum()
}

fn control_of(element: &Element) -> Option<Element> {
    element.closest("button, label, select, summary, .graph, .scrim").ok()?
}

#[hook]
pub(crate) fn use_double_tap_guard() {
    use_listeners(Box::new(|| {
        let (last_tap, at_press) = (Rc::new(RefCell::new(None)), Rc::new(Cell::new(0)));
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        // Both events are stopped, since `mousedown` would move the focus and `click` would act.
        let [press, click] = ["mousedown", "click"].map(|kind| {
            let (last_tap, at_press) = (Rc::clone(&last_tap), Rc::clone(&at_press));
            EventListener::new_with_options(&window(), kind, options, move |event| {
                let Some(tap) = Tap::of(event, at_press.get()) else { return };
                // Read at the press, since after the focus has moved it would force a restyle.
                if kind == "mousedown" {
                    at_press.set(scrolled(&tap.control));
                }
                if last_tap.borrow().as_ref().is_some_and(|first| tap.is_accidental_after(first)) {
                    event.prevent_default();
                    event.stop_propagation();
                } else if kind == "click" {
                    last_tap.replace(Some(tap));
                }
            })
        });
        // A key in between shows that the next tap is aimed, however soon it comes.
        let keys = EventListener::new_with_options(&window(), "keydown", options, move |_| {
            last_tap.take();
        });
        vec![press, click, keys]
    }));
}
