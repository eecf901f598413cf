//! Boils the state down to a [`BoardView`].

use std::fmt::Write;
use std::rc::Rc;

use super::view::{BoardView, CellView, Region, Stroke};
use crate::coach::pressing_threats;
use crate::computer::verdict_of_move;
use crate::rules::{Line, Mark, Ninth, Position, Square, Threat, Ultimate, Variant};
use crate::state::{State, Switch};
use crate::words;

/// A class list and an accessible name that grow together, so the ear gets what the eye does.
struct Traits {
    class: String,
    label: String,
}

impl Traits {
    fn style(&mut self, applies: bool, class: &str) {
        if applies {
            self.class.extend([" ", class]);
        }
    }

    fn say(&mut self, words: &[&str]) {
        self.label += ", ";
        self.label.extend(words.iter().copied());
    }

    fn add(&mut self, applies: bool, class: &str, words: &str) {
        self.style(applies, class);
        if applies {
            self.say(&[words]);
        }
    }

    fn of(class: &str) -> Self {
        // Room enough that most never have to grow: a render makes up to 81 of these.
        Self { class: String::with_capacity(32) + class, label: String::with_capacity(80) }
    }
}

impl BoardView {
    pub(crate) fn of(state: &State) -> Self {
        let position = state.shown().position();
        let shows_threats = state.settings().is_on(Switch::Threats);
        let threats = if shows_threats { pressing_threats(position) } else { Vec::new() };
        let scene = Scene { state, position, threats, complete: position.complete_lines() };

        let mut board =
            Traits::of(if position.turn() == Mark::X { "board turn-x" } else { "board turn-o" });
        board.style(position.ultimate().is_some(), "nested");
        board.style(!scene.complete.is_empty(), "decided");
        board.style(state.has_keyboard && state.settings().is_on(Switch::Shortcuts), "keyed");

        let advised = state.coaching.advice().map_or(&[][..], |advice| &advice.lines);
        let threatened = (scene.threats.iter())
            .map(|it| Stroke { line: it.line, class: ["threat x", "threat o"][it.mark as usize] });
        Self {
            size: position.variant().size(),
            class: board.class,
            cells: position.squares().map(|square| Rc::new(scene.cell(square))).collect(),
            regions: position.ultimate().map_or(Vec::new(), |ultimate| {
                Ninth::all().map(|board| scene.region(ultimate, board)).collect()
            }),
            highlights: threatened
                .chain(advised.iter().map(|&line| Stroke { line, class: "reason" }))
                .collect(),
            strikes: scene.complete.iter().map(|&line| Stroke { line, class: "strike" }).collect(),
        }
    }
}

/// What all the cells of one render have in common.
struct Scene<'a> {
    state: &'a State,
    position: &'a Position,
    threats: Vec<Threat>,
    complete: Vec<Line>,
}

