//! A friend's game whose links a relay carries.

use std::rc::Rc;

use strum::{EnumString, IntoStaticStr};

use crate::library::{FriendGame, GameId, GameRecord, GameStatus, Library};
use crate::notation::{FriendGameId, FriendLink, Link, PairKey, Secret};

/// A rematch inherits this. Of two versions the greater wins a merge, so the stage comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Live {
    pub(crate) stage: LiveStage,
    pub(crate) secret: Secret,
    /// Tells apart those who press Join. Each draws a key, and the inviter keeps the first to come.
    pub(crate) guest: Option<PairKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LiveStage {
    /// An invitation has been opened, and Join has not been pressed.
    Invited,
    /// The player has pressed Play live, and nobody has joined.
    Inviting,
    /// The player has pressed Join, and the relay has yet to show whether anybody came before.
    Checking,
    /// Nobody came before, and the inviter has yet to answer.
    Asking,
    /// Somebody else joined first.
    Taken,
    Joined,
}

impl Live {
    /// Whether the player has agreed to use the relay, and has a seat there or may get one.
    pub(crate) fn is_on(self) -> bool {
        !matches!(self.stage, LiveStage::Invited | LiveStage::Taken)
    }
}

impl GameRecord {
    pub(crate) fn live(&self) -> Option<Live> {
        self.friend()?.live
    }

    pub(crate) fn set_live(&mut self, live: Option<Live>) {
        if let Some(friend) = self.friend_mut() {
            friend.live = live;
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.live().is_some_and(Live::is_on)
    }

    /// Whether this side ended the game, and no link of the friend's has shown that they know.
    fn has_unconfirmed_ending(&self) -> bool {
        self.status == GameStatus::Finished
            && self.is_friends_next()
            && self.links.received < Some(self.game.moves().len())
    }

    /// How many moves the friend must be told of: those up to this side's last, or a whole game.
    pub(crate) fn moves_to_post(&self) -> usize {
        let is_whole = self.status == GameStatus::Finished || self.is_friends_next();
        self.game.moves().len().saturating_sub(usize::from(!is_whole))
    }
}

/// The game with this id in the series that is in play.
fn in_series(library: &Library, id: FriendGameId) -> Option<&Rc<GameRecord>> {
    library.get(FriendGame { id, ..library.current.friend()?.clone() }.record_id())
}

/// The game whose rematch is in play.
pub(crate) fn previous_game(library: &Library) -> Option<&Rc<GameRecord>> {
    in_series(library, library.current.friend()?.id.before_rematch())
}

/// The last game of the series that is in play, unless that is the game in play itself.
pub(crate) fn latest_rematch(library: &Library) -> Option<GameId> {
    let (mut id, mut latest) = (library.current.friend()?.id, None);
    while let Some(rematch) = in_series(library, id.of_rematch()) {
        (id, latest) = (id.of_rematch(), Some(rematch.id));
    }
    latest
}

/// What the relay carries for the game in play: its link, and on a line before that the last
/// game's, if the friend may lack its ending.
pub(crate) fn live_message(library: &Library) -> Option<String> {
    let friend = library.current.friend()?;
    let previous = previous_game(library).filter(|it| it.has_unconfirmed_ending());
    let mut lines = String::new();
    // The earlier link has no names, so that both fit into one of the relay's messages.
    let earlier = previous.and_then(|it| it.link_for_friend("", ""));
    for link in [earlier, super::link(library)].into_iter().flatten() {
        let guest = friend.live?.guest;
        let friend = link.friend.map(|it| FriendLink { secret: None, guest, ..it });
        lines += &(Link { friend, ..link }.write() + "\n");
    }
    Some(lines)
}
