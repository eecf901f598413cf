//! The games written again from nothing, so that claims are checked by code that did not make them.

use std::collections::HashMap;

use noughts::{Game, Square, Variant};

/// Cells are 1 for the side that was to move at the start, -1 for the other and 0 for empty.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NaiveBoard {
    variant: Variant,
    cells: Vec<i8>,
    pub mover: i8,
    /// The latest move. In Vanishing, the six latest, and how many moves have been made.
    recent: Vec<usize>,
    made: usize,
}

pub const TRIPLES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn has_triple(cells: &[i8], side: i8) -> bool {
    TRIPLES.iter().any(|triple| triple.iter().all(|&cell| cells[cell] == side))
}

impl NaiveBoard {
    pub fn of(game: &Game) -> Self {
        assert!(!game.is_set_up());
        let (variant, size) = (game.variant(), usize::from(game.variant().size()));
        let mover = if game.cursor().is_multiple_of(2) { 1 } else { -1 };
        let empty =
            Self { variant, cells: vec![0; size * size], mover, recent: Vec::new(), made: 0 };
        game.played().iter().fold(empty, |board, &square| board.play(board.index(square)))
    }

    /// The marks of the side to move and of the other, each oldest first, with Ultimate's active
    /// board.
    pub fn set_up(variant: Variant, sides: [&[Square]; 2], active: Option<usize>) -> Self {
        let (cells, made) = (vec![0; usize::from(variant.size()).pow(2)], sides.concat().len());
        let mut board = Self { variant, cells, mover: 1, recent: Vec::from_iter(active), made };
        for age in (1..=made).rev() {
            for (squares, side) in sides.into_iter().zip([1, -1]) {
                let Some(index) = squares.len().checked_sub(age) else { continue };
                let cell = board.index(squares[index]);
                board.cells[cell] = side;
                board.recent.extend((variant == Variant::Vanishing).then_some(cell));
            }
        }
        board
    }

    /// In Ultimate, nine times the board plus the cell.
    pub fn index(&self, Square { row, column }: Square) -> usize {
        usize::from(match self.variant {
            Variant::Ultimate => 9 * (row / 3 * 3 + column / 3) + row % 3 * 3 + column % 3,
            _ => row * self.variant.size() + column,
        })
    }

    pub fn play(&self, cell: usize) -> Self {
        let mut next =
            Self { mover: -self.mover, made: self.made + 1, ..self.with(cell, self.mover) };
        next.recent.push(cell);
        match self.variant {
            Variant::Vanishing if next.recent.len() > 6 => next.cells[next.recent.remove(0)] = 0,
            Variant::Vanishing => {}
            Variant::Ultimate => next.recent = vec![cell % 9],
            _ => next.recent.clear(),
        }
        next
    }

    pub fn with(&self, cell: usize, side: i8) -> Self {
        let mut next = self.clone();
        next.cells[cell] = side;
        next
    }

    pub fn side_at(&self, cell: usize) -> i8 {
        self.cells[cell]
    }

    pub fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0)
    }

    pub fn moves(&self) -> Vec<usize> {
        if self.has_line(-self.mover) || (self.variant == Variant::Vanishing && self.made == 60) {
            return Vec::new();
        }
        let sent_to = self.sent_to();
        let is_open = |&cell: &usize| {
            self.variant != Variant::Ultimate
                || sent_to.map_or_else(|| !self.is_closed(cell / 9), |it| it == cell / 9)
        };
        self.empty().filter(is_open).collect()
    }

    pub fn has_line(&self, side: i8) -> bool {
        let holds = |row: i32, column: i32| {
            (0..5).contains(&row)
                && (0..5).contains(&column)
                && self.cells[(5 * row + column) as usize] == side
        };
        match self.variant {
            Variant::Ultimate => has_triple(&self.owners(), side),
            Variant::FiveByFive => (0..25).any(|cell| {
                let runs = |(down, across)| {
                    (0..4).all(|step| holds(cell / 5 + step * down, cell % 5 + step * across))
                };
                [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(runs)
            }),
            _ => has_triple(&self.cells, side),
        }
    }

    /// On a plain grid, the cells that would give `side` a line.
    pub fn winning_cells(&self, side: i8) -> Vec<usize> {
        self.empty().filter(|&cell| self.with(cell, side).has_line(side)).collect()
    }

    /// The moves with which the side to move completes a line.
    pub fn wins_now(&self) -> Vec<usize> {
        self.moves().into_iter().filter(|&cell| self.play(cell).has_line(self.mover)).collect()
    }

    pub fn has_fork(&self, side: i8) -> bool {
        self.winning_cells(side).len() >= 2 && self.winning_cells(-side).is_empty()
    }

    /// Whether `side` can force a win within `plies`.
    pub fn forces_win(&self, side: i8, plies: u8) -> bool {
        self.search(side, plies, &mut HashMap::new())
    }

    fn search(&self, side: i8, plies: u8, known: &mut HashMap<Self, bool>) -> bool {
        if self.has_line(-self.mover) {
            return (self.mover == side) == (self.variant == Variant::Misere);
        }
        if plies == 0 {
            return false;
        } else if let Some(&wins) = known.get(self) {
            return wins;
        }
        let children: Vec<_> = self.moves().into_iter().map(|cell| self.play(cell)).collect();
        // A move that ends the game goes first.
        let (ends, others): (Vec<_>, Vec<_>) =
            children.iter().partition(|it| it.has_line(self.mover));
        let mut results =
            ends.into_iter().chain(others).map(|child| child.search(side, plies - 1, known));
        let wins = !children.is_empty()
            && if self.mover == side { results.any(|wins| wins) } else { results.all(|wins| wins) };
        known.insert(self.clone(), wins);
        wins
    }

    /// On 3x3: 1, 0 or -1 for side 1.
    pub fn value(&self) -> i8 {
        i8::from(self.forces_win(1, 9)) - i8::from(self.forces_win(-1, 9))
    }

    pub fn small(&self, board: usize) -> &[i8] {
        &self.cells[9 * board..][..9]
    }

    pub fn owners(&self) -> [i8; 9] {
        std::array::from_fn(|board| {
            i8::from(has_triple(self.small(board), 1)) - i8::from(has_triple(self.small(board), -1))
        })
    }

    pub fn is_closed(&self, board: usize) -> bool {
        let cells = self.small(board);
        has_triple(cells, 1) || has_triple(cells, -1) || !cells.contains(&0)
    }

    pub fn sent_to(&self) -> Option<usize> {
        let board = *self.recent.last().filter(|_| self.variant == Variant::Ultimate)?;
        (!self.is_closed(board)).then_some(board)
    }

    /// Whether `side` would take an open small board on this empty cell.
    pub fn takes(&self, cell: usize, side: i8) -> bool {
        !self.is_closed(cell / 9) && has_triple(self.with(cell, side).small(cell / 9), side)
    }

    /// Whether the side to move has a free move, or a board to take.
    pub fn has_free_move_or_capture(&self) -> bool {
        !self.moves().is_empty() && (self.sent_to().is_none() || !self.captures().is_empty())
    }

    pub fn captures(&self) -> Vec<usize> {
        self.moves().into_iter().filter(|&cell| self.takes(cell, self.mover)).collect()
    }
}
