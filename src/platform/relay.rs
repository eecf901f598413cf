//! The relay that carries live games. `assets/relay.js` does the work.

use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;

use crate::notation::Secret;
use crate::state::{RelayReport, Subscription};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = onRelayReport)]
    fn on_relay_report(listener: JsValue);

    #[wasm_bindgen(js_name = followRelay)]
    fn follow_relay(secret: &str, outgoing: &str, is_over: bool);
}

/// The relay's host, if the site has one. The browser encrypts only on HTTPS and `localhost`.
pub(crate) fn name() -> Option<String> {
    let address = document_element().get_attribute("data-relay")?;
    let host = address.rsplit('/').next()?;
    window().is_secure_context().then(|| host.to_owned())
}

/// Has `on_report` told of all that comes from the relay, for as long as the page lasts.
pub(crate) fn listen(on_report: impl Fn(Secret, RelayReport) + 'static) {
    let listener = move |secret: String, kind: String, text: String| {
        let report = match kind.parse() {
            Ok(trouble) => RelayReport::Trouble(trouble),
            Err(_) if kind == "history" => RelayReport::History(text),
            Err(_) => RelayReport::Messages(text),
        };
        if let Ok(secret) = secret.parse() {
            on_report(secret, report);
        }
    };
    on_relay_report(Closure::<dyn Fn(String, String, String)>::new(listener).into_js_value());
}

/// Opens, keeps or closes the tab's one connection, and posts whatever is waiting.
pub(crate) fn follow(subscription: Option<Subscription>) {
    let Some(Subscription { secret, outgoing, is_over }) = subscription else {
        return follow_relay("", "", false);
    };
    follow_relay(&secret.to_string(), &outgoing.unwrap_or_default(), is_over);
}
