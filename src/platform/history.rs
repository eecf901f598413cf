//! The address bar and the browser's history. Only the router changes them.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::Url;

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

    /// Adds it after the current entry if it `is_new`, and else puts it in that one's place. Says
    /// whether the browser has done so: Safari throws after 100 changes in 10 seconds, and Chromium
    /// ignores those after 200.
    pub(crate) fn write(&self, is_new: bool) -> bool {
        let (state, address) = (self.js_state(), self.address());
        let write = || {
            let history = window().history()?;
            if is_new {
                history.push_state_with_url(&state, "", Some(&address))?;
            } else {
                history.replace_state_with_url(&state, "", Some(&address))?;
            }
            // The browser percent-encodes the address, and so does `Url`.
            let is_shown = window().location().href()? == Url::new(&address)?.href();
            Ok::<_, JsValue>(is_shown && history.state()? == state)
        };
        write().unwrap_or(false)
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
