//! A set-up position, as the keys `board`, `first`, `active` and `order`.

use std::num::NonZeroUsize;

use super::{Fields, NotationError, Writer, quote};
use crate::rules::{Mark, Place, PositionDraft, Square, Variant};

impl Fields<'_> {
    /// Reads a set-up position, or `None` if there is no `board` key. Without `first`, the side
    /// with fewer marks moves, or else X.
    pub fn draft(self, variant: Variant) -> Result<Option<PositionDraft>, NotationError> {
        let Some(board) = self.text("board")? else { return Ok(None) };
        let mut draft = read_rows(&Vec::from_iter(board.split('-')), variant)?;
        draft.turn = self.parse("first")?.unwrap_or(draft.turn);
        if variant == Variant::Ultimate
            && let Some(number) = self.parse::<NonZeroUsize>("active")?
        {
            let unknown = NotationError::Unknown { key: "active", value: number.to_string() };
            draft.active = Some(Place::all().nth(number.get() - 1).ok_or(unknown)?);
        }
        if variant == Variant::Vanishing
            && let Some(text) = self.text("order")?
        {
            let unknown = NotationError::Unknown { key: "order", value: quote(text) };
            draft.reorder(&read_order(text, &draft).ok_or(unknown)?);
        }
        Ok(Some(draft))
    }
}

/// Rows of 0 for empty, 1 for X and 2 for O. They may also be run together as one.
fn read_rows(rows: &[&str], variant: Variant) -> Result<PositionDraft, NotationError> {
    let (size, digits) = (variant.size(), rows.concat());
    let is_square = digits.len() == usize::from(size * size)
        && (rows.len() == 1 || rows.iter().all(|row| row.len() == usize::from(size)));
    let mut draft = PositionDraft::empty(variant);
    for (square, digit) in Square::all(size).zip(digits.bytes()) {
        match digit {
            b'0' => {}
            b'1' => draft.put(square, Some(Mark::X)),
            b'2' => draft.put(square, Some(Mark::O)),
            _ => return Err(NotationError::Board { size }),
        }
    }
    draft.turn = draft.side_behind().unwrap_or(Mark::X);
    if is_square { Ok(draft) } else { Err(NotationError::Board { size }) }
}

/// Parses the `order` key. `None` unless it names every mark once, and nothing else.
fn read_order(text: &str, draft: &PositionDraft) -> Option<Vec<Square>> {
    let count = draft.marks().count();
    let cell = |index| Square::parse(text.get(2 * index..2 * index + 2)?);
    let order: Vec<_> = (0..count).map(cell).collect::<Option<_>>()?;
    (text.len() == 2 * count && draft.marks().all(|it| order.contains(&it.0))).then_some(order)
}

impl Writer {
    /// Writes a set-up position. `board` comes last, so that a link that has it whole has lost none
    /// of the other keys.
    pub fn draft(&mut self, draft: &PositionDraft) -> &mut Self {
        let PositionDraft { variant, turn, active, .. } = draft;
        self.choice("game", variant).choice("first", turn);
        if let Some(board) = active {
            self.value("active", &(board.index() + 1));
        }
        // The cells are run together, so that they cannot be taken for moves.
        if *variant == Variant::Vanishing && draft.marks().count() > 1 {
            self.value("order", &draft.marks().map(|it| it.0.to_string()).collect::<String>());
        }
        let mut rows = String::new();
        for square in Square::all(variant.size()) {
            if square.column == 0 && square.row > 0 {
                rows.push('-');
            }
            rows.push(match draft.mark_at(square) {
                None => '0',
                Some(Mark::X) => '1',
                Some(Mark::O) => '2',
            });
        }
        self.value("board", &rows)
    }
}
