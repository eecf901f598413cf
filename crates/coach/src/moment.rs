//! A move that a review stops at.

use noughts::review::Remark;
use noughts::{Continuation, Square, Verdict};

use super::Fault;

/// A mistake, or a good move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many moves came before it.
    pub index: usize,
    pub remark: Remark,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Continuation,
    pub better: Continuation,
    pub fault: Fault,
}

/// One of a mistake's two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

impl Mistake {
    pub fn continuation(&self, branch: Branch) -> &Continuation {
        match branch {
            Branch::Played => &self.played,
            Branch::Better => &self.better,
        }
    }

    /// The moves that Show why plays: a whole proof, or else as many as it takes to see the fault.
    /// Both branches stop at the same move, so that they can be compared.
    pub fn line_to_show(&self, branch: Branch) -> &[Square] {
        let continuation = self.continuation(branch);
        let line = continuation.line();
        let plies = match (branch, continuation.verdict, self.fault) {
            (Branch::Played, Verdict::Loss(_), _)
            | (Branch::Better, Verdict::Win(_), _)
            | (.., Fault::Deeper) => line.len(),
            (.., Fault::AllowsTrap) => 4,
            (.., Fault::MissesTrap) => 3,
            _ => 2,
        };
        &line[..plies.min(line.len())]
    }

    /// Whether it is beyond doubt that the other move was better.
    pub fn is_proven(&self) -> bool {
        let is_plain = matches!(self.fault, Fault::MissesWinNow | Fault::AllowsWinNow);
        is_plain || (self.played.verdict.is_proven() && self.better.verdict.is_proven())
    }

    /// How far it lowered the mover's lean.
    pub(super) fn cost(&self) -> i32 {
        self.better.verdict.lean() - self.played.verdict.lean()
    }
}
