//! The one way for a component to send an action.

use yew::prelude::*;

use crate::state::Action;

/// Sends actions to the reducer.
///
/// As a prop it is equal from one render to the next, and differs only when the page's language has
/// changed. So it causes a render only when a component's words need translating again.
#[derive(Clone, PartialEq)]
pub(crate) struct Sender(Callback<Action>);

impl Sender {
    pub(super) fn new(send: impl Fn(Action) + 'static) -> Self {
        Self(send.into())
    }

    pub(super) fn emit(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A button's handler.
    pub(super) fn on(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        fn handler(send: &Sender, action: Action) -> Callback<MouseEvent> {
            send.0.reform(move |_| action.clone())
        }
        // The inner function is not generic, so the wasm holds only one copy of it.
        handler(self, action.into())
    }

    /// A handler that makes its action from what it is given.
    pub(super) fn with<T: 'static, A: Into<Action>>(
        &self,
        action: impl Fn(T) -> A + 'static,
    ) -> Callback<T> {
        self.0.reform(move |value| action(value).into())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::testing::source_under;

    /// These render whenever their words change, since their parent makes or keys them, or a sender
    /// lies deeper in their props.
    const GIVEN_THEIR_WORDS: [&str; 11] = [
        "Button",
        "Cell",
        "Disclosure",
        "MoveEntry",
        "Overlay",
        "Players",
        "Row",
        "Select",
        "Sheet",
        "StatusPanel",
        "SubBoard",
    ];

    #[test]
    fn every_component_holds_a_sender_and_so_follows_the_language() {
        let source = source_under(Path::new("src/ui"));
        let mut without_sender = Vec::new();
        for component in source.split("\n#[component]\n").skip(1) {
            let (name, rest) = component.split_once("fn ").unwrap().1.split_once('(').unwrap();
            let props = source.split_once(&format!("struct {name}Props {{"));
            let fields = props.map_or("", |(_, rest)| rest.split_once('}').unwrap().0);
            if !(fields.contains(": Sender,") || rest.starts_with("ScreenProps") || name == "App") {
                without_sender.push(name);
            }
        }
        without_sender.sort_unstable();
        assert_eq!(without_sender, GIVEN_THEIR_WORDS);
    }
}
