use yew::prelude::*;

use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::Text;
use crate::words::{self, t};

/// Each entry shows the position after its move.
#[component]
pub(super) fn MoveList() -> Html {
    let store = use_store();
    let game = store.game();
    let onchoose = use_callback(store.sender(), |cursor, send| send.emit(Action::GoTo(cursor)));
    let text = |cursor: usize| match cursor.checked_sub(1) {
        Some(index) => words::move_entry(game, index),
        None => t!("moves.start"),
    };
    html! {
        <div class="moves">
            <ol>
                for index in 0..=game.moves().len() {
                    // Yew pairs unkeyed children from the end, so a move would rewrite them all.
                    <MoveEntry
                        key={index}
                        {index}
                        text={text(index)}
                        is_current={index == game.cursor()}
                        onchoose={&onchoose}
                    />
                }
            </ol>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct MoveEntryProps {
    pub(super) index: usize,
    pub(super) text: AttrValue,
    #[prop_or_default]
    pub(super) remark: Option<String>,
    pub(super) is_current: bool,
    /// Is given `index`.
    pub(super) onchoose: Callback<usize>,
}

#[component]
pub(super) fn MoveEntry(props: &MoveEntryProps) -> Html {
    let index = props.index;
    html! {
        <li>
            <button
                type="button"
                class="entry"
                aria-current={props.is_current.then_some("step")}
                onclick={props.onchoose.reform(move |_| index)}
            >
                <Text text={&props.text} />
                if let Some(remark) = &props.remark {
                    <strong>
                        <Text text={remark.clone()} />
                    </strong>
                }
            </button>
        </li>
    }
}
