use noughts::Variant;
use strum::VariantArray;
use yew::prelude::*;

use crate::state::games::{Action, Filter, Stage};
use crate::ui::parts::{Radio, radio_group, select};
use crate::ui::sender::Sender;
use crate::words::{self, t};

pub(super) fn filters(filter: Filter, send: &Sender) -> Html {
    let radio = |label, stage| {
        Radio::new(label, stage == filter.stage, Action::Filter(Filter { stage, ..filter }))
    };
    let stages = vec![
        radio(t!("games.filter.all"), Stage::Any),
        radio(t!("games.filter.waiting"), Stage::Waiting),
        radio(t!("games.filter.unfinished"), Stage::Unfinished),
        radio(t!("games.filter.finished"), Stage::Finished),
    ];
    let variants: Vec<_> =
        [None].into_iter().chain(Variant::VARIANTS.iter().copied().map(Some)).collect();
    let option = |&variant: &Option<_>| {
        let name = variant.map_or_else(|| t!("games.filter.all-games"), words::game_name);
        (name, Action::Filter(Filter { variant, ..filter }))
    };
    let chosen = variants.iter().position(|&it| it == filter.variant).unwrap_or_default();
    html! {
        <div class="filters">
            { radio_group("stage", t!("games.filter.status"), stages, send) }
            { select(t!("setup.game"), variants.iter().map(option), chosen, send) }
        </div>
    }
}
