use noughts::{Mark, Rung};
use yew::prelude::*;

use crate::library::{Setup, Starter};
use crate::state::play::{Action, Choice};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Radio, Select, radio_group};
use crate::words::t;

/// Who goes first, and which mark the person has if they are alone at the device.
pub(super) fn sides(setup: Setup, send: &Sender) -> Html {
    let radio = |label: String, spoken_label: Option<String>, checked: bool, choice: Choice| {
        Radio { label, spoken_label, checked, onchange: send.with(move |_| Action::Choose(choice)) }
    };
    let starter = |label, spoken_label, starter| {
        radio(label, spoken_label, starter == setup.starter, Choice::Starter(starter))
    };
    let starters = vec![
        starter(Mark::X.to_string(), None, Starter::X),
        starter(Mark::O.to_string(), None, Starter::O),
        starter(t!("setup.toss"), Some(t!("setup.toss.spoken")), Starter::Random),
    ];
    let own_mark = |mark: Mark| {
        let spoken_label = Some(t!("setup.play-as", mark));
        radio(mark.to_string(), spoken_label, mark == setup.person, Choice::Mark(mark))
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
                            Action::Choose(Choice::Rung(Rung::LOWEST.moved(index as i8)))
                        })}
                    />
                </div>
            }
        </>
    }
}
