//! The screen that shows a link as a QR code.

use yew::prelude::*;

use super::parts::{button, main_button, pill, screen_bar};
use super::release;
use super::store::{ScreenProps, Store};
use super::widgets::{note, text};
use crate::platform::history::HistoryEntry;
use crate::platform::qr::{self, Drawing};
use crate::state::qr::QrCode;
use crate::state::{Action, Input};
use crate::words::{self, t};

#[derive(Clone, PartialEq)]
enum Picture {
    Pending,
    Failed,
    Drawn(Drawing),
}

#[component]
pub(super) fn QrScreen(ScreenProps { screen: code, store }: &ScreenProps<QrCode>) -> Html {
    let link = format!("{}#{}", HistoryEntry::current().page, code.fragment);
    let picture = use_state(|| Picture::Pending);
    let (setter, send) = (picture.setter(), store.send.clone());
    use_effect_with((link.clone(), *picture == Picture::Pending), move |(link, is_pending)| {
        let on_event = move |drawing: Option<_>| {
            if drawing.is_none() {
                release::update(&send);
            }
            setter.set(drawing.map_or(Picture::Failed, Picture::Drawn));
        };
        let request = is_pending.then(|| qr::draw(link, on_event));
        move || drop(request)
    });
    if code.is_used_up(&store.state.library) {
        return joined(store);
    }
    let setter = picture.setter();
    html! {
        <div class="parts list-screen qr">
            { screen_bar(t!("qr.name"), pill(t!("button.close"), &store.send, Input::Escape), store) }
            <div class="qr-code landing" tabindex="-1">
                { match &*picture {
                    Picture::Pending => note(t!("qr.drawing")),
                    Picture::Failed => html! {
                        <>
                            <p role="alert">{ text(t!("qr.failed")) }</p>
                            { button(t!("button.retry"), Callback::from(move |_| setter.set(Picture::Pending))) }
                        </>
                    },
                    Picture::Drawn(Drawing { view_box, path }) => html! {
                        <svg role="img" aria-label={t!("qr.name")} viewBox={view_box.clone()}>
                            <path d={path.clone()} />
                        </svg>
                    },
                } }
                <p data-length={link.len().max(1).ilog2().to_string()} dir="ltr" translate="no">{ link }</p>
            </div>
        </div>
    }
}

/// What takes the place of a live invitation's code, once a friend has joined.
fn joined(store: &Store) -> Html {
    let buttons = main_button(t!("button.back-to-game"), store.send.on(Action::BACK_TO_GAME));
    html! {
        <div key="joined" class="parts list-screen qr">
            <div class="qr-code landing" tabindex="-1">
                <h1>{ text(words::live::joined(&store.state.library)) }</h1>
                { buttons }
            </div>
        </div>
    }
}
