//! Games that come and go by link.

use super::{Event, State};
use crate::library::{GameId, GameRecord, Origin, Setup, Unscored};
use crate::notation::Link;
use crate::rules::Mark;

impl State {
    /// Where "Back to my game" leads, while a game from a link is in play.
    pub(crate) fn my_game(&self) -> Option<GameId> {
        let is_visitor =
            |record: &GameRecord| matches!(record.origin, Origin::Received | Origin::Answered);
        if !is_visitor(self.record()) {
            return None;
        }
        (self.library.last_put_aside(|record| !is_visitor(record)))
            .or_else(|| self.library.last_put_aside(|record| record.origin == Origin::Answered))
            .or_else(|| self.library.last_put_aside(|_| true))
    }

    pub(super) fn note_shared(&mut self, id: GameId) {
        if let Some(record) = self.library.edit(id).filter(|record| record.origin == Origin::Own) {
            record.origin = Origin::Shared;
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => {}
            Some(Err(error)) => self.mode.announce(Event::BadLink(error)),
            Some(Ok(link)) => {
                match self.continued_by(&link) {
                    Some(id) => self.catch_up(id, &link),
                    None => self.receive(link),
                }
                self.mode.leave_position(Event::LinkOpened);
            }
        }
    }

    /// The game that `link` is, or goes on with. A link has no id, so the closest one is taken.
    fn continued_by(&self, link: &Link) -> Option<GameId> {
        let moves = link.game.moves();
        let candidates = self.library.records().filter_map(|record| {
            let ours = record.link(record.as_listed().cursor());
            let played = ours.game.played();
            let is_in_play = record.id == self.record().id;
            let has_been_linked = record.origin != Origin::Own;
            let fits = if played == moves {
                is_in_play || has_been_linked
            } else {
                // A move that was only tried may go, but no more of the game than that.
                let kept = &record.game.moves()
                    [..played.len().max(record.game.moves().len().saturating_sub(1))];
                has_been_linked && link.computer.is_none() && moves.starts_with(kept)
            };
            let is_match =
                fits && record.is_listed() && !played.is_empty() && ours.has_players_of(link);
            is_match.then_some((played.len(), record.touched, record.id))
        });
        candidates.max().map(|(.., id)| id)
    }

    fn catch_up(&mut self, id: GameId, link: &Link) {
        self.library.open(id);
        let now = self.library.now();
        let record = self.library.edit_current();
        record.game = record.as_listed();
        for &square in &link.game.moves()[record.game.cursor()..] {
            let played = record.play(square, now);
            debug_assert!(played.is_ok(), "the link has been played through once already");
        }
    }

    fn receive(&mut self, Link { game, computer, level }: Link) {
        let setup = Setup {
            against_computer: computer.is_some(),
            level: if computer.is_some() { level } else { self.record().setup.level },
            person: computer.map_or(Mark::X, Mark::other),
            starter: game.first().into(),
        };
        let unscored = game.is_over().then_some(Unscored::ArrivedFinished);
        let record = self.library.new_record(game, setup);
        self.bring_in(GameRecord { origin: Origin::Received, unscored, ..record });
    }
}
