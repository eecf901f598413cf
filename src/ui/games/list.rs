use std::rc::Rc;

use fnv::FnvHashSet;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::item::GameItem;
use crate::library::{GameId, GameRecord, Part};
use crate::ui::sender::Sender;
use crate::words::t;

/// So many rows are drawn at once, however many follow.
const BATCH: usize = 50;
/// Leaves the browser time to paint and to take a tap between two batches.
const PAUSE_MS: u32 = 30;
/// The first rows fill a tall screen, so they get their pictures without waiting for the observer.
const EAGER_ROWS: usize = 12;

#[derive(Properties, PartialEq)]
pub(super) struct GameListProps {
    pub(super) games: Vec<Rc<GameRecord>>,
    pub(super) in_play: GameId,
    pub(super) unsaved: Rc<FnvHashSet<Part>>,
    /// The game that the player has come back from. Its row is drawn at once, since the focus
    /// returns to it.
    pub(super) visited: Option<GameId>,
    pub(super) send: Sender,
}

#[component]
pub(super) fn GameList(props: &GameListProps) -> Html {
    let GameListProps { games, send, .. } = props;
    let drawn = use_state(|| {
        BATCH + games.iter().position(|it| Some(it.id) == props.visited).unwrap_or_default()
    });
    let draw = drawn.setter();
    use_effect_with((*drawn < games.len()).then_some(*drawn + BATCH), |&next| {
        let timer = next.map(|rows| Timeout::new(PAUSE_MS, move || draw.set(rows)));
        move || drop(timer)
    });
    html! {
        <ul class="games" aria-label={t!("games.name")}>
            for (index, record) in games.iter().take(*drawn).enumerate() {
                <GameItem
                    key={record.id.to_string()}
                    {record}
                    is_in_play={record.id == props.in_play}
                    is_unsaved={props.unsaved.contains(&Part::Game(record.id))}
                    is_eager={index < EAGER_ROWS}
                    send={send.clone()}
                />
            }
        </ul>
    }
}
