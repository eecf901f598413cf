//! Live play: inviting a friend, and joining one.

use super::{Event, Play};
use crate::library::{Library, Live, LiveStage, friends};
use crate::notation::{FriendLink, PairKey, Secret};
use crate::state::Command;
use crate::state::context::Context;

impl Play {
    /// Makes the invitation, unless there is one, and shares it.
    pub(super) fn play_live(&mut self, secret: Secret, cx: &mut Context) {
        if !cx.tab.relay.can_invite(cx.library.current()) {
            return;
        }
        if !cx.library.current().is_live() {
            go_live(Live { stage: LiveStage::Inviting, secret, guest: None }, cx);
        }
        self.send_move(|outgoing, cx| cx.run(Command::Share(outgoing)), cx);
    }

    pub(super) fn join(&mut self, cx: &mut Context) {
        let live = cx.tab.relay.live(cx.library.current());
        if let Some(live @ Live { stage: LiveStage::Invited, .. }) = live {
            let guest = Some(PairKey(cx.tab.rng.u32(..)));
            go_live(Live { stage: LiveStage::Checking, guest, ..live }, cx);
            self.leave_position(Event::LiveChanged, cx);
        }
    }
}

fn go_live(live: Live, cx: &mut Context) {
    let mut record = cx.library.current().clone();
    if record.is_open_invitation() && !record.is_hosted() {
        record.start_pair(&mut cx.tab.rng);
    }
    record.set_live(Some(live));
    record.mark_answered();
    friends::open_game(cx.library, record);
}

/// Offers Join if a friend's link that has just been opened is a new invitation, and says whether
/// it is. `is_old` says that the game has gone on since the link was made.
pub(super) fn take_invitation(library: &mut Library, link: &FriendLink, is_old: bool) -> bool {
    let Some(secret) = link.secret else { return false };
    let record = library.current();
    let keeps_own = record.live().is_some_and(|own| match own.stage {
        // If two invitations cross, both devices choose the same one.
        LiveStage::Inviting => own.secret <= secret,
        _ => own.secret == secret || is_old,
    });
    let is_new = link.sender != record.setup().person && !keeps_own;
    if is_new {
        let live = Live { stage: LiveStage::Invited, secret, guest: None };
        library.edit_current().set_live(Some(live));
    }
    is_new
}
