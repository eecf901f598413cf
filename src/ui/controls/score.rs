use yew::prelude::*;

use crate::library::GameResult;
use crate::rules::Mark;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Sprite, Text};
use crate::words::t;

/// The score against this opponent.
#[component]
pub(crate) fn Score() -> Html {
    let store = use_store();
    let record = store.record();
    let (setup, tally) = (record.setup, store.library.tally(record.pairing()));
    let has_just_scored =
        store.mode.has_just_moved && record.game.is_over() && record.unscored.is_none();
    let just_scored = record.scored.filter(|_| has_just_scored).map(|scored| scored.result);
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
        // Names belong to marks. Against the computer the tally is the person's, with either mark.
        let name = match (setup.computer(), store.settings().name(mark)) {
            (Some(computer), _) if computer == mark => t!("score.computer"),
            (Some(_), _) => t!("score.you"),
            (None, Some(name)) => name.to_owned(),
            (None, None) => t!("score.player", mark),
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
