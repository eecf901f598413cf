//! From the state to a [`BoardView`].

use super::{BoardView, CellView, Destination, Digit, Highlight, Pointer, RegionState, RegionView};
use crate::coach::pressing_threats;
use crate::computer::{Verdict, verdict_of_move};
use crate::library::Switch;
use crate::rules::{ByMark, Layout, Line, Ninth, Position, Square, Threat, Ultimate};
use crate::state::State;

impl BoardView {
    pub(crate) fn of(state: &State) -> Self {
        let position = state.shown().position();
        let shows_threats = state.settings().is_on(Switch::Threats);
        let threats = if shows_threats { pressing_threats(position) } else { Vec::new() };
        let complete_lines = position.complete_lines();
        let regions = position.ultimate().map_or(Vec::new(), |ultimate| {
            Ninth::all().map(|place| region(state, ultimate, place, &complete_lines)).collect()
        });
        let builder = CellBuilder {
            state,
            position,
            threats: &threats,
            complete_lines: &complete_lines,
            regions: &regions,
        };

        let reasons = state.mode.coaching.advice().into_iter().flat_map(|advice| &advice.lines);
        let highlights = threats.iter().map(|threat| Highlight::Threat(threat.mark, threat.line));
        Self {
            size: position.variant().size(),
            moves: state.shown().cursor(),
            turn: position.turn(),
            outcome: position.outcome(),
            fresh_move: state
                .shown()
                .played()
                .last()
                .copied()
                .filter(|_| state.mode.has_just_moved),
            cells: position.squares().map(|square| builder.cell(square)).collect(),
            highlights: highlights.chain(reasons.copied().map(Highlight::Reason)).collect(),
            regions,
            complete_lines,
        }
    }
}

fn region(state: &State, ultimate: &Ultimate, place: Ninth, complete_lines: &[Line]) -> RegionView {
    let centre = Square::join(place, Ninth::Centre);
    RegionView {
        place,
        state: match ultimate.winner_of(place) {
            Some(winner) => RegionState::Won(winner),
            None if ultimate.is_closed(place) => RegionState::Full,
            None => RegionState::Open,
        },
        is_active: !state.shown().is_over()
            && ultimate.admits(place).is_ok()
            && state.mode.picked_board.is_none_or(|picked| picked == place),
        is_in_complete_line: complete_lines.iter().any(|line| line.contains(centre)),
    }
}

/// What is worked out once for all the cells.
struct CellBuilder<'a> {
    state: &'a State,
    position: &'a Position,
    threats: &'a [Threat],
    complete_lines: &'a [Line],
    regions: &'a [RegionView],
}

impl CellBuilder<'_> {
    fn cell(&self, square: Square) -> CellView {
        let mark = self.position.mark_at(square);
        let is_playable = self.state.check(square).is_ok();
        let region = self.regions.get(square.split().0.index());
        let mut threats = ByMark::default();
        for threat in self.threats.iter().filter(|threat| threat.gap == square) {
            threats[threat.mark] = true;
        }
        CellView {
            variant: self.position.variant(),
            square,
            mark,
            is_playable,
            is_last_move: !self.is_review() && self.state.shown().played().last() == Some(&square),
            is_in_complete_line: match region {
                Some(region) => {
                    region.is_in_complete_line && mark.map(RegionState::Won) == Some(region.state)
                }
                None => self.complete_lines.iter().any(|line| line.contains(square)),
            },
            region: region.map(|region| region.state),
            sends_to: is_playable.then(|| self.destination(square)).flatten(),
            digit: self.digit(square),
            pointer: self.pointer(square),
            threats,
            outcome: self.outcome(square),
        }
    }

    fn is_review(&self) -> bool {
        self.state.mode.coaching.review().is_some()
    }

    fn destination(&self, square: Square) -> Option<Destination> {
        let next = self.position.play(square).ok().filter(|next| next.outcome().is_none())?;
        Some(next.ultimate()?.sent_to().map_or(Destination::Anywhere, Destination::Region))
    }

    fn digit(&self, square: Square) -> Option<Digit> {
        let is_empty = self.position.mark_at(square).is_none();
        let (board, cell) = square.split();
        match (self.position.variant().layout(), self.state.digit_board()) {
            (Layout::FiveByFive, _) => None,
            (Layout::ThreeByThree, _) => is_empty.then_some(Digit::PlaysCell(cell)),
            (Layout::Nested, Some(active)) => {
                (is_empty && active == board).then_some(Digit::PlaysCell(cell))
            }
            (Layout::Nested, None) => {
                let can_pick = self.regions[board.index()].is_active && !self.is_review();
                (can_pick && cell == Ninth::Centre).then_some(Digit::PicksRegion(board))
            }
        }
    }

    fn pointer(&self, square: Square) -> Option<Pointer> {
        let shown = self.state.shown();
        if self.state.mode.coaching.advice().is_some_and(|advice| advice.square == square) {
            Some(if self.is_review() { Pointer::BetterMove } else { Pointer::Hint })
        } else {
            let was_played = self.is_review() && shown.moves().get(shown.cursor()) == Some(&square);
            was_played.then_some(Pointer::MovePlayed)
        }
    }

    fn outcome(&self, square: Square) -> Option<Verdict> {
        let is_wanted = self.state.settings().is_on(Switch::Outcomes)
            && self.position.variant().is_solved()
            && (self.is_review() || self.state.check_turn().is_ok());
        is_wanted.then(|| verdict_of_move(self.position, square)).flatten()
    }
}
