//! The address bar and the browser's history. Only the router changes them.

use gloo::utils::window;
use wasm_bindgen::JsValue;

/// One entry of the history.
#[derive(Clone, PartialEq)]
pub(crate) struct HistoryEntry {
    /// The address up to any `?` or `#`.
    pub(crate) page: String,
    pub(crate) query: String,
    pub(crate) fragment: String,
    /// The first line of `history.state`. It is empty for an address that the player has opened.
    pub(crate) state: String,
    /// The rest of `history.state`.
    pub(crate) note: String,
}

impl HistoryEntry {
    pub(crate) fn current() -> Self {
        let address = window().location().href().unwrap_or_default();
        let (rest, fragment) = address.split_once('#').unwrap_or((&address, ""));
        let (page, query) = rest.split_once('?').unwrap_or((rest, ""));
        let state = window().history().and_then(|it| it.state()).ok().and_then(|it| it.as_string());
        let state = state.unwrap_or_default();
        let (state, note) = state.split_once('\n').unwrap_or((&state, ""));
        Self {
            page: page.to_owned(),
            query: query.to_owned(),
            fragment: fragment.to_owned(),
            state: state.to_owned(),
            note: note.to_owned(),
        }
    }

    /// Adds it after the current one. A browser may refuse, as Safari does after 100 in 10 seconds.
    pub(crate) fn push(&self) -> Result<(), JsValue> {
        window().history()?.push_state_with_url(&self.js_state(), "", Some(&self.address()))
    }

    /// Puts it in place of the current one.
    pub(crate) fn replace(&self) -> Result<(), JsValue> {
        window().history()?.replace_state_with_url(&self.js_state(), "", Some(&self.address()))
    }

    fn js_state(&self) -> JsValue {
        match (self.state.as_str(), self.note.as_str()) {
            ("", "") => JsValue::NULL,
            (state, "") => state.into(),
            (state, note) => [state, note].join("\n").into(),
        }
    }

    fn address(&self) -> String {
        let mut address = self.page.clone();
        for (sign, part) in [('?', &self.query), ('#', &self.fragment)] {
            if !part.is_empty() {
                address.push(sign);
                address += part;
            }
        }
        address
    }
}

/// Goes back so many entries. The browser does that later, and then fires `popstate`.
pub(crate) fn go_back(entries: usize) -> Result<(), JsValue> {
    window().history()?.go_with_delta(-(entries as i32))
}

pub(crate) fn reload() {
    // This fails only in a frame from another origin.
    let _ = window().location().reload();
}
