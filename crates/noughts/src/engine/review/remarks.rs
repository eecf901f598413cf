//! From a reviewer's evidence to a remark on each move.

use std::cmp::Reverse;

use super::annotations::{EDITION, Remark};
use super::praise::praise;
use super::reviewer::{LARGE_DROP, MISTAKES_NAMED, Reviewer};
use crate::engine::verdict::{SMALL_DROP, Verdict};
use crate::notation::Writer;
use crate::rules::{Mark, Outcome};

/// A mistake lost the game if the expected result never rose above this again.
const NEARLY_LOST: i32 = -35;

impl Reviewer {
    /// The reply to a request for a review: its progress, or the whole review once it is done.
    pub(crate) fn report(&self) -> String {
        let mut reply = Writer::default();
        if !self.is_done() {
            return reply.value("progress", &self.percent_done()).finish();
        }
        let moves = 0..self.game.cursor();
        let named = Mark::BOTH.map(|mark| self.worst_moves(mark)).concat();
        let mistakes = moves.clone().filter(|index| named.contains(index));
        let lines = mistakes.flat_map(|it| [Some(self.played_line(it)), self.better_line(it)]);
        let best_moves = |mark| {
            moves.clone().filter(|&it| self.game.mover(it) == mark && self.was_as_good(it)).count()
        };
        reply.value("edition", &EDITION);
        reply.list("standings", (0..=moves.end).map(|played| self.verdict_at(played)));
        reply.list("remarks", moves.clone().map(|it| <&str>::from(self.remark(it, &named))));
        reply.list("lines", lines.flatten());
        reply.list("best", Mark::BOTH.map(best_moves));
        reply.list("turn", self.turning_point()).finish()
    }

    fn remark(&self, index: usize, named: &[usize]) -> Remark {
        let is_last = index + 1 == self.game.cursor();
        let victory = Some(Outcome::Win(self.game.mover(index)));
        match (self.verdict_at(index), self.played(index)) {
            _ if named.contains(&index) => self.severity(index, named),
            _ if is_last && self.game.position().outcome() == victory => Remark::Won,
            _ if self.turning_point() == Some(index) => Remark::Slide,
            (Verdict::Loss(_), _) => Remark::AlreadyLost,
            (Verdict::Win(1), Verdict::Win(2..)) => Remark::Slower,
            _ if self.value_drop(index) >= LARGE_DROP && !self.was_best(index) => Remark::Suspect,
            _ => praise(self, index).unwrap_or(Remark::Sound),
        }
    }

    fn severity(&self, index: usize, named: &[usize]) -> Remark {
        let has_lost = self.turning_point().is_some_and(|turn| {
            let is_past_saving = |it: usize| {
                !named.contains(&it) && self.verdict_at(it).expected_result() <= NEARLY_LOST
            };
            index <= turn
                && self.game.mover(index) == self.game.mover(turn)
                && (index + 2..=turn).step_by(2).all(is_past_saving)
        });
        match self.value_drop(index) {
            _ if has_lost => Remark::Losing,
            LARGE_DROP.. => Remark::Mistake,
            _ => Remark::Slip,
        }
    }

    /// The moves of one side to name as mistakes.
    fn worst_moves(&self, mark: Mark) -> Vec<usize> {
        let is_loser = self.loser() == Some(mark);
        let is_worse = |&it: &usize| {
            self.game.mover(it) == mark
                && self.better(it).is_some()
                && (self.value_drop(it) > 0 || self.was_hasty(it))
        };
        let mut moves: Vec<_> = (0..self.game.cursor()).filter(is_worse).collect();
        if self.game.variant().is_solved() {
            return moves;
        }
        moves.sort_by_key(|&it| Reverse(self.value_drop(it)));
        let worst = moves.first().copied().filter(|_| is_loser);
        let least_drop = if is_loser { SMALL_DROP } else { LARGE_DROP };
        moves.retain(|&it| {
            Some(it) == worst || self.was_hasty(it) || self.value_drop(it) >= least_drop
        });
        let turn = self.turning_point().filter(|it| moves.contains(it));
        moves.truncate(MISTAKES_NAMED);
        moves.extend(turn);
        moves
    }

    /// Whether a move in a lost game allowed an immediate loss that another move would have
    /// delayed.
    fn was_hasty(&self, index: usize) -> bool {
        matches!(
            (self.verdict_at(index), self.played(index)),
            (Verdict::Loss(3..), Verdict::Loss(..=2))
        )
    }

    /// Whether the move was the search's own choice, or is proven to be just as good.
    fn was_as_good(&self, index: usize) -> bool {
        let before = self.verdict_at(index);
        self.was_best(index) || (before.is_proven() && before == self.played(index))
    }
}
