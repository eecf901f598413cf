use yew::prelude::*;

use super::{back_button, notice_bar};
use crate::state::Action;
use crate::ui::store::Store;
use crate::ui::widgets::text;
use crate::words::t;

/// The top of every screen but Play: the way back, perhaps one more control, and the title.
pub(crate) fn screen_bar(title: String, control: Html, store: &Store) -> Html {
    html! {
        <header class="setup screen-bar">
            <div class="masthead">
                { back_button(t!("button.back-to-game"), store.send.on(Action::BACK_TO_GAME)) }
                { control }
            </div>
            <h1>{ text(title) }</h1>
            { notice_bar(&store.state.tab.storage_status, &store.send) }
        </header>
    }
}
