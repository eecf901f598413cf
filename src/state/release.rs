//! What the page does about a newer release: it opens a refused link there, or offers a reload.

use super::context::Context;
use super::{Action, AppEvent, Command, Event, Notice, learn, play};
use crate::learn::LearnRouteError;

#[derive(Clone, Copy, Debug)]
pub(crate) enum ReleaseReport {
    /// A newer release is being fetched.
    Fetching,
    FetchFailed,
    /// A reload would bring a newer release.
    Ready,
}

impl ReleaseReport {
    pub(super) fn handle(self, cx: &mut Context) {
        let status = &mut cx.tab.storage_status;
        match (self, cx.tab.link_refusal.clone()) {
            (Self::Fetching, Some(_)) if status.failure.is_none() => {
                cx.announce(AppEvent::Updating);
            }
            (Self::FetchFailed, Some(refusal)) => cx.announce(refusal),
            // A reload would lose whatever is not saved.
            (Self::Ready, Some(_)) if status.failure.is_none() => cx.run(Command::ReopenLink),
            (Self::Ready, _) => _ = status.notice.get_or_insert(Notice::Outdated),
            (Self::Fetching | Self::FetchFailed, _) => {}
        }
    }
}

/// Whether the player has gone on to something else, which a reload must not interrupt.
pub(super) fn moves_on(action: &Action) -> bool {
    use Action::{Arrive, ChangeSetting, Go, Input, Learn, Play};
    matches!(action, Input(_) | Play(_) | Learn(_) | ChangeSetting(_) | Go(..) | Arrive(_))
}

/// Looks for a newer release if this step has refused a link, or part of one. Any refusal may be
/// of a game, a puzzle or a notation that this release does not know yet.
pub(super) fn follow_up_refusal(cx: &mut Context) {
    let refuses_link = |event: &&Event| match event {
        // A mistake is this device's own.
        Event::Learn(learn::Event::BadRoute(error)) => *error != LearnRouteError::NoSuchMistake,
        Event::Learn(learn::Event::LeftOut(_)) | Event::Play(play::Event::BadLink(_)) => true,
        _ => false,
    };
    if cx.tab.link_refusal.is_none()
        && let Some(refusal) = cx.effects.events.iter().find(refuses_link)
    {
        cx.tab.link_refusal = Some(refusal.clone());
        cx.run(Command::LookForRelease);
    }
}
