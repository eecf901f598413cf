//! The player's own lines.

use std::rc::Rc;

use noughts::Game;
use yew::prelude::*;

use crate::state::study::{Action, Study};
use crate::ui::parts::MoveEntry;
use crate::ui::sender::Sender;
use crate::ui::widgets::text;
use crate::words::{cells, t};

/// The moves of the line on show, from where it leaves the game.
pub(super) fn line_moves(line: &Game, fork: usize, send: &Sender) -> Html {
    let whole = line.clone();
    let onchoose = send.with(move |index: usize| Action::Show(whole.at(index + 1).into()));
    html! {
        <ol class="moves scrolls own-line" aria-label={t!("study.line")}>
            for index in fork..line.moves().len() {
                <MoveEntry
                    key={index}
                    {index}
                    text={t!("moves.entry", number = index + 1, mark = line.mover(index), place = line.moves()[index])}
                    is_current={index + 1 == line.cursor()}
                    is_tab_stop={index + 1 == line.cursor()}
                    onchoose={&onchoose}
                />
            }
        </ol>
    }
}

/// The list of the player's own lines. Choosing one shows its last position.
pub(super) fn line_list(study: &Study, send: &Sender) -> Option<Html> {
    study.lines().next()?;
    let entry = |line: &Rc<Game>| {
        let fork = study.game().moves_shared_with(line);
        let is_shown = study.line.as_ref().is_some_and(|it| it.moves() == line.moves());
        html! {
            <li>
                <button
                    type="button"
                    class="entry cells"
                    aria-current={is_shown.then_some("true")}
                    onclick={send.on(Action::Show(Rc::clone(line)))}
                >
                    { text(format!("{}. {}", fork + 1, cells(&line.moves()[fork..]))) }
                </button>
            </li>
        }
    };
    Some(html! {
        <>
            <h2>{ text(t!("study.lines")) }</h2>
            <ul class="tried" aria-label={t!("study.lines")}>{ for study.lines().map(entry) }</ul>
        </>
    })
}
