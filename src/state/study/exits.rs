//! What leads from the position on show to something else: a link, a practice game, another game.

use noughts::Square;
use noughts::notation::quote;

use super::{Activity, BadPaste, Event, PlayOnOpponent, Study};
use crate::notation::{Address, Link, PasteError, is_too_long, read_pasted_game};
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

    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        match self.read_paste(text) {
            Ok(route) => {
                self.pastes_opened += 1;
                cx.go(Navigation::Push, Route::Study(route.into()));
            }
            Err(error) => {
                self.activity = Activity::MendingPaste(error);
                cx.announce(Event::PasteRefused);
            }
        }
    }

    /// Reads a pasted link or list of cells. Bare cells are taken to be the kind of game that is on
    /// the board.
    fn read_paste(&self, text: &str) -> Result<StudyRoute, BadPaste> {
        if is_too_long(text) {
            return Err(BadPaste::Moves(PasteError::TooLong));
        }
        let address = Address::parse(text);
        if let Some(link) = Link::from_address(&address) {
            let link = link.map_err(BadPaste::Link)?;
            // As in `first=o b2 a1`, where a link's key would hide the moves.
            let is_cell = |word: &&str| Square::parse(&word.to_ascii_lowercase()).is_some();
            let cell = text.split([' ', '\t', '\n', ',']).find(is_cell);
            return match cell.filter(|_| link.game.moves().is_empty()) {
                Some(cell) => Err(BadPaste::Moves(PasteError::Unclear(quote(cell)))),
                None => StudyRoute::read(link, &address).map_err(BadPaste::Link),
            };
        }
        let game = read_pasted_game(text, self.game()).map_err(BadPaste::Moves)?;
        let mode = StudyMode::At(game.cursor());
        Ok(StudyRoute::new(Link::between_people(game), None, mode))
    }
}
