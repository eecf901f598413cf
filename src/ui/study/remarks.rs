use std::rc::Rc;

use noughts::Game;
use noughts_coach::Review;
use yew::prelude::*;

use crate::state::study::Action;
use crate::ui::parts::MoveEntry;
use crate::ui::sender::Sender;
use crate::ui::widgets::note;
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct RemarksProps {
    pub(super) review: Rc<Review>,
    pub(super) game: Game,
    pub(super) send: Sender,
}

/// The moves of a review, with what it says of them.
#[component]
pub(super) fn Remarks(RemarksProps { review, game, send }: &RemarksProps) -> Html {
    let onchoose = use_memo((), |()| send.with(Action::GoTo));
    let is_solved = game.variant().is_solved();
    let remarks = (0..game.moves().len())
        .map(|index| (index, words::study::review_tag(review, game, index)))
        // In a long game the mistakes would be lost among the other moves.
        .filter(|(_, remark)| is_solved || remark.is_some());
    let legend = if is_solved { t!("review.legend.solved") } else { t!("review.legend.estimated") };
    html! {
        <section class="panel review" aria-label={t!("review.name")}>
            <ol class="moves scrolls">
                for (index, remark) in remarks {
                    <MoveEntry
                        key={index}
                        {index}
                        text={words::move_entry(game, index)}
                        {remark}
                        is_mistake={review.mistake(index).is_some()}
                        is_current={index == game.cursor()}
                        onchoose={&*onchoose}
                    />
                }
            </ol>
            { note(legend) }
        </section>
    }
}
