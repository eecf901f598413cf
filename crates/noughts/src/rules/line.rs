//! Lines that are complete or nearly so, for the page to draw and the coach to talk about.

use super::position::Board;
use super::{Grid, Mark, Place, Position, Square, Ultimate, Vanishing, Variant};

/// A straight run of cells, given by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The end that comes first in reading order.
    pub from: Square,
    /// The other end.
    pub to: Square,
}

impl Line {
    /// Whether `square` is one of the line's cells.
    pub fn contains(self, square: Square) -> bool {
        let offset = |to: Square| {
            (
                i32::from(to.row) - i32::from(self.from.row),
                i32::from(to.column) - i32::from(self.from.column),
            )
        };
        let ((down, across), (rows, columns)) = (offset(square), offset(self.to));
        let along = down * rows + across * columns;
        down * columns == across * rows && (0..=rows * rows + columns * columns).contains(&along)
    }

    /// This line with both ends moved by `place`, which is given each end as a place in a 3x3.
    fn map(self, place: impl Fn(Place) -> Square) -> Self {
        Self { from: place(Place::at(self.from)), to: place(Place::at(self.to)) }
    }
}

/// A line that `mark` would complete by playing `gap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The side that has the other cells of the line.
    pub mark: Mark,
    /// The cell that it lacks.
    pub gap: Square,
    /// The whole line.
    pub line: Line,
}

impl Position {
    /// Whether it is certain that no way of playing on, however bad, completes a deciding line.
    pub fn is_dead_draw(&self) -> bool {
        let can_win = |mark| match &self.board {
            Board::Grid(grid) => {
                let moves = (grid.empty().count_ones() + u32::from(mark == self.turn())) / 2;
                grid.open_masks(mark).any(|mask| (mask & !grid.bits(mark)).count_ones() <= moves)
            }
            Board::Ultimate(ultimate) => ultimate.has_open_line(mark),
            Board::Vanishing(_) => true,
        };
        self.outcome().is_none() && !Mark::BOTH.into_iter().any(can_win)
    }

    /// The lines that ended the game.
    pub fn complete_lines(&self) -> Vec<Line> {
        match &self.board {
            Board::Grid(_) | Board::Vanishing(_) => self.deciding_grid().complete_lines(),
            Board::Ultimate(ultimate) => ultimate.complete_lines(),
        }
    }

    /// The lines that the side to move can complete with this move.
    pub fn completable_lines(&self) -> Vec<Threat> {
        let mut threats = self.threats(self.turn());
        threats.retain(|threat| self.check(threat.gap).is_ok());
        threats
    }

    /// The lines of a fork that the last move has made: a double threat, with no win for the side
    /// to move. Only Classic and 5x5 have forks.
    pub fn fork(&self) -> Option<Vec<Line>> {
        match self.variant() {
            // In Vanishing only two marks count towards the next line.
            Variant::Misere | Variant::Ultimate | Variant::Vanishing => None,
            Variant::Classic | Variant::FiveByFive => {
                self.double_threat().filter(|_| self.completable_lines().is_empty())
            }
        }
    }

    /// The lines that the side that has just moved threatens, if no one block stops them all.
    pub fn double_threat(&self) -> Option<Vec<Line>> {
        let threats = self.threats(self.turn().other());
        let first_gap = threats.first()?.gap;
        let has_two_gaps = threats.iter().any(|threat| threat.gap != first_gap);
        has_two_gaps.then(|| threats.iter().map(|threat| threat.line).collect())
    }

    /// The lines that `mark` lacks one cell of. In Ultimate these win a small board.
    pub fn threats(&self, mark: Mark) -> Vec<Threat> {
        match &self.board {
            _ if self.outcome().is_some() => Vec::new(),
            Board::Grid(grid) => grid.threats(mark),
            Board::Ultimate(ultimate) => ultimate.threats(mark),
            Board::Vanishing(vanishing) => vanishing.threats(mark, self.turn()),
        }
    }
}

