//! Everything that the page shows, and the one pure function that changes it: [`State::step`].
//!
//! Each screen has a module here, and none of those imports another. They meet in a [`Route`].

mod action;
mod board;
mod coaching;
mod context;
pub(crate) mod editor;
mod event;
pub(crate) mod games;
mod job;
pub(crate) mod learn;
mod persistence;
pub(crate) mod play;
pub(crate) mod qr;
mod reducer;
mod relay;
mod release;
mod route;
mod screen;
mod sharing;
mod step;
mod storage_status;
pub(crate) mod study;
#[cfg(test)]
pub(crate) mod tests;
mod typed;

use std::rc::Rc;

use fastrand::Rng;
use noughts::Position;

pub(crate) use action::Action;
pub(crate) use board::{Direction, Input, Playable};
pub(crate) use coaching::{Hint, Playback};
pub(crate) use event::{AppEvent, Event, Refusal};
pub(crate) use job::{Answer, Job, PAUSE_MS};
pub(crate) use relay::{Relay, RelayReport, Subscription, Trouble};
pub(crate) use release::ReleaseReport;
pub(crate) use route::{
    HistoryKind, Navigation, Panel, PlayRoute, Route, StudyMode, StudyPart, StudyRoute,
};
pub(crate) use screen::Screen;
pub(crate) use sharing::{LinkOffer, OutgoingLink, ShareAction, ShareMethod, SharePurpose};
pub(crate) use step::{Command, Step};
pub(crate) use storage_status::{
    Notice, SaveFailure, StorageAction, StorageReport, StorageStatus, Unreadable,
};
pub(crate) use typed::{Field, TypingError, TypingErrorKind, parse_typed_move};

use crate::library::Library;
use screen::ScreenCache;

#[derive(Clone, Debug)]
pub(crate) struct State {
    /// The screen that is open.
    pub(crate) screen: Screen,
    /// What is stored, and shared by all tabs.
    pub(crate) library: Library,
    pub(crate) tab: Tab,
    cache: ScreenCache,
}

/// What every screen of this tab shares. None of it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Tab {
    /// There is room for a column of panels beside the board.
    pub(crate) is_wide: bool,
    pub(crate) storage_status: StorageStatus,
    pub(crate) link_offer: Option<LinkOffer>,
    pub(crate) relay: Relay,
    rng: Rng,
    /// Grows whenever a job is cancelled, which tells a late answer from a fresh one.
    revision: u32,
    /// Grows whenever the page changes its language, which outdates any words that were downloaded
    /// or rendered.
    pub(crate) language_revision: u32,
    /// The player has been told that the engine is slow to arrive.
    is_engine_delayed: bool,
    /// The refusal of a link that a newer release may open, until the player does something else.
    link_refusal: Option<Event>,
}

impl State {
    /// A state on the Play screen. `seed` decides every random choice of the reducer's.
    pub(crate) fn new(library: Library, seed: u64) -> Self {
        let play = Rc::new(play::Play::new(&library));
        let tab = Tab {
            is_wide: false,
            storage_status: StorageStatus::default(),
            link_offer: None,
            relay: Relay::default(),
            rng: Rng::with_seed(seed),
            revision: 0,
            language_revision: 0,
            is_engine_delayed: false,
            link_refusal: None,
        };
        Self { screen: Screen::Play(Rc::clone(&play)), library, tab, cache: ScreenCache::new(play) }
    }

    /// Where the player is. Opening it gives this screen again.
    pub(crate) fn route(&self) -> Route {
        self.screen.behaviour().route()
    }

    /// The position on the screen's board, if it has one, and which cells a person may play there.
    pub(crate) fn board(&self) -> Option<(&Position, Playable)> {
        self.screen.behaviour().board(&self.library)
    }

    /// What the computer should be working on.
    pub(crate) fn job(&self) -> Option<Job> {
        let request = self.screen.behaviour().request(&self.library)?;
        Some(Job { revision: self.tab.revision, request })
    }

    /// What the relay should be doing for this tab.
    pub(crate) fn subscription(&self) -> Option<Subscription> {
        self.tab.relay.subscription(&self.library)
    }
}
