mod backup;
mod game_item;

use yew::prelude::*;

use crate::library::PAST_GAMES_KEPT;
use crate::state::{Action, Event, Unreadable};
use crate::ui::damage_buttons::DamageButtons;
use crate::ui::hooks::ShareRequest;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, Icon, Text};
use crate::words::{self, t};
use backup::BackupControls;
use game_item::GameItem;

#[derive(Properties, PartialEq)]
pub(super) struct MyGamesProps {
    pub(super) onshare: Callback<ShareRequest>,
}

#[component]
pub(super) fn MyGames(MyGamesProps { onshare }: &MyGamesProps) -> Html {
    let store = use_store();
    let games = store.library.listed();
    let heading = match store.mode.event {
        // A sheet may be covering the status line.
        Event::LinkCopied | Event::SnapshotCopied | Event::SnapshotShared => words::event(&store),
        _ if games.is_empty() => t!("games.none"),
        _ => t!("games.count", count = games.len()),
    };
    html! {
        <>
            <div class="games-head">
                <Text class="note" text={heading} />
                if store.can_undo_remove() {
                    <Button
                        icon={Icon::Undo}
                        label={t!("games.undo-remove")}
                        takes_focus={ButtonFocus::IfLost}
                        onclick={store.on(Action::UndoRemove)}
                    />
                }
            </div>
            <ul class="games scrolls" aria-label={t!("games.name")}>
                // The items do not read the context, so a move renders only its own game's.
                for record in games {
                    <GameItem
                        key={record.id.to_string()}
                        is_in_play={record.id == store.record().id}
                        record={&record}
                        onaction={store.sender()}
                        {onshare}
                    />
                }
            </ul>
            <p class="note">{ t!("games.limit", limit = PAST_GAMES_KEPT) }</p>
            <BackupControls />
            if store.mode.unreadable != Unreadable::None {
                <p class="note">{ t!("damage.about") }</p>
                <div class="buttons">
                    <DamageButtons />
                </div>
            }
        </>
    }
}
