//! Which of the player's games a friend's link belongs to.
//!
//! One invitation may go to many friends, so a game is known by its id and its pair's key.

use noughts::Game;

use crate::library::{FriendGame, GameRecord, Library};
use crate::notation::{FriendLink, PairKey, Series};

type Held<'a> = (&'a GameRecord, &'a FriendGame);

/// Whose game a link is. The host plays in every pair, and a guest in only one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seat {
    Own,
    /// The device has another seat, but it may be the host's second browser, or a guest's.
    Unsure,
    Others,
}

pub(crate) fn seat_in(library: &Library, game: &Game, link: &FriendLink) -> Seat {
    let mut seats = games_of_invitation(library, link);
    let pair = pair_of(&seats, game, link);
    let has_played = seats.iter().any(|(record, _)| !record.was_only_opened());
    seats.retain(|(record, _)| record.was_only_opened() != has_played);
    let is_own = |(record, friend): &Held| {
        friend.pair == pair || (record.is_hosted() && (has_played || link.sender != friend.mark))
    };
    let is_invitation = link.pair.is_none() && game.moves().len() <= 1;
    if is_invitation || seats.is_empty() || seats.iter().any(is_own) {
        return Seat::Own;
    }
    let is_guest = has_played && seats.iter().any(|(_, friend)| friend.host.is_some());
    if is_guest { Seat::Others } else { Seat::Unsure }
}

/// The player's games that bear on one link.
pub(crate) struct RelatedGames {
    /// The game that the link is, or goes on with.
    pub(crate) same: Option<GameRecord>,
    /// A game played here that shows the player's side: one of this pair's, or one as the host.
    pub(crate) played_here: Option<GameRecord>,
    /// The pair has this game already, with other moves.
    pub(crate) has_conflict: bool,
}

/// Finds the games for a link. If that has no key, it is given the one of the series that fits.
pub(crate) fn related_games(library: &Library, game: &Game, link: &mut FriendLink) -> RelatedGames {
    let held = games_of_invitation(library, link);
    link.pair = pair_of(&held, game, link);
    // A game that was played here fits best, and then one in which the player is the receiver.
    let closest = |wanted: &dyn Fn(&GameRecord, &FriendGame) -> bool| {
        let games = held.iter().filter(|(record, friend)| wanted(record, friend));
        let games = games.max_by_key(|(it, friend)| {
            (!it.was_only_opened(), friend.mark != link.sender, it.game.moves().len(), it.touched)
        });
        games.map(|it| it.0)
    };
    let same_pair = closest(&|_, friend| (friend.id, friend.pair) == (link.id, link.pair));
    let played_here =
        [same_pair, closest(&|_, it| it.pair == link.pair), closest(&|it, _| it.is_hosted())];
    let played_here = played_here.into_iter().flatten().find(|it| !it.was_only_opened());

    let fits = |record: &GameRecord, friend: &FriendGame| {
        let has_other_side = played_here.is_some_and(|it| it.setup().person != friend.mark);
        agrees((record, friend), game, link) && !(record.was_only_opened() && has_other_side)
    };
    let same = closest(&|record, friend| friend.pair == link.pair && fits(record, friend));
    let invitation = closest(&|record, friend| {
        // Another guest's answer does not take the place of one that is being made here.
        let is_answering = !record.was_only_opened() && !record.is_hosted();
        let is_another_guests = is_answering && link.sender == friend.mark;
        record.is_open_invitation() && fits(record, friend) && !is_another_guests
    });
    RelatedGames {
        same: same.or(invitation.filter(|_| same_pair.is_none())).cloned(),
        played_here: played_here.cloned(),
        has_conflict: same_pair.is_some() && same.is_none(),
    }
}

/// Whether `record`'s moves for the player's own side go beyond any that were known here.
pub(crate) fn has_unknown_own_moves(library: &Library, record: &GameRecord, game: &Game) -> bool {
    let Some(ours) = record.friend() else { return false };
    let shared = |(other, friend): Held| {
        let moves = other.game.moves().iter().zip(game.moves());
        let shared = moves.take_while(|(a, b)| a == b).count();
        // All that two pairs have in common is the invitation's move.
        if friend.pair == ours.pair || other.is_open_invitation() { shared } else { shared.min(1) }
    };
    let games = all_games(library).filter(|(_, it)| (it.id, it.mark) == (ours.id, ours.mark));
    let known = games.map(shared).max().unwrap_or(0);
    (known..game.moves().len()).any(|index| game.mover(index) == ours.mark)
}

pub(crate) fn all_games(library: &Library) -> impl Iterator<Item = Held<'_>> {
    library.records().filter_map(|record| Some((&**record, record.friend()?)))
}

/// The games of every pair that began with the link's invitation, rematches included.
fn games_of_invitation<'a>(library: &'a Library, link: &FriendLink) -> Vec<Held<'a>> {
    let first = link.id.of_invitation(link.series);
    let is_related = |(_, it): &Held| it.id == link.id || it.id.of_invitation(it.series) == first;
    all_games(library).filter(is_related).collect()
}

/// The link's key, or if it has none, that of the game which it best goes on from.
fn pair_of(held: &[Held], game: &Game, link: &FriendLink) -> Option<PairKey> {
    let moves = game.moves().len();
    let fits = |&(record, friend): &Held| {
        let is_from_our_side = link.sender == friend.mark;
        let starts_another_pair = match (record.was_only_opened(), record.is_hosted()) {
            // The invitation, to somebody who has looked at another's answer to it.
            (true, _) => is_from_our_side && moves <= 1,
            // One more friend's first answer.
            (false, is_hosted) => is_hosted && !is_from_our_side && moves <= 2,
        };
        let is_first_game = link.series == Series::default();
        let outcome = record.game.final_outcome();
        let leads_to_it = outcome.is_none() || friend.series.with(outcome) == link.series;
        (agrees((record, friend), game, link) && !(is_first_game && starts_another_pair))
            || (friend.id.of_rematch() == link.id && leads_to_it)
    };
    let best = held.iter().copied().filter(fits).max_by_key(|(it, friend)| {
        let rank = (friend.pair.is_none(), friend.id == link.id, it.game.moves().len());
        (!it.was_only_opened(), it.is_hosted(), rank)
    });
    link.pair.or_else(|| best?.1.pair)
}

/// Whether a game and a link could be the same game at different points. A link with no score fits
/// any series.
fn agrees((record, friend): Held, game: &Game, link: &FriendLink) -> bool {
    (friend.id, record.game.start()) == (link.id, game.start())
        && record.game.moves().iter().zip(game.moves()).all(|(ours, theirs)| ours == theirs)
        && [Series::default(), friend.series].contains(&link.series)
}
