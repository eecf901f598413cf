use noughts::{Mark, Rung};
use yew::prelude::*;

use crate::library::{Setup, Starter};
use crate::state::play::{Action, Choice};
use crate::ui::parts::{Radio, radio_group};
use crate::ui::sender::Sender;
use crate::ui::widgets::Select;
use crate::words::t;

/// Who goes first, and which mark the person has if they are alone at the device.
pub(super) fn sides(setup: Setup, send: &Sender) -> Html {
    let starter = |label, starter| {
        Radio::new(label, starter == setup.starter, Action::Choose(Choice::Starter(starter)))
    };
    let starters = vec![
        starter(Mark::X.to_string(), Starter::X),
        starter(Mark::O.to_string(), Starter::O),
        starter(t!("setup.toss"), Starter::Random).spoken_as(t!("setup.toss.spoken")),
    ];
    let own_mark = |mark: Mark| {
        Radio::new(mark.to_string(), mark == setup.person, Action::Choose(Choice::Mark(mark)))
            .spoken_as(t!("setup.play-as", mark))
    };
    html! {
        <>
            { radio_group("starter", t!("setup.starter"), starters, send) }
            if setup.you().is_some() {
                { radio_group("mark", t!("setup.your-mark"), Mark::BOTH.map(own_mark).into(), send) }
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
