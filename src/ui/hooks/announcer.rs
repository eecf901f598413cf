//! Speaking through the page's one live region.

use std::mem;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::state::State;
use crate::words;

/// Orca drops a live message that arrives among more than 50 other changes, and a cell that opens
/// or closes makes two. So a message waits for a change of more cells than this to pass.
const FLOOD_CELLS: usize = 20;
const FLOOD_MS: u32 = 550;

#[derive(Default)]
struct Announcer {
    playable_cells: usize,
    /// What is waiting to be said, in order.
    held: Vec<String>,
    timer: Option<Timeout>,
    has_padded: bool,
}

impl Announcer {
    fn speak(&mut self, region: &Element) {
        // A live region speaks only when its text changes, so a repeat must differ by a space.
        self.has_padded = !self.has_padded;
        let padding = if self.has_padded { "\u{a0}" } else { "" };
        // One text node, or NVDA reads the region once for each.
        region.set_text_content(Some(&(self.held.join(" ") + padding)));
        self.held.clear();
    }
}

/// `region` is in `index.html`, because a live region must be there before its first message.
/// Only a player with a keyboard may be using Orca, so nobody else's messages are held.
#[hook]
pub(crate) fn use_announcer(
    region: &Element,
    state: &State,
    playable_cells: usize,
    has_keyboard: bool,
) {
    let announcer = use_mut_ref(Announcer::default);
    let (region, count) = (region.clone(), state.mode.events + state.mode.repeats);
    use_effect_with((words::spoken(state), count), move |(text, _)| {
        let mut now = announcer.borrow_mut();
        let changed_cells =
            mem::replace(&mut now.playable_cells, playable_cells).abs_diff(playable_cells);
        now.held.push(text.clone());
        // A third message means that the player is pressing on, and will wait no longer.
        let must_wait = match now.held.len() {
            1 => has_keyboard && changed_cells > FLOOD_CELLS,
            2 => true,
            _ => false,
        };
        if must_wait {
            let later = Rc::clone(&announcer);
            now.timer = Some(Timeout::new(FLOOD_MS, move || later.borrow_mut().speak(&region)));
        } else {
            now.timer = None;
            now.speak(&region);
        }
    });
}
