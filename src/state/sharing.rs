//! A link on its way out: by the system's share sheet, the clipboard, or a field.

use noughts::Game;

use super::context::Context;
use super::{AppEvent, Command, StudyMode, StudyRoute};
use crate::library::{GameId, Origin};
use crate::notation::{Link, with_length};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OutgoingLink {
    /// The link, less the page's address and the `#`.
    pub(crate) fragment: String,
    /// A sentence to go before the link.
    pub(crate) sentence: Option<String>,
    pub(crate) purpose: SharePurpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SharePurpose {
    /// A position, a lesson or a puzzle, to look at.
    Show,
    /// A position from a game with a friend, to look at.
    ShowFriendsGame,
    /// A move for a friend to answer. At its first sending it holds the game's id and its number of
    /// moves, so that cancelling can mark it unsent.
    Move(Option<(GameId, usize)>),
}

impl OutgoingLink {
    pub(super) fn new(fragment: String, purpose: SharePurpose) -> Self {
        // A friend's link has a count of its moves.
        let is_move = matches!(purpose, SharePurpose::Move(_));
        let fragment = if is_move { fragment } else { with_length(&fragment) };
        Self { fragment, sentence: None, purpose }
    }

    pub(crate) fn link(&self, page: &str) -> String {
        format!("{page}#{}", self.fragment)
    }

    /// The sentence and the link, for the clipboard.
    pub(crate) fn text(&self, page: &str) -> String {
        let link = self.link(page);
        self.sentence.as_ref().map_or_else(|| link.clone(), |sentence| format!("{sentence} {link}"))
    }
}

/// A link that stays on the screen until the player moves on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LinkOffer {
    pub(crate) outgoing: OutgoingLink,
    pub(crate) method: ShareMethod,
}

/// How a link has been handed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShareMethod {
    /// Not every share sheet can copy, so Copy link is offered beside it.
    ShareSheet,
    Clipboard,
    /// There is no share sheet or clipboard, so this text must be copied by hand.
    Field(String),
}

/// What has happened to an outgoing link, or what the player wants done with it.
#[derive(Clone, Debug)]
pub(crate) enum ShareAction {
    SheetOpened(OutgoingLink),
    SheetCancelled(OutgoingLink),
    Copied(OutgoingLink),
    /// The clipboard refused this text.
    NoClipboard(OutgoingLink, String),
    /// The player wants the offered link on the clipboard.
    Copy(OutgoingLink),
    CloseOffer,
}

impl ShareAction {
    pub(super) fn handle(self, cx: &mut Context) {
        match self {
            Self::SheetOpened(outgoing) => cx.offer(outgoing, ShareMethod::ShareSheet),
            Self::SheetCancelled(OutgoingLink {
                purpose: SharePurpose::Move(Some((id, moves))),
                ..
            }) => {
                if let Some(record) = cx.library.edit(id) {
                    record.links.sent.take_if(|sent| *sent == moves);
                }
                cx.announce(AppEvent::Reminder);
            }
            Self::SheetCancelled(_) => {}
            Self::Copied(outgoing) => {
                cx.announce(match (outgoing.purpose, &outgoing.sentence) {
                    (SharePurpose::ShowFriendsGame, _) => AppEvent::SnapshotCopied,
                    (_, Some(_)) => AppEvent::ResultCopied,
                    (_, None) => AppEvent::LinkCopied,
                });
                // If Copy link was pressed, the offer stays as it is, so that the button does not
                // vanish.
                let has_button = |it: &LinkOffer| {
                    it.outgoing == outgoing && it.method == ShareMethod::ShareSheet
                };
                if !cx.tab.link_offer.as_ref().is_some_and(has_button) {
                    cx.offer(outgoing, ShareMethod::Clipboard);
                }
            }
            Self::NoClipboard(outgoing, text) => {
                cx.offer(outgoing, ShareMethod::Field(text));
                cx.announce(AppEvent::LinkOffered);
            }
            Self::Copy(outgoing) => cx.run(Command::Copy(outgoing)),
            Self::CloseOffer => {
                cx.tab.link_offer = None;
                cx.announce(AppEvent::Reminder);
            }
        }
    }
}

/// The `tag` of a shared game. It is too short to give away the device.
pub(super) fn tag_of(GameId { device, serial }: GameId) -> u32 {
    (device ^ serial as u32) % 100_000
}

impl Context<'_> {
    fn offer(&mut self, outgoing: OutgoingLink, method: ShareMethod) {
        self.tab.link_offer = Some(LinkOffer { outgoing, method });
    }

    /// Shares one of the player's games as it stands after `moves` moves. Unless it is a friend's,
    /// a link that comes back may then go on with it.
    pub(super) fn share_game(&mut self, id: GameId, moves: usize) {
        let Some(record) = self.library.get(id) else { return };
        let link = Link { tag: Some(tag_of(id)), ..record.link(moves) };
        if record.friend().is_some() {
            self.show_friends_game(link.game);
        } else if let Some(record) = self.library.edit(id) {
            record.links.sent = Some(record.as_listed().cursor());
            if record.origin == Origin::Own {
                record.origin = Origin::Shared;
            }
            self.run(Command::Share(OutgoingLink::new(link.write(), SharePurpose::Show)));
        }
    }

    /// Shares the moves that are on the board. The link opens in Study, so that nobody can take it
    /// for a move and answer it.
    fn show_friends_game(&mut self, mut game: Game) {
        game.drop_undone_moves();
        let mode = StudyMode::At(game.cursor());
        let route = StudyRoute::new(Link::between_people(game), None, mode);
        self.announce(AppEvent::SnapshotShared);
        self.run(Command::Share(OutgoingLink::new(
            route.fragment(),
            SharePurpose::ShowFriendsGame,
        )));
    }
}
