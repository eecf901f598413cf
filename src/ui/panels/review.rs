//! The moves of a review, with what it says of them.

use yew::prelude::*;

use super::move_list::MoveEntry;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Text, anchor};
use crate::words::{self, t};

/// Shows nothing until a review is ready.
#[component]
pub(super) fn ReviewPanel() -> Html {
    let store = use_store();
    let onchoose = use_callback(store.sender(), |index, send| send.emit(Action::ReviewMove(index)));
    let Some(review) = store.mode.coaching.review() else { return anchor() };

    let (game, current) = (store.game(), store.shown().cursor());
    let (moves, is_solved) = (game.moves().len(), game.variant().is_solved());
    let remark = |index| words::review_tag(review, index, game.variant());
    // In a long game the mistakes would be lost among the other moves.
    let listed = (0..moves).filter(|&index| is_solved || remark(index).is_some());

    let legend = if is_solved { t!("review.legend.solved") } else { t!("review.legend.estimated") };
    html! {
        <section class="panel review" aria-label={t!("review.name")}>
            <h2>{ t!("review.name") }</h2>
            <p class="note">
                <Text text={legend} />
            </p>
            <ol class="moves scrolls">
                for index in listed {
                    <MoveEntry
                        key={index}
                        {index}
                        text={words::move_entry(game, index)}
                        remark={remark(index)}
                        is_mistake={review.mistake(index).is_some()}
                        is_current={index == current}
                        onchoose={&onchoose}
                    />
                }
            </ol>
        </section>
    }
}
