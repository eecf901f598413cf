use yew::prelude::*;

use crate::state::Action;
use crate::ui::hooks::ShareRequest;
use crate::ui::store::{use_action, use_store};
use crate::ui::widgets::{Button, ButtonKind, Icon};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(crate) struct ToolbarProps {
    pub(crate) onshare: Callback<ShareRequest>,
}

/// The five main buttons.
#[component]
pub(crate) fn Toolbar(ToolbarProps { onshare }: &ToolbarProps) -> Html {
    let store = use_store();
    let onnew = use_action(&store, Action::NewGame);
    let onundo = use_action(&store, Action::Undo);
    let onredo = use_action(&store, Action::Redo);
    let kind = ButtonKind::Plain;
    let (id, moves) = (store.record().id, store.shown().cursor());
    html! {
        <div class="actions">
            <Button {kind} icon={Icon::New} label={t!("button.new-game")} onclick={onnew} />
            <Button
                {kind}
                icon={Icon::Undo}
                label={t!("button.undo")}
                is_available={store.can_undo()}
                onclick={onundo}
            />
            <Button
                {kind}
                icon={Icon::Redo}
                label={t!("button.redo")}
                is_available={store.can_redo()}
                onclick={onredo}
            />
            <HintButton />
            <Button
                {kind}
                icon={Icon::Share}
                label={t!("button.share")}
                onclick={onshare.reform(move |_| ShareRequest::Snapshot(id, moves))}
            />
        </div>
    }
}

#[component]
pub(crate) fn HintButton() -> Html {
    let store = use_store();
    let onclick = use_action(&store, Action::Hint);
    html! {
        <Button
            kind={ButtonKind::Plain}
            icon={Icon::Hint}
            label={t!("button.hint")}
            is_available={store.check_turn().is_ok()}
            {onclick}
        />
    }
}
