use std::rc::Rc;

use yew::prelude::*;

use crate::library::GameRecord;
use crate::platform::clock;
use crate::state::games::Action;
use crate::ui::board::thumbnail;
use crate::ui::hooks::use_has_come_near;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, entry, sprite, text, text_as};
use crate::words::games::{dated, game_title, status_of};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct GameItemProps {
    pub(super) record: Rc<GameRecord>,
    pub(super) is_in_play: bool,
    pub(super) is_unsaved: bool,
    pub(super) is_eager: bool,
    pub(super) send: Sender,
}

/// One game in the list. Its drawings, which are most of its elements, are added only once it is
/// near the view.
#[component]
pub(super) fn GameItem(props: &GameItemProps) -> Html {
    let GameItemProps { record, is_in_play, is_unsaved, send, .. } = props;
    let item = use_node_ref();
    let is_near = use_has_come_near(&item) || props.is_eager;
    let tool = |icon: Icon, label: String, action: Action| {
        html! {
            <button type="button" class="wordless" aria-label={label} onclick={send.on(action)}>
                { is_near.then(|| sprite(icon)) }
            </button>
        }
    };
    let (id, game) = (record.id, record.as_listed());
    let status = status_of(record, game.position());
    let content = html! {
        <>
            { is_near.then(|| thumbnail(game.position())) }
            <span>
                { text_as("title", game_title(record)) }
                { text(t!("games.summary", count = game.cursor(), status)) }
                { text_as("note", dated(record, clock::format_date(record.date))) }
                { is_unsaved.then(|| text_as("warning", t!("games.not-saved"))) }
            </span>
        </>
    };
    html! {
        <li ref={item}>
            { entry("pictured", *is_in_play, send.on(Action::Resume(id)), content) }
            <div class="tools">
                { tool(Icon::Review, t!("games.review"), Action::Review(id)) }
                { tool(Icon::Share, t!("games.share"), Action::Share(id)) }
                { tool(Icon::Remove, t!("games.remove"), Action::Remove(id)) }
            </div>
        </li>
    }
}
