//! The one owner of the address and the history.
//!
//! The state says where the player is, and this keeps the browser in step with that. When the
//! browser moves by itself, this says where to, and the state follows.

use std::cell::RefCell;
use std::mem;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use gloo::utils::window;

use super::link_entry::LinkEntry;
use crate::library::Timestamp;
use crate::platform::clock;
use crate::platform::history::{self, HistoryEntry};
use crate::state::{HistoryKind, Navigation, PlayRoute, Route};

/// How long to wait for `popstate`. A browser may ignore a request to go back without a word, as
/// Chromium does after 200 in 10 seconds.
const TIMEOUT_MS: Timestamp = 3000;
const RETRY_MS: u32 = 500;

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
    /// The changes that the browser has yet to make, oldest first. They wait while it goes back,
    /// and while it refuses them.
    backlog: Vec<Change>,
    /// While the browser is going back to the backlog's first route: until when that is waited for.
    awaits_popstate_until: Option<Timestamp>,
    /// The time until which a [`Self::go_back`] counts as under way.
    going_back_until: Timestamp,
    /// The timer for the backlog, and what it calls. The player may take no further step.
    retry: Option<Timeout>,
    this: Weak<RefCell<Self>>,
}

struct Change {
    route: Route,
    navigation: Option<Navigation>,
    /// The page is still to be scrolled to its top for it.
    scrolls: bool,
}

impl Router {
    /// Makes the router, and gives the route that the page has been opened at.
    pub(super) fn start() -> (Rc<RefCell<Self>>, Route) {
        let entry = HistoryEntry::current();
        let (route, query) = Route::read_address(&entry.query, &entry.fragment, clock::day());
        let router = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                arrival: entry.clone(),
                entry,
                query,
                foreign_fragment: String::new(),
                stack: Vec::new(),
                link_entry: LinkEntry::default(),
                backlog: Vec::new(),
                awaits_popstate_until: None,
                going_back_until: 0,
                retry: None,
                this: Weak::clone(this),
            })
        });
        let route = router.borrow_mut().arrive(route);
        (router, route)
    }

    /// Makes the browser show `route`, now or as soon as it will.
    pub(super) fn follow(&mut self, route: Route, navigation: Option<Navigation>) {
        let opens_panel = matches!(route, Route::Play(PlayRoute::Board(Some(_))));
        let scrolls = navigation.is_some() && !opens_panel;
        match self.backlog.last_mut() {
            // Of many steps within one entry, only the last needs to be written.
            Some(last)
                if navigation.is_none() && last.route.history_kind() == route.history_kind() =>
            {
                last.route = route;
            }
            _ => self.backlog.push(Change { route, navigation, scrolls }),
        }
        self.catch_up();
    }

    /// Makes the backlog's changes, as far as the browser allows.
    fn catch_up(&mut self) {
        self.awaits_popstate_until.take_if(|until| clock::now() >= *until);
        while !self.backlog.is_empty() && self.awaits_popstate_until.is_none() {
            let change = self.backlog.remove(0);
            if self.go_back_to(&change) {
                self.awaits_popstate_until = Some(clock::now() + TIMEOUT_MS);
                self.backlog.insert(0, Change { navigation: None, scrolls: false, ..change });
            } else if self.write(&change) {
                scroll_if(change.scrolls);
            } else {
                self.backlog.insert(0, change);
                // The screen has opened already, and must not jump when its address follows.
                self.backlog.iter_mut().for_each(|it| scroll_if(mem::take(&mut it.scrolls)));
                break;
            }
        }
        self.retry = self
            .this
            .upgrade()
            .filter(|_| !self.backlog.is_empty())
            .map(|this| clock::timeout(RETRY_MS, move || this.borrow_mut().catch_up()));
    }

    /// Starts to go back to an earlier entry, if that is what `change` calls for.
    fn go_back_to(&mut self, Change { route, navigation, .. }: &Change) -> bool {
        let kind = route.history_kind();
        let Some(index) = self.stack.iter().rposition(|&it| it == kind) else { return false };
        let distance = self.stack.len() - 1 - index;
        // A screen that returns to its parent by itself, as from a puzzle that will not load, also
        // goes back.
        let goes_back = navigation.map_or(distance == 1, |it| it == Navigation::Back);
        let is_going = goes_back && distance > 0 && history::go_back(distance).is_ok();
        if is_going {
            self.stack.truncate(index + 1);
        }
        is_going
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
        if self.awaits_popstate_until.take().is_some() && is_expected {
            self.catch_up();
            return None;
        }
        self.backlog.clear();
        let route = self.arrive(route);
        Some(self.link_entry.arrive(route, &left, &self.entry))
    }

    /// Goes back one entry, and says whether there was one of ours to go to. The state then follows
    /// the browser.
    pub(super) fn go_back(&mut self) -> bool {
        // If the browser has refused the open screen its entry, it is still at the one before.
        let is_behind = self.backlog.iter().any(|it| it.navigation.is_some());
        // A second press must not go back twice.
        if clock::now() >= self.going_back_until
            && self.stack.len() > 1
            && !is_behind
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
        if entry != self.arrival && entry.write(false) {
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
        route.with_note(&self.entry.note)
    }

    /// Adds or replaces an entry, and says whether the browser has allowed that.
    fn write(&mut self, Change { route, navigation, .. }: &Change) -> bool {
        let kind = route.history_kind();
        let is_another = *navigation == Some(Navigation::Push)
            && kind.can_repeat()
            && route.address() != self.entry.fragment;
        // What is opened from a panel takes that panel's entry, since the panel closes.
        let is_new = matches!(navigation, Some(Navigation::Push | Navigation::Back))
            && self.stack.last().is_some_and(|&current| {
                (current != kind || is_another) && current.panel().is_none()
            });
        let kept = match kind {
            HistoryKind::Play => 0,
            _ if is_new => self.stack.len(),
            _ => self.stack.len() - 1,
        };
        let stack = [&self.stack[..kept], &[kind]].concat();
        let fragment = match route {
            Route::Play(_) => self.foreign_fragment.clone(),
            _ => route.address(),
        };
        let (page, query) = (self.entry.page.clone(), self.query.clone());
        let note = match route {
            Route::Play(_) if !is_new => self.link_entry.note(&self.entry),
            _ => route.note(),
        };
        let entry = HistoryEntry { page, query, fragment, state: state_for(&stack), note };
        let is_written = entry == self.entry || entry.write(is_new);
        if is_written {
            (self.entry, self.stack) = (entry, stack);
        }
        is_written
    }
}

fn scroll_if(scrolls: bool) {
    if scrolls {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn state_for(stack: &[HistoryKind]) -> String {
    match stack {
        [HistoryKind::Play] => String::new(),
        _ => stack.iter().map(<&str>::from).collect::<Vec<_>>().join(" "),
    }
}
