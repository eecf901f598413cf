//! Taking in the links that the relay brings to a live game.

use noughts::Game;

use super::friends::{open_friends_link, take_names};
use super::{Event, FriendLinkStatus, Play};
use crate::library::{GameRecord, Library, Live, LiveStage, Origin, friends};
use crate::notation::{FriendLink, Link, PairKey, Secret};
use crate::state::context::Context;
use crate::state::{RelayReport, Trouble};

impl Play {
    /// Shows and announces what [`take_report`] has done.
    pub(in crate::state) fn follow_friend(&mut self, events: Vec<Event>, cx: &mut Context) {
        let mut events = events.into_iter().peekable();
        let changes_game =
            |it: &Event| matches!(it, Event::Moved | Event::Rematch(_) | Event::Joined { .. });
        if let Some(first) = events.next_if(changes_game) {
            self.leave_position(first, cx);
        }
        events.for_each(|event| cx.announce(event));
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
    let warning = match report {
        // A message that has not come back is no news while the cause is known.
        RelayReport::Trouble(Trouble::Slow) if trouble.is_some() => None,
        RelayReport::Trouble(trouble) => {
            cx.tab.relay.trouble = Some(trouble);
            None
        }
        RelayReport::History(text) => {
            cx.tab.relay.posted = None;
            cx.tab.relay.trouble.take_if(|it| *it == Trouble::Down);
            take_messages(&text, cx)
        }
        RelayReport::Messages(text) => take_messages(&text, cx),
    };

    let record = cx.library.current();
    let stage = record.live().map(|now| now.stage).filter(|&now| now != live.stage);
    let round = |record: &GameRecord| record.friend().map(|it| (it.id, it.series));
    let (is_rematch, moves) = (round(record) != round(&before), record.game.moves());
    let has_moved = !moves.is_empty() && (is_rematch || moves != before.game.moves());
    let last_outcome = friends::previous_game(cx.library).and_then(|it| it.game.final_outcome());
    let is_changed = stage == Some(LiveStage::Taken) || cx.tab.relay.trouble != trouble;
    // The screen shows the last of these, so the move, which the board shows, comes first.
    let events = [
        has_moved.then_some(Event::Moved),
        is_rematch.then_some(Event::Rematch(last_outcome)),
        (stage == Some(LiveStage::Joined))
            .then_some(Event::Joined { is_inviter: live.stage == LiveStage::Inviting }),
        warning,
    ];
    let events = Vec::from_iter(events.into_iter().flatten());
    if events.is_empty() && is_changed { vec![Event::LiveChanged] } else { events }
}

/// Takes each link in turn. Returns the last warning about one, if the player needs any.
fn take_messages(text: &str, cx: &mut Context) -> Option<Event> {
    let mut warning = None;
    for link in text.split('\n').filter_map(|line| Link::read(line)?.ok()) {
        let Some(friend) = link.friend else { continue };
        warning = take_link(&link.game, friend, cx).or(warning);
    }
    // No other guest has been found, so the player may ask for the seat.
    if let Some(live @ Live { stage: LiveStage::Checking, .. }) = cx.library.current().live() {
        set_live(Live { stage: LiveStage::Asking, ..live }, cx.library);
    }
    if cx.tab.relay.subscription(cx.library).is_none_or(|it| it.outgoing.is_none()) {
        cx.tab.relay.trouble = None;
    }
    warning
}

/// Takes one link from the relay, which may be late, repeated or this side's own.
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
            (LiveStage::Checking, _) | (LiveStage::Asking, false) => give_up_seat(live, cx.library),
            // The inviter's link names the guest, and so tells a latecomer that the seat is taken.
            (_, false) => cx.tab.relay.posted = None,
            (_, true) => {}
        }
        return None;
    }
    link.pair = link.pair.or(ours.pair);
    let is_earlier = link.series.games() < ours.series.games();
    // Until somebody joins, what the inviter posts has been sent to nobody.
    let is_unheard = is_own
        && (link.guest, link.id, link.series) == (None, ours.id, ours.series)
        && cx.library.current().game.moves().starts_with(game.moves());
    let warning =
        if is_unheard { None } else { take_moves(game, &mut link, is_own, is_earlier, cx.library) };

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

/// A guest who has made no move has only looked. So if they are the friend in another browser, they
/// can still claim that friend's link.
fn give_up_seat(live: Live, library: &mut Library) {
    let record = library.edit_current();
    record.set_live(Some(Live { stage: LiveStage::Taken, ..live }));
    if record.links.received >= Some(record.game.moves().len()) && !record.has_series_score() {
        record.origin = Origin::Received;
    }
}

/// Saves the game only if this is a change, since most messages bring none.
fn set_live(live: Live, library: &mut Library) {
    if library.current().live() != Some(live) {
        library.edit_current().set_live(Some(live));
    }
}
