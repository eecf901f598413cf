//! A list of moves: its cells, and what may stand between them.

use noughts::{Game, Mark};

use super::tokens::{Kind, Token, lines};
use super::{PasteError, check_variant, ending, sides};

pub(super) struct Move<'a> {
    /// What stands between the cell before and this one, less any remarks.
    pub(super) label: Vec<Token<'a>>,
    pub(super) cell: Token<'a>,
    /// The side that the text gives it to.
    pub(super) mark: Option<Mark>,
}

/// A text that has at least one move.
pub(super) struct Sheet<'a> {
    /// Titles, tags and a table's header.
    pub(super) heading: Vec<Token<'a>>,
    pub(super) moves: Vec<Move<'a>>,
    /// All that follows the last cell.
    pub(super) ending: Vec<Token<'a>>,
}

pub(super) fn read(tokens: &mut [Token], studied: &Game) -> Result<Game, PasteError> {
    find_remarks(tokens)?;
    let mut sheet = Sheet::of(tokens)?;
    let around = [&sheet.heading[..], &sheet.moves[0].label, &sheet.ending].concat();
    check_variant(&around, studied.variant())?;
    let sides = sides::assign(&mut sheet, tokens)?;
    sheet.check_heading(sides.heading_lines)?;

    let mut game = studied.without_moves();
    if !game.is_set_up() {
        let default = if studied.moves().is_empty() { studied.first() } else { Mark::X };
        game = Game::new(game.variant(), sides.first.unwrap_or(default));
    }
    let mut numbering = Numbering::new(sides.opens_on_the_right || game.first() == Mark::O);
    for (index, Move { label, cell, mark }) in sheet.moves.iter().enumerate() {
        let (number, Kind::Cell(square)) = (index + 1, cell.kind) else { continue };
        let is_repeat = numbering.check(index, label)?;
        // Dots stand for the other side's move in `1... a1`. Anywhere else, moves are left out.
        let may_have_dots = is_repeat || (index == 0 && sides.opens_on_the_right);
        if !may_have_dots && label.iter().any(|it| it.kind == Kind::Dots) {
            return Err(PasteError::CutOff);
        }
        // If every move has its mark, one that is lost among words puts the next out of turn.
        if let Some(word) = stray_word(label, index == 0).filter(|_| !sides.is_fully_marked) {
            return Err(word.bad_move(number, None));
        }
        if let Some(mark) = mark.filter(|&it| it != game.position().turn() && !game.is_over()) {
            return Err(PasteError::OutOfTurn { number, mark });
        }
        game.play(square).map_err(|cause| cell.bad_move(number, Some(cause)))?;
    }
    ending::check(&sheet, &game)?;
    Ok(game)
}

/// Notes which tokens are in remarks. If every cell is in brackets, those only hold the list.
fn find_remarks(tokens: &mut [Token]) -> Result<(), PasteError> {
    let (mut groups, mut depth, mut start, mut has_open_cell) = (Vec::new(), 0, 0, false);
    for (index, token) in tokens.iter().enumerate() {
        has_open_cell |= depth == 0 && token.is_cell();
        if token.is_sign("([{") {
            (start, depth) = (if depth == 0 { index } else { start }, depth + 1);
        } else if token.is_sign(")]}") && depth > 0 {
            depth -= 1;
            groups.extend((depth == 0).then_some(start..index + 1));
        }
    }
    if depth > 0 {
        return Err(PasteError::CutOff);
    }
    let has_pairs = tokens.iter().any(Token::is_pair);
    for range in groups.into_iter().filter(|_| has_open_cell) {
        let group = &mut tokens[range];
        let (has_cell, has_word) =
            (group.iter().any(Token::is_cell), group.iter().any(Token::is_word));
        if has_word || group.iter().any(Token::is_number) {
            // Among rows and columns, numbers in brackets are more likely a mistyped move.
            if has_pairs && !has_cell && !has_word {
                return Err(PasteError::BareDigits);
            }
            let bracket = group[0].text.chars().next();
            group.iter_mut().for_each(|it| it.remark = bracket);
        } else if has_cell {
            // Some put the second player's moves in brackets, and some a move that was not played.
            return Err(group[0].unclear());
        }
    }
    Ok(())
}

