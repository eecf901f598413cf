//! The My games screen.

mod backup;
mod filters;
mod item;
mod list;

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{damage_buttons, link_field, offer_buttons, screen_bar};
use super::status_panel::status_line;
use super::store::ScreenProps;
use super::widgets::{Button, ButtonFocus, Icon, note, text};
use crate::state::Unreadable;
use crate::state::games::{Action, Games};
use crate::words::{self, t};
use backup::BackupButtons;
use filters::filters;
use list::GameList;

/// Every game that the player has moved in, and the ways to keep them.
#[component]
pub(super) fn GamesScreen(ScreenProps { screen: games, store }: &ScreenProps<Games>) -> Html {
    let (library, tab, send) = (&store.state.library, &store.state.tab, &store.send);
    let unsaved = tab.storage_status.failure.as_ref().map(|failure| Rc::clone(&failure.unsaved));
    let has_games = library.records().any(|record| record.has_begun());
    // An empty list has room for the backups, which stay open when Restore has filled it.
    let is_open = use_state_eq(|| !has_games);
    let shows_backups = *is_open || !has_games;
    let toggle = html! {
        <button
            type="button"
            class="pill opens-backups"
            aria-expanded={if shows_backups { "true" } else { "false" }}
            aria-controls="backups"
            onclick={move |_| is_open.set(!shows_backups)}
        >
            { text(t!("button.backups")) }
        </button>
    };
    html! {
        <div class={classes!("parts", "list-screen", store.refusal_class())}>
            { screen_bar(t!("panel.games"), if has_games { toggle } else { Html::default() }, store) }
            <div class="my-games landing" tabindex="-1">
                // The status stays in view, since it reports what is done anywhere down the list.
                <div class="games-head">
                    { status_line(words::games::status(games, &store.state, store.latest.as_ref())) }
                    if library.trash().next().is_some() {
                        <Button
                            icon={Icon::Undo}
                            label={t!("games.undo-remove")}
                            takes_focus={ButtonFocus::IfLost}
                            onclick={send.on(Action::UndoRemove)}
                        />
                    }
                    { link_field(tab.link_offer.as_ref(), send) }
                    { offer_buttons(tab.link_offer.as_ref(), false, send) }
                </div>
                // These come before the list, which may be thousands of games long.
                <div id="backups" class="backups" hidden={!shows_backups}>
                    { note(t!("backup.about")) }
                    <BackupButtons offers_download={games.offers_download} send={send.clone()} />
                </div>
                if tab.storage_status.unreadable != Unreadable::None {
                    <div class="damage">
                        { note(t!("damage.about")) }
                        <div class="buttons">{ damage_buttons(&tab.storage_status.unreadable, send) }</div>
                    </div>
                }
                if has_games {
                    { filters(games.filter, send) }
                }
                // With a new key, another filter starts again with the first batch of rows.
                <GameList
                    key={games.filter.variant.map_or("", <&str>::from).to_owned() + games.filter.stage.into()}
                    games={games.shown(library)}
                    in_play={library.current().id}
                    unsaved={unsaved.unwrap_or_default()}
                    left_by={games.left_by}
                    send={send.clone()}
                />
            </div>
        </div>
    }
}
