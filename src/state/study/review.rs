//! The Review part: waiting for the review, and going through its story card by card.

use std::rc::Rc;

use noughts::{Mark, Outcome};
use noughts_coach::{Moment, Query, Review};

use super::{Activity, Event, Retry, Study, Why, WhySubject};
use crate::library::progress;
use crate::notation::Link;
use crate::state::context::Context;
use crate::state::job::JobRequest;
use crate::state::{Navigation, Route, StudyMode, StudyPart, StudyRoute};

#[derive(Clone, Debug)]
pub(crate) enum ReviewState {
    /// Only Analyse has been open so far.
    Unopened,
    Starting,
    Failed,
    /// The review as far as it has got, and the moments of it that are told.
    Known(Rc<Review>, Rc<Vec<Moment>>),
}

/// What Study has below the board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Page<'a> {
    Why(&'a Why),
    Retry(&'a Retry),
    /// The engine could not make the review.
    Failed,
    Waiting,
    Summary,
    /// A review's card for the game's last move on the board.
    Move,
    /// Only how the position stands: in Analyse, on a line, or before the first move.
    Position,
}

impl Study {
    pub(crate) fn page(&self) -> Page<'_> {
        match &self.activity {
            Activity::Retry(retry) => Page::Retry(retry),
            Activity::Why(why) if why.playback().is_some() || self.part == StudyPart::Analyse => {
                Page::Why(why)
            }
            _ if self.part == StudyPart::Analyse || self.line.is_some() => Page::Position,
            _ if matches!(self.review_state, ReviewState::Failed) => Page::Failed,
            Activity::Why(why) => Page::Why(why),
            Activity::AwaitingCard(_) if !self.game().moves().is_empty() => Page::Waiting,
            Activity::Summary => Page::Summary,
            _ if self.game().cursor() == 0 => Page::Position,
            _ => Page::Move,
        }
    }

    /// The review, as far as it has got.
    pub(crate) fn review(&self) -> Option<&Rc<Review>> {
        if let ReviewState::Known(review, _) = &self.review_state { Some(review) } else { None }
    }

    pub(crate) fn is_reviewed(&self) -> bool {
        self.review().is_some_and(|review| review.progress.is_none())
    }

    /// The moments that have a card, in the order of their cards.
    pub(crate) fn story(&self) -> &[Moment] {
        if let ReviewState::Known(_, story) = &self.review_state { story } else { &[] }
    }

    /// The moment for the move that follows `index` moves. A mistake has one even if the story
    /// leaves it out, so that a step never passes it off as a good move.
    pub(super) fn moment_at(&self, index: usize) -> Option<&Moment> {
        let mistakes = self.review()?.moments.iter().filter(|it| it.mistake.is_some());
        self.story().iter().chain(mistakes).find(|moment| moment.index == index)
    }

    /// The moment that Review has on the board, which is that of the game's last move there.
    pub(crate) fn moment(&self) -> Option<&Moment> {
        let is_shown = matches!(self.page(), Page::Move | Page::Summary);
        self.moment_at(self.game().cursor().checked_sub(1).filter(|_| is_shown)?)
    }

    /// How many moves are on the board at the card to return to. Try again and Show why start before
    /// their move, so the next move's card stands in where the last has none.
    pub(super) fn card_cursor(&self) -> usize {
        let cursor = self.game().cursor();
        let has_card = self.why().is_none()
            && cursor.checked_sub(1).is_some_and(|last| self.moment_at(last).is_some());
        let is_before_card = self.part == StudyPart::Review && self.moment_at(cursor).is_some();
        cursor + usize::from(is_before_card && !has_card)
    }

    /// The side whose story is told: whoever played alone, or else the loser. `None` for both.
    pub(crate) fn player(&self) -> Option<Mark> {
        let loser = || match self.game().final_outcome()? {
            Outcome::Win(winner) => Some(winner.other()),
            Outcome::Draw => None,
        };
        self.you.or(self.computer().map(Mark::other)).or_else(loser)
    }

    /// Whether a moment is the move of the side whose story is not told.
    pub(crate) fn is_opponents(&self, moment: &Moment) -> bool {
        self.player() == Some(self.game().mover(moment.index).other())
    }

    /// The position stays as it is, except that Review goes to a card that is one move on, and is
    /// first opened on its first card.
    pub(super) fn choose_part(&mut self, part: StudyPart, cx: &mut Context) {
        if part == StudyPart::Review && self.game().moves().is_empty() && self.line.is_some() {
            return self.review_line(cx);
        }
        self.part = part;
        self.go_to(&self.shown().clone(), Event::ViewChanged, cx);
        if self.line.is_none() {
            self.show(&self.game().at(self.card_cursor()), cx);
        }
        if let (StudyPart::Review, ReviewState::Unopened) = (part, &self.review_state) {
            self.review_state = ReviewState::Starting;
            self.open_card(0, cx);
        }
    }

    /// Opens the review of the line on show, as a game of its own that nobody has played.
    pub(super) fn review_line(&self, cx: &mut Context) {
        let mut game = self.shown().clone();
        game.drop_undone_moves();
        let route = StudyRoute::new(Link::between_people(game), None, StudyMode::Review);
        cx.go(Navigation::Push, Route::Study(route.into()));
    }

    /// The index of the card that Next opens. From a move with no card, that is the next one in
    /// the game that has one.
    pub(super) fn next_card(&self) -> usize {
        let (cards, cursor) = (self.story().iter().enumerate(), self.game().cursor());
        let later = cards.filter(|(_, it)| it.index + 1 >= cursor).min_by_key(|(_, it)| it.index);
        later.map_or(usize::MAX, |(card, it)| card + usize::from(it.index + 1 == cursor))
    }

    /// Shows a card of the story, or past the last one the summary: now if the review has got that
    /// far, and otherwise when it has. The summary has the first card's picture.
    pub(super) fn open_card(&mut self, card: usize, cx: &mut Context) {
        let (moment, activity) = match self.story().get(card) {
            Some(moment) => (Some(moment), Activity::Looking),
            None if self.is_reviewed() => (self.story().first(), Activity::Summary),
            None => (None, Activity::AwaitingCard(card)),
        };
        let cursor = match (moment, &activity) {
            (Some(moment), _) => moment.index + 1,
            (None, Activity::Summary) => usize::MAX,
            (None, _) => self.game().cursor(),
        };
        self.show(&self.game().at(cursor), cx);
        self.activity = activity;
    }

    pub(super) fn review_request(&self) -> Option<JobRequest> {
        let is_over = self.is_reviewed() || matches!(self.review_state, ReviewState::Failed);
        (!is_over && !self.game().moves().is_empty())
            .then(|| JobRequest::now(self.game().at_end(), Query::Review))
    }

    /// Takes the engine's reply, and opens whatever has waited for it. `None` means that the engine
    /// has failed.
    pub(super) fn follow_review(&mut self, review: Option<Rc<Review>>, cx: &mut Context) {
        let Some(review) = review else {
            self.review_state = ReviewState::Failed;
            return cx.announce(Event::ViewChanged);
        };
        let had_moment = self.moment().is_some();
        self.keep_review(Rc::clone(&review), cx);
        let is_done = self.is_reviewed();
        match self.activity {
            Activity::AwaitingCard(card) if is_done || card < self.story().len() => {
                self.open_card(card, cx);
                cx.announce(Event::ViewChanged);
            }
            Activity::Why(Why::Searching(WhySubject::Mistake(branch))) if is_done => {
                self.open_why_of_move(branch, cx);
                cx.announce(Event::ViewChanged);
            }
            _ if !had_moment && self.moment().is_some() => cx.announce(Event::ViewChanged),
            _ => {}
        }
        if is_done {
            cx.effects.review = Some((self.game().at_end(), review));
        }
    }

    pub(super) fn keep_review(&mut self, review: Rc<Review>, cx: &mut Context) {
        if self.part == StudyPart::Review {
            progress::add_mistakes(cx.library, self.game(), &review);
        }
        let story = review.story(self.game(), self.player());
        self.review_state = ReviewState::Known(review, story.into());
    }
}
