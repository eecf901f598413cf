//! Games with a friend. Each link holds the whole game, so any one of them is enough to play from.

use noughts::Game;

use super::links::add_new_moves;
use super::live::take_invitation;
use super::{Event, FriendLinkStatus, Play};
use crate::learn::first_lesson;
use crate::library::{
    FriendGame, FriendStatus, GameRecord, Library, Live, LiveStage, Origin, Parent, RelatedGames,
    Setup, Starter, clean_name, friends, merging,
};
use crate::notation::FriendLink;
use crate::state::context::Context;
use crate::state::{OutgoingLink, Relay, SharePurpose};

/// Whether a friend's game can go on only once the position on the board has been sent.
pub(crate) fn must_send(record: &GameRecord, relay: &Relay) -> bool {
    record.friend_status() == Some(FriendStatus::Unsent)
        && !relay.carries(record)
        && !record.game.has_undone_moves()
        && !record.game.is_over()
}

/// Whether a friend waits for the player's first move in a game that they have neither played nor
/// begun to learn.
pub(super) fn is_invited_to_new_game(library: &Library) -> bool {
    let (record, variant) = (library.current(), library.current().game.variant());
    // Join, or the news that it has failed, comes first.
    record.is_new_to_guest()
        && record.live().is_none_or(Live::is_on)
        && record.friend_status() == Some(FriendStatus::YourMove)
        && !library.learning().has_done(first_lesson(variant))
        && !(library.records().filter(|it| it.id != record.id))
            .any(|it| it.game.variant() == variant && it.has_begun() && !it.was_only_opened())
}

impl Play {
    /// Marks the last move as sent, and gives its link to `deliver`.
    pub(super) fn send_move(&mut self, deliver: fn(OutgoingLink, &mut Context), cx: &mut Context) {
        let (library, rng) = cx.library_and_rng();
        let mut record = library.current().clone();
        let is_inviting = record.live().is_some_and(|live| live.stage == LiveStage::Inviting);
        if !record.is_friends_next() && !is_inviting {
            return;
        }
        let moves = record.game.moves().len();
        let is_first = record.friend_status() == Some(FriendStatus::Unsent);
        if record.is_first_answer() {
            record.start_pair(rng);
        }
        // A player who answers by link has turned down any live invitation.
        record.set_live(record.live().filter(|live| live.is_on()));
        record.links.sent = Some(moves);
        record.go_to(moves);
        record.mark_answered();
        friends::open_game(library, record);

        let purpose = SharePurpose::Move(is_first.then_some((library.current().id, moves)));
        let Some(link) = friends::link(library) else { return };
        self.leave_position(Event::MoveLinked, cx);
        deliver(OutgoingLink::new(link.write(), purpose), cx);
    }

    /// Starts the next game of a series. Both keep their marks, and the other side begins.
    pub(super) fn rematch(&mut self, friend: FriendGame, cx: &mut Context) {
        let (finished, game) = (cx.library.current().id, &cx.library.current().game);
        let series = friend.series.with(game.final_outcome());
        let friend = FriendGame { id: friend.id.of_rematch(), series, ..friend };
        let game = Game::new(game.variant(), game.first().other());

        let begun = friends::all_games(cx.library).find(|(_, other)| other.is_same_game(&friend));
        if let Some((record, _)) = begun {
            // The friend's first link has come already.
            self.resume(record.id, cx);
        } else {
            let record = friends::new_record(cx.library, game, settled_start(cx.library), friend);
            cx.library
                .add_and_open(GameRecord { parent: Some(Parent::Replaces(finished)), ..record });
            self.leave_position(Event::StartSwapped, cx);
        }
    }
}

pub(super) fn open_friends_link(library: &mut Library, game: &Game, link: &FriendLink) -> Event {
    let link = &mut link.clone();
    let RelatedGames { same, played_here, has_conflict } =
        friends::related_games(library, game, link);
    let mut record = same.unwrap_or_else(|| new_record(library, game, link, played_here.as_ref()));
    let (moves, had) = (game.moves().len(), record.game.moves().len());
    // A player who opens their own link in another browser is given the friend's mark. So until a
    // move is made there, each newer link decides the mark afresh.
    let decides_mark = played_here.is_none() && record.was_only_opened() && moves > had;
    let is_own = !decides_mark && link.sender == record.setup().person;
    let mut link_status = match record.links.known() {
        _ if has_conflict => FriendLinkStatus::Different,
        Some(known) if known == moves && !is_own => FriendLinkStatus::Repeated,
        _ if moves < had => FriendLinkStatus::Old,
        _ if is_own => FriendLinkStatus::Own,
        _ => FriendLinkStatus::New,
    };
    let changes_sides = decides_mark && link.sender == record.setup().person;
    if changes_sides {
        record.change_sides();
    }
    if let Some(friend) = record.friend_mut() {
        (friend.pair, friend.host) = (link.pair, friend.host.or(link.host));
        if link_status != FriendLinkStatus::Old {
            take_names(friend, link);
        }
    }
    let has_your_moves = friends::has_unknown_own_moves(library, &record, game);
    friends::open_game(library, GameRecord { parent: None, ..record });
    add_new_moves(library, game);

    let links = &mut library.edit_current().links;
    *links = links.with(moves, is_own);
    if take_invitation(library, link, moves < had) && link_status == FriendLinkStatus::Repeated {
        link_status = FriendLinkStatus::New;
    }
    if changes_sides || had == 0 {
        // It may now be a game that was here already, or include an invitation's move.
        merging::drop_duplicates(library);
    }
    Event::FriendsLink { link_status, has_your_moves }
}

/// An empty game for the link's moves. The player keeps the side that they have in `played_here`.
fn new_record(
    library: &mut Library,
    game: &Game,
    link: &FriendLink,
    played_here: Option<&GameRecord>,
) -> GameRecord {
    let mut friend = FriendGame {
        pair: link.pair,
        series: link.series,
        ..FriendGame::new(link.id, link.sender.other())
    };
    let mut origin = Origin::Received;
    if let Some(played_here) = played_here
        && let Some(known) = played_here.friend()
    {
        origin = if known.id == link.id { played_here.origin } else { Origin::Answered };
        (friend.mark, friend.host) = (known.mark, known.host);
        if known.pair == link.pair {
            (friend.name, friend.own_name) = (known.name.clone(), known.own_name.clone());
        }
    }
    // A rematch is live if the game before it was, however its link has come.
    let leads_to_it = |it: &FriendGame| (it.id.of_rematch(), it.pair) == (link.id, link.pair);
    let previous = friends::all_games(library).find(|(_, it)| leads_to_it(it));
    friend.live = previous.and_then(|(_, it)| it.live);
    GameRecord {
        origin,
        ..friends::new_record(library, game.without_moves(), settled_start(library), friend)
    }
}

/// The choices for a game in which no toss decides who starts.
fn settled_start(library: &Library) -> Setup {
    Setup { starter: Starter::X, ..library.choices() }
}

/// Takes the names from a link. An empty name in the link leaves the known one as it is.
pub(super) fn take_names(friend: &mut FriendGame, link: &FriendLink) {
    let mut names = [&link.name, &link.receiver_name];
    if link.sender == friend.mark {
        names.reverse();
    }
    for (held, given) in [&mut friend.name, &mut friend.own_name].into_iter().zip(names) {
        if !given.trim().is_empty() {
            *held = clean_name(given.trim());
        }
    }
}
