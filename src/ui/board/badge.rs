use noughts_coach::Danger;
use yew::prelude::*;

use crate::ui::widgets::{Icon, sprite, text};
use crate::view::{Badge, BoardView, Tint};
use crate::words::{self, t};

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
    let mark = view.turn.other();
    html! {
        <p class="key" aria-hidden="true">
            for danger in [Danger::Board, Danger::Game].into_iter().filter(is_shown) {
                <span>{ badge(danger.into()) }{ text(words::danger(danger)) }</span>
            }
            if view.sub_boards.iter().any(|it| it.tint == Some(Tint::Danger)) {
                <span>
                    <span class={classes!("swatch", <&str>::from(mark))} />
                    { text(t!("threat.key", mark)) }
                </span>
            }
        </p>
    }
}
