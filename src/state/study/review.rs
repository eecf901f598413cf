//! Waiting for a review, and finding the moves in it that deserve a look.

use std::rc::Rc;

use noughts::{Continuation, Game};
use noughts_coach::{Mistake, Review, ReviewReply};

use super::{BestMovesState, Event, Study};
use crate::library::progress;
use crate::state::context::Context;
use crate::state::{Refusal, StudyMode};

#[derive(Clone, Debug)]
pub(crate) enum ReviewState {
    /// The game has no moves.
    NoMoves,
    Pending {
        percent: u8,
        /// What to look at once it is ready.
        then: Option<StudyMode>,
    },
    Failed,
    Ready(Rc<Review>),
}

impl ReviewState {
    pub(super) fn initial(game: &Game) -> Self {
        if game.moves().is_empty() {
            Self::NoMoves
        } else {
            Self::Pending { percent: 0, then: None }
        }
    }
}

impl Study {
    /// The review, once it is ready.
    pub(crate) fn review(&self) -> Option<&Rc<Review>> {
        if let ReviewState::Ready(review) = &self.review_state { Some(review) } else { None }
    }

    /// The review, if it is ready and the board shows a position of the game itself.
    pub(crate) fn review_on_show(&self) -> Option<&Rc<Review>> {
        self.review().filter(|_| self.line.is_none())
    }

    /// What is wrong with the game's move from the position on show, if anything.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        self.review_on_show()?.mistake(self.game().cursor())
    }

    /// Whether Best moves, which searches far deeper than a review, ranks that mistake above its
    /// better move. A guess does not overrule a proof.
    pub(crate) fn is_disputed(&self) -> bool {
        let (Some(mistake), BestMovesState::Settled(deeper)) =
            (self.mistake(), self.best_moves_state())
        else {
            return false;
        };
        let is_proven = |it: &Continuation| it.verdict.is_proven();
        deeper.best == mistake.played.square()
            && !is_proven(&mistake.better)
            && !is_proven(&mistake.played)
    }

    /// Stops the board from jumping when the review is ready, once the player has begun to look
    /// around.
    pub(super) fn cancel_pending_jump(&mut self) {
        if let ReviewState::Pending { then, .. } = &mut self.review_state {
            *then = None;
        }
    }

    /// The move that Next mistake goes to. The player's own mistakes come first, and the list wraps
    /// round.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let (review, game) = (self.review()?, self.game());
        let rank = |index| (!self.is_own_move(index), index);
        let is_past = |index| game.has_undone_moves() && rank(index) <= rank(game.cursor());
        let others =
            (0..game.moves().len()).filter(|&it| review.is_key_move(it) && it != game.cursor());
        others.min_by_key(|&index| (is_past(index), rank(index)))
    }

    /// The game whose review is waited for. Show why for a hint or a cell needs none.
    pub(crate) fn wanted_review(&self) -> Option<Game> {
        (matches!(self.review_state, ReviewState::Pending { .. }) && self.why.is_none())
            .then(|| self.game().at_end())
    }

    /// Takes the engine's reply about the review. `None` means that the engine has failed.
    pub(in crate::state) fn take_review_reply(
        &mut self,
        report: Option<ReviewReply>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        match (report, &mut self.review_state) {
            (Some(ReviewReply::Progress(done)), ReviewState::Pending { percent, .. }) => {
                *percent = done
            }
            (Some(ReviewReply::Progress(_)), _) => {}
            (Some(ReviewReply::Finished(review)), _) => {
                cx.effects.review = Some((self.link.game.at_end(), Rc::clone(&review)));
                self.take_review(review, cx);
            }
            (None, _) => {
                self.review_state = ReviewState::Failed;
                return Err(Refusal::NoEngine);
            }
        }
        Ok(())
    }

    pub(super) fn take_review(&mut self, review: Rc<Review>, cx: &mut Context) {
        progress::add_mistakes(cx.library, self.game(), &review);
        let earlier = std::mem::replace(&mut self.review_state, ReviewState::Ready(review));
        if let ReviewState::Pending { then: Some(mode), .. } = earlier {
            self.open_review(mode);
        }
        cx.announce(Event::ReviewReady);
    }

    /// Shows the review in `mode`: now if it is ready, and otherwise when it is.
    pub(super) fn open_review(&mut self, mode: StudyMode) {
        match (&mut self.review_state, mode) {
            (ReviewState::Pending { then, .. }, mode) => *then = Some(mode),
            (_, StudyMode::WhyAt(_, branch)) => self.why = self.why_of_move(branch),
            _ => self.link.game = self.game().at(self.first_move_to_show().unwrap_or(usize::MAX)),
        }
    }

    /// The move that a review opens on: the player's first mistake, or else a good move of theirs.
    fn first_move_to_show(&self) -> Option<usize> {
        let review = self.review()?;
        let rank = |index| {
            let remark = review.remark(index);
            (
                !self.is_own_move(index),
                !remark.is_mistake(),
                !review.is_key_move(index),
                !remark.is_praise(),
            )
        };
        (0..self.game().moves().len()).min_by_key(|&index| rank(index))
    }

    fn is_own_move(&self, index: usize) -> bool {
        self.you.is_none_or(|you| you == self.game().mover(index))
    }
}
