//! What a board draws.

use std::rc::Rc;

use crate::rules::{Line, Square};

#[derive(PartialEq)]
pub(crate) struct BoardView {
    pub(super) size: u8,
    pub(super) class: String,
    /// In reading order.
    pub(super) cells: Vec<Rc<CellView>>,
    pub(super) regions: Vec<Region>,
    /// Lines that the coach points out.
    pub(super) highlights: Vec<Stroke>,
    /// Lines that ended the game.
    pub(super) strikes: Vec<Stroke>,
}

#[derive(PartialEq)]
pub(super) struct CellView {
    pub(super) square: Square,
    pub(super) label: String,
    pub(super) class: String,
    pub(super) is_playable: bool,
    /// The key that plays it.
    pub(super) digit: Option<char>,
    /// The place of the region that a move here would send the opponent to, or `any`.
    pub(super) sends_to: Option<&'static str>,
    pub(super) outcome: String,
}

/// A ninth of the board, which is won or lost as one.
#[derive(PartialEq)]
pub(super) struct Region {
    pub(super) corner: Square,
    pub(super) class: String,
    pub(super) is_won: bool,
}

#[derive(PartialEq)]
pub(super) struct Stroke {
    pub(super) line: Line,
    pub(super) class: &'static str,
}
