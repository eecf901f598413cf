//! Links without an id: a snapshot of a game, which may be played on and sent back.

use super::{Event, State};
use crate::game::{Game, Strength};
use crate::library::{GameId, GameRecord, OpponentKind, Origin, Setup, Unscored};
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
        if self.library.get(id).is_some_and(|record| record.friend().is_some()) {
            self.mode.announce(Event::SnapshotShared);
        } else if let Some(record) = self.library.edit(id) {
            record.links.sent = Some(record.as_listed().cursor());
            if record.origin == Origin::Own {
                record.origin = Origin::Shared;
            }
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => {}
            Some(Err(error)) => self.mode.announce(Event::BadLink(error)),
            Some(Ok(Link { game, friend: Some(friend), .. })) => {
                self.open_friends_link(game, friend)
            }
            Some(Ok(snapshot)) => self.open_snapshot(&snapshot),
        }
    }

    /// Plays on the game in play as far as `theirs` goes. The two must agree until then.
    pub(super) fn catch_up(&mut self, theirs: &Game) {
        let now = self.library.now();
        let record = self.library.edit_current();
        record.game = record.as_listed();
        let new_moves = theirs.moves().get(record.game.cursor()..).unwrap_or_default();
        if record.origin == Origin::Received && theirs.is_over() && !new_moves.is_empty() {
            record.scoring.stop_counting(Unscored::ArrivedFinished);
        }
        for &square in new_moves {
            let played = record.play(square, now);
            debug_assert!(played.is_ok(), "the link has been played through once already");
        }
    }

    fn open_snapshot(&mut self, link: &Link) {
        match self.game_of(link) {
            Some(id) => self.library.open(id),
            None => self.receive(link),
        }
        self.catch_up(&link.game);
        let (record, moves) = (self.library.edit_current(), link.game.cursor());
        // One's own link, opened again, is no answer.
        if record.links.known() < Some(moves) {
            record.links.received = Some(moves);
        }
        let event =
            if moves < record.game.cursor() { Event::LinkAnswered } else { Event::LinkOpened };
        self.mode.leave_position(event);
    }

    /// The game that a link without an id is, goes on with, or has been answered in: the closest.
    fn game_of(&self, link: &Link) -> Option<GameId> {
        let moves = link.game.moves();
        let candidates =
            self.library.records().filter(|it| it.is_listed() && it.friend().is_none());
        let matches = candidates.filter_map(|record| {
            let ours = record.link(record.as_listed().cursor());
            let (played, all) = (ours.game.played(), record.game.moves());
            let has_been_linked = record.origin != Origin::Own;
            let is_between_people = has_been_linked && link.computer.is_none();
            // A move that was only tried may go, but no more of the game than that.
            let kept = &all[..played.len().max(all.len().saturating_sub(1))];

            let is_same = played == moves && (has_been_linked || record.id == self.record().id);
            let goes_on = is_between_people && moves.starts_with(kept);
            let is_answered = is_between_people
                && record.links.received == Some(moves.len())
                && played.starts_with(moves);
            let shared = played.len().min(moves.len());
            let is_match =
                (is_same || goes_on || is_answered) && shared > 0 && ours.has_players_of(link);
            is_match.then_some((shared, is_same, record.touched, record.id))
        });
        matches.max().map(|(.., id)| id)
    }

    fn receive(&mut self, Link { game, computer, strength, .. }: &Link) {
        let Strength { level, rung } =
            if computer.is_some() { *strength } else { self.record().setup().strength() };
        let setup = Setup {
            opponent: if computer.is_some() {
                OpponentKind::Computer
            } else {
                OpponentKind::Person
            },
            level,
            rung,
            person: computer.map_or(Mark::X, Mark::other),
            starter: game.first().into(),
        };
        let record =
            self.library.new_record(Game::new(game.variant(), game.first()), setup.local());
        self.bring_in(GameRecord { origin: Origin::Received, ..record });
    }
}
