//! Hints and reviews.

use std::rc::Rc;

use super::{ActionError, Event, State};
use crate::coach::{Advice, Remark, Review, Reviewer, advise};
use crate::computer::Analysis;
use crate::game::Game;
use crate::library::GameId;
use crate::rules::Square;

/// What the coach is doing. Leaving the position switches it off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Coaching {
    #[default]
    Off,
    SeekingHint,
    Hinting {
        advice: Advice,
        /// The engine failed, so it comes from a short search.
        is_stand_in: bool,
    },
    Judging(Rc<Reviewer>),
    /// `shown` stands before the move under discussion.
    Reviewing {
        review: Rc<Review>,
        shown: Game,
    },
}

impl Coaching {
    /// The review, once it is complete.
    pub(crate) fn review(&self) -> Option<&Review> {
        if let Self::Reviewing { review, .. } = self { Some(review) } else { None }
    }

    /// The move to point out on the board.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Hinting { advice, .. } => Some(advice),
            Self::Reviewing { review, shown } => Some(&review.mistake(shown.cursor())?.better),
            Self::Off | Self::SeekingHint | Self::Judging(_) => None,
        }
    }
}

impl State {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), ActionError> {
        self.check_turn()?;
        self.mode.why = None;
        if !self.hint_by_rule() && self.mode.coaching.advice().is_none() {
            self.mode.coaching = Coaching::SeekingHint;
        }
        self.mode.announce(Event::Coach);

        Ok(())
    }

    pub(super) fn start_review(&mut self, id: GameId) -> Result<(), ActionError> {
        let record = self.library.get(id).filter(|record| record.is_listed());
        let game = record.ok_or(ActionError::NoSuchGame)?.game.at_end();
        if game.moves().is_empty() {
            return Err(ActionError::NothingToReview);
        }
        self.library.open(id);
        self.mode.leave_position(Event::Coach);
        self.mode.coaching = Coaching::Judging(Rc::new(Reviewer::new(game)));

        Ok(())
    }

    pub(super) fn go_on_reviewing(&mut self, analysis: Analysis) {
        let Coaching::Judging(reviewer) = &mut self.mode.coaching else {
            return;
        };
        Rc::make_mut(reviewer).take(analysis);
        if reviewer.is_done() {
            let review = Rc::new(Review::new(reviewer));
            let shown = self.game().at(self.opening_move(&review));
            self.mode.coaching = Coaching::Reviewing { review, shown };
            self.mode.announce(Event::ReviewReady);
        }
    }

    pub(super) fn give_hint(&mut self, analysis: Analysis, is_stand_in: bool) {
        let advice = advise(self.shown().position(), analysis, None);
        self.mode.coaching = Coaching::Hinting { advice, is_stand_in };
        self.mode.announce(Event::Coach);
    }

    pub(super) fn review_move(&mut self, index: usize) {
        if let Coaching::Reviewing { shown, .. } = &mut self.mode.coaching {
            *shown = shown.at(index.min(shown.moves().len() - 1));
            self.mode.picked_board = None;
            self.close_why();
        }
    }

    /// After the last mistake comes the first.
    pub(super) fn review_next_mistake(&mut self) {
        let Some(review) = self.mode.coaching.review() else { return };
        let rank = |index| (!self.is_own_move(index), index);
        let current = rank(self.shown().cursor());
        match review.mistakes().min_by_key(|&index| (rank(index) <= current, rank(index))) {
            Some(index) => self.review_move(index),
            None => self.mode.announce(Event::ReviewReady),
        }
    }

    /// Whether `square` is the better move that a review points at.
    pub(super) fn is_better_move(&self, square: Square) -> bool {
        self.mode.coaching.review().is_some()
            && self.mode.coaching.advice().is_some_and(|it| it.analysis.best == square)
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
        self.record().setup().you().is_none_or(|you| you == self.game().mover(index))
    }

    pub(super) fn close_review(&mut self) {
        self.mode.leave_position(Event::Shown);
    }

    pub(super) fn try_again(&mut self) {
        if self.mode.coaching.review().is_some() {
            self.practise_from(self.shown().cursor());
            self.mode.leave_position(Event::TryAgain);
        }
    }
}
