//! A game whose other player is at another device, and what links have carried of it.

use super::{GameId, GameRecord, Standing, Tally};
use crate::notation::{FriendGameId, FriendLink, Link, Series};
use crate::rules::Mark;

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

    /// For when the later moves have been replaced.
    pub(crate) fn up_to(self, moves: usize) -> Self {
        let is_kept = |&count: &usize| count <= moves;
        Self { received: self.received.filter(is_kept), sent: self.sent.filter(is_kept) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendGame {
    pub(crate) id: FriendGameId,
    /// The friend's. It may be empty.
    pub(crate) name: String,
    /// Before this game.
    pub(crate) series: Series,
}

impl FriendGame {
    /// The same on each of one player's devices, so that a backup does not list the game twice.
    pub(crate) fn record_id(&self, own_mark: Mark) -> GameId {
        let bits = self.id.bits() << 1 | u64::from(own_mark == Mark::O);
        GameId { device: bits as u32, serial: bits >> u32::BITS }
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
    /// `None` unless this is a game with a friend.
    pub(crate) fn friend_status(&self) -> Option<FriendStatus> {
        self.friend()?;
        let moves = self.game.moves().len();
        Some(match (self.is_friends_next(), self.standing == Standing::Finished) {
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
        let answers_link = self.links.received.is_some_and(|it| it + 1 == self.game.moves().len());
        self.standing == Standing::Finished
            && self.setup().computer().is_none()
            && answers_link
            && self.links.sent <= self.links.received
    }

    /// The series, this game included. It is no stored count, so nothing can add to it twice.
    pub(crate) fn series_tally(&self) -> Option<Tally> {
        let series = self.friend()?.series;
        let outcome = self.game.final_outcome();
        let (Series { wins, draws }, you) = (series.with(outcome), self.setup().person);
        Some(Tally { wins: wins[you], draws, losses: wins[you.other()] })
    }

    /// The link that takes the whole game to the friend.
    pub(crate) fn link_to_friend(&self, own_name: &str) -> Option<Link> {
        let FriendGame { id, series, .. } = *self.friend()?;
        let friend =
            FriendLink { id, sender: self.setup().person, name: own_name.to_owned(), series };
        Some(Link { friend: Some(friend), ..self.link(self.game.moves().len()) })
    }
}
