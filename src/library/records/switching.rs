//! Changing which game is in play.

use fastrand::Rng;
use noughts::Game;

use crate::library::{
    FriendGame, GameId, GameRecord, GameStatus, Library, OpponentKind, Origin, Parent, Scoring,
    Setup, Unscored, friends, ladder,
};
use crate::notation::FriendGameId;

impl Library {
    /// What the next game is set up with. Until the player chooses who goes first, that comes from
    /// the game in play, which may have come by link.
    pub(crate) fn choices(&self) -> Setup {
        let setup = self.current.setup();
        let starter = self.settings.starter().unwrap_or(setup.starter);
        Setup { starter, person: self.current.players.person, ..setup }
    }

    /// The game that was in play before the player switched opponent, if nobody has moved since.
    pub(crate) fn game_before_preview(&self) -> Option<GameId> {
        let Some(Parent::PreviewOf(id)) = self.current.parent else { return None };
        self.get(id).filter(|it| it.has_begun() && !self.current.has_begun()).map(|it| it.id)
    }

    /// Abandons the game in play for an empty one of its kind.
    pub(crate) fn start_game(&mut self, setup: Setup, rng: &mut Rng) {
        let game = Game::new(self.current.game.variant(), setup.starter.pick(rng));
        self.replace_game(game, setup, rng);
    }

    /// Abandons the game in play for `game`. Undo brings it back.
    pub(crate) fn replace_game(&mut self, game: Game, setup: Setup, rng: &mut Rng) {
        self.edit_current().abandon();
        let record = self.first_record(game, setup, rng);
        self.add_and_open(GameRecord {
            parent: self.worth_returning_to().map(Parent::Replaces),
            ..record
        });
    }

    /// Goes on from the cursor of `game` in an unscored copy.
    pub(crate) fn practise(&mut self, mut game: Game, setup: Setup) {
        game.drop_undone_moves();
        let copy = self.new_record(game, setup.local());
        let scoring = Scoring::Unscored(Unscored::Practice);
        self.add_and_open(GameRecord {
            scoring,
            parent: self.worth_returning_to().map(Parent::Replaces),
            ..copy
        });
    }

    /// Adds a game, and brings it into play.
    pub(crate) fn add_and_open(&mut self, record: GameRecord) {
        let id = record.id;
        self.insert(record);
        self.open(id);
    }

    /// Brings back into play a game that the player has asked for.
    pub(crate) fn resume(&mut self, id: GameId) {
        self.undo_remove(id);
        self.open(id);
        let record = self.edit_current();
        record.game = record.as_listed();
        if record.status == GameStatus::Abandoned {
            record.status = GameStatus::InProgress;
        }
        if record.origin == Origin::Answered {
            // A game that the player picks counts as their own, so Back to my game is not offered
            // in it.
            record.origin = Origin::Shared;
        }
    }

    /// Makes the record for a new game, on the player's own rung or as the first of a series. It is
    /// not added.
    pub(crate) fn first_record(&mut self, game: Game, setup: Setup, rng: &mut Rng) -> GameRecord {
        let setup = setup.on_rung(ladder::record_for(self, game.variant()).rung);
        if setup.opponent != OpponentKind::Friend {
            return self.new_record(game, setup.local());
        }
        let friend = FriendGame::new(FriendGameId::new(rng.u64(..)), setup.person);
        friends::new_record(self, game, setup, friend)
    }

    /// The game in play, or if nobody has moved in that, the one that it replaced.
    fn worth_returning_to(&self) -> Option<GameId> {
        if self.current.has_begun() {
            Some(self.current.id)
        } else {
            self.current.parent.map(Parent::game)
        }
    }
}
