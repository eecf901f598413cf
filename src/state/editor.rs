//! Setting up a position by hand, for Study.

use std::mem;

use noughts::{IllegalPosition, Mark, Place, Position, PositionDraft, Square, Variant};

use super::context::Context;
use super::screen::Behaviour;
use super::{Input, Navigation, Playable, Refusal, Route};
use crate::layout::Layout;
use crate::library::Library;

#[derive(Clone, Debug)]
pub(crate) struct Editor {
    pub(crate) draft: PositionDraft,
    /// The draft as a position, for drawing.
    pub(crate) position: Position,
    /// Who moves whenever both sides have as many marks.
    starter: Mark,
    /// What Undo goes back through, oldest first.
    earlier: Vec<PositionDraft>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Game(Variant),
    Turn(Mark),
    ActiveBoard(Option<Place>),
    /// One side's marks, oldest first.
    Order(Vec<Square>),
    Clear,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Opened,
    Tapped(Square),
    /// Anything but one cell has changed.
    Changed,
    Refused(IllegalPosition),
    /// Ultimate: the side that has just moved has no mark that sends to the active board.
    NotSent(Mark, Place),
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Editor(event)
    }
}

impl Editor {
    pub(super) fn open(draft: PositionDraft, cx: &mut Context) -> Self {
        cx.announce(Event::Opened);
        let starter = draft.side_behind().map_or(draft.turn, Mark::other);
        Self { position: draft.unchecked_position(), draft, starter, earlier: Vec::new() }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let cleared = |variant| {
            let mut draft = PositionDraft::empty(variant);
            draft.turn = self.starter;
            draft
        };
        let mut next = self.draft.clone();
        match action {
            Action::Game(variant) if variant.size() == next.variant.size() => {
                next.variant = variant
            }
            Action::Game(variant) => next = cleared(variant),
            Action::Turn(mark) => next.turn = mark,
            Action::ActiveBoard(board) => {
                next.active = board.filter(|_| next.variant == Variant::Ultimate)
            }
            Action::Order(squares) => next.reorder(&squares),
            Action::Clear => next = cleared(next.variant),
            Action::Study => {
                let sender = next.turn.other();
                let is_sent =
                    |&board: &Place| next.squares_of(sender).iter().any(|it| it.split().1 == board);
                return match (next.position(), next.active.filter(|it| !is_sent(it))) {
                    (Err(cause), _) => cx.announce(Event::Refused(cause)),
                    (Ok(_), Some(board)) => cx.announce(Event::NotSent(sender, board)),
                    (Ok(position), None) => {
                        cx.go(Navigation::Push, Route::study_of(&position.into(), 0))
                    }
                };
            }
        }
        self.change_to(next, Event::Changed, cx);
    }

    /// A cell goes from empty to X, to O, and to empty again. The turn follows the counts.
    fn tap(&mut self, square: Square, cx: &mut Context) {
        let mut next = self.draft.clone();
        let mark = match next.mark_at(square) {
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        };
        next.put(square, mark);
        next.turn = next.side_behind().unwrap_or(self.starter);
        self.change_to(next, Event::Tapped(square), cx);
    }

    fn change_to(&mut self, next: PositionDraft, event: Event, cx: &mut Context) {
        if next != self.draft {
            let before = self.show(next);
            self.earlier.push(before);
        }
        cx.announce(event);
    }

    /// Shows `draft`, and returns the draft that it replaces.
    fn show(&mut self, draft: PositionDraft) -> PositionDraft {
        self.position = draft.unchecked_position();
        if draft.side_behind().is_none() {
            self.starter = draft.turn;
        }
        mem::replace(&mut self.draft, draft)
    }
}

impl Behaviour for Editor {
    fn route(&self) -> Route {
        Route::Editor(self.draft.clone())
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((&self.position, Playable::Any))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => {
                Playable::Any.check(&self.position, square)?;
                self.tap(square, cx);
            }
            Input::Digit(place) if Layout::of(self.draft.variant) == Layout::ThreeByThree => {
                self.tap(place.square(), cx);
            }
            Input::Undo => {
                let before = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                self.show(before);
                cx.announce(Event::Changed);
            }
            _ => {}
        }
        Ok(())
    }
}
