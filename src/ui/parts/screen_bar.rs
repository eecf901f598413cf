use yew::prelude::*;

use super::{back_button, notice_bar};
use crate::state::Action;
use crate::ui::store::Store;
use crate::ui::widgets::text;
use crate::words::t;

/// The top of every screen but Play: the way back, perhaps one more control, and the title.
pub(crate) fn screen_bar(title: String, control: Html, store: &Store) -> Html {
    let back = back_button(t!("button.back-to-game"), store.send.on(Action::BACK_TO_GAME));
    header_with(title, html! { <>{ back }{ control }</> }, store)
}

/// The top of a screen that has its own way back among its `controls`.
pub(crate) fn header_with(title: String, controls: Html, store: &Store) -> Html {
    html! {
        <header class="setup screen-bar">
            <div class="masthead">{ controls }</div>
            <h1>{ text(title) }</h1>
            { notice_bar(&store.state.tab.storage_status, &store.send) }
        </header>
    }
}
