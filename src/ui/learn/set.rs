//! A set's first page and its result, and the buttons that every page of a set has.

use yew::prelude::*;

use super::go;
use super::row::{plain_row, section};
use crate::learn::{GoId, LearnRoute, PuzzleSet, SetPage};
use crate::notation::with_length;
use crate::state::learn::{Action, Go, Grade, current_go};
use crate::state::{Navigation, Route};
use crate::ui::parts::{copy_button, link_field, main_button, pill, qr_button};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Card, Icon, Tone, card, entry, name_field, sprite, text};
use crate::words::learn::set as words;
use crate::words::t;

/// What a set's link opens on a device that has begun the set.
pub(super) fn start(set: &PuzzleSet, go: Go, send: &Sender) -> Html {
    let label = go.pupil().map(|name| (Icon::Mortarboard, name));
    // Neither is the main button, since the page cannot know who is holding the device.
    let buttons = html! {
        <>
            { pill(t!("course.go-on"), send, Action::GoOn) }
            { pill(t!("set.afresh"), send, Action::StartAfresh) }
        </>
    };
    html! {
        <div class="learn-menu set story landing" tabindex="-1">
            { card(Card { tone: Tone::Neutral, label, sentence: t!("set.begun"), buttons, ..Card::default() }) }
            <div class="buttons">{ for_a_class(set, send) }</div>
        </div>
    }
}

pub(super) fn result(set: &PuzzleSet, id: GoId, store: &Store) -> Html {
    let (learning, send) = (store.state.library.learning(), &store.send);
    let shown = Go::of(set, id, learning);
    // An earlier pupil's questions do not open, since they would show the answers.
    let is_current = current_go(set, learning).is_none_or(|it| it == id);
    let question = |(place, &grade): (usize, &Grade)| {
        let (class, icon) = match grade {
            Grade::RightAtOnce => ("at-once", Icon::Done),
            Grade::RightWithHelp => ("with-help", Icon::Again),
            Grade::Unsolved => ("unsolved", Icon::Close),
            Grade::NotTried => ("untried", Icon::Dash),
        };
        let content = html! {
            <><b>{ text(format!("{place} ")) }</b>{ sprite(icon) }{ text(words::grade(grade)) }</>
        };
        let open = go(Navigation::Push, LearnRoute::in_go(set, id, SetPage::Puzzle(place)));
        html! {
            <li {class}>
                if is_current {
                    { entry("", false, send.on(open), content) }
                } else {
                    <div class="entry">{ content }</div>
                }
            </li>
        }
    };
    let goes = Go::all(set, learning);
    let other_go = |(number, it): (usize, &Go)| {
        let open = go(Navigation::Replace, LearnRoute::in_go(set, it.id, SetPage::Result));
        let title = it.pupil().unwrap_or_else(|| t!("set.pupil", number));
        plain_row(title, words::score(it), send.on(open))
    };
    let others = (1..).zip(&goes).filter(|(_, it)| it.id != id).map(other_go);
    // A go that was left by a slip can be taken up, until the next pupil has begun.
    let is_open = is_current || goes.last().is_some_and(|last| last.id == id);
    let can_go_on = is_open && shown.grades.iter().any(|it| !it.is_right());
    html! {
        <div class="learn-menu set landing" tabindex="-1">
            <div key={id.to_string()} class="result">
                { name_field(t!("set.first-name"), t!("set.first-name"), &shown.name, send.with(Action::Name)) }
                <p>{ text(words::score(&shown)) }</p>
                <ol>{ for (1..).zip(&shown.grades).map(question) }</ol>
            </div>
            <div class="buttons">
                { main_button(t!("puzzle.share-result"), send.on(Action::Share(Some(words::result(&shown))))) }
                { pill(t!("set.next-pupil"), send, Action::StartAfresh) }
                if can_go_on {
                    { pill(t!("course.go-on"), send, Action::GoOn) }
                }
                { for_a_class(set, send) }
                { link_offer(store) }
            </div>
            <key={format!("others {id}")}>{ section(t!("set.goes"), others.collect()) }</>
        </div>
    }
}

/// The buttons for a set's QR code and its worksheet.
pub(super) fn for_a_class(set: &PuzzleSet, send: &Sender) -> Html {
    let link = with_length(&LearnRoute::set(set, SetPage::Continue).to_string());
    html! {
        <>
            { qr_button(false, send.on(Action::HandOut(Route::QrCode(link)))) }
            { page_button(t!("worksheet.name"), set, SetPage::Worksheet, send) }
        </>
    }
}

pub(super) fn page_button(label: String, set: &PuzzleSet, page: SetPage, send: &Sender) -> Html {
    pill(label, send, Action::HandOut(Route::learn(LearnRoute::set(set, page))))
}

/// What a link on offer adds to [`for_a_class`], which has its QR code.
pub(super) fn link_offer(Store { state, send, .. }: &Store) -> Html {
    let offer = state.tab.link_offer.as_ref();
    html! { <>{ copy_button(offer, false, send) }{ link_field(offer, send) }</> }
}
