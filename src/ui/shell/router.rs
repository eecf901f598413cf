//! The one owner of the address and the history.
//!
//! The state says where the player is, and this keeps the browser in step with that. When the
//! browser moves by itself, this says where to, and the state follows.

use std::mem;

use gloo::utils::window;

use super::link_entry::LinkEntry;
use crate::library::Timestamp;
use crate::platform::clock;
use crate::platform::history::{self, HistoryEntry};
use crate::state::{HistoryKind, Navigation, PlayRoute, Route};

/// How long to wait for `popstate`. A browser may ignore a request to go back without a word, as
/// Chromium does after 200 in 10 seconds.
const TIMEOUT_MS: Timestamp = 3000;

/// The `history.state` of a link that has been loaded again, for a newer release to open.
const REOPENED: &str = "reopened";

pub(super) struct Router {
    /// The browser's current entry, as it was last read or written.
    entry: HistoryEntry,
    /// The entry that the player last came to, before any link was taken off it.
    arrival: HistoryEntry,
    /// What every entry's query should be. One that Back comes to may still have an older one.
    query: String,
    /// A fragment that means nothing to us, which Play leaves as it is.
    foreign_fragment: String,
    /// The history's entries from Play's to the current one. It is kept in `history.state`, so that
    /// it outlasts a reload.
    stack: Vec<HistoryKind>,
    pub(super) link_entry: LinkEntry,
    backlog: Option<Backlog>,
    /// The time until which a [`Self::go_back`] counts as under way.
    going_back_until: Timestamp,
}

/// The routes that wait for the browser to finish going back.
struct Backlog {
    routes: Vec<(Route, Option<Navigation>)>,
    deadline: Timestamp,
}

impl Router {
    /// Makes the router, and gives the route that the page has been opened at.
    pub(super) fn start() -> (Self, Route) {
        let entry = HistoryEntry::current();
        let (route, query) = Route::read_address(&entry.query, &entry.fragment, clock::day());
        let mut router = Self {
            arrival: entry.clone(),
            entry,
            query,
            foreign_fragment: String::new(),
            stack: Vec::new(),
            link_entry: LinkEntry::default(),
            backlog: None,
            going_back_until: 0,
        };
        let route = router.arrive(route);
        (router, route)
    }

    /// Makes the browser show `route`.
    pub(super) fn follow(&mut self, route: Route, navigation: Option<Navigation>) {
        match &mut self.backlog {
            Some(backlog) if clock::now() < backlog.deadline => {
                return backlog.routes.push((route, navigation));
            }
            _ => self.backlog = None,
        }
        let (kind, current) = (route.history_kind(), self.stack.last().copied());
        let earlier =
            self.stack.iter().rposition(|&it| it == kind).filter(|_| current != Some(kind));
        // A screen that returns to its parent by itself, as from a puzzle that will not load, also
        // goes back.
        let goes_back = |&index: &usize| match navigation {
            Some(navigation) => navigation == Navigation::Back,
            None => index + 2 == self.stack.len(),
        };
        if let Some(index) = earlier.filter(goes_back)
            && history::go_back(self.stack.len() - 1 - index).is_ok()
        {
            self.stack.truncate(index + 1);
            let deadline = clock::now() + TIMEOUT_MS;
            self.backlog = Some(Backlog { routes: vec![(route, None)], deadline });
            return;
        }

        // What is opened from a panel takes that panel's entry, since the panel closes.
        let is_another = navigation == Some(Navigation::Push)
            && kind.can_repeat()
            && route.address() != self.entry.fragment;
        let is_new = matches!(navigation, Some(Navigation::Push | Navigation::Back))
            && current.is_some_and(|current| {
                (current != kind || is_another) && current.panel().is_none()
            });
        self.write(&route, is_new);
        if navigation.is_some() && !matches!(route, Route::Play(PlayRoute::Board(Some(_)))) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    /// Handles `popstate`. Gives the route that the player has gone to, or `None` if the router
    /// itself went back.
    pub(super) fn on_popstate(&mut self) -> Option<Route> {
        let left = mem::replace(&mut self.entry, HistoryEntry::current());
        self.going_back_until = 0;
        let route = Route::read(&self.entry.fragment, clock::day());
        // A pasted link has a route and no state. Play's entry has neither.
        let is_expected = self.entry.state == state_for(&self.stack)
            && route.is_some() != self.entry.state.is_empty();
        match self.backlog.take() {
            Some(backlog) if is_expected => {
                backlog
                    .routes
                    .into_iter()
                    .for_each(|(route, navigation)| self.follow(route, navigation));
                None
            }
            _ => {
                let route = self.arrive(route);
                Some(self.link_entry.arrive(route, &left, &self.entry))
            }
        }
    }

    /// Goes back one entry, and says whether there was one of ours to go to. The state then follows
    /// the browser.
    pub(super) fn go_back(&mut self) -> bool {
        // A second press must not go back twice.
        if clock::now() >= self.going_back_until
            && self.stack.len() > 1
            && history::go_back(1).is_ok()
        {
            self.going_back_until = clock::now() + TIMEOUT_MS;
        }
        clock::now() < self.going_back_until
    }

    /// Loads the page again at the link that the player came by, unless that has been done already:
    /// a host may name a newer release and yet go on serving this one.
    pub(super) fn reopen(&self) {
        let entry = HistoryEntry { state: REOPENED.to_owned(), ..self.arrival.clone() };
        if entry != self.arrival && entry.replace().is_ok() {
            history::reload();
        }
    }

    pub(super) fn drop_query(&mut self, route: Route) {
        self.query.clear();
        self.follow(route, None);
    }

    /// The page's address for a link to share. It has no query, which may hold another site's
    /// tracker.
    pub(super) fn page(&self) -> &str {
        &self.entry.page
    }

    /// Restores the stack from the current entry, and gives the route to open. `route` is what the
    /// entry's address names, if anything.
    fn arrive(&mut self, route: Option<Route>) -> Route {
        self.arrival = self.entry.clone();
        self.foreign_fragment =
            if route.is_none() { self.entry.fragment.clone() } else { String::new() };
        self.stack = self.entry.state.split(' ').filter_map(|kind| kind.parse().ok()).collect();
        let panel = self.stack.last().and_then(|kind| kind.panel());
        let route = route.unwrap_or(Route::Play(PlayRoute::Board(panel)));
        if self.stack.last() != Some(&route.history_kind()) {
            self.stack = vec![route.history_kind()];
        }
        route
    }

    fn write(&mut self, route: &Route, is_new: bool) {
        let kept = match route.history_kind() {
            HistoryKind::Play => 0,
            _ if is_new => self.stack.len(),
            _ => self.stack.len() - 1,
        };
        let stack = [&self.stack[..kept], &[route.history_kind()]].concat();
        let fragment = match route {
            Route::Play(_) => self.foreign_fragment.clone(),
            _ => route.address(),
        };
        let (page, query) = (self.entry.page.clone(), self.query.clone());
        let note = if is_new { String::new() } else { self.link_entry.note(&self.entry) };
        let entry = HistoryEntry { page, query, fragment, state: state_for(&stack), note };
        // If the browser refuses, the next step tries again.
        if entry == self.entry || if is_new { entry.push() } else { entry.replace() }.is_ok() {
            (self.entry, self.stack) = (entry, stack);
        }
    }
}

fn state_for(stack: &[HistoryKind]) -> String {
    match stack {
        [HistoryKind::Play] => String::new(),
        _ => stack.iter().map(<&str>::from).collect::<Vec<_>>().join(" "),
    }
}
