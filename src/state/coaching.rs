//! The reducer's part for hints and reviews.

use super::{ActionError, News, State, Task};
use crate::coach::{Advice, Review, advise};
use crate::computer::{Analysis, solve};
use crate::game::Game;

/// What the coach is doing. Any change of position switches it off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Coaching {
    Off,
    SeekingHint,
    Hinting(Advice),
    Judging(Review),
    /// `shown` stands before the move under discussion.
    Reviewing {
        review: Review,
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
            _ => None,
        }
    }
}

impl State {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), ActionError> {
        self.check_turn()?;
        if self.coaching == Coaching::Off {
            self.coaching = Coaching::SeekingHint;
        }
        self.announce(News::Coach);
        self.solve_small_board();
        Ok(())
    }

    pub(super) fn start_review(&mut self) {
        if self.game().is_over() {
            self.coaching = Coaching::Judging(Review::new(self.game().clone()));
            self.announce(News::Coach);
            self.solve_small_board();
        }
    }

    pub(super) fn take_analysis(&mut self, analysis: Analysis) {
        match &mut self.coaching {
            Coaching::SeekingHint => {
                self.coaching = Coaching::Hinting(advise(self.game().position(), analysis));
                self.announce(News::Coach);
            }
            Coaching::Judging(review) => {
                review.judge(analysis);
                if review.pending().is_none() {
                    // It opens where a person went wrong, since that is what they can try again.
                    let table = &self.saved.table;
                    let opening = review.mistakes().min_by_key(|&it| !table.is_persons_move(it));
                    let shown = table.game.at(opening.unwrap_or(0));
                    self.coaching = Coaching::Reviewing { review: review.clone(), shown };
                    self.announce(News::ReviewReady);
                }
            }
            _ => {}
        }
    }

    pub(super) fn review_move(&mut self, index: usize) {
        if let Coaching::Reviewing { shown, .. } = &mut self.coaching {
            *shown = shown.at(index.min(shown.moves().len() - 1));
            self.announce(News::Coach);
        }
    }

    pub(super) fn close_review(&mut self) {
        if matches!(self.coaching, Coaching::Judging(_) | Coaching::Reviewing { .. }) {
            self.coaching = Coaching::Off;
            self.announce(News::Moved);
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Coaching::Reviewing { shown, .. } = &self.coaching {
            self.saved.table.game = shown.clone();
            self.saved.table.release_computer();
            self.announce(News::TryAgain);
        }
    }

    /// 3x3 is solved in less time than a frame, so its coach needs no job.
    fn solve_small_board(&mut self) {
        while let Some(job) = self.job().filter(|_| self.game().variant().is_solved()) {
            let index =
                if let Task::Review(index) = job.task { index } else { self.game().cursor() };
            let Some(analysis) = solve(self.game().at(index).position()) else { break };
            self.take_analysis(analysis);
        }
    }
}
