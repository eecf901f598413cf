use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::Level;
use crate::library::{OpponentKind, Setup};
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Radio, RadioGroup, Select};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct OpponentChooserProps {
    pub(super) setup: Setup,
    pub(super) send: Callback<Action>,
}

/// Whom to play, and beside that the one thing that each kind of opponent needs.
#[component]
pub(super) fn OpponentChooser(
    &OpponentChooserProps { setup, ref send }: &OpponentChooserProps,
) -> Html {
    let radio = |&against: &OpponentKind| {
        let label = match against {
            OpponentKind::Person => t!("setup.two-players"),
            OpponentKind::Computer => t!("setup.computer"),
            OpponentKind::Friend => t!("setup.friend"),
        };
        let onchange =
            send.reform(move |_| Action::ChangeSetup(Setup { opponent: against, ..setup }));
        html_nested! {
            <Radio name="opponent" {label} checked={setup.opponent == against} {onchange} />
        }
    };
    let levels: Vec<_> = Level::VARIANTS.iter().map(|&it| (it, words::level_name(it))).collect();
    let onlevel = send.reform(move |level| Action::ChangeSetup(Setup { level, ..setup }));
    html! {
        <div class="opponent">
            <RadioGroup legend={t!("setup.opponent")}>
                { for OpponentKind::VARIANTS.iter().map(radio) }
            </RadioGroup>
            if setup.opponent == OpponentKind::Computer {
                <Select<Level>
                    label={t!("setup.level")}
                    described_by="caption"
                    options={levels}
                    value={setup.level}
                    onchange={onlevel}
                />
            } else if setup.opponent == OpponentKind::Friend {
                <LinkName />
            }
        </div>
    }
}

/// The name that goes out with a move to a friend.
#[component]
fn LinkName() -> Html {
    let store = use_store();
    let oninput = store.sender().reform(|event: InputEvent| {
        Action::SetLinkName(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label={t!("setup.link-name")}
            placeholder={t!("setup.link-name.short")}
            value={store.settings().link_name().to_owned()}
            {oninput}
        />
    }
}
