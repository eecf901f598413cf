//! Back and Forward over a link that was opened in this tab.
//!
//! The link leaves the address once it is read, so its entry looks just like the one before it. It
//! therefore notes two games: the one from before any link, and its own.

use crate::library::GameRecord;
use crate::platform::history::HistoryEntry;
use crate::state::{PlayRoute, Route};

#[derive(Default)]
pub(super) struct LinkEntry {
    /// The game in play, as `ID/GAME`.
    game: String,
    /// The game from before any link, until it has been written to the entry just arrived at.
    before: Option<String>,
}

impl LinkEntry {
    pub(super) fn set_game(&mut self, record: &GameRecord) {
        self.game = format!("{}/{}", record.id, <&str>::from(record.game.variant()));
    }

    /// What `entry` should note now. That is nothing unless it is a link's.
    pub(super) fn note(&mut self, entry: &HistoryEntry) -> String {
        let before = self.before.take().or(games(entry).map(|(before, _)| before.to_owned()));
        before.map(|before| format!("{before} {}", self.game)).unwrap_or_default()
    }

    /// Gives the route to open after a move from `left` to `entry`, whose address names `route`.
    pub(super) fn arrive(
        &mut self,
        route: Route,
        left: &HistoryEntry,
        entry: &HistoryEntry,
    ) -> Route {
        let before = games(left).map(|(before, _)| before);
        let is_step = [left, entry].iter().all(|it| it.state.is_empty() && it.fragment.is_empty());
        let own = games(entry).map(|(_, own)| own);
        if matches!(route, Route::Play(PlayRoute::Link(_))) || (is_step && own.is_some()) {
            self.before = Some(before.unwrap_or(&self.game).to_owned());
        }
        own.or(before).filter(|_| is_step).and_then(return_to).unwrap_or(route)
    }
}

fn games(entry: &HistoryEntry) -> Option<(&str, &str)> {
    entry.note.split_once(' ')
}

fn return_to(game: &str) -> Option<Route> {
    let (id, variant) = game.split_once('/')?;
    Some(Route::Play(PlayRoute::Return(id.parse().ok()?, variant.parse().ok()?)))
}
