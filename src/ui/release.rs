//! Asks whether there is a newer release, and tells the state.

use yew::platform::spawn_local;

use super::sender::Sender;
use crate::platform::release;
use crate::state::{Action, ReleaseReport};

/// Fetches a newer release, if there is one. That may be why a link was refused, or why a file
/// could not be loaded: a host keeps only its newest release's files.
pub(super) fn update(send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        let is_fetching = release::start_update().await;
        if is_fetching {
            send.emit(Action::ReleaseReport(ReleaseReport::Fetching));
        }
        if release::is_outdated().await {
            send.emit(Action::ReleaseReport(ReleaseReport::Ready));
        } else if is_fetching {
            send.emit(Action::ReleaseReport(ReleaseReport::FetchFailed));
        }
    });
}