impl<'a> Sheet<'a> {
    fn of(tokens: &[Token<'a>]) -> Result<Self, PasteError> {
        let (mut heading, mut moves, mut gap) = (Vec::new(), Vec::new(), Vec::new());
        for &token in tokens {
            if !token.is_cell() || token.remark.is_some() {
                gap.push(token);
                continue;
            }
            let title_length = if moves.is_empty() { title_length(&gap, token.line) } else { 0 };
            let mut label = Vec::new();
            for (index, part) in gap.drain(..).enumerate() {
                if index < title_length || (moves.is_empty() && part.remark.is_some()) {
                    heading.push(part);
                } else if part.remark.is_none() {
                    label.push(part);
                }
            }
            moves.push(Move { label, cell: token, mark: None });
        }
        // A row or column 0 shows another way of counting, and `1,3` alone may be two moves.
        let is_unsure = |Move { cell, .. }: &Move| {
            cell.is_pair()
                && (cell.text.contains('0') || moves.len() == 1 && !cell.text.starts_with('('))
        };
        if moves.iter().any(is_unsure) {
            return Err(PasteError::BareDigits);
        }
        Ok(Self { heading, moves, ending: gap })
    }

    /// Refuses a title that may be a position to start from, or a mistyped first move. It cannot be
    /// that move if the first has a number, or if it is within the first `known_lines`.
    fn check_heading(&self, known_lines: usize) -> Result<(), PasteError> {
        let is_position =
            |it: &&Token| it.rest.starts_with("[[") || it.is_among("fen position setup");
        if let Some(position) = self.heading.iter().find(is_position) {
            return Err(position.unclear());
        }
        let is_numbered = self.moves[0].label.iter().any(Token::is_number);
        for line in lines(&self.heading).filter(|it| !is_numbered && it[0].line >= known_lines) {
            let is_comment = line.iter().any(|it| it.is_sign("#`"));
            if let Some(word) = stray_word(line, true).filter(|_| !is_comment) {
                return Err(word.bad_move(1, None));
            }
        }
        Ok(())
    }
}

/// How many of the tokens before the first cell are titles or a header, and no part of that move.
fn title_length(gap: &[Token], line_of_cell: usize) -> usize {
    let (mut length, mut start) = (0, 0);
    for line in lines(gap) {
        let second_mark = (0..line.len()).filter(|&at| line[at].is_mark()).nth(1);
        if line[0].line == line_of_cell {
            length = second_mark.map_or(length, |at| start + at + 1);
        } else if second_mark.is_some() || line.iter().any(Token::is_word) {
            length = start + line.len();
        }
        start += line.len();
    }
    length
}

/// A word that may be a mistyped move. `Move` in `Move 2` is none, and nor is `Moves:` at the start.
fn stray_word<'a>(tokens: &[Token<'a>], is_start: bool) -> Option<Token<'a>> {
    let is_stray = |&at: &usize| {
        let (token, after) = (&tokens[at], &tokens[at + 1..]);
        let starts_line = if at == 0 { is_start } else { tokens[at - 1].is_sign("\n") };
        let names_number = starts_line && after.first().is_some_and(Token::is_number);
        let is_caption = is_start && after.iter().any(|it| it.is_sign(":"));
        token.is_word() && token.remark.is_none() && !names_number && !is_caption
    };
    (0..tokens.len()).find(is_stray).map(|at| tokens[at])
}

/// The ways of numbering that fit the moves so far. A text must keep to one, which shows a move
/// that is missing.
struct Numbering {
    by_move: bool,
    by_pair: bool,
    /// By pairs, of which the first has only its second move.
    by_late_pair: bool,
    last: Option<usize>,
}

impl Numbering {
    fn new(may_start_late: bool) -> Self {
        Self { by_move: true, by_pair: true, by_late_pair: may_start_late, last: None }
    }

    /// Checks the label of the move at `index`, and says whether it repeats the last number.
    fn check(&mut self, index: usize, label: &[Token]) -> Result<bool, PasteError> {
        let mut number = None;
        for token in label {
            let Kind::Number(value) = token.kind else { continue };
            if number.replace(value).is_some() || (index > 0 && self.last.is_none()) {
                return Err(token.bad_move(index + 1, None));
            }
        }
        self.by_move &= number == Some(index + 1);
        self.by_pair &= number.is_none_or(|it| it == index / 2 + 1);
        self.by_late_pair &= number.is_none_or(|it| it == index.div_ceil(2) + 1);
        let is_repeat = number.is_some() && number == self.last;
        self.last = number.or(self.last);
        let fits = self.by_move || self.by_pair || self.by_late_pair;
        if fits { Ok(is_repeat) } else { Err(PasteError::Misnumbered(index + 1)) }
    }
}
