//! The player's own lines.

use std::rc::Rc;

use noughts::Game;
use yew::prelude::*;

use crate::state::study::{Action, Study};
use crate::ui::parts::icon_button;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, entry, text};
use crate::words::{cells, t};

/// The list of the player's own lines. Choosing one shows its last position.
pub(super) fn line_list(study: &Study, send: &Sender) -> Option<Html> {
    study.lines().next()?;
    let row = |line: &Rc<Game>| {
        let fork = study.game().moves_shared_with(line);
        let is_shown = study.line.as_ref().is_some_and(|it| it.moves() == line.moves());
        let moves = format!("{}. {}", fork + 1, cells(&line.moves()[fork..]));
        let show = send.on(Action::Show(Rc::clone(line)));
        let remove = send.on(Action::RemoveLine(Rc::clone(line)));
        html! {
            <li>
                { entry("cells", is_shown, show, text(moves.clone())) }
                { icon_button(Icon::Remove, t!("study.remove-line", moves), remove) }
            </li>
        }
    };
    Some(html! {
        <div class="lines">
            <h2>{ text(t!("study.lines")) }</h2>
            <ul aria-label={t!("study.lines")}>{ for study.lines().map(row) }</ul>
        </div>
    })
}
