use gloo::utils::document;
use noughts::Game;
use yew::prelude::*;

use crate::state;
use crate::state::play::Action;
use crate::ui::parts::{Stepper, icon_pill, moves, pill};
use crate::ui::sender::Sender;
use crate::ui::widgets::{ButtonFocus, Icon, focus_element, text};
use crate::words::t;

/// The move list of a wide screen. It is always in view, so its heading is a button that focuses
/// the current move.
pub(super) fn beside_board(game: &Game, send: &Sender) -> Html {
    let to_current = |_| {
        focus_element(document().query_selector(".side-moves [aria-current]").ok().flatten());
    };
    html! {
        <div class="move-list side-moves">
            <button type="button" class="title" onclick={to_current}>{ text(t!("panel.moves")) }</button>
            <MoveList game={game.clone()} is_beside_board=true send={send.clone()} />
            if !game.moves().is_empty() {
                { pill(t!("study.name"), send, Action::Study) }
            }
        </div>
    }
}

/// The move list of any other screen, which the player opens and closes.
pub(super) fn below_board(game: &Game, send: &Sender) -> Html {
    html! {
        <div class="move-list">
            <MoveList game={game.clone()} is_beside_board=false send={send.clone()} />
            { pill(t!("study.name"), send, Action::Study) }
            { icon_pill(Icon::Close, t!("button.close-moves"), true, send.on(state::Action::BACK_TO_GAME)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MoveListProps {
    game: Game,
    /// The list is always in view, so it takes one tab stop, and the arrow keys only while it has
    /// the focus.
    is_beside_board: bool,
    send: Sender,
}

/// A column of cells for each side. Each entry shows the position after its move.
#[component]
fn MoveList(&MoveListProps { ref game, is_beside_board, ref send }: &MoveListProps) -> Html {
    let onchoose = use_memo((), |()| send.with(Action::GoTo));
    html! {
        <Stepper
            can_go_back={game.cursor() > 0}
            can_go_on={game.has_undone_moves()}
            takes_focus={if is_beside_board { ButtonFocus::Never } else { ButtonFocus::Always }}
            arrows_within={is_beside_board.then_some(".side-moves")}
            send={send.clone()}
        >
            { moves(game, &[], is_beside_board, &onchoose) }
        </Stepper>
    }
}
