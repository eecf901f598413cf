//! Starting, switching and removing games, and the scores that they add up to.

use super::{ActionError, Event, State};
use crate::game::Game;
use crate::library::{
    Backup, FriendStatus, GameId, GameRecord, OpponentKind, Origin, Scoring, Setup, Standing,
    Unscored,
};
use crate::rules::{Mark, Variant};

impl State {
    /// Whether it is still open who goes first. A friend who knows of the game has a say in that.
    pub(crate) fn can_choose_sides(&self) -> bool {
        let record = self.record();
        let is_rematch = record.series_tally().is_some_and(|tally| tally.games() > 0);
        record.undo_target().is_none() && !record.is_known_to_friend() && !is_rematch
    }

    /// Who starts after Play again, if that swaps the start.
    pub(crate) fn next_starter(&self) -> Option<Mark> {
        (self.record().setup().opponent == OpponentKind::Person)
            .then(|| self.game().first().other())
    }

    pub(crate) fn can_undo_remove(&self) -> bool {
        self.last_removed().is_some()
    }

    pub(crate) fn can_undo_reset_score(&self) -> bool {
        self.last_reset().is_some()
    }

    pub(super) fn start_game(&mut self, setup: Setup, event: Event) {
        let game = Game::new(self.game().variant(), setup.starter.pick(&mut self.coin));
        self.replace_game(game, setup);
        self.mode.leave_position(event);
    }

    /// Abandons the game in play for `game`. Undo brings it back.
    pub(super) fn replace_game(&mut self, game: Game, setup: Setup) {
        let left = self.library.edit_current();
        left.abandon();
        let replaces = if left.has_begun() { Some(left.id) } else { left.replaces };
        let record = GameRecord { replaces, ..self.new_record(game, setup) };
        self.bring_in(record);
    }

    /// Between two people the start changes sides.
    pub(super) fn play_again(&mut self) -> Result<(), ActionError> {
        let setup = self.next_setup(self.game().variant());
        match (self.record().friend().cloned(), self.next_starter()) {
            // The friend's game would never end.
            (Some(_), _) if self.record().friend_status() != Some(FriendStatus::Over) => {
                return Err(ActionError::EndingUnsent);
            }
            (Some(friend), _) => self.rematch(friend),
            (None, Some(mark)) => {
                self.start_game(Setup { starter: mark.into(), ..setup }, Event::StartSwapped)
            }
            (None, None) => self.start_game(setup, Event::NewGame),
        }
        Ok(())
    }

    /// A new opponent or level takes over a game in progress. Any other change starts afresh.
    pub(super) fn change_setup(&mut self, setup: Setup) {
        let setup = self.settle_rung(setup);
        let record = self.record();
        let keeps_sides =
            (setup.starter, setup.person) == (record.setup().starter, record.setup().person);
        let is_under_way = record.standing != Standing::Finished && record.undo_target().is_some();
        let stays_listed = GameRecord { players: setup.local(), ..record.clone() }.has_begun();
        let is_local = ![setup.opponent, record.setup().opponent].contains(&OpponentKind::Friend);
        if keeps_sides && is_under_way && stays_listed && is_local {
            let record = self.library.edit_current();
            record.players = setup.local();
            record.scoring.stop_counting(Unscored::OpponentChanged);
            self.mode.leave_position(Event::OpponentChanged);
        } else if keeps_sides && setup.opponent == OpponentKind::Computer {
            self.start_game(setup, Event::LevelChosen);
        } else {
            self.start_game(setup, Event::NewGame);
        }
    }

    pub(super) fn choose_variant(&mut self, variant: Variant) {
        if let Some(id) = self.library.last_put_aside(|record| record.game.variant() == variant) {
            self.take_up(id);
        } else {
            let setup = self.next_setup(variant);
            let game = Game::new(variant, setup.starter.pick(&mut self.coin));
            let record = self.new_record(game, setup);
            self.bring_in(record);
            self.mode.leave_position(Event::NewGame);
        }
        self.offer_lesson(variant);
    }

    pub(super) fn resume(&mut self, id: GameId) -> Result<(), ActionError> {
        self.library.get(id).ok_or(ActionError::NoSuchGame)?;
        self.take_up(id);
        Ok(())
    }

    /// Goes on from the first `moves` moves in a copy, so that the game itself stays whole.
    pub(super) fn practise_from(&mut self, moves: usize) {
        let mut game = self.game().at(moves);
        game.drop_undone_moves();
        let copy = self.library.new_record(game, self.record().setup().local());
        let replaces = Some(self.record().id);
        self.bring_in(GameRecord {
            scoring: Scoring::Unscored(Unscored::Practice),
            replaces,
            ..copy
        });
    }

    /// Its result stays in the score.
    pub(super) fn remove(&mut self, id: GameId) -> Result<(), ActionError> {
        self.library.get(id).ok_or(ActionError::NoSuchGame)?;
        if id == self.record().id {
            self.start_game(self.record().setup(), Event::NewGame);
        }
        self.library.remove(id);
        self.mode.removed_games.retain(|&earlier| self.library.get(earlier).is_some());
        self.mode.removed_games.push(id);
        self.mode.announce(Event::GameRemoved);
        Ok(())
    }

    pub(super) fn undo_remove(&mut self) -> Result<(), ActionError> {
        let id = self.last_removed().ok_or(ActionError::NothingToUndo)?;
        if self.record().replaces == Some(id) && !self.record().has_begun() {
            self.take_up(id);
        } else if let Some(record) = self.library.edit(id) {
            record.is_removed = false;
        }
        self.mode.announce(Event::GameRestored);
        Ok(())
    }

    /// Clears the score that is on show.
    pub(super) fn reset_score(&mut self) {
        let pairing = self.record().pairing();
        if self.library.tally(pairing).games() > 0 {
            self.mode.cleared_scores.push(self.library.reset_score(pairing));
        }
        self.mode.announce(Event::ScoreReset);
    }

    pub(super) fn undo_reset_score(&mut self) -> Result<(), ActionError> {
        let index = self.last_reset().ok_or(ActionError::NothingToUndo)?;
        self.library.restore_score(self.mode.cleared_scores.remove(index));
        self.mode.announce(Event::ScoreRestored);
        Ok(())
    }

    pub(super) fn restore(&mut self, backup: Backup) {
        let merged = self.library.merge(backup);
        // The backup may have brought those results back already.
        self.mode.cleared_scores.clear();
        self.mode.leave_position(Event::BackupRestored(merged));
    }

    pub(super) fn bring_in(&mut self, record: GameRecord) {
        let id = record.id;
        self.library.insert(record);
        self.library.open(id);
    }

    pub(super) fn take_up(&mut self, id: GameId) {
        self.library.open(id);
        let record = self.library.edit_current();
        record.is_removed = false;
        record.game = record.as_listed();
        if record.standing == Standing::Abandoned {
            record.standing = Standing::InProgress;
        }
        if record.origin == Origin::Answered {
            // Chosen on purpose, it is now "my game" and no longer a visitor.
            record.origin = Origin::Shared;
        }
        self.mode.leave_position(Event::Resumed);
    }

    fn last_removed(&self) -> Option<GameId> {
        let is_removed =
            |&id: &GameId| self.library.get(id).is_some_and(|record| record.is_removed);
        self.mode.removed_games.iter().copied().rfind(is_removed)
    }

    fn last_reset(&self) -> Option<usize> {
        self.mode.cleared_scores.iter().rposition(|it| it.pairing == self.record().pairing())
    }
}
