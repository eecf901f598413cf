//! The Review part: a card, the graph and the moves.

use yew::prelude::*;

use super::graph::graph;
use super::story;
use crate::state::study::{Action, Study};
use crate::ui::store::Store;
use crate::words::t;

pub(super) fn review(study: &Study, moves: Html, store: &Store) -> Html {
    let (send, review) = (&store.send, study.review());
    let track = match review.map(|it| (it, it.progress)) {
        Some((review, None)) => graph(review, study.game(), study.story(), send.with(Action::GoTo)),
        Some((_, Some(percent))) => html! {
            <progress aria-label={t!("review.progress")} value={percent.to_string()} max="100" />
        },
        None => html! { <div class="no-track" /> },
    };
    html! {
        <key="review">
            { story(study, track, store) }
            <div class="move-list">{ moves }</div>
        </>
    }
}
