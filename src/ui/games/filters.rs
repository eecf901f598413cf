use noughts::Variant;
use strum::VariantArray;
use yew::prelude::*;

use crate::state::games::{Action, Filter, Stage};
use crate::ui::parts::select;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Radio, radio_group};
use crate::words::{self, t};

pub(super) fn filters(filter: Filter, send: &Sender) -> Html {
    let radio = |&stage: &Stage| Radio {
        label: match stage {
            Stage::Any => t!("games.filter.all"),
            Stage::Waiting => t!("games.filter.waiting"),
            Stage::Unfinished => t!("games.filter.unfinished"),
            Stage::Finished => t!("games.filter.finished"),
        },
        spoken_label: None,
        checked: stage == filter.stage,
        onchange: send.with(move |_| Action::Filter(Filter { stage, ..filter })),
    };
    let variants: Vec<_> =
        [None].into_iter().chain(Variant::VARIANTS.iter().copied().map(Some)).collect();
    let option = |&variant: &Option<_>| {
        let name = variant.map_or_else(|| t!("games.filter.all-games"), words::game_name);
        (name, Action::Filter(Filter { variant, ..filter }))
    };
    let chosen = variants.iter().position(|&it| it == filter.variant).unwrap_or_default();
    html! {
        <div class="filters">
            { radio_group("stage", t!("games.filter.status"), Stage::VARIANTS.iter().map(radio).collect()) }
            { select(t!("setup.game"), variants.iter().map(option), chosen, send) }
        </div>
    }
}
