use std::hint::black_box;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::rules::Square;
use crate::state::{Action, State, save};
use crate::ui::Store;
use crate::words;

/// Browsers compile each wasm function when it is first called, which would make the first tap
/// the slowest by far. So once the page is up, this plays a move on a copy and renders once more.
#[hook]
pub(crate) fn use_warm_up(store: &Store) {
    let render_again = use_force_update();
    use_memo((), |()| {
        let copy = Rc::new(State::clone(store));
        Timeout::new(100, move || {
            let moved = copy.after(Action::Play(Square::new(0, 0)));
            black_box((words::status(&moved), save::write(&moved.saved)));
            render_again.force_update();
        })
    });
}
