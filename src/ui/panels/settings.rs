use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::rules::Mark;
use crate::state::{Action, MAX_NAME_LENGTH, Switch};
use crate::ui::Store;
use crate::ui::widgets::{button, checkbox, note};

pub(super) fn coach(store: &Store) -> Html {
    let outcomes = if store.game().variant().is_solved() {
        "Labels each cell with a win, draw or loss."
    } else {
        "Only in Classic and Misère, which are solved."
    };
    html! {
        <>
            { switch(store, Switch::Outcomes, "Show outcomes", outcomes) }
            { switch(store, Switch::Threats, "Show threats", "Lights a line that is nearly complete.") }
            { note("Hint gives a best move and the reason. After a game, Review finds the mistakes.") }
        </>
    }
}

pub(super) fn general(store: &Store) -> Html {
    html! {
        <>
            <div class="fields">
                { name_field(store, Mark::X, "Name for X") }
                { name_field(store, Mark::O, "Name for O") }
            </div>
            { switch(store, Switch::Shortcuts, "Single-key shortcuts", "Digits, R, B, H and U.") }
            { button("pill", None, "Reset score", true, store.on(Action::ResetScore)) }
            { note("Resets the score for this game and opponent only.") }
        </>
    }
}

fn switch(store: &Store, switch: Switch, label: &'static str, note: &'static str) -> Html {
    let set = store.sender().reform(move |on| Action::Set(switch, on));
    checkbox(label, note, store.settings().is_on(switch), set)
}

fn name_field(store: &Store, mark: Mark, label: &'static str) -> Html {
    let oninput = store.sender().reform(move |event: InputEvent| {
        Action::Rename(mark, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let (value, maxlength) =
        (store.settings().name_as_typed(mark).to_owned(), MAX_NAME_LENGTH.to_string());
    html! {
        <label>
            { label }
            <input type="text" dir="auto" autocomplete="off" {maxlength} {value} {oninput} />
        </label>
    }
}
