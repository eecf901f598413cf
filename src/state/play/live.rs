//! Live play: inviting a friend, joining, and taking in the links that the relay brings.

use noughts::Game;

use super::friends::{open_friends_link, take_names};
use super::{Event, FriendLinkStatus, Play};
use crate::library::{GameRecord, Library, Live, LiveStage, friends};
use crate::notation::{FriendLink, Link, PairKey, Secret};
use crate::state::context::Context;
use crate::state::{Command, RelayReport, Trouble};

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

    /// Shows and announces what [`take_report`] has done.
    pub(in crate::state) fn follow_friend(&mut self, events: Vec<Event>, cx: &mut Context) {
        for event in events {
            match event {
                Event::LiveChanged | Event::FriendsLink { .. } => cx.announce(event),
                event => self.leave_position(event, cx),
            }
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

/// Takes the secret of a friend's link that has just been opened, so that Join is offered.
/// `is_new` says that the link has brought a move. A link with no secret changes nothing.
pub(super) fn take_invitation(library: &mut Library, link: &FriendLink, is_new: bool) {
    let Some(secret) = link.secret else { return };
    let record = library.current();
    // An invitation that crossed with the player's own must not end the game that came of that.
    let keeps_own = |own: Live| own.secret == secret || (own.stage == LiveStage::Joined && !is_new);
    if link.sender != record.setup().person && !record.live().is_some_and(keeps_own) {
        let live = Live { stage: LiveStage::Invited, secret, guest: None };
        library.edit_current().set_live(Some(live));
    }
}

/// Takes in what has come from the relay for `secret`, whichever screen is open. Returns what Play
/// would announce of it.
pub(in crate::state) fn take_report(
    secret: Secret,
    report: RelayReport,
    cx: &mut Context,
) -> Vec<Event> {
    let Some(live) = cx.tab.relay.waiting(cx.library).filter(|live| live.secret == secret) else {
        return Vec::new();
    };
    let (before, trouble) = (cx.library.current().clone(), cx.tab.relay.trouble);
    let mut warning = None;
    match &report {
        // A message that has not come back is no news while the cause is known.
        RelayReport::Trouble(Trouble::Slow) if trouble.is_some() => {}
        RelayReport::Trouble(trouble) => cx.tab.relay.trouble = Some(*trouble),
        RelayReport::History(text) | RelayReport::Messages(text) => {
            if let RelayReport::History(_) = report {
                cx.tab.relay.posted = None;
                cx.tab.relay.trouble.take_if(|it| *it == Trouble::Down);
            }
            for link in text.split('\n').filter_map(|line| Link::read(line)?.ok()) {
                let Some(friend) = link.friend else { continue };
                warning = take_link(&link.game, friend, cx).or(warning);
            }
            let live = cx.library.current().live();
            if let Some(live @ Live { stage: LiveStage::Checking, .. }) = live {
                set_live(Live { stage: LiveStage::Asking, ..live }, cx.library);
            }
            if cx.tab.relay.subscription(cx.library).is_none_or(|it| it.outgoing.is_none()) {
                cx.tab.relay.trouble = None;
            }
        }
    }

    let record = cx.library.current();
    let stage = record.live().map(|now| now.stage).filter(|&now| now != live.stage);
    let round = |record: &GameRecord| record.friend().map(|it| (it.id, it.series));
    let (is_rematch, moves) = (round(record) != round(&before), record.game.moves());
    let events = [
        (stage == Some(LiveStage::Taken) || cx.tab.relay.trouble != trouble)
            .then_some(Event::LiveChanged),
        is_rematch.then_some(Event::StartSwapped),
        (!moves.is_empty() && (is_rematch || moves != before.game.moves())).then_some(Event::Moved),
        (stage == Some(LiveStage::Joined))
            .then_some(Event::Joined { is_inviter: live.stage == LiveStage::Inviting }),
        warning,
    ];
    events.into_iter().flatten().collect()
}

/// Takes one link from the relay, which may be late, repeated or this side's own. Returns a warning
/// if the player needs one.
fn take_link(game: &Game, mut link: FriendLink, cx: &mut Context) -> Option<Event> {
    let ours = cx.library.current().friend()?;
    let (mut live, is_own) = (ours.live.filter(|live| live.is_on())?, link.sender == ours.mark);
    if link.id.of_invitation(link.series) != ours.id.of_invitation(ours.series) {
        return None;
    }
    let differ = |a: Option<PairKey>, b: Option<PairKey>| a.is_some() && b.is_some() && a != b;
    if differ(link.pair, ours.pair) || differ(link.guest, live.guest) {
        match (live.stage, is_own) {
            // Once the player has asked to join, only the inviter can say who came first.
            (LiveStage::Checking, _) | (LiveStage::Asking, false) => {
                set_live(Live { stage: LiveStage::Taken, ..live }, cx.library);
            }
            // The inviter's link names the guest, and so tells a latecomer that the seat is taken.
            (_, false) => cx.tab.relay.posted = None,
            (_, true) => {}
        }
        return None;
    }
    link.pair = link.pair.or(ours.pair);
    let is_earlier = link.series.games() < ours.series.games();
    let warning = take_moves(game, &mut link, is_own, is_earlier, cx.library);

    let is_answer = !is_own || live.stage == LiveStage::Inviting;
    if is_answer && link.guest.is_some() && live.stage != LiveStage::Joined {
        // The inviter's link must go out again, now that it names the guest.
        cx.tab.relay.posted.take_if(|_| live.guest.is_none());
        (live.stage, live.guest) = (LiveStage::Joined, link.guest);
        take_names(cx.library.edit_current().friend_mut()?, &link);
    }
    set_live(live, cx.library);

    let record = cx.library.current();
    let needed = &record.game.moves()[..record.moves_to_post()];
    let is_latest = (link.id, link.guest) == (record.friend()?.id, live.guest);
    if is_own && is_latest && game.moves().starts_with(needed) {
        cx.tab.relay.posted = Some((record.id, needed.len()));
    }
    warning
}

/// Opens a link that has news, as if it had come by hand. Of any other it only notes the count.
fn take_moves(
    game: &Game,
    link: &mut FriendLink,
    is_own: bool,
    is_earlier: bool,
    library: &mut Library,
) -> Option<Event> {
    let (in_play, moves) = (library.current().id, game.moves().len());
    match friends::related_games(library, game, link).same {
        Some(same) if same.game.moves().len() >= moves && same.friend()?.pair == link.pair => {
            let links = same.links.with(moves, is_own);
            if links != same.links {
                library.edit(same.id)?.links = links;
            }
            None
        }
        // The player has removed that game.
        None if is_earlier => None,
        _ => {
            let event = open_friends_link(library, game, link);
            if is_earlier {
                library.open(in_play);
            }
            let Event::FriendsLink { link_status, has_your_moves } = event else { return None };
            (link_status == FriendLinkStatus::Different || (has_your_moves && !is_own))
                .then_some(event)
        }
    }
}

fn set_live(live: Live, library: &mut Library) {
    if library.current().live() != Some(live) {
        library.edit_current().set_live(Some(live));
    }
}
