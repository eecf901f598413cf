use std::rc::Rc;

use yew::prelude::*;

use crate::library::GameRecord;
use crate::platform::clock;
use crate::state::games::Action;
use crate::ui::board::thumbnail;
use crate::ui::hooks::use_language;
use crate::ui::parts::icon_button;
use crate::ui::store::Sender;
use crate::ui::widgets::{Icon, text, text_as};
use crate::words::games::{dated, game_title, standing};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct GameItemProps {
    pub(super) record: Rc<GameRecord>,
    pub(super) is_in_play: bool,
    pub(super) is_unsaved: bool,
    pub(super) send: Sender,
}

#[component]
pub(super) fn GameItem(
    GameItemProps { record, is_in_play, is_unsaved, send }: &GameItemProps,
) -> Html {
    use_language();
    let (id, game) = (record.id, record.as_listed());
    let standing = standing(record, game.position());
    html! {
        <li>
            <button
                type="button"
                class="entry pictured"
                aria-current={is_in_play.then_some("true")}
                onclick={send.on(Action::Resume(id))}
            >
                { thumbnail(game.position()) }
                <span>
                    { text_as("title", game_title(record)) }
                    { text(t!("games.summary", count = game.cursor(), standing)) }
                    { text_as("note", dated(record, clock::format_date(record.date))) }
                    { is_unsaved.then(|| text_as("warning", t!("games.not-saved"))) }
                </span>
            </button>
            <div class="tools">
                { icon_button(Icon::Review, t!("games.review"), send.on(Action::Review(id))) }
                { icon_button(Icon::Share, t!("games.share"), send.on(Action::Share(id))) }
                { icon_button(Icon::Remove, t!("games.remove"), send.on(Action::Remove(id))) }
            </div>
        </li>
    }
}
