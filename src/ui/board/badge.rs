use noughts_coach::Danger;
use yew::prelude::*;

use crate::ui::widgets::{Icon, sprite, text};
use crate::view::{Badge, BoardView};
use crate::words;

pub(super) fn badge(badge: Badge) -> Html {
    let (class, icon) = match badge {
        Badge::Good => ("badge good", Icon::Star),
        Badge::Risky => ("badge risky", Icon::Warning),
        Badge::Losing => ("badge losing", Icon::Stop),
    };
    html! { <span {class}>{ sprite(icon) }</span> }
}

/// Says what each warning that is on the board means. Screen readers have that in the cells' names.
pub(crate) fn danger_key(view: &BoardView) -> Html {
    let is_shown =
        |&danger: &Danger| view.cells.iter().any(|it| it.content.badge == Some(danger.into()));
    html! {
        <p class="key" aria-hidden="true">
            for danger in [Danger::Board, Danger::Game].into_iter().filter(is_shown) {
                <span>{ badge(danger.into()) }{ text(words::danger(danger)) }</span>
            }
        </p>
    }
}