impl Grid {
    /// The lines that either side has completed.
    fn complete_lines(&self) -> Vec<Line> {
        let complete = |mask: &&u32| Mark::BOTH.iter().any(|&mark| *mask & !self.bits(mark) == 0);
        let mut runs: Vec<u32> = Vec::new();
        for &mask in self.masks().iter().filter(complete) {
            // Five in a row is two fours. Lines that only cross share no more than one cell.
            match runs.iter_mut().find(|run| (**run & mask).count_ones() > 1) {
                Some(run) => *run |= mask,
                None => runs.push(mask),
            }
        }
        runs.into_iter().map(|run| self.line(run)).collect()
    }

    /// The lines that `mark` lacks one cell of.
    pub fn threats(&self, mark: Mark) -> Vec<Threat> {
        self.open_masks(mark)
            .filter_map(|mask| {
                let missing = mask & !self.bits(mark);
                missing.is_power_of_two().then(|| Threat {
                    mark,
                    gap: self.square(missing.ilog2()),
                    line: self.line(mask),
                })
            })
            .collect()
    }

    /// How far `mark` has come along the lines still open to it; fuller lines count for more.
    pub fn line_potential(&self, mark: Mark) -> i32 {
        let held = |mask: u32| (mask & self.bits(mark)).count_ones() as i32;
        self.open_masks(mark).map(|mask| held(mask) * held(mask)).sum()
    }

    fn open_masks(self, mark: Mark) -> impl Iterator<Item = u32> {
        let blocked = self.bits(mark.other());
        self.masks().iter().copied().filter(move |mask| mask & blocked == 0)
    }

    fn line(&self, mask: u32) -> Line {
        Line { from: self.square(mask.trailing_zeros()), to: self.square(mask.ilog2()) }
    }

    fn square(&self, bit: u32) -> Square {
        Square::from_index(bit as usize, self.size)
    }
}

impl Ultimate {
    /// Whether `mark` has won `board`, or still has a line in it.
    pub fn is_possible_for(&self, mark: Mark, board: Place) -> bool {
        match self.winner_of(board) {
            Some(winner) => winner == mark,
            None => self.board(board).open_masks(mark).next().is_some(),
        }
    }

    fn has_open_line(&self, mark: Mark) -> bool {
        let boards = Place::all().filter(|&board| self.is_possible_for(mark, board));
        let possible: u32 = boards.map(|board| 1 << board.index()).sum();
        self.won().masks().iter().any(|mask| mask & !possible == 0)
    }

    /// Lines of three won boards, from the centre of one end board to the centre of the other.
    fn complete_lines(&self) -> Vec<Line> {
        let mut lines = self.won().complete_lines();
        for line in &mut lines {
            *line = line.map(|board| Square::join(board, Place::Centre));
        }
        lines
    }

    /// The lines that would win `mark` a small board.
    fn threats(&self, mark: Mark) -> Vec<Threat> {
        let mut threats = Vec::new();
        for board in Place::all().filter(|&board| !self.is_closed(board)) {
            for Threat { gap, line, .. } in self.board(board).threats(mark) {
                threats.push(Threat {
                    mark,
                    gap: Square::join(board, Place::at(gap)),
                    line: line.map(|cell| Square::join(board, cell)),
                });
            }
        }
        threats
    }
}

impl Vanishing {
    /// The lines that `mark` could complete with its next move. A mark that will have vanished by
    /// then neither counts nor blocks, but a side cannot play on its own vanishing mark.
    fn threats(self, mark: Mark, turn: Mark) -> Vec<Threat> {
        if self.moves_left <= u8::from(mark != turn) {
            return Vec::new();
        }
        let mut threats = self.faded(turn).faded(mark).grid().threats(mark);
        threats.retain(|threat| Some(threat.gap) != self.fading(mark));
        threats
    }
}
