//! Which of the player's games a friend's link belongs to.
//!
//! One invitation may go to many friends, so a game is known by its id and its pair's key. The
//! invitation has no key, and an older page that does not know keys answers without one.

use std::cmp::Reverse;

use noughts::Game;

use crate::library::{FriendGame, GameRecord, Library};
use crate::notation::{FriendLink, PairKey, Series};

/// The player's games that bear on one link.
pub(crate) struct RelatedGames {
    /// The link's pair key, or the one inferred for a link that has none.
    pub(crate) pair: Option<PairKey>,
    /// The game that the link is, or goes on with.
    pub(crate) same: Option<GameRecord>,
    /// A game played on this device that shows which side the player has: another version of this
    /// game, the game before it, or the player's invitation to it.
    pub(crate) played_here: Option<GameRecord>,
    /// The pair has this game already, with other moves.
    pub(crate) has_conflict: bool,
}

pub(crate) fn related_games(library: &Library, game: &Game, link: &FriendLink) -> RelatedGames {
    let with_id = |wanted: &dyn Fn(&GameRecord, &FriendGame) -> bool| {
        let games = all_games(library).filter(|(_, friend)| friend.id == link.id);
        closest(games.filter(|(record, friend)| wanted(record, friend)).map(|it| it.0), link)
    };
    let pair = link.pair.or_else(|| lost_key(library, game, link));
    let same_pair = with_id(&|_, friend| friend.pair == pair);
    let earlier = games_before(library, link).filter(|(_, friend)| friend.pair == pair);
    let earlier = closest(earlier.map(|it| it.0), link);
    let own_invitation = with_id(&|record, _| record.is_own_invitation());
    let played_here =
        [same_pair, earlier, own_invitation].into_iter().flatten().find(|it| !it.was_only_opened());

    let fits = |record: &GameRecord| {
        let has_other_side =
            |played_here: &GameRecord| played_here.setup().person != record.setup().person;
        record.agrees(game, link.series)
            && !(record.was_only_opened() && played_here.is_some_and(has_other_side))
    };
    let same = with_id(&|record, friend| friend.pair == pair && fits(record));
    let invitation = with_id(&|record, _| {
        // Another guest's answer does not take the place of one that is being made here.
        let is_answering = !record.was_only_opened() && !record.is_own_invitation();
        let is_another_guests = is_answering && link.sender == record.setup().person;
        same_pair.is_none() && record.is_open_invitation() && fits(record) && !is_another_guests
    });
    RelatedGames {
        pair,
        same: same.or(invitation).cloned(),
        played_here: played_here.cloned(),
        has_conflict: same_pair.is_some(),
    }
}

/// Whether `record`'s moves for the player's own side go beyond any that were known here.
pub(crate) fn has_unknown_own_moves(library: &Library, record: &GameRecord, game: &Game) -> bool {
    let Some(ours) = record.friend() else { return false };
    let shared = |(other, friend): (&GameRecord, &FriendGame)| {
        let moves = other.game.moves().iter().zip(game.moves());
        let shared = moves.take_while(|(a, b)| a == b).count();
        // All that two pairs have in common is the invitation's move.
        if friend.pair == ours.pair || other.is_open_invitation() { shared } else { shared.min(1) }
    };
    let games = all_games(library).filter(|(_, it)| (it.id, it.mark) == (ours.id, ours.mark));
    let known = games.map(shared).max().unwrap_or(0);
    (known..game.moves().len()).any(|index| game.mover(index) == ours.mark)
}

pub(crate) fn all_games(library: &Library) -> impl Iterator<Item = (&GameRecord, &FriendGame)> {
    library.records().filter_map(|record| Some((&**record, record.friend()?)))
}

/// Infers the key for a link that has none. A series with no key is preferred, and then the
/// closest.
fn lost_key(library: &Library, game: &Game, link: &FriendLink) -> Option<PairKey> {
    let same = all_games(library).filter(|(record, friend)| {
        friend.id == link.id
            && record.agrees(game, link.series)
            && !starts_another_pair(record, game, link)
    });
    let rank = |(record, friend): &(&GameRecord, &FriendGame)| {
        // The player may also have opened their own invitation on another device, as a guest.
        let is_hosted = friend.id == link.id && record.is_own_invitation();
        (
            !is_hosted,
            friend.pair.is_some(),
            friend.id != link.id,
            Reverse(record.game.moves().len()),
        )
    };
    same.chain(games_before(library, link)).min_by_key(rank)?.1.pair
}

/// The games whose rematch the link could be.
fn games_before<'a>(
    library: &'a Library,
    link: &FriendLink,
) -> impl Iterator<Item = (&'a GameRecord, &'a FriendGame)> {
    all_games(library).filter(|(record, friend)| {
        let outcome = record.game.final_outcome();
        friend.id.of_rematch() == link.id
            && (outcome.is_none() || friend.series.with(outcome) == link.series)
    })
}

/// The game that best fits a link. One that was played here wins over one that was only opened, and
/// then one in which the player is the link's receiver.
fn closest<'a>(
    games: impl Iterator<Item = &'a GameRecord>,
    link: &FriendLink,
) -> Option<&'a GameRecord> {
    games.max_by_key(|it| {
        let is_receiver = it.setup().person != link.sender;
        (!it.was_only_opened(), is_receiver, it.game.moves().len(), it.touched)
    })
}

/// Whether a link with no key is about somebody other than `record`'s pair, whatever its moves.
fn starts_another_pair(record: &GameRecord, game: &Game, link: &FriendLink) -> bool {
    let (moves, is_from_our_side) = (game.moves().len(), link.sender == record.setup().person);
    if record.is_own_invitation() {
        // One more friend's first answer.
        !is_from_our_side && moves <= 2
    } else {
        // The invitation, to somebody who has looked at another's answer to it.
        is_from_our_side && moves <= 1 && record.was_only_opened()
    }
}

impl GameRecord {
    /// Whether this and `game` could be the same game at different points. A link with no score
    /// fits any series.
    fn agrees(&self, game: &Game, series: Series) -> bool {
        let ours = &self.game;
        ours.start() == game.start()
            && ours.moves().iter().zip(game.moves()).all(|(ours, theirs)| ours == theirs)
            && (series == Series::default() || self.friend().is_some_and(|it| it.series == series))
    }
}
