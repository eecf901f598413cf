//! Opening the text in Moves. The page reads a link, and the worker anything else.

use noughts::Square;
use noughts::notation::quote;
use noughts_text::paste::{PasteError, read_reply, write_request};

use super::{Activity, BadPaste, Event, Study};
use crate::notation::{Address, Link, is_too_long};
use crate::state::context::Context;
use crate::state::{Navigation, Route, StudyRoute};

impl Study {
    /// Bare cells are taken to be the kind of game that is on the board.
    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        match read_link(text) {
            Some(route) => self.open_paste(route.map(|it| Route::Study(it.into())), cx),
            None => self.activity = Activity::ReadingPaste(write_request(text, self.game())),
        }
    }

    /// What the worker is to be asked, while a text waits to be read.
    pub(crate) fn paste_request(&self) -> Option<&str> {
        if let Activity::ReadingPaste(request) = &self.activity { Some(request) } else { None }
    }

    pub(super) fn take_paste(&mut self, reply: Option<&str>, cx: &mut Context) {
        if self.paste_request().is_some() {
            let route = match reply.and_then(read_reply) {
                Some(Ok(game)) => Ok(Route::study_of(&game, game.cursor())),
                Some(Err(error)) => Err(BadPaste::Moves(error)),
                None => Err(BadPaste::NoEngine),
            };
            self.open_paste(route, cx);
        }
    }

    fn open_paste(&mut self, route: Result<Route, BadPaste>, cx: &mut Context) {
        match route {
            Ok(route) => {
                self.pastes_opened += 1;
                cx.go(Navigation::Push, route);
            }
            Err(error) => {
                self.activity = Activity::MendingPaste(error);
                cx.announce(Event::PasteRefused);
            }
        }
    }
}

/// `None` if the text is no link. One that is too long is refused, whatever it is.
fn read_link(text: &str) -> Option<Result<StudyRoute, BadPaste>> {
    if is_too_long(text) {
        return Some(Err(BadPaste::Moves(PasteError::TooLong)));
    }
    let address = Address::parse(text);
    Some(Link::from_address(&address)?.map_err(BadPaste::Link).and_then(|link| {
        // As in `first=o b2 a1`, where a link's key would hide the moves.
        let is_cell = |word: &&str| Square::parse(&word.to_ascii_lowercase()).is_some();
        let cell = text.split([' ', '\t', '\n', ',']).find(is_cell);
        match cell.filter(|_| link.game.moves().is_empty()) {
            Some(cell) => Err(BadPaste::Moves(PasteError::Unclear(quote(cell)))),
            None => StudyRoute::read(link, &address).map_err(BadPaste::Link),
        }
    }))
}
