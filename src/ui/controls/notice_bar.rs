use yew::prelude::*;

use crate::platform::location;
use crate::state::{Action, Notice};
use crate::ui::damage_buttons::DamageButtons;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonKind, Icon, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct NoticeBarProps {
    pub(crate) notice: Notice,
}

/// Trouble with storage, which stays in view while play goes on.
#[component]
pub(crate) fn NoticeBar(&NoticeBarProps { notice }: &NoticeBarProps) -> Html {
    let store = use_store();
    html! {
        <div class="notice">
            <p role="alert">
                <Text text={words::notice(notice)} />
            </p>
            if notice == Notice::Damaged {
                <DamageButtons />
            } else if notice == Notice::NewerVersion {
                <Button label={t!("button.reload")} onclick={|_| location::reload()} />
            }
            <Button
                kind={ButtonKind::Plain}
                icon={Icon::Close}
                icon_only=true
                label={t!("button.dismiss")}
                onclick={store.on(Action::DismissNotice)}
            />
        </div>
    }
}
