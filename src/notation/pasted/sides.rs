//! Which side made each move, by its own mark, by its column or by a sentence such as "O starts".

use noughts::Mark;

use super::PasteError;
use super::moves::{Move, Sheet};
use super::tokens::{Kind, Token, lines, words};

#[derive(Default)]
pub(super) struct Sides {
    /// Who begins, if the text says or implies it.
    pub(super) first: Option<Mark>,
    /// The first move stands where the second player's would, as in `1... b2`.
    pub(super) opens_on_the_right: bool,
    /// There are several moves, and each has a mark of its own.
    pub(super) is_fully_marked: bool,
    /// How many lines there are up to the last one that names both sides, or who begins.
    pub(super) heading_lines: usize,
}

/// What a sentence says of the one mark in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Begins,
    IsToMove,
}

/// Reads a sentence such as "O starts" or "X to move".
pub(super) fn role(tokens: &[Token]) -> Option<(Mark, Role)> {
    let mut marks = tokens.iter().filter_map(Token::mark);
    let mark = marks.next().filter(|_| marks.next().is_none())?;
    match words(tokens).trim_start() {
        "first" | "goes first" | "starts" | "started" | "begins" | "began" => {
            Some((mark, Role::Begins))
        }
        "to move" | "to play" | "s turn" => Some((mark, Role::IsToMove)),
        _ => None,
    }
}

/// Gives the moves their marks, and takes those out of the labels. `tokens` is the whole text.
pub(super) fn assign(sheet: &mut Sheet, tokens: &[Token]) -> Result<Sides, PasteError> {
    let mut sides = Sides { is_fully_marked: take_marks(sheet)?, ..Sides::default() };
    let Sheet { heading, moves, .. } = sheet;
    let is_marked = moves[0].mark.is_some();
    let has = |kind| moves[0].label.iter().any(|it| it.kind == kind);
    sides.opens_on_the_right = has(Kind::Number(1)) && has(Kind::Dots);

    let (mut named, mut is_header) = (Vec::new(), false);
    for line in lines(heading) {
        let count = named.len();
        if let Some((mark, _)) = role(line) {
            give(&mut moves[0], 1, mark)?;
            sides.heading_lines = line[0].line + 1;
        } else {
            named.extend(line.iter().filter(|it| it.is_mark()));
        }
        if named.len() == count + 2 {
            (is_header, sides.heading_lines) = (true, line[0].line + 1);
        }
    }
    if is_marked {
        return Ok(Sides { first: moves[0].mark, ..sides });
    }

    // The heading may name both sides, always in one order. Of any other mark, as in "I was O" or
    // `b2 (player O)`, there is no telling whether it begins.
    let left = named.first().and_then(|it: &&Token| it.mark()).unwrap_or(Mark::X);
    let is_pair = |pair: &&[&Token]| matches!(pair, [a, b] if a.mark() == Some(left) && b.mark() == Some(left.other()));
    let after_first = tokens.iter().skip_while(|it| it.rest.len() >= moves[0].cell.rest.len());
    let mut remark = after_first.take_while(|it| it.remark == Some('(') && !it.is_cell());
    let odd = named.chunks(2).find(|pair| !is_pair(pair)).map(|pair| pair[0]);
    if let Some(mark) = odd.or_else(|| remark.find(|it| it.is_mark())) {
        return Err(mark.unclear());
    }

    let is_table = is_header && moves.windows(3).all(|it| it[0].cell.line != it[2].cell.line);
    if is_table {
        mark_columns(moves, left, sides.opens_on_the_right)?;
        sides.opens_on_the_right = moves[0].mark != Some(left);
    } else if left == Mark::O {
        // O may be named first as the side that begins, or for no reason.
        return Err(named[0].unclear());
    }
    let implied = if sides.opens_on_the_right { left.other() } else { left };
    let is_implied = sides.opens_on_the_right || !named.is_empty();
    Ok(Sides { first: moves[0].mark.or(is_implied.then_some(implied)), ..sides })
}

/// Takes the marks that stand before or after their cells, as the first move's does, and says
/// whether several moves all have one. Otherwise only the first may: `X: a1 b1 O: a2` is no list of
/// moves in turn.
fn take_marks(Sheet { moves, ending, .. }: &mut Sheet) -> Result<bool, PasteError> {
    let is_before = moves[0].label.iter().any(Token::is_mark);
    let after_first = moves.get(1).map_or(&*ending, |it| &it.label);
    let is_bracketed = after_first.first().is_some_and(|it| it.is_sign("(["));
    let is_sentence = role(&moves[0].label).is_some();
    if is_sentence {
        moves[0].label.retain(|it| !it.is_word());
    }
    for index in 0..moves.len() {
        let gap = moves.get_mut(index + usize::from(!is_before));
        let gap = gap.map_or(&mut *ending, |it| &mut it.label);
        // After a cell, a mark that a word follows starts a sentence, such as "X wins".
        let is_own = |&at: &usize| {
            is_before || (gap[at].remark.is_none() && !gap.get(at + 1).is_some_and(Token::is_word))
        };
        let Some(at) = gap.iter().position(Token::is_mark).filter(is_own) else { break };
        moves[index].mark = gap.remove(at).mark();
    }
    if let Some(mark) = moves.iter().flat_map(|it| &it.label).find(|it| it.is_mark()) {
        return Err(mark.unclear());
    }
    let has_words = moves[0].label.iter().any(Token::is_word);
    match moves.iter().position(|it| it.mark.is_none()) {
        None => Ok(moves.len() > 1 || is_before),
        Some(0) => Ok(false),
        Some(1) if is_bracketed || (is_before && !has_words) => Ok(false),
        Some(index) => Err(moves[index].cell.unclear()),
    }
}

/// Gives the first move in each row of a table to the side whose column it stands in.
fn mark_columns(moves: &mut [Move], left: Mark, has_dots: bool) -> Result<(), PasteError> {
    let indents = || moves.iter().map(|it| it.cell.indent);
    let (least, most) = (indents().min().unwrap_or(0), indents().max().unwrap_or(0));
    if most < least + 2 && !has_dots {
        return Err(moves[0].cell.unclear());
    }
    let mut number = 1;
    for row in moves.chunk_by_mut(|a, b| a.cell.line == b.cell.line) {
        let is_right = match row {
            _ if number == 1 && has_dots => true,
            [lone] => most >= least + 2 && 2 * lone.cell.indent > least + most,
            _ => false,
        };
        give(&mut row[0], number, if is_right { left.other() } else { left })?;
        number += row.len();
    }
    Ok(())
}

/// Gives move `number` to a side, unless the text has given it to the other.
fn give(to: &mut Move, number: usize, mark: Mark) -> Result<(), PasteError> {
    let agrees = *to.mark.get_or_insert(mark) == mark;
    if agrees { Ok(()) } else { Err(PasteError::OutOfTurn { number, mark }) }
}
