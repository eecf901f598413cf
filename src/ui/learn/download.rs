//! Fetching the lessons, the puzzles and their words.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::{AbortController, AbortSignal};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::learn::LearnContent;
use crate::platform::fetch::fetch_texts;
use crate::platform::{clock, language};
use crate::state::learn::{Action, Download, WantedDownload};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonKind};
use crate::words::{self, t};

/// After this long the player is told, and may try again. A slow download goes on meanwhile.
const TIMEOUT_MS: u32 = 8000;

/// Runs the download that is `wanted`, until another is.
#[hook]
pub(super) fn use_download(wanted: Option<WantedDownload>, send: &Sender) {
    let send = send.clone();
    use_effect_with(wanted, move |wanted| {
        let running = wanted.and_then(|_| AbortController::new().ok()).map(|controller| {
            spawn_local(download(controller.signal(), send.clone()));
            (controller, Timeout::new(TIMEOUT_MS, move || send.emit(Action::FetchFailed)))
        });
        // The old request is aborted, or a new one for the same file would wait behind it.
        move || running.into_iter().for_each(|(controller, _)| controller.abort())
    });
}

async fn download(signal: AbortSignal, send: Sender) {
    let words = format!("locales/{}.learn.txt", language::code());
    let texts =
        fetch_texts(&["lessons.txt", "puzzles.txt", "puzzle-notes.txt", &words], &signal).await;
    if signal.aborted() {
        return;
    }
    let content = match texts.as_deref() {
        Some([lessons, puzzles, notes, words])
            if words::learn::set_words(words, clock::format_day) =>
        {
            LearnContent::read(lessons, puzzles, notes)
        }
        _ => None,
    };
    send.emit(content.map_or(Action::FetchFailed, |it| Action::Fetched(Rc::new(it))));
}

pub(super) fn waiting(download: Download, send: &Sender) -> Html {
    html! {
        <div class="learn-waiting landing" tabindex="-1">
            if download.has_failed {
                <Button kind={ButtonKind::Primary} label={t!("button.retry")} onclick={send.on(Action::FetchAgain)} />
            }
        </div>
    }
}
