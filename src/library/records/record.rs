//! One game, with its players and its place in the library.

use noughts::{Game, IllegalMove, Square};
use strum::{EnumString, IntoStaticStr};

use crate::library::{
    ChangeTimes, FriendGame, GameId, LadderEffect, LinkCounts, LiveStage, Opponent,
    OpponentStrength, ScoreKey, Scoring, Setup, Starter, Timestamp, Unscored,
};
use crate::notation::Link;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GameStatus {
    /// Being played, or reopened by Undo.
    InProgress,
    /// Its last move ends it. The cursor may be anywhere, since looking back reopens nothing.
    Finished,
    /// Left unfinished for a new game, so it resumes only when it is asked for.
    Abandoned,
}

impl GameStatus {
    /// The status that the board shows.
    pub(crate) fn of(game: &Game) -> Self {
        if game.is_over() { Self::Finished } else { Self::InProgress }
    }
}

/// What a game has had to do with links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Origin {
    /// It began here, and has never been shared.
    Own,
    /// It is the player's game, and a link may bring its next move.
    Shared,
    /// It came by link, and nobody has moved since.
    Received,
    /// It came by link, and has been played on.
    Answered,
}

/// The game that this one came from, which Undo returns to. It is cleared once a person moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Parent {
    Replaces(GameId),
    /// The player has only switched to another opponent, so switching back returns to that game.
    #[strum(serialize = "looks-away-from")]
    PreviewOf(GameId),
    /// A merge found two versions of that game with different moves, and this is the unscored copy.
    #[strum(serialize = "other-way-of")]
    ConflictCopyOf(GameId),
}

impl Parent {
    pub(crate) fn game(self) -> GameId {
        match self {
            Self::Replaces(id) | Self::PreviewOf(id) | Self::ConflictCopyOf(id) => id,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    pub(crate) players: Setup<Opponent>,
    /// The opponent before a change of opponent or level. It is cleared by the next move.
    pub(crate) previous_opponent: Option<OpponentStrength>,
    pub(crate) status: GameStatus,
    pub(crate) origin: Origin,
    pub(crate) links: LinkCounts,
    pub(crate) scoring: Scoring,
    /// If a move has stopped the game from counting: the opponent before it, and how many moves
    /// were made against that one. Playing on from there, against that opponent, counts again.
    pub(crate) counted_until: Option<(OpponentStrength, usize)>,
    pub(crate) ladder_effect: LadderEffect,
    pub(crate) parent: Option<Parent>,
    /// When its last move was made.
    pub(crate) date: Timestamp,
    /// When it was last in play.
    pub(crate) touched: Timestamp,
    pub(crate) changes: ChangeTimes,
}

impl GameRecord {
    pub(crate) fn new(id: GameId, game: Game, players: Setup<Opponent>, date: Timestamp) -> Self {
        Self {
            id,
            status: GameStatus::of(&game),
            // A set-up position is never scored, since anybody can set up a win.
            scoring: if game.is_set_up() {
                Scoring::Unscored(Unscored::Practice)
            } else {
                Scoring::Counts
            },
            game,
            players,
            previous_opponent: None,
            counted_until: None,
            origin: Origin::Own,
            links: LinkCounts::default(),
            ladder_effect: LadderEffect::Pending,
            parent: None,
            date,
            touched: id.serial,
            changes: ChangeTimes::default(),
        }
    }

    /// Who plays it, and with which marks. With a friend the links settle those.
    pub(crate) fn setup(&self) -> Setup {
        let person = self.friend().map_or(self.players.person, |friend| friend.mark);
        Setup { person, ..self.players.with_opponent(self.players.opponent.kind()) }
    }

    /// What "Who goes first?" shows. Play again swaps the start without changing the choice.
    pub(crate) fn starter(&self) -> Starter {
        match self.players.starter {
            Starter::Random => Starter::Random,
            Starter::X | Starter::O => self.game.first().into(),
        }
    }

    pub(crate) fn friend(&self) -> Option<&FriendGame> {
        match &self.players.opponent {
            Opponent::Friend(friend) => Some(friend),
            Opponent::Person | Opponent::Computer => None,
        }
    }

    pub(crate) fn friend_mut(&mut self) -> Option<&mut FriendGame> {
        match &mut self.players.opponent {
            Opponent::Friend(friend) => Some(friend),
            Opponent::Person | Opponent::Computer => None,
        }
    }

    pub(crate) fn score_key(&self) -> ScoreKey {
        ScoreKey { variant: self.game.variant(), against: self.setup().against() }
    }

    /// A snapshot of this game as it stands after `moves` moves.
    pub(crate) fn link(&self, moves: usize) -> Link {
        Link {
            game: self.game.at(moves),
            computer: self.setup().computer(),
            strength: self.setup().strength(),
            friend: None,
            tag: None,
        }
    }

    /// The game as My games shows it: whole if finished or a friend's, else where it was left.
    pub(crate) fn as_listed(&self) -> Game {
        if self.status == GameStatus::Finished || self.friend().is_some() {
            self.game.at_end()
        } else {
            self.game.clone()
        }
    }

    /// Whether a person has moved or set up a position, undone moves included, or a friend knows of
    /// it. Only such a game is kept and listed.
    pub(crate) fn has_begun(&self) -> bool {
        (0..self.game.moves().len()).any(|index| self.is_persons_move(index))
            || self.is_known_to_friend()
            || self.game.is_set_up()
    }

    /// Whether the player's side was played at this device. A game that has only been opened from a
    /// link was not, and a practice copy may begin with anybody's moves.
    pub(crate) fn was_played_here(&self) -> bool {
        self.friend().is_some() || !(self.origin == Origin::Received || self.is_practice())
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.scoring.reason() == Some(Unscored::Practice)
    }

    pub(crate) fn is_known_to_friend(&self) -> bool {
        // A live game is posted as soon as it exists.
        let has_gone_live = self.live().is_some_and(|live| live.stage != LiveStage::Invited);
        (self.friend().is_some() && self.links.known().is_some()) || has_gone_live
    }

    /// Whether a move on the board as it is would go into a copy, to leave this game whole.
    pub(crate) fn needs_copy_to_move(&self) -> bool {
        self.status == GameStatus::Finished
            || (self.friend().is_some() && self.game.has_undone_moves())
    }

    pub(crate) fn is_persons_move(&self, index: usize) -> bool {
        self.setup().computer() != Some(self.game.mover(index))
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.setup().computer() == Some(self.game.position().turn())
    }

    /// Whether the computer should move now. It does not at an earlier position, where its move
    /// would erase the later ones.
    pub(crate) fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && !self.game.has_undone_moves()
    }

    /// Where Undo goes: to just before the last move that a person made.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| self.is_persons_move(index))
    }

