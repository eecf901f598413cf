//! From the state to a [`BoardView`].

use super::{
    BoardView, CellView, Destination, Digit, Ghost, Highlight, Pointer, RegionState, RegionView,
};
use crate::coach::{danger_of, fork_made, is_decisive, pressing_threats};
use crate::library::Switch;
use crate::rules::{ByMark, Layout, Line, Ninth, Outcome, Position, Square, Threat};
use crate::state::{Coaching, State};

impl BoardView {
    pub(crate) fn of(state: &State) -> Self {
        let game = state.demonstrated();
        let position = game.position();
        let is_demonstrating = state.demonstration().is_some();
        let shows_threats = state.settings().is_on(Switch::Threats)
            && !is_demonstrating
            && state.mode.learning.is_none();
        let threats = if shows_threats { pressing_threats(position) } else { Vec::new() };
        let complete_lines = position.complete_lines();
        let regions: Vec<_> = Ninth::all()
            .filter_map(|place| region(state, position, place, &complete_lines))
            .collect();
        let builder = CellBuilder {
            state,
            position,
            shows_threats,
            threats: &threats,
            complete_lines: &complete_lines,
            regions: &regions,
        };
        let reasons = match &state.mode.coaching {
            _ if is_demonstrating => fork_made(position).unwrap_or_default(),
            Coaching::Hinting { advice, .. } => advice.lines.clone(),
            _ => Vec::new(),
        };
        let highlights = threats.iter().map(|threat| {
            if is_decisive(position, threat) {
                Highlight::Decisive(threat.mark, threat.line)
            } else {
                Highlight::Threat(threat.mark, threat.line)
            }
        });
        Self {
            size: position.variant().size(),
            moves: state.shown().cursor(),
            turn: position.turn(),
            outcome: position.outcome(),
            is_defeat: state.mode.learning.is_none()
                && state
                    .record()
                    .setup()
                    .you()
                    .is_some_and(|you| position.outcome() == Some(Outcome::Win(you.other()))),
            fresh_move: game
                .played()
                .last()
                .copied()
                .filter(|_| state.mode.has_just_moved && !is_demonstrating),
            cells: position.squares().map(|square| builder.cell(square)).collect(),
            highlights: highlights.chain(reasons.into_iter().map(Highlight::Reason)).collect(),
            regions,
            complete_lines,
        }
    }
}

fn region(
    state: &State,
    position: &Position,
    place: Ninth,
    complete_lines: &[Line],
) -> Option<RegionView> {
    let ultimate = position.ultimate()?;
    let centre = Square::join(place, Ninth::Centre);
    Some(RegionView {
        place,
        state: match ultimate.winner_of(place) {
            Some(winner) => RegionState::Won(winner),
            None if ultimate.is_closed(place) => RegionState::Full,
            None => RegionState::Open,
        },
        is_active: position.outcome().is_none()
            && ultimate.admits(place).is_ok()
            && state.mode.picked_board.is_none_or(|picked| picked == place),
        is_in_complete_line: complete_lines.iter().any(|line| line.contains(centre)),
    })
}

/// What is worked out once for all the cells.
struct CellBuilder<'a> {
    state: &'a State,
    position: &'a Position,
    shows_threats: bool,
    threats: &'a [Threat],
    complete_lines: &'a [Line],
    regions: &'a [RegionView],
}

impl CellBuilder<'_> {
    fn cell(&self, square: Square) -> CellView {
        let ghost = self.ghost(square);
        let mark = self.position.mark_at(square);
        let is_playable = self.state.check(square).is_ok();
        let region = self.regions.get(square.split().0.index());
        let is_demonstrating = self.state.demonstration().is_some();
        let mut threats = ByMark::default();
        for threat in self.threats.iter().filter(|threat| threat.gap == square) {
            threats[threat.mark] = true;
        }
        CellView {
            variant: self.position.variant(),
            square,
            mark: mark.filter(|_| ghost.is_none()),
            ghost,
            is_playable,
            moves_to_live: self.moves_to_live(square),
            is_last_move: !self.is_review()
                && !is_demonstrating
                && self.state.shown().played().last() == Some(&square),
            is_in_complete_line: match region {
                Some(region) => {
                    region.is_in_complete_line && mark.map(RegionState::Won) == Some(region.state)
                }
                None => self.complete_lines.iter().any(|line| line.contains(square)),
            },
            region: region.map(|region| region.state),
            sends_to: is_playable.then(|| self.destination(square)).flatten(),
            digit: self.digit(square),
            pointer: self.pointer(square).filter(|_| !is_demonstrating),
            threats,
            danger: (self.shows_threats && is_playable)
                .then(|| danger_of(self.position, square))
                .flatten(),
            outcome: self.state.outcome_of(square).filter(|_| !is_demonstrating),
        }
    }

    fn moves_to_live(&self, square: Square) -> Option<usize> {
        let board = self.position.vanishing().filter(|_| self.position.outcome().is_none())?;
        Some(
            1 + board.marks[self.position.mark_at(square)?]
                .iter()
                .position(|&it| it == Some(square))?,
        )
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
                let can_pick = self.regions[board.index()].is_active
                    && self.state.check_turn().is_ok()
                    && self.state.mode.why.is_none();
                (can_pick && cell == Ninth::Centre).then_some(Digit::PicksRegion(board))
            }
        }
    }

    fn pointer(&self, square: Square) -> Option<Pointer> {
        let shown = self.state.shown();
        if self.state.mode.coaching.advice().is_some_and(|advice| advice.analysis.best == square) {
            Some(if self.is_review() { Pointer::BetterMove } else { Pointer::Hint })
        } else {
            let was_played = self.is_review() && shown.moves().get(shown.cursor()) == Some(&square);
            was_played.then_some(Pointer::MovePlayed)
        }
    }

    fn ghost(&self, square: Square) -> Option<Ghost> {
        let index = self.state.demonstration()?.shown().iter().rposition(|&step| step == square)?;
        Some(Ghost { mark: self.position.mark_at(square)?, step: index + 1 })
    }
}
