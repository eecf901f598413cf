use std::rc::Rc;

use fnv::FnvHashSet;
use web_sys::Element;
use yew::prelude::*;

use super::item::GameItem;
use crate::library::{GameId, GameRecord, Part};
use crate::platform::clock;
use crate::state::games::RowButton;
use crate::ui::hooks::use_timeout;
use crate::ui::sender::Sender;
use crate::ui::widgets::{all_within, focus_element, scroll_to};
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
    /// The button that gets the focus back. Its row is drawn at once, however far down it is.
    pub(super) left_by: Option<(GameId, RowButton)>,
    pub(super) send: Sender,
}

#[component]
pub(super) fn GameList(props: &GameListProps) -> Html {
    let GameListProps { games, send, .. } = props;
    let list = use_node_ref();
    let way_back = props
        .left_by
        .and_then(|(id, button)| Some((games.iter().position(|it| it.id == id)?, button)));
    use_effect_with(list.clone(), move |list| {
        let button = way_back.and_then(|(row, button)| find(list, row, button));
        focus_element(button.clone());
        // The browser goes on to restore its old scroll position, and the row may have moved since.
        let timer = button.map(|it| clock::timeout(0, move || scroll_to(&it)));
        move || drop(timer)
    });
    let drawn = use_state(|| BATCH + way_back.map_or(0, |(row, _)| row));
    let (draw, next) = (drawn.setter(), *drawn + BATCH);
    use_timeout(
        (*drawn < games.len()).then_some(next),
        PAUSE_MS,
        (move |()| draw.set(next)).into(),
    );
    html! {
        <ul ref={list} class="games" aria-label={t!("games.name")}>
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

/// `RowButton` lists the buttons in the order in which a row draws them.
fn find(list: &NodeRef, row: usize, button: RowButton) -> Option<Element> {
    let rows = all_within(&list.cast()?, "li");
    all_within(rows.get(row)?, "button").into_iter().nth(button as usize)
}