impl Scene<'_> {
    fn cell(&self, square: Square) -> CellView {
        let Self { state, position, .. } = *self;
        let (mark, is_playable) = (position.mark_at(square), state.check(square).is_ok());
        let mut cell = Traits::of("cell");
        let [row, column] = [square.row, square.column].map(|line| usize::from(line) + 1);
        // Writing to a `String` cannot fail.
        let _ = write!(cell.label, "Row {row}, column {column}");
        cell.add(true, mark.map_or("empty", Mark::into), mark.map_or("empty", Mark::letter));

        let line =
            if position.variant() == Variant::Misere { "losing line" } else { "winning line" };
        cell.add(self.is_in_complete_line(square), "in-line", line);
        let sends_to =
            position.ultimate().and_then(|it| self.describe_boards(it, square, &mut cell));
        let is_last = state.shown().played().last() == Some(&square);
        cell.style(is_last && state.coaching.review().is_none(), "last");
        let outcome = self.describe_coaching(square, &mut cell);

        CellView {
            square,
            is_playable,
            digit: self.digit(square, &mut cell),
            sends_to,
            outcome,
            label: cell.label,
            class: cell.class,
        }
    }

    fn is_in_complete_line(&self, square: Square) -> bool {
        let Some(ultimate) = self.position.ultimate() else {
            return self.complete.iter().any(|line| line.contains(square));
        };
        let board = square.split().0;
        self.is_deciding_board(board) && self.position.mark_at(square) == ultimate.winner_of(board)
    }

    fn is_deciding_board(&self, board: Ninth) -> bool {
        self.complete.iter().any(|line| line.contains(Square::join(board, Ninth::Centre)))
    }

    /// Names the small board that `square` is in, and returns where a move there sends the opponent.
    fn describe_boards(
        &self,
        ultimate: &Ultimate,
        square: Square,
        cell: &mut Traits,
    ) -> Option<&'static str> {
        let board = square.split().0;
        cell.say(&[&words::region(board)]);
        cell.style(ultimate.is_closed(board), "closed");
        if let Some(winner) = ultimate.winner_of(board) {
            cell.say(&["won by ", winner.letter()]);
        }
        self.state.check(square).ok()?;
        let next = self.position.play(square).ok().filter(|next| next.outcome().is_none())?;
        let target = next.ultimate()?.sent_to().map_or("any", <&str>::from);
        cell.say(&["sends to ", &target.replace('-', " "), " board"]);
        Some(target)
    }

    /// Adds what the coach has to say of `square`, and returns the outcome to print in it.
    fn describe_coaching(&self, square: Square, cell: &mut Traits) -> String {
        let Self { state, position, .. } = *self;
        let is_review = state.coaching.review().is_some();
        let is_advised = state.coaching.advice().is_some_and(|advice| advice.square == square);
        cell.add(is_advised && !is_review, "advised", "hint");
        cell.add(is_advised && is_review, "advised better", "better move");
        let next_move = state.shown().moves().get(state.shown().cursor());
        cell.add(is_review && next_move == Some(&square), "played", "move played");
        for mark in Mark::BOTH {
            if self.threats.iter().any(|threat| (threat.mark, threat.gap) == (mark, square)) {
                cell.say(&[&words::threatened_cell(position.variant(), mark)]);
            }
        }

        let is_wanted =
            state.settings().is_on(Switch::Outcomes) && (is_review || state.check_turn().is_ok());
        let is_known = position.variant().is_solved();
        let Some(verdict) =
            (is_wanted && is_known).then(|| verdict_of_move(position, square)).flatten()
        else {
            return String::new();
        };
        let outcome = words::outcome(verdict);
        let class = match verdict.lean() {
            1.. => "rated wins",
            0 => "rated draws",
            _ => "rated loses",
        };
        cell.add(true, class, &outcome);
        outcome
    }

    fn digit(&self, square: Square, cell: &mut Traits) -> Option<char> {
        let is_empty = self.position.mark_at(square).is_none();
        let place = match (self.position.ultimate(), square.split()) {
            (None, _) if self.position.variant().has_number_pad() && is_empty => Ninth::at(square),
            (Some(_), (board, place)) if self.state.digit_board() == Some(board) && is_empty => {
                place
            }
            (Some(ultimate), (board, Ninth::Centre))
                if self.state.digit_board().is_none() && self.is_active(ultimate, board) =>
            {
                cell.style(true, "picks-region");
                board
            }
            _ => return None,
        };
        Some(place.pad_digit())
    }

    /// Whether the next move may be in `board`.
    fn is_active(&self, ultimate: &Ultimate, board: Ninth) -> bool {
        let is_passed_over = self.state.picked_board.is_some_and(|picked| picked != board);
        self.position.outcome().is_none() && ultimate.admits(board).is_ok() && !is_passed_over
    }

    fn region(&self, ultimate: &Ultimate, board: Ninth) -> Region {
        let mut region =
            Traits::of(if ultimate.is_closed(board) { "region closed" } else { "region open" });
        region.style(self.is_active(ultimate, board), "active");
        region.style(self.is_deciding_board(board), "in-line");
        let winner = ultimate.winner_of(board);
        region.style(winner.is_some(), winner.map_or("", Mark::into));
        let Square { row, column } = board.square();
        Region {
            corner: Square::new(3 * row, 3 * column),
            class: region.class,
            is_won: winner.is_some(),
        }
    }
}
