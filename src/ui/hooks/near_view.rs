use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

/// Whether an element has come within a screen's height of the view. Once it has, that stays so.
#[hook]
pub(crate) fn use_has_come_near(node: &NodeRef) -> bool {
    let has_come_near = use_state_eq(|| false);
    let (node, near) = (node.clone(), has_come_near.setter());
    use_effect_with(*has_come_near, move |&has_come_near| {
        let element = node.cast().filter(|_| !has_come_near);
        let watch = element.and_then(|element| Watch::new(&element, move || near.set(true)));
        move || drop(watch)
    });
    *has_come_near
}

struct Watch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

impl Watch {
    fn new(element: &Element, onnear: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::new(move |entries: Vec<IntersectionObserverEntry>| {
            if entries.iter().any(IntersectionObserverEntry::is_intersecting) {
                onnear();
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("100% 0%");
        let function: &JsValue = callback.as_ref();
        let observer =
            IntersectionObserver::new_with_options(function.unchecked_ref(), &options).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // The callback is about to be freed, so nothing may stay queued for it.
        self.observer.take_records();
        self.observer.disconnect();
    }
}
