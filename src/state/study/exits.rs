//! What leads from the position on show to something else: a link or a practice game.

use super::{Activity, PlayOnOpponent, Study};
use crate::notation::Link;
use crate::state::context::Context;
use crate::state::{
    AppEvent, Command, Navigation, OutgoingLink, PlayRoute, Route, SharePurpose, StudyMode,
    StudyPart, StudyRoute,
};

impl Study {
    /// Shares what is on show. A line of the player's own is shared as a game of its own.
    pub(super) fn share(&self, cx: &mut Context) {
        let link = match &self.line {
            Some(line) => Link::between_people(line.clone()),
            None => Link { game: self.game().at_end(), ..self.link.clone() },
        };
        let mode = match self.activity {
            Activity::AwaitingCard(_) => StudyMode::Review,
            Activity::Summary => StudyMode::Summary,
            Activity::Why(_) => StudyMode::At(self.card_cursor()),
            _ => StudyMode::At(self.listed().cursor()),
        };
        let part = if self.line.is_some() { StudyPart::Analyse } else { self.part };
        let route = StudyRoute { part, ..StudyRoute::new(link, None, mode) };
        // Whoever played alone at this device, and not against the computer, played a friend.
        let purpose = if self.you.is_some() && self.computer().is_none() {
            cx.announce(AppEvent::SnapshotShared);
            SharePurpose::ShowFriendsGame
        } else {
            SharePurpose::Show
        };
        cx.run(Command::Share(OutgoingLink::new(route.fragment(), purpose)));
    }

    /// Starts a practice game from the position on show. If the computer is new to the game, the
    /// player keeps their own side, or else takes the side to move. A finished game goes back to
    /// the player's last move, so that there is one to try.
    pub(super) fn play_on(&self, opponent: PlayOnOpponent, cx: &mut Context) {
        let shown = self.shown();
        let mut game = shown.at(shown.cursor() - usize::from(shown.is_over()));
        let mut link = Link::between_people(shown.clone());
        if opponent == PlayOnOpponent::Computer {
            let person = self.you.unwrap_or(shown.position().turn());
            link = match self.computer() {
                Some(_) => self.link.clone(),
                None => Link {
                    computer: Some(person.other()),
                    strength: cx.library.choices().strength(),
                    ..link
                },
            };
            if shown.is_over() && link.computer == Some(game.position().turn()) {
                game = game.at(game.cursor().saturating_sub(1));
            }
        }
        link.game = game;
        cx.go(Navigation::Push, Route::Play(PlayRoute::Practise(link.into())));
    }
}
