use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

/// The last layout in `styles/layout.css`, which has a column for the panels.
const WIDE: &str = "(orientation: landscape) and (min-width: 64rem) and (min-height: 35rem)";

#[hook]
pub(crate) fn use_wide_screen() -> bool {
    let query = use_memo((), |()| window().match_media(WIDE).ok().flatten());
    let is_wide = use_state_eq(|| query.as_ref().as_ref().is_some_and(|query| query.matches()));
    let setter = is_wide.setter();
    use_effect_with((), move |()| {
        let listener = (*query).clone().map(|query| {
            EventListener::new(&query.clone(), "change", move |_| setter.set(query.matches()))
        });
        move || drop(listener)
    });
    *is_wide
}
