//! The address bar.

use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The parts of the address, less the `?` and the `#` that part them.
pub(crate) struct Address {
    pub(crate) page: String,
    pub(crate) query: String,
    pub(crate) fragment: String,
}

pub(crate) fn address() -> Address {
    let address = window().location().href().unwrap_or_default();
    let (rest, fragment) = address.split_once('#').unwrap_or((&address, ""));
    let (page, query) = rest.split_once('?').unwrap_or((rest, ""));
    Address { page: page.to_owned(), query: query.to_owned(), fragment: fragment.to_owned() }
}

/// Changes the address, without a reload or a new history entry.
pub(crate) fn replace(address: &str) {
    if let Ok(history) = window().history() {
        // If this is refused, the worst is that a reload opens a link again.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

pub(crate) fn drop_query() {
    let Address { page, fragment, .. } = address();
    rewrite(&if fragment.is_empty() { page } else { format!("{page}#{fragment}") });
}

pub(crate) fn reload() {
    // This fails only in a frame from another origin.
    let _ = window().location().reload();
}

/// Adds a step to the history at the same address, so that Back can close something.
pub(crate) fn push_step() {
    if let Ok(history) = window().history() {
        // If this is refused, Back leaves the page as it otherwise would.
        let _ = history.push_state(&JsValue::TRUE, "");
    }
}

/// Takes that step off again, unless the player has gone back already.
pub(crate) fn pop_step() {
    if let Ok(history) = window().history()
        && history.state() == Ok(JsValue::TRUE)
    {
        let _ = history.back();
    }
}

/// Marks the step in the history that a visit to Learn has added.
const VISIT: &str = "visit";

/// Adds a step with this fragment, so that Back ends the visit. A sheet's step is taken over, since
/// its closing would otherwise go back from the new one.
pub(crate) fn begin_visit(fragment: &str) {
    if let Ok(history) = window().history() {
        let (state, address) = (VISIT.into(), format!("#{fragment}"));
        let _ = if history.state() == Ok(JsValue::TRUE) {
            history.replace_state_with_url(&state, "", Some(&address))
        } else {
            history.push_state_with_url(&state, "", Some(&address))
        };
    }
}

/// Changes the address of the current step, and keeps what kind of step it is.
pub(crate) fn rewrite(address: &str) {
    if let Ok(history) = window().history()
        && let Ok(state) = history.state()
    {
        let _ = history.replace_state_with_url(&state, "", Some(address));
    }
}

/// Goes back if the visit added a step. If it began with a link, only the fragment goes.
pub(crate) fn end_visit() {
    match window().history() {
        Ok(history) if history.state() == Ok(VISIT.into()) => _ = history.back(),
        _ => replace(
            window().location().href().unwrap_or_default().split('#').next().unwrap_or_default(),
        ),
    }
}
