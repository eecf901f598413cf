//! A list of moves. Each of [`Reader`]'s rules takes its part from the front of the tokens.

use std::cmp::Ordering;

use noughts::notation::{NotationError, quote};
use noughts::{Game, IllegalMove, Mark, Square};

use super::tokens::{Kind, Token, has_cell};
use super::{PasteError, Result, unclear};

/// Takes the next token if its kind fits a pattern, and gives what the pattern picks from it.
macro_rules! take {
    ($reader:expr, $kind:pat => $value:expr) => {
        if let [Token { kind: $kind, .. }, ref rest @ ..] = *$reader.tokens {
            $reader.tokens = rest;
            Some($value)
        } else {
            None
        }
    };
}

struct Move<'a> {
    number: Option<usize>,
    /// Dots stand for the first move of its pair, as in `1... a1`.
    has_dots: bool,
    mark: Option<Mark>,
    square: Square,
    cell: Token<'a>,
}

struct Reader<'a> {
    tokens: &'a [Token<'a>],
    moves: Vec<Move<'a>>,
    /// Marks follow their cells, as the first move's does.
    has_marks_after: bool,
}

pub(super) fn read(tokens: &[Token], studied: &Game) -> Result<Game> {
    Reader { tokens, moves: Vec::new(), has_marks_after: false }.list(studied)
}

impl<'a> Reader<'a> {
    fn list(mut self, studied: &Game) -> Result<Game> {
        if let Some(named) = take!(self, Kind::Game(it) => it).filter(|&it| it != studied.variant())
        {
            return Err(PasteError::OtherGame(named));
        }
        let header = self.header();
        while has_cell(self.tokens) {
            let next = self.a_move()?;
            self.moves.push(next);
        }
        if let Some(left) = header {
            mark_by_column(&mut self.moves, left)?;
        }
        let game = play(&self.moves, studied)?;
        check_numbers(&self.moves, header.is_some() || game.first() == Mark::O)?;
        self.results(&game)?;
        Ok(game)
    }

    /// Gives the side that has a score sheet's left column.
    fn header(&mut self) -> Option<Mark> {
        let start = self.tokens;
        take!(self, Kind::Word => ());
        match (self.mark(), self.mark()) {
            (Some(left), Some(right)) if left != right => return Some(left),
            _ => self.tokens = start,
        }
        None
    }

    fn a_move(&mut self) -> Result<Move<'a>> {
        let number = if self.is_numbered() { take!(self, Kind::Number(it) => it) } else { None };
        let has_dots = number.is_some() && take!(self, Kind::Dots => ()).is_some();
        // Marks cannot stop and start again: `X: a1 b1 O: a2` is no list of moves in turn.
        let may_be_marked = self.moves.last().is_none_or(|it| it.mark.is_some());
        let mut mark = if may_be_marked && !self.has_marks_after { self.mark() } else { None };
        // The list stops at its last cell, so a token is left.
        let cell = self.tokens[0];
        let square = take!(self, Kind::Cell(it) => it).ok_or_else(|| self.unexpected(&cell))?;
        if self.has_marks_after || (self.moves.is_empty() && mark.is_none()) {
            mark = self.mark();
            self.has_marks_after |= mark.is_some();
        }
        // In `b2 O a1` the mark may be either move's, and in `b2 (a1)` a1 may not have been played.
        let lacks_mark = self.has_marks_after && mark.is_none();
        if lacks_mark || self.moves.first().is_some_and(|it| it.cell.depth != cell.depth) {
            return Err(unclear(cell.rest));
        }
        Ok(Move { number, has_dots, mark, square, cell })
    }

    fn mark(&mut self) -> Option<Mark> {
        take!(self, Kind::Mark(it) => it)
    }

    /// A game that is not over may have any result, since players resign and agree to draws.
    fn results(&self, game: &Game) -> Result<()> {
        for token in self.tokens {
            // If O began, 1-0 may be a win for either side.
            let is_vague = game.first() == Mark::O && matches!(token.text, "1-0" | "0-1");
            match (token.kind, game.position().outcome()) {
                (Kind::Result(stated), Some(outcome)) if stated != outcome && !is_vague => {
                    return Err(PasteError::WrongResult);
                }
                // A score sheet may have places to spare.
                (Kind::Result(_), _) | (Kind::Number(_) | Kind::Dots, Some(_)) => {}
                (Kind::Number(_), None) if self.is_numbered() => return Err(PasteError::CutOff),
                _ => return Err(self.unexpected(token)),
            }
        }
        Ok(())
    }

    fn is_numbered(&self) -> bool {
        self.moves.first().is_none_or(|it| it.number.is_some())
    }

    fn unexpected(&self, token: &Token) -> PasteError {
        match token.kind {
            Kind::Dots => PasteError::CutOff,
            Kind::Mark(_) => unclear(token.rest),
            Kind::Number(_) if token.depth > 0 => PasteError::BareDigits,
            _ => bad_move(self.moves.len() + 1, token, None),
        }
    }
}

/// Under a header, a move is in the left column if it stands to the left of its neighbour.
fn mark_by_column(moves: &mut [Move], left: Mark) -> Result<()> {
    for index in 0..moves.len() {
        let neighbour = moves.get(index.checked_sub(1).unwrap_or(1)).map(|it| it.cell.column);
        let Move { mark, cell, .. } = &mut moves[index];
        let side = match neighbour.map(|it| cell.column.cmp(&it)) {
            Some(Ordering::Less) => left,
            Some(Ordering::Greater) => left.other(),
            _ => return Err(unclear(cell.rest)),
        };
        mark.get_or_insert(side);
    }
    Ok(())
}

fn play(moves: &[Move], studied: &Game) -> Result<Game> {
    let stated = moves.first().and_then(|it| it.mark.or(it.has_dots.then_some(Mark::O)));
    let mut game = studied.without_moves();
    if !game.is_set_up() {
        let usual = if studied.moves().is_empty() { studied.first() } else { Mark::X };
        game = Game::new(game.variant(), stated.unwrap_or(usual));
    }
    for (number, Move { mark, square, cell, .. }) in (1..).zip(moves) {
        if let Some(mark) = mark.filter(|&it| it != game.position().turn() && !game.is_over()) {
            return Err(PasteError::OutOfTurn { number, mark });
        }
        game.play(*square).map_err(|cause| bad_move(number, cell, Some(cause)))?;
    }
    Ok(game)
}

/// Numbers must count moves throughout or pairs throughout, which shows a move that is missing.
fn check_numbers(moves: &[Move], may_start_within_pair: bool) -> Result<()> {
    let (mut by_move, mut by_pair) = (true, [true, may_start_within_pair]);
    for (index, &Move { number, has_dots, .. }) in moves.iter().enumerate() {
        by_move &= number == Some(index + 1) && !has_dots;
        for (place, fits) in (index..).zip(&mut by_pair) {
            *fits &= number.is_none_or(|it| it == place / 2 + 1) && (!has_dots || place % 2 == 1);
        }
        if !by_move && by_pair == [false; 2] {
            return Err(PasteError::Misnumbered(index + 1));
        }
    }
    Ok(())
}

fn bad_move(number: usize, token: &Token, cause: Option<IllegalMove>) -> PasteError {
    PasteError::Notation(NotationError::Move { number, text: quote(token.text), cause })
}
