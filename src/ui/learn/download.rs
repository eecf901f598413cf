//! Fetching the lessons, the puzzles, their words and their styles.

use std::rc::Rc;

use gloo::utils::{body, document};
use web_sys::{AbortController, AbortSignal};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::learn::LearnContent;
use crate::platform::fetch::fetch_texts;
use crate::platform::{clock, history, language, release};
use crate::state::learn::{Action, Download, WantedDownload};
use crate::ui::parts::main_button;
use crate::ui::sender::Sender;
use crate::words::{self, t};

/// After this long the player is told, and may try again. A slow download goes on meanwhile.
const TIMEOUT_SECONDS: u32 = 8;

/// `scripts/lib/seal` lets these through the security policy by their hashes.
const STYLES: [&str; 3] = ["learn/lists.css", "learn/exercise.css", "learn/sets.css"];

/// Runs the download that is `wanted`, until another is.
#[hook]
pub(super) fn use_download(wanted: Option<WantedDownload>, send: &Sender) {
    let send = send.clone();
    use_effect_with(wanted, move |wanted| {
        let running = wanted.and_then(|_| AbortController::new().ok()).map(|controller| {
            spawn_local(download(controller.signal(), send.clone()));
            let give_up = move || send.emit(Action::FetchFailed);
            (controller, clock::awake_timeout(TIMEOUT_SECONDS, Box::new(give_up)))
        });
        // The old request is aborted, or a new one for the same file would wait behind it.
        move || running.into_iter().for_each(|(controller, _)| controller.abort())
    });
}

async fn download(signal: AbortSignal, send: Sender) {
    let words = format!("locales/{}.learn.txt", language::code());
    let files = ["lessons.txt", "puzzles.txt", "puzzle-notes.txt", &words];
    let texts = fetch_texts(&[&files[..], &STYLES].concat(), &signal).await;
    if signal.aborted() {
        return;
    }
    let content = match texts.as_deref() {
        Some([lessons, puzzles, notes, words, styles @ ..])
            if words::learn::set_words(words, clock::format_day) =>
        {
            LearnContent::read(lessons, puzzles, notes).filter(|_| add_styles(styles).is_some())
        }
        _ => None,
    };
    let action = match content {
        Some(content) => Action::Fetched(Rc::new(content)),
        None if release::is_outdated().await => Action::FilesReplaced,
        None => Action::FetchFailed,
    };
    if !signal.aborted() {
        send.emit(action);
    }
}

/// Adds the styles to the page, once. As text they apply at once, so nothing is shown without them.
fn add_styles(styles: &[String]) -> Option<()> {
    for (id, text) in STYLES.iter().zip(styles) {
        if document().get_element_by_id(id).is_none() {
            let style = document().create_element("style").ok()?;
            style.set_id(id);
            style.set_text_content(Some(text));
            body().append_child(&style).ok()?;
        }
    }
    Some(())
}

pub(super) fn waiting(download: Download, send: &Sender) -> Html {
    html! {
        <div class="learn-waiting landing" tabindex="-1">
            if download.is_outdated {
                { main_button(t!("button.reload"), Callback::from(|_| history::reload())) }
            } else if download.has_failed {
                { main_button(t!("button.retry"), send.on(Action::FetchAgain)) }
            }
        </div>
    }
}
