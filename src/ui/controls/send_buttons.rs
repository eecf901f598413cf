use yew::prelude::*;

use crate::library::FriendStatus;
use crate::ui::hooks::ShareRequest;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonKind, Icon};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct SendButtonsProps {
    pub(super) onshare: Callback<ShareRequest>,
}

/// They stay after the move has gone, since a message may have to be sent again.
#[component]
pub(super) fn SendButtons(SendButtonsProps { onshare }: &SendButtonsProps) -> Html {
    let store = use_store();
    let is_unsent = store.record().friend_status() == Some(FriendStatus::Unsent);
    // Play again and Review share the row.
    let is_crowded = store.game().is_over();
    let label = if store.game().moves().is_empty() {
        t!("button.send-invitation")
    } else {
        t!("button.send-move")
    };
    html! {
        <>
            <Button
                class="send-move"
                kind={if is_unsent { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={(!is_crowded).then_some(Icon::Send)}
                {label}
                onclick={onshare.reform(|_| ShareRequest::Move)}
            />
            <Button
                icon={Icon::Copy}
                icon_only={is_crowded}
                label={t!("button.copy-link")}
                onclick={onshare.reform(|_| ShareRequest::CopyMove)}
            />
        </>
    }
}
