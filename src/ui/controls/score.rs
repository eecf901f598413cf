use yew::prelude::*;

use crate::library::Tally;
use crate::rules::Mark;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Sprite, Text};
use crate::words::t;

/// The score against this opponent. It also shows whose turn it is, for those who cannot read yet.
#[component]
pub(crate) fn Score() -> Html {
    let store = use_store();
    let (setup, position) = (store.record().setup, store.shown().position());
    let Tally { wins, draws, losses } = store.library.tally(store.record().pairing());
    let side = |mark: Mark, count| {
        // Names belong to marks. Against the computer the tally is the person's, with either mark.
        let name = match (setup.computer(), store.settings().name(mark)) {
            (Some(computer), _) if computer == mark => t!("score.computer"),
            (Some(_), _) => t!("score.you"),
            (None, Some(name)) => name.to_owned(),
            (None, None) => t!("score.player", mark),
        };
        let is_to_move = position.outcome().is_none() && position.turn() == mark;
        html! { <ScoreItem {mark} {name} {count} {is_to_move} /> }
    };
    html! {
        <ul class="score" aria-label={t!("score.name")}>
            { side(setup.home_side(), wins) }
            <ScoreItem name={t!("score.draws")} count={draws} />
            { side(setup.home_side().other(), losses) }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreItemProps {
    name: AttrValue,
    count: u32,
    #[prop_or_default]
    mark: Option<Mark>,
    #[prop_or_default]
    is_to_move: bool,
}

#[component]
fn ScoreItem(ScoreItemProps { name, count, mark, is_to_move }: &ScoreItemProps) -> Html {
    html! {
        <li class={classes!(mark.map(<&str>::from), is_to_move.then_some("to-move"))}>
            if let Some(mark) = *mark {
                <Sprite icon={Icon::from(mark)} />
            }
            <bdi>
                <Text text={name} />
            </bdi>
            <b>
                <Text text={format!(" {count}")} />
            </b>
        </li>
    }
}
