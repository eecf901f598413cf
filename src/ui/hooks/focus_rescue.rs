use std::mem;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

use super::listeners::use_listeners;
use crate::state::Screen;
use crate::ui::widgets::{all_within, focus_element, is_focus_lost};

/// Where the focus goes: an open sheet, or else the board.
const HOMES: [&str; 2] = [".sheet", ".cell[tabindex='0']"];
/// The list that a screen has in place of a board.
const LANDING: &str = ".landing";
/// The lists whose buttons keep their order while the player is away. My games' do not, so that
/// list finds its row again by itself. A set's result may be another pupil's by then.
const STEADY_LISTS: &str = ".learn-menu:not(.set)";

/// The button of a list that last had the focus. It goes by number, since the list is made anew.
struct SavedFocus {
    list: Element,
    index: usize,
}

impl SavedFocus {
    fn of(button: &Element) -> Option<Self> {
        let list = button.closest(STEADY_LISTS).ok()??;
        let index = all_within(&list, "button").iter().position(|it| it == button)?;
        Some(Self { list, index })
    }

    /// Whether this was saved in `list`, or in an earlier render of the same list.
    fn is_for(&self, list: &Element) -> bool {
        self.list.class_name() == list.class_name()
    }

    /// The button at the saved index in `list`, if that list has been rendered anew.
    fn find_in(&self, list: &Element) -> Option<Element> {
        all_within(list, "button").into_iter().nth(self.index).filter(|_| self.list != *list)
    }
}

/// The saved focus of each list on the way to where the player is.
#[derive(Default)]
struct FocusStack(Vec<SavedFocus>);

impl FocusStack {
    /// Takes the focus that was saved for `list`, and forgets that of the lists which it led to.
    fn return_to(&mut self, list: &Element) -> Option<SavedFocus> {
        let index = self.0.iter().position(|saved| saved.is_for(list))?;
        self.0.drain(index..).next()
    }

    fn mark(&mut self, saved: SavedFocus) {
        self.return_to(&saved.list);
        self.0.push(saved);
    }
}

/// Where the focus and the player last were.
struct FocusHistory {
    focused: Option<Element>,
    screen: mem::Discriminant<Screen>,
    stack: FocusStack,
}

/// Moves the focus to a sheet, a list or the board when a render removes the focused control, or
/// another screen opens. A new control that has taken the focus keeps it.
#[hook]
pub(crate) fn use_focus_rescue(screen: &Screen) {
    let history = use_mut_ref(|| FocusHistory {
        focused: None,
        screen: mem::discriminant(screen),
        stack: FocusStack::default(),
    });
    let recorded = history.clone();
    use_listeners(Box::new(move || {
        vec![EventListener::new(&window(), "focusin", move |event| {
            let mut history = recorded.borrow_mut();
            history.focused = event.target_dyn_into();
            if let Some(saved) = history.focused.as_ref().and_then(SavedFocus::of) {
                history.stack.mark(saved);
            }
        })]
    }));

    let (is_at_root, screen) = (matches!(screen, Screen::Play(_)), mem::discriminant(screen));
    use_effect(move || {
        let mut history = history.borrow_mut();
        // Back on Play the saved focus is cleared, so a list entered afresh opens at its top.
        if is_at_root {
            history.stack = FocusStack::default();
        }
        let is_removed = history.focused.take_if(|it| !it.is_connected()).is_some();
        if (mem::replace(&mut history.screen, screen) != screen || is_removed) && is_focus_lost() {
            let list = find(LANDING);
            let saved = list.as_ref().and_then(|list| history.stack.return_to(list));
            // Moving the focus updates the history, so the borrow must end first.
            drop(history);
            match list {
                Some(list) => land_in(&list, saved),
                None => focus_element(HOMES.into_iter().find_map(find)),
            }
        }
    });
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn land_in(list: &Element, saved: Option<SavedFocus>) {
    if let Some(button) = saved.and_then(|it| it.find_in(list)) {
        return focus_element(Some(button));
    }
    // To bring a long list into view, the browser would scroll Back to game off the top.
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = list.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}
