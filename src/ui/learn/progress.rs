//! How far the player has come: a bar of steps, and a rating.

use yew::prelude::*;

use crate::learn::Rating;
use crate::ui::widgets::{text, text_as};
use crate::words::learn::difference;
use crate::words::t;

/// A segment for each step, which is filled if the step is done. `current` is an index.
pub(super) fn steps_bar(done: &[bool], current: Option<usize>, label: String) -> Html {
    html! {
        <div class="steps-bar" role="img" aria-label={label}>
            for (index, &is_done) in done.iter().enumerate() {
                <span class={classes!(is_done.then_some("done"), (current == Some(index)).then_some("current"))} />
            }
        </div>
    }
}

/// A rating and its last change, as in "Rating 742 (+12)".
pub(super) fn rating(change @ [before, after]: [Rating; 2]) -> Html {
    let class = if after < before { "fall" } else { "rise" };
    html! {
        <span class="rating">
            { text_as("note", t!("course.rating-name")) }
            { text(format!(" {} ", after.0)) }
            { text_as(class, format!("({})", difference(change))) }
        </span>
    }
}
