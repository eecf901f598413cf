//! Speaking through the page's one live region.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use web_sys::Element;

use crate::state::State;
use crate::words;

/// Orca drops a live message that arrives among more than 50 other changes, and a cell that opens
/// or closes makes two. So a message waits for a change of more cells than this to pass.
const FLOOD_CELLS: usize = 20;
const FLOOD_MS: u32 = 550;

/// The region is in `index.html`, outside Yew, because it must be there before its first message.
#[derive(Clone)]
pub(super) struct Announcer(Rc<RefCell<Queue>>);

struct Queue {
    region: Element,
    /// The latest announcement, and its number.
    latest: (String, u32),
    playable_cells: usize,
    /// What is waiting to be said, in order.
    held: Vec<String>,
    timer: Option<Timeout>,
    has_padded: bool,
}

impl PartialEq for Announcer {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Announcer {
    /// A page around `root` that has no live region is given one.
    pub(super) fn new(root: &Element) -> Option<Self> {
        let region = document().get_element_by_id("announcer").or_else(|| {
            root.insert_adjacent_html("beforebegin", r#"<div role="status"></div>"#).ok()?;
            root.previous_element_sibling()
        })?;
        region.set_class_name("for-the-ear");
        let (latest, held) = Default::default();
        let queue =
            Queue { region, latest, playable_cells: 0, held, timer: None, has_padded: false };
        Some(Self(Rc::new(RefCell::new(queue))))
    }

    /// Says what `state` has to say, unless that has been said.
    pub(super) fn follow(&self, state: &State) {
        let mut queue = self.0.borrow_mut();
        let announcement = (words::spoken(state), state.mode.events + state.mode.repeats);
        if announcement == queue.latest {
            return;
        }
        queue.held.push(announcement.0.clone());
        queue.latest = announcement;

        let playable =
            state.shown().position().squares().filter(|&at| state.check(at).is_ok()).count();
        let changed_cells = mem::replace(&mut queue.playable_cells, playable).abs_diff(playable);
        // A third message means that the player is pressing on, and will wait no longer.
        let must_wait = match queue.held.len() {
            1 => changed_cells > FLOOD_CELLS && is_keyboard_in_use(),
            2 => true,
            _ => false,
        };
        let later = Rc::clone(&self.0);
        queue.timer = must_wait.then(|| Timeout::new(FLOOD_MS, move || later.borrow_mut().speak()));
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

/// Nobody else can be using Orca, so nobody else's messages are held.
fn is_keyboard_in_use() -> bool {
    document().active_element().is_some_and(|it| it.matches(":focus-visible") == Ok(true))
}