    /// Where Redo goes: to a person's next turn, or as far as the moves go.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end).find(|&index| index == end || self.is_persons_move(index))
    }

    /// Makes a move for whoever's turn it is.
    pub(crate) fn play(&mut self, square: Square, now: Timestamp) -> Result<(), IllegalMove> {
        self.game.play(square)?;
        let index = self.game.cursor() - 1;
        self.links = self.links.up_to(index);
        (self.date, self.changes.moves) = (now, self.touched);
        self.check_opponent_of_move(index);
        self.status = GameStatus::of(&self.game);
        if self.scoring == Scoring::Spent || (self.game.is_over() && self.scoring.counts()) {
            self.scoring = Scoring::Counts;
        }
        Ok(())
    }

    /// Records that a person has moved in this game, or sent its link.
    pub(crate) fn mark_answered(&mut self) {
        self.parent = None;
        if self.origin == Origin::Received {
            self.origin = Origin::Answered;
        }
    }

    /// Takes back the moves after `cursor`. From the very end, that reopens the game.
    pub(crate) fn undo_to(&mut self, cursor: usize) {
        if self.game.is_over() {
            self.status = GameStatus::InProgress;
        }
        let is_at_end = !self.game.has_undone_moves();
        self.game = self.game.at(cursor);
        if self.friend().is_some() && is_at_end {
            // With a friend, undone moves are only for looking at, so a move that is taken back is
            // deleted.
            self.game.drop_undone_moves();
        }
    }

    pub(crate) fn go_to(&mut self, cursor: usize) {
        self.game = self.game.at(cursor);
        if self.game.is_over() && self.status != GameStatus::Finished {
            self.status = GameStatus::Finished;
            // The ending was reached against the earlier opponent, whoever has been chosen since.
            if let Some(strength) = self.previous_opponent.take() {
                self.players = self.setup().with_opponent_strength(strength).local();
            }
            if let Scoring::Carried(result, _) = self.scoring {
                self.carry_result(Some(result));
            }
        }
    }

    pub(crate) fn abandon(&mut self) {
        // A friend may be waiting, or about to answer.
        if self.status == GameStatus::InProgress && !self.is_known_to_friend() {
            self.status = GameStatus::Abandoned;
        }
        // An empty board would be unrecognisable in the list, so its moves are redone, but not an
        // undone ending.
        if self.undo_target().is_none() {
            let ending = usize::from(self.game.final_outcome().is_some());
            self.game = self.game.at(self.game.moves().len() - ending);
        }
    }

    pub(in crate::library) fn pause(&mut self) {
        self.game = self.as_listed();
    }
}
