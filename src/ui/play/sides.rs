use yew::prelude::*;

use crate::game::Rung;
use crate::library::{Setup, Starter};
use crate::rules::Mark;
use crate::state::play::Action::ChangeSetup;
use crate::ui::store::Sender;
use crate::ui::widgets::{Radio, Select, radio_group};
use crate::words::t;

/// Who goes first, and which mark the person has if they are alone at the device.
pub(super) fn sides(setup: Setup, send: &Sender) -> Html {
    let radio = |label: String, spoken_label: Option<String>, choice: Setup| Radio {
        label,
        spoken_label,
        checked: choice == setup,
        onchange: send.with(move |_| ChangeSetup(choice)),
    };
    let starters = vec![
        radio(Mark::X.to_string(), None, Setup { starter: Starter::X, ..setup }),
        radio(Mark::O.to_string(), None, Setup { starter: Starter::O, ..setup }),
        radio(
            t!("setup.toss"),
            Some(t!("setup.toss.spoken")),
            Setup { starter: Starter::Random, ..setup },
        ),
    ];
    let own_mark = |mark: Mark| {
        radio(mark.to_string(), Some(t!("setup.play-as", mark)), Setup { person: mark, ..setup })
    };
    html! {
        <>
            { radio_group("starter", t!("setup.starter"), starters) }
            if setup.you().is_some() {
                { radio_group("mark", t!("setup.your-mark"), Mark::BOTH.map(own_mark).into()) }
            }
            if setup.is_on_ladder() {
                <div class="rung">
                    <span class="legend" aria-hidden="true">{ t!("ladder.choose") }</span>
                    <Select
                        label={t!("ladder.choose")}
                        described_by="caption"
                        options={Vec::from_iter(Rung::all().map(|rung| rung.to_string()))}
                        chosen={setup.rung.index()}
                        onchange={send.with(move |index: usize| {
                            ChangeSetup(Setup { rung: Rung::LOWEST.moved(index as i8), ..setup })
                        })}
                    />
                </div>
            }
        </>
    }
}
