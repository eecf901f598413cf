//! Lists of moves.

use yew::prelude::*;

use crate::game::Game;
use crate::state::Action;
use crate::ui::Store;
use crate::ui::widgets::optional;
use crate::words;

/// Each entry shows the position after its move.
pub(super) fn history(store: &Store) -> Html {
    let game = store.game();
    list(&mut (0..=game.moves().len()), &|cursor| {
        let text = cursor.checked_sub(1).map_or("Start".to_owned(), |index| describe(game, index));
        entry(text, String::new(), cursor == game.cursor(), store.on(Action::GoTo(cursor)))
    })
}

pub(super) fn list(
    indices: &mut dyn Iterator<Item = usize>,
    entry: &dyn Fn(usize) -> Html,
) -> Html {
    // Yew pairs unkeyed children from the end, so without keys a new move would rewrite every entry.
    let item = |index: usize| html! { <li key={index}>{ entry(index) }</li> };
    html! { <div class="moves"><ol>{ indices.map(item).collect::<Html>() }</ol></div> }
}

pub(super) fn describe(game: &Game, index: usize) -> String {
    let place = words::place(game.variant(), game.moves()[index]);
    format!("{}. {} {place}", index + 1, game.mover(index))
}

pub(super) fn entry(
    text: String,
    remark: String,
    is_current: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="entry" aria-current={is_current.then_some("step")} {onclick}>
            { text }
            { optional((!remark.is_empty()).then(|| html! { <strong>{ " " }{ remark }</strong> })) }
        </button>
    }
}
