use yew::prelude::*;

use super::notice_bar;
use crate::state::Action;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonKind, Icon, text};
use crate::words::t;

/// The top of every screen but Play: the way back, perhaps one more control, and the title.
pub(crate) fn screen_bar(title: String, control: Html, store: &Store) -> Html {
    html! {
        <header class="setup screen-bar">
            <div class="masthead">
                <Button
                    class="back"
                    kind={ButtonKind::Plain}
                    icon={Icon::Previous}
                    label={t!("button.back-to-game")}
                    onclick={store.send.on(Action::BACK_TO_GAME)}
                />
                { control }
            </div>
            <h1>{ text(title) }</h1>
            { notice_bar(&store.state.tab.storage_status, &store.send) }
        </header>
    }
}
