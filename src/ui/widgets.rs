//! The few kinds of control that the page is made of.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// Holds a place for a part that comes and goes. Yew pairs unkeyed siblings from the end, so without
/// this the ones before it would be rebuilt, and lose their focus and their text.
pub(super) fn optional(part: Option<Html>) -> Html {
    part.unwrap_or_default()
}

/// A drawing from the sprite sheet in `index.html`.
pub(super) fn icon(id: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={id} /></svg> }
}

/// An unavailable button stays focusable, which `disabled` would not allow, and says why when pressed.
pub(super) fn button(
    class: &'static str,
    drawing: Option<&'static str>,
    label: &str,
    is_available: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={(!is_available).then_some("true")} {onclick}>
            { optional(drawing.map(icon)) }
            <span>{ label }</span>
        </button>
    }
}

/// One answer among several.
pub(super) struct Choice {
    pub(super) label: String,
    pub(super) is_chosen: bool,
    pub(super) choose: Callback<()>,
}

/// `lead` is put before each label for screen readers, to tell like groups apart.
pub(super) fn radio_group(name: &'static str, lead: &str, choices: Vec<Choice>) -> Html {
    let radio = |Choice { label, is_chosen, choose }| {
        let (spoken, onchange) = ([lead, &label].concat(), choose.reform(|_| ()));
        html! {
            <label>
                <input type="radio" {name} aria-label={spoken} checked={is_chosen} {onchange} />
                <span>{ label }</span>
            </label>
        }
    };
    html! {
        <div class="choice" role="radiogroup" aria-label={name}>
            <span class="legend" aria-hidden="true">{ name }</span>
            <div class="segments">{ choices.into_iter().map(radio).collect::<Html>() }</div>
        </div>
    }
}

pub(super) fn select(name: &'static str, choices: Vec<Choice>) -> Html {
    // `selected` counts only on an option that is new to the page, so a change of it changes the key.
    let option = |Choice { label, is_chosen, .. }: &Choice| {
        let key = [label.as_str(), if *is_chosen { "!" } else { "" }].concat();
        html! { <option {key} selected={*is_chosen}>{ label }</option> }
    };
    let options: Html = choices.iter().map(option).collect();
    let onchange = Callback::from(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(choice) = choices.get(index as usize) {
            choice.choose.emit(());
        }
    });
    html! {
        <span class="select">
            <select aria-label={name} aria-describedby="caption" {onchange}>{ options }</select>
        </span>
    }
}

pub(super) fn checkbox(
    label: &'static str,
    note: &'static str,
    checked: bool,
    set: Callback<bool>,
) -> Html {
    let onchange =
        set.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" {checked} {onchange} />
            <span>{ label }{ " " }<small>{ note }</small></span>
        </label>
    }
}

pub(super) fn disclosure(
    title: &'static str,
    content: Html,
    ontoggle: Option<Callback<Event>>,
) -> Html {
    html! {
        <details {ontoggle}>
            <summary>{ title }</summary>
            <div class="panel">{ content }</div>
        </details>
    }
}

pub(super) fn note(text: &'static str) -> Html {
    html! { <p class="note">{ text }</p> }
}
