use std::rc::Rc;

use yew::prelude::*;

use crate::library::{GameId, GameRecord, Unscored};
use crate::platform::clock;
use crate::state::Action;
use crate::ui::board::Thumbnail;
use crate::ui::hooks::ShareRequest;
use crate::ui::widgets::{Button, ButtonKind, Icon, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct GameItemProps {
    pub(super) record: Rc<GameRecord>,
    pub(super) is_in_play: bool,
    pub(super) onaction: Callback<Action>,
    pub(super) onshare: Callback<ShareRequest>,
}

#[component]
pub(super) fn GameItem(
    GameItemProps { record, is_in_play, onaction, onshare }: &GameItemProps,
) -> Html {
    let (id, game) = (record.id, record.as_listed());
    let (moves, standing) = (game.cursor(), words::standing(record, game.position()));
    let date = clock::format_date(record.date);
    let date = match record.scoring.reason() {
        None => date,
        Some(Unscored::Practice) => t!("games.date.practice", date),
        Some(Unscored::OpponentChanged | Unscored::ArrivedFinished | Unscored::StandIn) => {
            t!("games.date.unscored", date)
        }
    };
    let send = |action: fn(GameId) -> Action| onaction.reform(move |_| action(id));
    let share = onshare.reform(move |_| ShareRequest::Snapshot(id, moves));
    let tool = |icon: Icon, label: String, onclick: Callback<MouseEvent>| {
        html! { <Button kind={ButtonKind::Plain} {icon} icon_only=true {label} {onclick} /> }
    };
    html! {
        <li>
            <button
                type="button"
                class="entry pictured"
                aria-current={is_in_play.then_some("true")}
                onclick={send(Action::Resume)}
            >
                <Thumbnail position={game.position().clone()} />
                <span>
                    <Text class="title" text={words::game_title(record)} />
                    <Text text={t!("games.summary", count = moves, standing)} />
                    <Text class="note" text={date} />
                </span>
            </button>
            <div class="tools">
                { tool(Icon::Review, t!("games.review"), send(Action::Review)) }
                { tool(Icon::Share, t!("games.share"), share) }
                { tool(Icon::Remove, t!("games.remove"), send(Action::Remove)) }
            </div>
        </li>
    }
}
