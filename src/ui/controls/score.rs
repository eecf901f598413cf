use yew::prelude::*;

use crate::rules::Mark;
use crate::state::Column;
use crate::ui::Store;
use crate::ui::widgets::{icon, optional};

/// The score against this opponent. It also shows whose turn it is, for those who cannot read yet.
pub(crate) fn score(store: &Store) -> Html {
    let (setup, position) = (store.record().setup, store.shown().position());
    let tally = store.saved.score.tally(position.variant(), setup.rival());
    let entry = |class: &'static str, drawing: Option<&'static str>, name: &str, column: Column| {
        html! {
            <li {class}>
                { optional(drawing.map(icon)) }
                <bdi>{ name }</bdi>{ " " }
                <b>{ tally[column as usize].to_string() }</b>
            </li>
        }
    };
    let side = |mark: Mark, column| {
        let given = store.settings().name(mark);
        let name = match setup.computer() {
            Some(computer) if computer == mark => "Computer",
            Some(_) => given.unwrap_or("You"),
            None => given.unwrap_or(if mark == Mark::X { "Player X" } else { "Player O" }),
        };
        let (idle, to_move, drawing) =
            if mark == Mark::X { ("x", "x to-move", "#x") } else { ("o", "o to-move", "#o") };
        let is_to_move = position.outcome().is_none() && position.turn() == mark;
        entry(if is_to_move { to_move } else { idle }, Some(drawing), name, column)
    };
    html! {
        <ul class="score" aria-label="Score">
            { side(setup.home_side(), Column::Wins) }
            { entry("draws", None, "Draws", Column::Draws) }
            { side(setup.home_side().other(), Column::Losses) }
        </ul>
    }
}
