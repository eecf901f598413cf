use gloo::events::EventListener;
use yew::prelude::*;

/// Keeps the listeners that `listen` adds for as long as the component is there. They are added
/// during its first render, so they miss no event, and run before any that an effect adds.
#[hook]
pub(super) fn use_listeners(listen: Box<dyn FnOnce() -> Vec<EventListener>>) {
    use_memo((), |()| listen());
}
