//! Setting up a position by hand, for Study.

use std::mem;

use super::context::Context;
use super::screen::Behaviour;
use super::{Input, Navigation, Playable, Refusal, Route};
use crate::library::Library;
use crate::rules::{Arrangement, Flaw, Layout, Mark, Ninth, Position, Square, Variant};

#[derive(Clone, Debug)]
pub(crate) struct Editor {
    pub(crate) arrangement: Arrangement,
    /// The same, as the board draws it.
    pub(crate) sketch: Position,
    /// Who moves whenever both sides have as many marks.
    starter: Mark,
    /// What Undo goes back through, oldest first.
    earlier: Vec<Arrangement>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Game(Variant),
    Turn(Mark),
    ActiveBoard(Option<Ninth>),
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
    Refused(Flaw),
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Editor(event)
    }
}

impl Editor {
    pub(super) fn open(arrangement: Arrangement, cx: &mut Context) -> Self {
        cx.announce(Event::Opened);
        let starter = arrangement.side_behind().map_or(arrangement.turn, Mark::other);
        Self { sketch: arrangement.sketch(), arrangement, starter, earlier: Vec::new() }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let cleared = |variant| Arrangement { turn: self.starter, ..Arrangement::empty(variant) };
        let mut next = self.arrangement.clone();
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
                return match next.position() {
                    Ok(position) => cx.go(Navigation::Push, Route::study_of(&position.into(), 0)),
                    Err(flaw) => cx.announce(Event::Refused(flaw)),
                };
            }
        }
        self.change_to(next, Event::Changed, cx);
    }

    /// A cell goes from empty to X, to O, and to empty again. The turn follows the counts.
    fn tap(&mut self, square: Square, cx: &mut Context) {
        let mut next = self.arrangement.clone();
        let mark = match next.mark_at(square) {
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        };
        next.put(square, mark);
        next.turn = next.side_behind().unwrap_or(self.starter);
        self.change_to(next, Event::Tapped(square), cx);
    }

    fn change_to(&mut self, next: Arrangement, event: Event, cx: &mut Context) {
        if next != self.arrangement {
            let before = self.show(next);
            self.earlier.push(before);
        }
        cx.announce(event);
    }

    /// Gives the one that it replaces.
    fn show(&mut self, arrangement: Arrangement) -> Arrangement {
        self.sketch = arrangement.sketch();
        if arrangement.side_behind().is_none() {
            self.starter = arrangement.turn;
        }
        mem::replace(&mut self.arrangement, arrangement)
    }
}

impl Behaviour for Editor {
    fn route(&self) -> Route {
        Route::Editor(self.arrangement.clone())
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((&self.sketch, Playable::Any))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => {
                Playable::Any.check(&self.sketch, square)?;
                self.tap(square, cx);
            }
            Input::Digit(place) if self.arrangement.variant.layout() == Layout::ThreeByThree => {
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
