use yew::prelude::*;

use crate::game::Game;
use crate::state::play::Action;
use crate::ui::hooks::use_language;
use crate::ui::parts::{MoveEntry, Stepper};
use crate::ui::store::Sender;
use crate::ui::widgets::ButtonFocus;
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct MoveListProps {
    pub(crate) game: Game,
    #[prop_or_default]
    pub(crate) takes_focus: ButtonFocus,
    pub(crate) send: Sender,
}

/// Each entry shows the position after its move.
#[component]
pub(crate) fn MoveList(&MoveListProps { ref game, takes_focus, ref send }: &MoveListProps) -> Html {
    use_language();
    let onchoose = use_memo((), |()| send.with(Action::GoTo));
    let text = |cursor: usize| match cursor.checked_sub(1) {
        Some(index) => words::move_entry(game, index),
        None => t!("moves.start"),
    };
    html! {
        <Stepper
            can_go_back={game.cursor() > 0}
            can_go_on={game.has_undone_moves()}
            {takes_focus}
            send={send.clone()}
        >
            <ol class="moves scrolls" aria-label={t!("panel.moves")}>
                for index in 0..=game.moves().len() {
                    // Yew pairs unkeyed children from the end, so a move would rewrite them all.
                    <MoveEntry
                        key={index}
                        {index}
                        text={text(index)}
                        is_current={index == game.cursor()}
                        onchoose={&*onchoose}
                    />
                }
            </ol>
        </Stepper>
    }
}
