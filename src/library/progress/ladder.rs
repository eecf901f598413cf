//! The player's rung in each game. A finished game can move it by one step, once.
//!
//! The rung is derived, as a score is. It is the latest of the steps in the games and the
//! record in `Scores`. So Undo and a merge carry a step along with its game's ending.

use noughts::{Level, Rung, Variant};

use crate::library::{GameRecord, GameResult, Library, ScoreOpponent};

/// The player's progress on one game's Ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LadderRecord {
    /// How many games, and picks by hand, have led here. Saves before version 3 have none.
    pub(crate) games: u32,
    /// The rung to play next.
    pub(crate) rung: Rung,
    /// The highest rung that has been beaten.
    pub(crate) best: Option<Rung>,
}

/// What one game can do, or has done, to the player's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LadderEffect {
    /// It came in a link, and so is no part of this player's Ladder.
    FromLink,
    /// Its ending will count, if the player then stands on its rung.
    Pending,
    /// Its ending has moved the player to this record. `best` is the game's own rung, if it was
    /// won.
    Applied(LadderRecord),
}

/// Where a game's ending has taken the player. After a draw the two rungs are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LadderStep {
    pub(crate) from: Rung,
    pub(crate) to: Rung,
}

/// Why a scored game against the Ladder leaves the player's rung alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OffLadder {
    Linked,
    OtherRung(Rung),
    /// It has counted once, and the player has played or picked a rung since.
    HasCounted,
}

impl LadderRecord {
    pub(crate) const START: Self = Self { games: 0, rung: Rung::LOWEST, best: None };

    /// Takes the rung with more games behind it, or on a tie the higher, and the higher `best`.
    pub(crate) fn merged(self, other: Self) -> Self {
        Self { best: self.best.max(other.best), ..self.max(other) }
    }

    /// Where a game at this rung leads.
    pub(crate) fn after_result(self, result: GameResult) -> Self {
        let (rung, best) = match result {
            GameResult::Win => (self.rung.moved(1), Some(self.rung)),
            GameResult::Draw => (self.rung, None),
            GameResult::Loss => (self.rung.moved(-1), None),
        };
        Self { games: self.games.saturating_add(1), rung, best }
    }
}

impl GameRecord {
    /// The rung that it is played against, if that is the Ladder's.
    pub(crate) fn ladder_rung(&self) -> Option<Rung> {
        let strength = self.opponent_strength();
        (strength.against == ScoreOpponent::Computer(Level::Ladder)).then_some(strength.rung)
    }

    pub(in crate::library) fn ladder_step(&self) -> Option<LadderRecord> {
        if let LadderEffect::Applied(step) = self.ladder_effect { Some(step) } else { None }
    }
}

pub(crate) fn record_for(library: &Library, variant: Variant) -> LadderRecord {
    let past = library.past.totals().with_steps.ladder(variant);
    let step = library.current.ladder_step().filter(|_| library.current.game.variant() == variant);
    step.map_or(past, |step| past.merged(step))
}

/// The player's place on the Ladder of the game in play.
pub(crate) fn current_record(library: &Library) -> LadderRecord {
    record_for(library, library.current.game.variant())
}

pub(crate) fn has_been_tried(library: &Library) -> bool {
    !library.past.totals().with_steps.ladders.is_empty() || library.current.ladder_step().is_some()
}

/// The rung for a player who has finished a game's course: their own if they have one, and else the
/// third, so as to start a little above a newcomer.
pub(crate) fn rung_after_course(library: &Library, variant: Variant) -> Rung {
    let own = record_for(library, variant);
    if own == LadderRecord::START { Rung::LOWEST.moved(2) } else { own.rung }
}

pub(crate) fn pick_rung(library: &mut Library, variant: Variant, rung: Rung) {
    let games = record_for(library, variant).games.saturating_add(1);
    library.edit_scores().merge_ladder(variant, LadderRecord { games, rung, best: None });
}

/// Puts the player on the higher of two rungs, whatever the games of a restore have added up to.
pub(in crate::library) fn keep_the_higher(
    library: &mut Library,
    variant: Variant,
    ours: LadderRecord,
    theirs: LadderRecord,
) {
    let (merged, rung, best) =
        (record_for(library, variant), ours.rung.max(theirs.rung), ours.best.max(theirs.best));
    if merged.rung != rung {
        let games = merged.games.saturating_add(1);
        library.edit_scores().merge_ladder(variant, LadderRecord { games, rung, best });
    } else if merged.best < best {
        library.edit_scores().merge_ladder(variant, LadderRecord { best, ..LadderRecord::START });
    }
}

/// Whether it is the game in play, and nothing else, that has brought the player to their rung.
fn has_just_moved_rung(library: &Library) -> bool {
    let (ladder, settled) =
        (current_record(library), library.past.scores.ladder(library.current.game.variant()));
    library.current.ladder_step().is_some_and(|step| {
        (step.games, step.rung) == (ladder.games, ladder.rung) && step.games > settled.games
    })
}

/// The step that the ending on the board has made, if it is the player's latest.
pub(crate) fn last_step(library: &Library) -> Option<LadderStep> {
    let from = library.current.ladder_rung().filter(|_| library.current.game.is_over())?;
    has_just_moved_rung(library).then(|| LadderStep { from, to: current_record(library).rung })
}

/// `None` if the game in play counts on the Ladder, and also if it is not scored at all.
pub(crate) fn why_not_counted(library: &Library) -> Option<OffLadder> {
    let played = library.current.ladder_rung().filter(|_| library.current.scoring.counts())?;
    match library.current.ladder_effect {
        LadderEffect::FromLink => Some(OffLadder::Linked),
        LadderEffect::Pending => {
            (played != current_record(library).rung).then_some(OffLadder::OtherRung(played))
        }
        LadderEffect::Applied(_) => {
            (!has_just_moved_rung(library)).then_some(OffLadder::HasCounted)
        }
    }
}

/// Moves the game in play to the player's rung, if that has changed and no person has moved
/// yet.
pub(in crate::library) fn move_empty_game_to_own_rung(library: &mut Library) {
    if !library.current.has_begun()
        && matches!(why_not_counted(library), Some(OffLadder::OtherRung(_)))
    {
        library.edit_current().players.rung = current_record(library).rung;
    }
}

/// Applies or takes back the Ladder's step, after the game in play has gained or lost an
/// ending.
pub(in crate::library) fn follow_ending(library: &mut Library) {
    if has_just_moved_rung(library) {
        library.edit_current().ladder_effect = LadderEffect::Pending;
    }
    let (record, ladder) = (&library.current, current_record(library));
    if let Some(ending) = record.ending().filter(|_| record.scoring.counts())
        && (record.ladder_effect, record.ladder_rung())
            == (LadderEffect::Pending, Some(ladder.rung))
    {
        library.edit_current().ladder_effect =
            LadderEffect::Applied(ladder.after_result(ending.result));
    }
}
