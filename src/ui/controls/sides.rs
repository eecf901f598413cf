use yew::prelude::*;

use crate::game::Rung;
use crate::library::{Setup, Starter};
use crate::rules::Mark;
use crate::ui::widgets::{Radio, RadioGroup, Select};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct SidesProps {
    pub(super) setup: Setup,
    pub(super) onchange: Callback<Setup>,
}

/// Who goes first, and which mark the person has if they are alone at the device.
#[component]
pub(super) fn Sides(&SidesProps { setup, ref onchange }: &SidesProps) -> Html {
    let choose = |changed: Setup| onchange.reform(move |_| changed);
    let starter = |label: String, spoken_label: Option<String>, starter| {
        html_nested! {
            <Radio
                name="starter"
                {label}
                spoken_label={spoken_label.map(AttrValue::from)}
                checked={setup.starter == starter}
                onchange={choose(Setup { starter, ..setup })}
            />
        }
    };
    let mark = |person: Mark| {
        html_nested! {
            <Radio
                name="mark"
                label={person.letter()}
                spoken_label={t!("setup.play-as", mark = person)}
                checked={setup.person == person}
                onchange={choose(Setup { person, ..setup })}
            />
        }
    };
    let rungs: Vec<_> = Rung::all().map(|rung| (rung, rung.to_string())).collect();

    let onrung = onchange.reform(move |rung| Setup { rung, ..setup });
    html! {
        <>
            <RadioGroup legend={t!("setup.starter")}>
                { starter(Mark::X.to_string(), None, Starter::X) }
                { starter(Mark::O.to_string(), None, Starter::O) }
                { starter(t!("setup.toss"), Some(t!("setup.toss.spoken")), Starter::Random) }
            </RadioGroup>
            if setup.you().is_some() {
                <RadioGroup legend={t!("setup.your-mark")}>{ for Mark::BOTH.map(mark) }</RadioGroup>
            }
            if setup.is_on_ladder() {
                <div class="rung">
                    <span class="legend" aria-hidden="true">{ t!("ladder.choose") }</span>
                    <Select<Rung>
                        label={t!("ladder.choose")}
                        described_by="caption"
                        options={rungs}
                        value={setup.rung}
                        onchange={onrung}
                    />
                </div>
            }
        </>
    }
}
