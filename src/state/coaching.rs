//! Hints and reviews.

use std::rc::Rc;

use super::{ActionError, Event, State, Task};
use crate::coach::{Advice, Review, advise};
use crate::computer::{Analysis, solve};
use crate::game::Game;
use crate::library::GameId;

/// What the coach is doing. Leaving the position switches it off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Coaching {
    #[default]
    Off,
    SeekingHint,
    Hinting(Advice),
    Judging(Review),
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
            Self::Hinting(advice) => Some(advice),
            Self::Reviewing { review, shown } => Some(&review.mistake(shown.cursor())?.better),
            Self::Off | Self::SeekingHint | Self::Judging(_) => None,
        }
    }
}

impl State {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), ActionError> {
        self.check_turn()?;
        if self.mode.coaching.advice().is_none() {
            self.mode.coaching = Coaching::SeekingHint;
        }
        self.mode.announce(Event::Coach);
        self.solve_at_once();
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
        self.mode.coaching = Coaching::Judging(Review::new(game));
        self.solve_at_once();
        Ok(())
    }

    pub(super) fn take_analysis(&mut self, analysis: Analysis) {
        let record = self.library.current();
        match &mut self.mode.coaching {
            Coaching::SeekingHint => {
                self.mode.coaching = Coaching::Hinting(advise(record.game.position(), analysis));
                self.mode.announce(Event::Coach);
            }
            Coaching::Judging(review) => {
                review.judge(analysis);
                if review.pending().is_none() {
                    // It opens where a person went wrong, since that is what they can try again.
                    let opening = review.mistakes().min_by_key(|&it| !record.is_persons_move(it));
                    let shown = record.game.at(opening.unwrap_or(0));
                    self.mode.coaching =
                        Coaching::Reviewing { review: Rc::new(review.clone()), shown };
                    self.mode.announce(Event::ReviewReady);
                }
            }
            Coaching::Off | Coaching::Hinting(_) | Coaching::Reviewing { .. } => {}
        }
    }

    pub(super) fn review_move(&mut self, index: usize) {
        if let Coaching::Reviewing { shown, .. } = &mut self.mode.coaching {
            *shown = shown.at(index.min(shown.moves().len() - 1));
            self.mode.announce(Event::Coach);
        }
    }

    /// After the last mistake comes the first.
    pub(super) fn review_next_mistake(&mut self) {
        let Some(review) = self.mode.coaching.review() else { return };
        let current = self.shown().cursor();
        match review.mistakes().min_by_key(|&index| index <= current) {
            Some(index) => self.review_move(index),
            None => self.mode.announce(Event::ReviewReady),
        }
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

    /// A solved game's coach takes less time than a frame, so it needs no job.
    fn solve_at_once(&mut self) {
        while self.game().variant().is_solved()
            && let Some(job) = self.job().filter(|job| job.task != Task::Move)
            && let Some(analysis) = solve(self.game_for(job).position())
        {
            self.take_analysis(analysis);
        }
    }
}
