//! The screen that shows a link as a QR code.

use yew::prelude::*;

use super::parts::{button, pill, screen_bar};
use super::release;
use super::store::ScreenProps;
use super::widgets::{note, text};
use crate::platform::history::HistoryEntry;
use crate::platform::qr::{self, Drawing};
use crate::state::Input;
use crate::state::qr::QrCode;
use crate::words::t;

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
                        <svg role="img" aria-label={t!("qr.picture")} viewBox={view_box.clone()}>
                            <path d={path.clone()} />
                        </svg>
                    },
                } }
                <p data-length={link.len().max(1).ilog2().to_string()} dir="ltr" translate="no">{ link }</p>
            </div>
        </div>
    }
}
