use gloo::utils::document;
use noughts::Game;
use yew::prelude::*;

use crate::state::play::Action;
use crate::ui::parts::{MoveEntry, Stepper, pill};
use crate::ui::sender::Sender;
use crate::ui::widgets::{ButtonFocus, focus_element, text};
use crate::words::{self, t};

/// The move list of a wide screen. It is always in view, so its heading is a button that focuses
/// the current move.
pub(super) fn beside_board(game: &Game, send: &Sender) -> Html {
    let to_current = |_| {
        focus_element(document().query_selector(".side-moves [aria-current]").ok().flatten());
    };
    html! {
        <div class="side-moves">
            <button type="button" class="title" onclick={to_current}>{ text(t!("panel.moves")) }</button>
            <MoveList game={game.clone()} is_beside_board=true send={send.clone()} />
            if !game.moves().is_empty() {
                { pill(t!("study.name"), send, Action::Study) }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct MoveListProps {
    pub(super) game: Game,
    #[prop_or_default]
    pub(super) takes_focus: ButtonFocus,
    /// The list is always in view, so it takes one tab stop, and the arrow keys only while it has
    /// the focus.
    #[prop_or_default]
    pub(super) is_beside_board: bool,
    pub(super) send: Sender,
}

/// Each entry shows the position after its move.
#[component]
pub(super) fn MoveList(props: &MoveListProps) -> Html {
    let &MoveListProps { ref game, takes_focus, is_beside_board, ref send } = props;
    let onchoose = use_memo((), |()| send.with(Action::GoTo));
    let entry = |cursor: usize| match cursor.checked_sub(1) {
        Some(index) => words::move_entry(game, index),
        None => t!("moves.start"),
    };
    html! {
        <Stepper
            can_go_back={game.cursor() > 0}
            can_go_on={game.has_undone_moves()}
            {takes_focus}
            arrows_within={is_beside_board.then_some(".side-moves")}
            send={send.clone()}
        >
            <ol class="moves scrolls" aria-label={t!("panel.moves")}>
                for index in 0..=game.moves().len() {
                    // Yew pairs unkeyed children from the end, so a move would rewrite them all.
                    <MoveEntry
                        key={index}
                        {index}
                        text={entry(index)}
                        is_current={index == game.cursor()}
                        is_tab_stop={!is_beside_board || index == game.cursor()}
                        onchoose={&*onchoose}
                    />
                }
            </ol>
        </Stepper>
    }
}
