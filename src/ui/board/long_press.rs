use std::rc::Rc;

use noughts::Square;
use yew::prelude::*;

use super::cell::square_of;
use crate::platform::clock;

/// Longer than a tap, so that a tap causes no extra render.
const PRESS_MS: u32 = 150;

/// A long press on a cell, which takes the place of hovering on a touch screen.
pub(super) struct LongPress {
    /// The cell under the finger.
    pub(super) on: Option<Square>,
    pub(super) ondown: Callback<PointerEvent>,
    pub(super) onup: Callback<PointerEvent>,
}

#[hook]
pub(super) fn use_long_press() -> LongPress {
    let on = use_state_eq(|| None);
    let timer = use_mut_ref(|| None);
    let ondown = {
        let (on, timer) = (on.setter(), Rc::clone(&timer));
        move |event: PointerEvent| {
            let (on, square) = (on.clone(), square_of(&event).map(|(_, square)| square));
            timer.replace(Some(clock::timeout(PRESS_MS, move || on.set(square))));
        }
    };
    let lifted = on.setter();
    let onup = move |_| {
        timer.take();
        lifted.set(None);
    };
    LongPress { on: *on, ondown: ondown.into(), onup: onup.into() }
}
