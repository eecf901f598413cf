//! The ways to study something else: Moves, an empty board, and a position set up by hand.

use std::rc::Rc;

use noughts::Variant;
use strum::VariantArray;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::notation::is_too_long;
use crate::platform::worker::ask_own_worker;
use crate::state::study::Action;
use crate::state::{self, Navigation, Route};
use crate::ui::parts::{button, pill};
use crate::ui::release;
use crate::ui::sender::Sender;
use crate::ui::widgets::text;
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct OtherGameProps {
    /// Why the text in Moves was refused.
    pub(super) error: Option<String>,
    /// What the worker is to be asked about the text in Moves.
    pub(super) request: Option<String>,
    /// What Moves takes.
    pub(super) about: String,
    /// Another game renews the empty boards' buttons, which sends the focus to its board.
    pub(super) game_key: String,
    pub(super) send: Sender,
}

#[component]
pub(super) fn OtherGame(props: &OtherGameProps) -> Html {
    let OtherGameProps { error, request, about, game_key, send } = props;
    let sender = send.clone();
    use_effect_with(request.clone(), |request| {
        let on_reply = Rc::new(move |reply: Option<String>| {
            if reply.is_none() {
                release::update(&sender);
            }
            sender.emit(Action::PasteRead(reply));
        });
        let worker = request.as_ref().map(|it| ask_own_worker(&format!("paste:{it}"), on_reply));
        move || drop(worker)
    });
    // An `input` would drop the line breaks between pasted moves.
    let field = use_node_ref();
    let submit_if = |is_due: fn(&str) -> bool| {
        let (field, send) = (field.clone(), send.clone());
        Callback::from(move |()| {
            let text = field.cast::<HtmlTextAreaElement>().map(|it| it.value());
            text.filter(|it| is_due(it)).into_iter().for_each(|it| send.emit(Action::Paste(it)));
        })
    };
    let submit = submit_if(|_| true);
    let on_enter = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    let empty_board = |&variant: &Variant| {
        pill(
            words::game_name(variant),
            send,
            state::Action::Go(Navigation::Push, Route::empty_study(variant)),
        )
    };
    html! {
        <div class="other-game">
            { pill(t!("button.set-up"), send, Action::SetUp) }
            <label for="moves">{ text(t!("paste.field")) }</label>
            <textarea
                ref={&field}
                id="moves"
                rows="2"
                dir="ltr"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                aria-invalid={error.is_some().then_some("true")}
                aria-describedby="moves-message"
                oninput={submit_if(is_too_long).reform(|_| ())}
                {onkeydown}
            />
            { button(t!("button.open"), submit.reform(|_| ())) }
            <p id="moves-message" class={if error.is_some() { "complaint" } else { "note" }}>
                { text(error.clone().unwrap_or_else(|| about.clone())) }
            </p>
            <h2>{ text(t!("study.empty")) }</h2>
            <div key={game_key.as_str()} class="buttons" role="group" aria-label={t!("study.empty")}>
                { for Variant::VARIANTS.iter().map(empty_board) }
            </div>
        </div>
    }
}
