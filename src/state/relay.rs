//! What this tab knows of the relay, and what it wants of it. `assets/relay.js` does the talking.

use std::rc::Rc;

use strum::EnumString;

use crate::library::{GameId, GameRecord, GameStatus, Library, Live, LiveStage, friends};
use crate::notation::Secret;

#[derive(Clone, Debug, Default)]
pub(crate) struct Relay {
    /// Its host's name. `None` on a site that has no relay.
    pub(crate) name: Option<Rc<str>>,
    pub(crate) trouble: Option<Trouble>,
    /// The game and the count of moves that the relay is known to hold for the friend.
    pub(super) posted: Option<(GameId, usize)>,
    /// The secret that `trouble` and `posted` are about.
    secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Trouble {
    Down,
    Slow,
    /// It refuses requests, since too many have come from this address.
    Limit,
}

/// What has come from the relay. Each message has been decrypted, and has one link on each line.
#[derive(Clone, Debug)]
pub(crate) enum RelayReport {
    /// A connection has opened, and these are all the messages that the relay still has.
    History(String),
    /// New messages, this side's own among them.
    Messages(String),
    Trouble(Trouble),
}

/// The one topic that the tab is to listen to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Subscription {
    pub(crate) secret: Secret,
    /// The message to post. It is here until the relay has sent it back.
    pub(crate) outgoing: Option<String>,
    /// The relay has the ending, and all that may still come is a rematch.
    pub(crate) is_over: bool,
}

impl Relay {
    /// A game's live play. On a site with no relay, a live game is an ordinary one by links.
    pub(crate) fn live(&self, record: &GameRecord) -> Option<Live> {
        record.live().filter(|_| self.name.is_some())
    }

    pub(crate) fn stage(&self, record: &GameRecord) -> Option<LiveStage> {
        Some(self.live(record)?.stage)
    }

    /// Whether the game's moves reach the friend with no link to send by hand.
    pub(crate) fn carries(&self, record: &GameRecord) -> bool {
        let is_heard = match self.stage(record) {
            // A friend who has been answering by link is not listening, until they join.
            Some(LiveStage::Inviting) => record.links.received.is_none(),
            stage => stage.is_some() && record.is_live(),
        };
        is_heard && self.trouble.is_none()
    }

    /// Whether Play live is on offer. It stays until somebody joins, to share the invitation again.
    pub(crate) fn can_invite(&self, record: &GameRecord) -> bool {
        self.name.is_some()
            && record.friend().is_some()
            && record.status != GameStatus::Finished
            && record.live().is_none_or(|live| live.stage == LiveStage::Inviting)
    }

    pub(super) fn subscription(&self, library: &Library) -> Option<Subscription> {
        let (record, Live { stage, secret, .. }) = (library.current(), self.waiting(library)?);
        let is_posted = self.posted == Some((record.id, record.moves_to_post()));
        let must_post = stage != LiveStage::Checking && !is_posted;
        let outgoing = if must_post { friends::live_message(library) } else { None };
        let is_over = record.status == GameStatus::Finished && is_posted;
        Some(Subscription { secret, outgoing, is_over })
    }

    /// The live play of the game in play, if that waits for a move or for a rematch.
    pub(super) fn waiting(&self, library: &Library) -> Option<Live> {
        let live = self.live(library.current()).filter(|live| live.is_on())?;
        friends::latest_rematch(library).is_none().then_some(live)
    }

    /// Follows each step, and forgets what was known of a topic that is no longer listened to.
    pub(super) fn follow(&mut self, library: &Library) {
        let secret = self.waiting(library).map(|live| live.secret);
        if secret != self.secret {
            (self.secret, self.posted, self.trouble) = (secret, None, None);
        }
    }
}
