//! A link that has been made, and is still on offer.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon_pill;
use crate::state::{Action, LinkOffer, ShareAction, ShareMethod};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, focus};
use crate::words::t;

/// The Copy link and QR code buttons for a link on offer.
pub(crate) fn offer_buttons(
    offer: Option<&LinkOffer>,
    icon_only: bool,
    send: &Sender,
) -> Option<Html> {
    let LinkOffer { outgoing, method } = offer?;
    let show = Action::show_qr_code(outgoing.fragment.clone());
    let qr = qr_button(icon_only || matches!(method, ShareMethod::Field(_)), send.on(show));
    Some(html! { <>{ copy_button(offer, icon_only, send) }{ qr }</> })
}

/// Copy link, if the link went to a share sheet.
pub(crate) fn copy_button(
    offer: Option<&LinkOffer>,
    icon_only: bool,
    send: &Sender,
) -> Option<Html> {
    let LinkOffer { outgoing, method: ShareMethod::ShareSheet } = offer? else { return None };
    let onclick = send.on(ShareAction::Copy(outgoing.clone()));
    Some(icon_pill(Icon::Copy, t!("button.copy-link"), icon_only, onclick))
}

pub(crate) fn qr_button(icon_only: bool, onclick: Callback<MouseEvent>) -> Html {
    icon_pill(Icon::QrCode, t!("qr.name"), icon_only, onclick)
}

/// The link itself, if it has to be copied by hand.
pub(crate) fn link_field(offer: Option<&LinkOffer>, send: &Sender) -> Option<Html> {
    let ShareMethod::Field(link) = &offer?.method else { return None };
    Some(html! { <LinkField link={link.clone()} send={send.clone()} /> })
}

#[derive(Properties, PartialEq)]
struct LinkFieldProps {
    link: AttrValue,
    send: Sender,
}

/// A link, selected and ready to copy.
#[component]
fn LinkField(LinkFieldProps { link, send }: &LinkFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((field.clone(), link.clone()), |(field, _)| focus(field));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let sender = send.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            sender.emit(ShareAction::CloseOffer);
        }
    };
    html! {
        <>
            <input
                ref={field}
                type="text"
                aria-label={t!("share.field")}
                readonly=true
                value={link}
                {onfocus}
                {onkeydown}
            />
            { icon_pill(Icon::Close, t!("button.close-link"), true, send.on(ShareAction::CloseOffer)) }
        </>
    }
}
