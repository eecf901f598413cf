use noughts::Variant;
use strum::VariantArray;
use yew::prelude::*;

use crate::words::{self, t};

pub(super) fn help_panel() -> Html {
    let keys = [
        (t!("help.key.arrows"), t!("help.key.arrows.does")),
        (t!("help.key.enter"), t!("help.key.enter.does")),
        (t!("help.key.digits"), t!("help.key.digits.does")),
        (t!("help.key.steps"), t!("help.key.steps.does")),
        ("R".to_owned(), t!("help.key.repeat.does")),
        ("B".to_owned(), t!("help.key.read.does")),
        ("H".to_owned(), t!("button.hint")),
        ("U".to_owned(), t!("button.undo")),
    ];
    html! {
        <>
            <h2>{ t!("help.rules") }</h2>
            <p>{ t!("help.turns") }</p>
            <dl>
                for &variant in Variant::VARIANTS {
                    <dt>{ words::game_name(variant) }</dt>
                    <dd>{ words::rule(variant) }</dd>
                }
            </dl>
            <p>{ t!("help.ultimate") }</p>
            <p>{ t!("help.vanishing") }</p>
            <p>{ t!("help.vanishing-dots") }</p>
            <p>{ t!("help.friend") }</p>
            <h2>{ t!("help.keys") }</h2>
            <dl>
                for (key, effect) in keys {
                    <dt>{ key }</dt>
                    <dd>{ effect }</dd>
                }
            </dl>
        </>
    }
}
