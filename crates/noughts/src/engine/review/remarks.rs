//! From a reviewer's evidence to a remark on each move.

use super::annotations::{EDITION, Remark};
use super::praise::praise;
use super::reviewer::{LARGE_DROP, Reviewer};
use crate::notation::Writer;

/// A move has lost the game only if it took the expected result from above `NEARLY_LOST` to `LOST`,
/// and that never rose above `NEARLY_LOST` again.
const NEARLY_LOST: i32 = -35;
const LOST: i32 = -50;

impl Reviewer {
    /// Writes the reply to a request for a review, with as much as is settled.
    pub(crate) fn report(&self, reply: &mut Writer) {
        let (moves, is_done) = (self.game.cursor(), self.is_done());
        let remark = |index| match self.deciding {
            Some((deciding, remark)) if deciding == index => remark,
            _ if is_done => self.remark(index),
            _ => Remark::Ordinary,
        };
        let remarks: Vec<_> = (0..moves).map(remark).collect();
        let mistakes = (0..moves).filter(|&index| remarks[index].is_mistake());
        let lines = mistakes.flat_map(|it| [Some(self.played_line(it)), self.better_line(it)]);
        if is_done {
            reply.list("standings", (0..=moves).map(|played| self.verdict_at(played)));
        } else {
            reply.value("progress", &self.percent_done());
        }
        reply.value("edition", &EDITION).list("remarks", remarks.iter().map(<&str>::from));
        reply.list("lines", lines.flatten());
    }

    /// The remark on the move that decided the game.
    pub(super) fn deciding_remark(&self, index: usize) -> Remark {
        let stays_lost = (index + 2..self.game.cursor())
            .step_by(2)
            .all(|later| self.verdict_at(later).expected_result() <= NEARLY_LOST);
        let has_lost = self.better(index).is_some_and(|it| it.expected_result() > NEARLY_LOST)
            && self.played(index).expected_result() <= LOST
            && self.value_drop(index) >= LARGE_DROP;
        if has_lost && stays_lost { Remark::Losing } else { Remark::Turning }
    }

    fn remark(&self, index: usize) -> Remark {
        let (played, is_loser) = (self.played(index), self.loser() == Some(self.game.mover(index)));
        match self.better(index) {
            Some(_) if self.value_drop(index) >= LARGE_DROP => Remark::Mistake,
            Some(better)
                if !played.is_about_as_good_as(better) && (is_loser || better.is_proven()) =>
            {
                Remark::Slip
            }
            _ => praise(self, index).unwrap_or(Remark::Ordinary),
        }
    }
}
