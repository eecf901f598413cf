use yew::prelude::*;

use crate::library::Library;
use crate::state::Input;
use crate::state::play::{Action, can_undo, check_help};
use crate::ui::parts::tool;
use crate::ui::sender::Sender;
use crate::ui::widgets::Icon;
use crate::words::t;

pub(super) fn toolbar(library: &Library, send: &Sender) -> Html {
    html! {
        <Toolbar
            can_undo={can_undo(library)}
            can_redo={library.current().redo_target().is_some()}
            can_hint={check_help(library.current()).is_ok()}
            send={send.clone()}
        />
    }
}

#[derive(Properties, PartialEq)]
struct ToolbarProps {
    can_undo: bool,
    can_redo: bool,
    can_hint: bool,
    send: Sender,
}

/// The five main buttons.
#[component]
fn Toolbar(&ToolbarProps { can_undo, can_redo, can_hint, ref send }: &ToolbarProps) -> Html {
    // With the same handlers each time, only a button that has changed is rendered.
    let handlers = use_memo((), |()| {
        let [new, redo, share] =
            [Action::NewGame, Action::Redo, Action::Share].map(|it| send.on(it));
        [new, send.on(Input::Undo), redo, send.on(Input::Hint), share]
    });
    let [onnew, onundo, onredo, onhint, onshare] = (*handlers).clone();
    html! {
        <div class="actions">
            { tool(Icon::New, t!("button.new-game"), true, onnew) }
            { tool(Icon::Undo, t!("button.undo"), can_undo, onundo) }
            { tool(Icon::Redo, t!("button.redo"), can_redo, onredo) }
            { tool(Icon::Hint, t!("button.hint"), can_hint, onhint) }
            { tool(Icon::Share, t!("button.share"), true, onshare) }
        </div>
    }
}
