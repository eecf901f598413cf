//! Games with a friend. Each link holds the whole game, so any one of them is enough to play from.

use super::links::add_new_moves;
use super::{Arrival, Event, Play};
use crate::game::Game;
use crate::library::{
    FriendGame, FriendStatus, GameRecord, Library, Opponent, Origin, Setup, Tie, clean_name,
};
use crate::notation::FriendLink;
use crate::state::context::Context;
use crate::state::{Errand, Parcel, Purpose};

impl Play {
    /// `errand` is how the link is to leave.
    pub(super) fn send_move(&mut self, errand: fn(Parcel) -> Errand, cx: &mut Context) {
        let record = cx.library.current();
        let link =
            record.link_to_friend(cx.library.settings().link_name().unwrap_or_default().trim());
        let Some(link) = link.filter(|_| record.is_friends_next()) else { return };
        let moves = record.game.moves().len();
        let is_first = record.friend_status() == Some(FriendStatus::Unsent);
        let purpose = Purpose::Move(is_first.then_some((record.id, moves)));

        let record = cx.library.edit_current();
        record.links.sent = Some(moves);
        record.tie = None;
        record.go_to(moves);
        self.leave_position(Event::MoveSent, cx);
        cx.run(errand(Parcel::new(link.write(), purpose)));
    }

    /// The marks stay, the start changes sides, and the score comes along.
    pub(super) fn rematch(&mut self, friend: FriendGame, cx: &mut Context) {
        let record = cx.library.current();
        let (finished, game) = (record.id, record.game.at_end());
        let first = game.first().other();
        let setup = Setup { starter: first.into(), ..record.setup() };
        let series = friend.series.with(game.position().outcome());
        let friend = FriendGame { id: friend.id.of_rematch(), series, ..friend };

        let id = friend.record_id(setup.person);
        if cx.library.get(id).is_some() {
            // The friend's first link has come already.
            self.take_up(id, cx);
        } else {
            let record = cx.library.friend_record(Game::new(game.variant(), first), setup, friend);
            cx.library.bring_in(GameRecord { tie: Some(Tie::Replaces(finished)), ..record });
            self.leave_position(Event::StartSwapped, cx);
        }
    }
}

pub(super) fn open_friends_link(library: &mut Library, game: &Game, link: &FriendLink) -> Arrival {
    let same_game = library.records().filter(|it| it.friend().is_some_and(|it| it.id == link.id));
    let same_game: Vec<_> = same_game.cloned().collect();
    let agrees = |ours: &Game| {
        (ours.variant(), ours.first()) == (game.variant(), game.first())
            && ours.moves().iter().zip(game.moves()).all(|(ours, theirs)| ours == theirs)
    };
    let closest = same_game.iter().filter(|record| agrees(&record.game));
    if let Some(record) = closest.max_by_key(|record| (record.game.moves().len(), record.touched)) {
        return go_on_from(library, GameRecord::clone(record), game, link);
    }
    let person = same_game.first().map_or(link.sender.other(), |it| it.players.person);
    let setup = Setup { person, starter: game.first().into(), ..library.current().setup() };
    let friend = FriendGame { id: link.id, name: String::new(), series: link.series };
    let record = library.friend_record(Game::new(game.variant(), game.first()), setup, friend);
    // Whoever played one way of a game has played in the other too.
    let origin = same_game.first().map_or(Origin::Received, |it| it.origin);
    go_on_from(library, GameRecord { origin, ..record }, game, link);
    if same_game.is_empty() { Arrival::New } else { Arrival::Different }
}

/// Brings `ours` into play, with whatever `theirs` adds to it.
fn go_on_from(
    library: &mut Library,
    mut ours: GameRecord,
    theirs: &Game,
    link: &FriendLink,
) -> Arrival {
    let moves = theirs.moves().len();
    // One's own link, opened in a strange browser, gave the friend's mark. Until a move is made
    // there, each newer link decides the mark afresh.
    if ours.origin == Origin::Received
        && ours.links.sent.is_none()
        && moves > ours.game.moves().len()
    {
        ours.players.person = link.sender.other();
    }
    let is_own = link.sender == ours.players.person;
    let arrival = match ours.links.known() {
        Some(known) if known == moves && !is_own => Arrival::Repeated,
        _ if moves < ours.game.moves().len() => Arrival::Old,
        _ if is_own => Arrival::Own,
        _ => Arrival::New,
    };
    library.bring_in(GameRecord { is_removed: false, tie: None, ..ours });
    add_new_moves(library, theirs);

    let record = library.edit_current();
    let latest = if is_own { &mut record.links.sent } else { &mut record.links.received };
    *latest = (*latest).max(Some(moves));
    if let Opponent::Friend(friend) = &mut record.players.opponent
        && !is_own
        && arrival != Arrival::Old
    {
        friend.name = clean_name(link.name.trim());
    }
    arrival
}
