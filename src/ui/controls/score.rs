use yew::prelude::*;

use crate::library::{GameResult, OpponentKind};
use crate::rules::Mark;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Sprite, Text};
use crate::words::t;

/// The score against this opponent.
#[component]
pub(crate) fn Score() -> Html {
    let store = use_store();
    let record = store.record();
    let (setup, tally) = (record.setup(), store.score());
    let has_just_scored =
        store.mode.has_just_moved && record.game.is_over() && record.scoring.counts();
    let outcome = record.game.position().outcome().filter(|_| has_just_scored);
    let just_scored = outcome.map(|outcome| record.result_of(outcome));
    let item = |mark: Option<Mark>, name: String, result: GameResult| {
        html! {
            <ScoreItem
                {mark}
                {name}
                count={tally[result]}
                has_just_grown={just_scored == Some(result)}
            />
        }
    };
    let side = |mark: Mark, result| {
        // Names belong to marks. A person who plays alone keeps one tally, with either mark.
        let friends_name = record.friend().map(|it| it.name.clone()).filter(|it| !it.is_empty());
        let name = match setup.opponent {
            _ if setup.you() == Some(mark) => t!("score.you"),
            OpponentKind::Computer => t!("score.computer"),
            OpponentKind::Friend => friends_name.unwrap_or_else(|| t!("score.friend")),
            OpponentKind::Person => {
                store.settings().name(mark).map_or_else(|| t!("score.player", mark), String::from)
            }
        };
        item(Some(mark), name, result)
    };
    html! {
        <ul class="score" aria-label={t!("score.name")}>
            { side(setup.home_side(), GameResult::Win) }
            { item(None, t!("score.draws"), GameResult::Draw) }
            { side(setup.home_side().other(), GameResult::Loss) }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct ScoreItemProps {
    name: AttrValue,
    count: u32,
    mark: Option<Mark>,
    has_just_grown: bool,
}

#[component]
fn ScoreItem(ScoreItemProps { name, count, mark, has_just_grown }: &ScoreItemProps) -> Html {
    html! {
        <li class={classes!(mark.map(<&str>::from), has_just_grown.then_some("grown"))}>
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
