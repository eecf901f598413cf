//! A game whose other player is at another device, and what links have carried of it.

use std::mem;

use fastrand::Rng;
use noughts::{Game, Mark};

use crate::library::{
    GameId, GameRecord, GameStatus, Library, Live, LiveStage, Opponent, Origin, Setup, Tally,
};
use crate::notation::{FriendGameId, FriendLink, Link, PairKey, Series};

/// How many moves the latest link in each direction had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LinkCounts {
    pub(crate) received: Option<usize>,
    pub(crate) sent: Option<usize>,
}

impl LinkCounts {
    /// How many moves the other side knows of, if it knows of the game.
    pub(crate) fn known(self) -> Option<usize> {
        self.received.max(self.sent)
    }

    /// Counts a link with so many moves, which is this side's own or the other's.
    pub(crate) fn with(mut self, moves: usize, is_own: bool) -> Self {
        let latest = if is_own { &mut self.sent } else { &mut self.received };
        *latest = (*latest).max(Some(moves));
        self
    }

    /// Drops any count above `moves`, for when the later moves have been replaced.
    pub(crate) fn up_to(self, moves: usize) -> Self {
        let is_kept = |&count: &usize| count <= moves;
        Self { received: self.received.filter(is_kept), sent: self.sent.filter(is_kept) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendGame {
    pub(crate) id: FriendGameId,
    /// Tells apart the friends who answer one invitation. `None` until a link has had a key.
    pub(crate) pair: Option<PairKey>,
    /// The mark of whoever sent the invitation, if a link has said.
    pub(crate) host: Option<Mark>,
    /// The mark that this device plays.
    pub(crate) mark: Mark,
    /// The friend's name. Either name may be empty.
    pub(crate) name: String,
    /// The player's own name, as the links carry it.
    pub(crate) own_name: String,
    /// The score before this game.
    pub(crate) series: Series,
    pub(crate) live: Option<Live>,
}

impl FriendGame {
    /// The first game of a series, before any friend has answered.
    pub(crate) fn new(id: FriendGameId, mark: Mark) -> Self {
        let (name, own_name, series) = Default::default();
        Self { id, pair: None, host: None, mark, name, own_name, series, live: None }
    }

    /// The id to store this game under. All of a player's devices derive the same one, so that a
    /// backup does not list the game twice.
    pub(crate) fn record_id(&self) -> GameId {
        let bits = self.id.bits() << 1 | u64::from(self.mark == Mark::O);
        let key = self.pair.map_or(0, |PairKey(key)| key);
        GameId { device: bits as u32 ^ key, serial: bits >> u32::BITS }
    }

    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        (self.record_id(), self.series) == (other.record_id(), other.series)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FriendStatus {
    YourMove,
    /// The friend has yet to be sent our last move, or the invitation to make the first.
    Unsent,
    Waiting,
    Over,
}

impl GameRecord {
    /// What a game with a friend is waiting for. `None` for any other game.
    pub(crate) fn friend_status(&self) -> Option<FriendStatus> {
        self.friend()?;
        let moves = self.game.moves().len();
        Some(match (self.is_friends_next(), self.status == GameStatus::Finished) {
            (true, _) if self.links.known() < Some(moves) => FriendStatus::Unsent,
            (_, true) => FriendStatus::Over,
            (true, false) => FriendStatus::Waiting,
            (false, false) => FriendStatus::YourMove,
        })
    }

    /// Whether the last thing to happen in a game with a friend was ours, so that it can be sent.
    pub(crate) fn is_friends_next(&self) -> bool {
        self.friend().is_some() && self.game.mover(self.game.moves().len()) != self.setup().person
    }

    /// Whether the game was ended here in answer to a link, and the other side cannot know.
    pub(crate) fn has_unsent_ending(&self) -> bool {
        self.status == GameStatus::Finished
            && self.setup().computer().is_none()
            && self.answers_link()
            && self.links.sent <= self.links.received
    }

    /// The score of the series, with this game's result. It is derived, so no result can be added
    /// twice.
    pub(crate) fn series_tally(&self) -> Option<Tally> {
        let series = self.friend()?.series;
        let outcome = self.game.final_outcome();
        let (Series { wins, draws }, you) = (series.with(outcome), self.setup().person);
        Some(Tally { wins: wins[you], draws, losses: wins[you.other()] })
    }

    /// Whether it is part of a series in which some game has ended, as every rematch is.
    pub(crate) fn has_series_score(&self) -> bool {
        self.series_tally().is_some_and(|tally| tally.games() > 0)
    }

    /// Whether it came in a link, and nothing has been played or sent from here.
    pub(crate) fn was_only_opened(&self) -> bool {
        self.origin == Origin::Received
    }

    /// Whether the player has been invited to it, and has at most pressed Join since.
    pub(crate) fn is_new_to_guest(&self) -> bool {
        let has_only_joined = self.is_live()
            && self.origin != Origin::Own
            && self.moves_to_post() == 0
            && !self.has_series_score();
        self.friend().is_some() && (self.was_only_opened() || has_only_joined)
    }

    /// Swaps the player's side with the friend's. A player who opens their own link on a new device
    /// is first given the wrong one.
    pub(crate) fn change_sides(&mut self) {
        mem::swap(&mut self.links.sent, &mut self.links.received);
        if let Some(friend) = self.friend_mut() {
            friend.mark = friend.mark.other();
            mem::swap(&mut friend.name, &mut friend.own_name);
        }
    }

    /// Whether the player has the side of whoever sent the invitation.
    pub(crate) fn is_hosted(&self) -> bool {
        let began = |it: &FriendGame| self.origin == Origin::Own && it.series == Series::default();
        self.friend().is_some_and(|it| it.host == Some(it.mark) || began(it))
    }

    /// Whether this is an invitation that no answer has yet assigned to a pair.
    pub(crate) fn is_open_invitation(&self) -> bool {
        let Some(FriendGame { pair: None, mark, series, .. }) = self.friend() else { return false };
        let moves = self.game.moves().len();
        let has_friend_moved = (0..moves).any(|index| self.game.mover(index) != *mark);
        let is_unanswered = self.origin != Origin::Own && self.links.sent.is_none() && moves <= 2;
        *series == Series::default() && (!has_friend_moved || is_unanswered)
    }

    /// Whether the link that is to be sent now is this device's first answer to an invitation.
    pub(crate) fn is_first_answer(&self) -> bool {
        self.is_open_invitation()
            && self.origin != Origin::Own
            && self.links.sent.is_none()
            && self.answers_link()
    }

    /// Makes this an answer to the invitation, with a key that tells it from any other friend's.
    pub(crate) fn start_pair(&mut self, rng: &mut Rng) {
        if let Some(friend) = self.friend_mut() {
            (friend.pair, friend.host) = (Some(PairKey(rng.u32(..))), Some(friend.mark.other()));
        }
    }

    /// The link that takes the whole game to the friend. It is a live invitation until one joins.
    pub(super) fn link_for_friend(&self, name: &str, receiver_name: &str) -> Option<Link> {
        let &FriendGame { id, pair, host, mark: sender, series, live, .. } = self.friend()?;
        let (name, receiver_name) = (name.to_owned(), receiver_name.to_owned());
        let secret = live.filter(|it| it.stage == LiveStage::Inviting).map(|it| it.secret);
        let friend =
            FriendLink { id, pair, host, sender, name, receiver_name, series, secret, guest: None };
        Some(Link { friend: Some(friend), ..self.link(self.game.moves().len()) })
    }

    fn answers_link(&self) -> bool {
        self.links.received.is_some_and(|moves| moves + 1 == self.game.moves().len())
    }
}

/// The name that goes into the links of the game in play, as typed.
pub(crate) fn link_name(library: &Library) -> &str {
    let in_series = library.current.friend().map(|friend| friend.own_name.as_str());
    library.settings.link_name().or(in_series).unwrap_or_default()
}

/// The link that takes the whole of the game in play to the friend.
pub(crate) fn link(library: &Library) -> Option<Link> {
    library.current.link_for_friend(link_name(library).trim(), &library.current.friend()?.name)
}

/// Adds or replaces a friend's game, and brings it into play. If it has gained a key or changed
/// sides, it takes the id that goes with those.
pub(crate) fn open_game(library: &mut Library, record: GameRecord) {
    let old_id = record.id;
    let own_id = record.friend().map(FriendGame::record_id);
    let id = own_id.filter(|&id| library.get(id).is_none()).unwrap_or(old_id);
    library.add_and_open(GameRecord { id, ..record });
    if id != old_id {
        library.forget(old_id);
    }
}

/// Makes the record for a new game with a friend. It is not added.
pub(crate) fn new_record(
    library: &mut Library,
    game: Game,
    setup: Setup,
    friend: FriendGame,
) -> GameRecord {
    // A second version of the same game needs an id of its own.
    let id = Some(friend.record_id()).filter(|&id| library.get(id).is_none());
    let record = library.new_record(game, setup.with_opponent(Opponent::Friend(friend)));
    GameRecord { id: id.unwrap_or(record.id), ..record }
}
