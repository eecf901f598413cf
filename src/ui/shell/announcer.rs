//! Speaking through the page's one live region.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use web_sys::Element;

use crate::platform::clock;
use crate::state::{AppEvent, Event, State};
use crate::ui::widgets::is_focus_in;
use crate::words;

/// Orca drops a live message that arrives among more than 50 other changes, and a cell that opens
/// or closes makes two. So a message waits for a change of more cells than this to pass.
const FLOOD_CELLS: usize = 20;
const FLOOD_MS: u32 = 550;

/// Writes to the live region. That is in `index.html`, outside Yew, because it must be there before
/// its first message.
pub(super) struct Announcer(Rc<RefCell<Queue>>);

struct Queue {
    region: Element,
    /// The last announcement, for a player who asks to hear it again.
    latest: String,
    playable_cells: usize,
    /// What is waiting to be said, in order.
    held: Vec<String>,
    timer: Option<Timeout>,
    has_padded: bool,
}

impl Announcer {
    pub(super) fn new() -> Option<Self> {
        let region = document().get_element_by_id("announcer")?;
        region.set_class_name("for-the-ear");
        let (latest, held) = Default::default();
        let queue =
            Queue { region, latest, playable_cells: 0, held, timer: None, has_padded: false };
        Some(Self(Rc::new(RefCell::new(queue))))
    }

    /// Says what has happened in the step that led to `state`. With no events, that is nothing.
    pub(super) fn announce(&self, state: &State, events: &[Event]) {
        let mut queue = self.0.borrow_mut();
        match events {
            [] => return,
            [Event::App(AppEvent::Repeat)] => {}
            _ => queue.latest = words::spoken(state, events),
        }
        let announcement = queue.latest.clone();
        queue.held.push(announcement);

        let playable = state.board().map_or(0, |(position, playable)| {
            position.squares().filter(|&at| playable.check(position, at).is_ok()).count()
        });
        let changed_cells = mem::replace(&mut queue.playable_cells, playable).abs_diff(playable);
        // A third message means that the player is pressing on, and will wait no longer.
        let must_wait = match queue.held.len() {
            1 => changed_cells > FLOOD_CELLS && is_keyboard_in_use(),
            2 => true,
            _ => false,
        };
        let later = Rc::clone(&self.0);
        queue.timer =
            must_wait.then(|| clock::timeout(FLOOD_MS, move || later.borrow_mut().speak()));
        if !must_wait {
            queue.speak();
        }
    }
}

impl Queue {
    fn speak(&mut self) {
        // A live region speaks only when its text changes, so a repeat must differ by a space.
        self.has_padded = !self.has_padded;
        let padding = if self.has_padded { "\u{a0}" } else { "" };
        // One text node, or NVDA reads the region once for each.
        self.region.set_text_content(Some(&(mem::take(&mut self.held).join(" ") + padding)));
    }
}

/// Orca is worked by keyboard, so messages for a player who taps or clicks need not wait.
fn is_keyboard_in_use() -> bool {
    is_focus_in(":focus-visible")
}
