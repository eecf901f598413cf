//! Making a review, and finding the moves in it that deserve a look.

use std::rc::Rc;

use super::{Event, Study, Topic};
use crate::coach::{Mistake, Remark, Review, Reviewer};
use crate::state::context::Context;
use crate::state::{Answer, Lens, Refusal};

impl Study {
    /// What is wrong with the move after the cursor, if anything.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        self.review()?.mistake(self.game().cursor())
    }

    /// The player's own mistakes come first, and after the last of all comes the first.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let rank = |index| (!self.is_own_move(index), index);
        let cursor = self.game().cursor();
        let is_at_end = !self.game().has_undone_moves();
        let is_past = |index| !is_at_end && rank(index) <= rank(cursor);
        let others = self.review()?.mistakes().filter(|&index| index != cursor);
        others.min_by_key(|&index| (is_past(index), rank(index)))
    }

    /// Looks at the review through `lens`, now if it is ready and otherwise when it is.
    pub(super) fn review_with(&mut self, lens: Lens, cx: &mut Context) {
        if let Lens::At(cursor) | Lens::WhyAt(cursor) = lens {
            self.link.game = self.game().at(cursor);
        }
        let lens = if let Lens::At(_) = lens { Lens::At(self.game().cursor()) } else { lens };
        self.topic = match &self.topic {
            Topic::Review { review, .. } => {
                let review = Rc::clone(review);
                if lens == Lens::Review {
                    self.link.game = self.game().at(self.opening_move(&review));
                }
                let why = matches!(lens, Lens::WhyAt(_))
                    .then(|| self.why_in(&review, cx.library.settings()));
                Topic::Review { why: why.flatten(), review }
            }
            Topic::Judging { reviewer, .. } => {
                Topic::Judging { reviewer: Rc::clone(reviewer), then: lens }
            }
            _ if self.game().moves().is_empty() => Topic::Unjudged(Refusal::NothingToReview),
            _ => {
                Topic::Judging { reviewer: Reviewer::new(self.game().at_end()).into(), then: lens }
            }
        };
    }

    pub(super) fn go_on_judging(&mut self, answer: Answer, cx: &mut Context) {
        let Topic::Judging { reviewer, then } = &mut self.topic else { return };
        if answer.is_stand_in {
            self.topic = Topic::Unjudged(Refusal::NoEngine);
            return;
        }
        Rc::make_mut(reviewer).take(answer.analysis);
        if reviewer.is_done() {
            let lens = then.clone();
            self.topic = Topic::Review { review: Review::new(reviewer).into(), why: None };
            self.review_with(lens, cx);
            cx.announce(Event::ReviewReady);
        }
    }

    /// A player wants to hear of their own moves first: what went wrong, or else what went well.
    fn opening_move(&self, review: &Review) -> usize {
        let interest = |index| match review.remark(index) {
            Remark::Mistake(_) => 0,
            Remark::Praise(_) => 1,
            _ => 2,
        };
        let moves = 0..self.game().moves().len();
        moves.min_by_key(|&index| (!self.is_own_move(index), interest(index))).unwrap_or(0)
    }

    fn is_own_move(&self, index: usize) -> bool {
        self.you.is_none_or(|you| you == self.game().mover(index))
    }
}
