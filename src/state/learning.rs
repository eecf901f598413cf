//! Learn, which lies over the game in play and leaves it as it is.

use std::rc::Rc;

use super::{Action, ActionError, Coaching, Event, State};
use crate::coach::Advice;
use crate::computer::{Analysis, Verdict};
use crate::learn::{
    Attempt, Book, LearnRoute, LearnRouteError, Lesson, Miss, Phase, PuzzleNumber, Subject,
};
use crate::library::{Offer, PuzzleRecord};
use crate::rules::{Square, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Learning {
    /// With the puzzle that will open once the book has arrived, if one has been asked for.
    Menu(Option<LearnRoute>),
    Attempt(Box<Attempt>),
}

#[derive(Clone, Debug)]
pub(crate) enum LearnAction {
    Open(Result<LearnRoute, LearnRouteError>),
    /// The book of puzzles, unless it could not be fetched.
    Fetched(Option<Rc<Book>>),
    Restart,
    Leave,
}

impl Action {
    /// Whether it is about the player's games, and so ends a visit to Learn.
    pub(super) fn returns_to_game(&self) -> bool {
        matches!(
            self,
            Self::Redo
                | Self::GoTo(_)
                | Self::PlayOut
                | Self::PlayOn
                | Self::NewGame
                | Self::PlayAgain
                | Self::TryLadder
                | Self::ChangeSetup(_)
                | Self::ChooseVariant(_)
                | Self::Resume(_)
                | Self::Review(_)
                | Self::SendMove
                | Self::OpenLink(_)
        )
    }
}

impl State {
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        if let Some(Learning::Attempt(attempt)) = &self.mode.learning {
            Some(attempt)
        } else {
            None
        }
    }

    /// Where in Learn the player is.
    pub(crate) fn place(&self) -> Option<LearnRoute> {
        Some(match self.mode.learning.as_ref()? {
            Learning::Menu(awaited) => awaited.unwrap_or(LearnRoute::Menu),
            Learning::Attempt(attempt) => match attempt.subject {
                Subject::Lesson(lesson) => LearnRoute::Lesson(lesson),
                Subject::Puzzle(number, day) => {
                    day.map_or(LearnRoute::Puzzle(number), LearnRoute::Daily)
                }
            },
        })
    }

    pub(super) fn learn(&mut self, action: LearnAction) {
        match action {
            LearnAction::Open(place) => self.open_place(place),
            LearnAction::Fetched(book) => {
                self.mode.book = book.or(self.mode.book.take());
                if let Some(Learning::Menu(Some(place))) = self.mode.learning {
                    self.open_place(
                        self.mode.book.as_ref().map(|_| place).ok_or(LearnRouteError::NotLoaded),
                    );
                }
            }
            LearnAction::Restart => self.change_attempt(Attempt::restart, Event::Shown),
            LearnAction::Leave => self.leave_learning(),
        }
    }

    pub(super) fn leave_learning(&mut self) {
        if self.mode.learning.take().is_some() {
            self.mode.leave_position(Event::Shown);
        }
    }

    pub(super) fn offer_lesson(&mut self, variant: Variant) {
        let progress = self.library.progress();
        let is_new =
            progress.is_due(Offer::UltimateLesson) && !progress.lessons.contains(&Lesson::Sending);
        self.mode.offer = None;
        if variant == Variant::Ultimate && is_new && self.can_choose_sides() {
            self.offer(Offer::UltimateLesson);
        }
    }

    pub(super) fn check_learners_turn(&self) -> Result<(), ActionError> {
        match self.attempt().map(|attempt| &attempt.phase) {
            Some(Phase::Thinking | Phase::Missed { .. }) => Ok(()),
            Some(Phase::Judging) => Err(ActionError::ComputersTurn),
            Some(Phase::Solved) | None => Err(ActionError::NothingToSolve),
        }
    }

    /// `square` has been checked.
    pub(super) fn try_move(&mut self, square: Square) {
        self.change_attempt(|attempt| _ = attempt.play(square), Event::Moved);
    }

    pub(super) fn take_verdict(&mut self, analysis: &Analysis) {
        self.change_attempt(|attempt| attempt.judge(analysis), Event::Moved);
    }

    pub(super) fn give_up_judging(&mut self) {
        self.change_attempt(Attempt::take_back, Event::Refused(ActionError::NoEngine));
    }

    /// A goal that the rules decide needs no search for a hint. Returns whether one was given.
    pub(super) fn hint_by_rule(&mut self) -> bool {
        let Some(Learning::Attempt(attempt)) = &mut self.mode.learning else { return false };
        attempt.has_had_hint = true;
        let (goal, position) = (attempt.goal(), attempt.game.position());
        let square =
            position.legal_moves().find(|&square| goal.check(position, square) == Some(Ok(())));
        if let Some(square) = square {
            let analysis = Analysis::of_move(square, Verdict::Estimate(0));
            let advice = Advice { analysis, reason: None, lines: Vec::new() };
            self.mode.coaching = Coaching::Hinting { advice, is_stand_in: false };
        }
        self.note_progress();
        square.is_some()
    }

    /// The line of the move that has just been taken back, and whether it is proven.
    pub(super) fn missed_line(&self) -> Option<(Vec<Square>, bool)> {
        let Phase::Missed { miss, line } = &self.attempt()?.phase else { return None };
        Some((line.clone(), matches!(miss, Miss::Slower | Miss::Draws | Miss::Loses)))
    }

    fn open_place(&mut self, place: Result<LearnRoute, LearnRouteError>) {
        let (learning, event) = match place.and_then(|place| self.learning_at(place)) {
            Ok(learning) => (learning, Event::Shown),
            Err(error) => (Learning::Menu(None), Event::BadPlace(error)),
        };
        self.mode.learning = Some(learning);
        self.mode.offer = None;
        self.mode.leave_position(event);
    }

    fn learning_at(&mut self, place: LearnRoute) -> Result<Learning, LearnRouteError> {
        let (book, number, day) = match (place, self.mode.book.clone()) {
            (LearnRoute::Menu, _) => return Ok(Learning::Menu(None)),
            (LearnRoute::Lesson(lesson), _) => {
                return Ok(Learning::Attempt(
                    Attempt::new(Subject::Lesson(lesson), lesson.exercise()).into(),
                ));
            }
            (_, None) => return Ok(Learning::Menu(Some(place))),
            (LearnRoute::Puzzle(number), Some(book)) => (book, Some(number), None),
            (LearnRoute::Daily(day), Some(book)) => (Rc::clone(&book), book.daily(day), Some(day)),
            (LearnRoute::NextPuzzle(variant), Some(book)) => {
                (Rc::clone(&book), self.next_puzzle(&book, variant), None)
            }
        };
        let number = number.ok_or(LearnRouteError::NotLoaded)?;
        let puzzle = book
            .get(number)
            .ok_or(LearnRouteError::NoSuchPuzzle { number, last: book.puzzles().count() })?;
        let mut attempt = Attempt::new(
            Subject::Puzzle(number, day),
            puzzle.exercise().ok_or(LearnRouteError::NotLoaded)?,
        );
        if let Some(earlier) = self.library.progress().puzzle(number) {
            (attempt.misses, attempt.has_had_hint) = (earlier.misses, earlier.had_hint);
        }
        Ok(Learning::Attempt(attempt.into()))
    }

    fn next_puzzle(&mut self, book: &Book, variant: Option<Variant>) -> Option<PuzzleNumber> {
        let (current, progress) =
            (self.attempt().map(|attempt| attempt.subject), self.library.progress());
        book.next(
            progress.skill,
            |number, puzzle| {
                variant.is_none_or(|it| it == puzzle.variant)
                    && !matches!(current, Some(Subject::Puzzle(it, _)) if it == number)
            },
            |number| progress.solution(number).is_some(),
            &mut self.coin,
        )
    }

    fn change_attempt(&mut self, change: impl FnOnce(&mut Attempt), event: Event) {
        let Some(Learning::Attempt(attempt)) = &mut self.mode.learning else { return };

        change(attempt);
        let (subject, has_missed) =
            (attempt.subject, matches!(attempt.phase, Phase::Missed { .. }));
        self.mode.leave_position(if has_missed { Event::Missed } else { event });
        self.note_progress();
        // A lesson does not wait to be asked what a wrong move leads to.
        if has_missed && matches!(subject, Subject::Lesson(_)) {
            self.show_why();
        }
    }

    fn note_progress(&mut self) {
        let Some(&Attempt { subject, ref phase, misses, has_had_hint, .. }) = self.attempt() else {
            return;
        };
        let (progress, is_solved) = (self.library.progress(), *phase == Phase::Solved);
        match subject {
            Subject::Lesson(lesson) if is_solved && !progress.lessons.contains(&lesson) => {
                self.library.edit_progress().lessons.push(lesson)
            }
            Subject::Puzzle(puzzle, _) if progress.solution(puzzle).is_none() => {
                let had_missed = progress.puzzle(puzzle).is_some_and(|earlier| earlier.misses > 0);
                let progress = self.library.edit_progress();
                if misses > 0 && !had_missed {
                    progress.skill = progress.skill.lowered();
                } else if is_solved && misses == 0 && !has_had_hint {
                    progress.skill = progress.skill.raised();
                }
                progress.note_puzzle(PuzzleRecord {
                    puzzle,
                    misses,
                    had_hint: has_had_hint,
                    is_solved,
                });
            }
            Subject::Lesson(_) | Subject::Puzzle(..) => {}
        }
    }
}
