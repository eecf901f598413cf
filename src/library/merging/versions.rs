//! Merging two versions of one game, from two devices or two tabs. The result is the same in either
//! order and on any device.

use std::iter::repeat;

use noughts::notation::write_moves;

use crate::library::{
    GameId, GameRecord, LadderEffect, Library, LinkCounts, Origin, Parent, Scoring, Timestamp,
    Unscored, newest_first,
};
use crate::notation::fingerprint;

/// When a game was last changed. The version with the greater times wins a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ChangeTimes {
    /// When an ending was reached or taken back, or 0 if none ever was.
    pub(crate) ending: Timestamp,
    pub(crate) moves: Timestamp,
}

impl GameRecord {
    /// The greater rank wins a merge. With a friend the longer game wins, since an old link may be
    /// opened at any time.
    fn rank(&self) -> (usize, bool, ChangeTimes, Timestamp) {
        match self.friend() {
            Some(_) => {
                (self.game.moves().len(), !self.was_only_opened(), self.changes, self.touched)
            }
            None => (0, true, self.changes, self.touched),
        }
    }

    /// Whether this has the same start and series as `other`, and its first `moves` moves.
    fn includes(&self, other: &Self, moves: usize) -> bool {
        let series = |it: &Self| it.friend().map(|it| it.series);
        (self.game.start(), series(self)) == (other.game.start(), series(other))
            && self.game.moves().starts_with(&other.game.moves()[..moves])
    }

    /// Adds what the losing version `other` knows about links, live play and a reset score.
    fn merged_with(mut self, other: &Self) -> Self {
        // Whoever has played a friend's game on one device keeps that side on all of them.
        if self.friend().is_some() && !other.was_only_opened() && self.origin != Origin::Own {
            self.origin = if other.origin == Origin::Own { Origin::Own } else { Origin::Answered };
        }
        if self.friend().map(|it| it.pair) == other.friend().map(|it| it.pair) {
            self.set_live(self.live().max(other.live()));
        }
        if self.game.moves() == other.game.moves() {
            let (ours, theirs) = (self.links, other.links);
            self.links = LinkCounts {
                received: ours.received.max(theirs.received),
                sent: ours.sent.max(theirs.sent),
            };
        }
        if other.scoring == Scoring::Spent && self.changes == other.changes {
            self.scoring = Scoring::Spent;
        }
        self
    }

    /// A copy of this version, under an id that every device derives alike. It keeps the game's
    /// serial.
    fn as_conflict_copy(&self) -> Self {
        let series = self.friend().map(|friend| friend.series).unwrap_or_default();
        let key = format!("{} {series} {}", self.id, write_moves(self.game.moves()));
        let id = GameId { device: fingerprint(&key), serial: self.id.serial };
        let copy =
            Self { id, ladder_effect: LadderEffect::Pending, counted_until: None, ..self.clone() };
        match self.friend() {
            // It stays a friend's game, since their next link may continue either version.
            Some(_) => copy,
            None => {
                let scoring = Scoring::Unscored(Unscored::Practice);
                Self { scoring, parent: Some(Parent::ConflictCopyOf(self.id)), ..copy }
            }
        }
    }

    /// Whether this is a copy that a merge made, and nobody has moved in it since.
    fn is_conflict_copy(&self) -> bool {
        matches!(self.parent, Some(Parent::ConflictCopyOf(_)))
    }

    /// Whether this is the same game as `other`, and has all of its moves.
    fn supersedes(&self, other: &Self) -> bool {
        let is_same_game = match (self.friend(), other.friend()) {
            (Some(ours), Some(theirs)) if ours.is_same_game(theirs) => {
                (self.rank(), self.id) > (other.rank(), other.id)
            }
            (Some(ours), Some(theirs)) => {
                (ours.id, ours.mark) == (theirs.id, theirs.mark)
                    && ours.pair.is_some()
                    && other.is_open_invitation()
            }
            (None, None) if self.is_conflict_copy() && other.is_conflict_copy() => {
                let rank = |record: &Self| (record.game.moves().len(), record.id);
                self.id.serial == other.id.serial && rank(self) > rank(other)
            }
            (None, None) => other.is_conflict_copy() && self.id.serial == other.id.serial,
            _ => false,
        };
        is_same_game && self.id != other.id && self.includes(other, other.game.moves().len())
    }
}

/// What to do with moves that only the incoming version has, when that version loses the merge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExtraMoves {
    Keep,
    /// The backup is from this device, so the moves were taken back on purpose.
    Drop,
}

pub(super) fn merge_game(library: &mut Library, theirs: &GameRecord, extra_moves: ExtraMoves) {
    let Some(ours) = library.get(theirs.id).cloned() else { return library.insert(theirs.clone()) };
    let is_theirs_later = theirs.rank() > ours.rank();
    let (later, earlier) = if is_theirs_later { (theirs, &*ours) } else { (&*ours, theirs) };
    let merged = later.clone().merged_with(earlier);
    if merged != *ours {
        library.insert(merged);
    }
    // What has gone between friends cannot have been taken back, and a live move goes at once.
    let needed = match (is_theirs_later, extra_moves, earlier.friend()) {
        (true, ..) | (_, ExtraMoves::Keep, _) => earlier.game.moves().len(),
        _ if earlier.is_live() => earlier.game.moves().len(),
        (false, ExtraMoves::Drop, Some(_)) => earlier.links.known().unwrap_or(0),
        (false, ExtraMoves::Drop, None) => 0,
    };
    if !later.includes(earlier, needed) {
        merge_game(library, &earlier.as_conflict_copy(), ExtraMoves::Keep);
    }
}

/// Drops each game that another supersedes, such as an invitation that has been answered.
pub(crate) fn drop_duplicates(library: &mut Library) {
    // Only games of one family can supersede each other, so the rest are never compared.
    let family = |it: &GameRecord| it.friend().map_or(it.id.serial, |friend| friend.id.bits());
    let games = newest_first(library.records().cloned().collect(), family);
    let families = games.chunk_by(|a, b| family(a) == family(b));
    for (duplicate, family) in families.flat_map(|family| family.iter().zip(repeat(family))) {
        let mut relatives = family.iter().filter_map(|it| library.get(it.id));
        let Some(fuller) = relatives.find(|it| it.supersedes(duplicate)) else { continue };
        let fuller = GameRecord::clone(fuller).merged_with(duplicate);
        let id = fuller.id;
        library.insert(fuller);
        if duplicate.id == library.current.id {
            library.open(id);
        }
        library.forget(duplicate.id);
    }
}
