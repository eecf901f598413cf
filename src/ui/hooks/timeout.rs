use yew::prelude::*;

use crate::platform::clock;

/// Calls `ondue` once `wait` has had the same value for `delay_ms`. With `None` it waits for nothing.
#[hook]
pub(crate) fn use_timeout(wait: Option<usize>, delay_ms: u32, ondue: Callback<()>) {
    use_effect_with(wait, move |wait| {
        let timer = wait.map(|_| clock::timeout(delay_ms, move || ondue.emit(())));
        move || drop(timer)
    });
}
