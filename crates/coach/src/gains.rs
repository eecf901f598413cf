//! What a side wins in the course of a line, as far as that can be seen on the board.

use noughts::{Analysis, Mark, Outcome, Place, Position, Square, Verdict};

use super::ultimate::{Move, guards_board};

/// Something that a side gains by a move. The tests check each variant against its comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Game,
    /// It has two cells to win on, and the other side has none.
    Fork,
    /// It takes this small board.
    Board(Place),
    /// Each move of the other side's would give it a free move or a board to take.
    NoSafeSend,
    /// It may choose among several boards.
    FreeMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedGain {
    /// How many moves of the line are on the board by then.
    pub(crate) plies: usize,
    pub side: Mark,
    pub gain: Gain,
}

/// Every gain along `line`, in the order of play. When one move brings several, the largest comes
/// first.
pub fn gains_along(start: &Position, line: &[Square]) -> Vec<TimedGain> {
    let (mut found, mut before) = (Vec::new(), *start);
    for (plies, &square) in (1..).zip(line) {
        let Some(played) = Move::new(&before, square) else { break };
        let gains = gains(&played).into_iter().flatten();
        found.extend(gains.map(|(side, gain)| TimedGain { plies, side, gain }));
        before = played.after;
    }
    found
}

/// The best move's line, cut after its first gain, or whole if the result is forced. `None` if it
/// gains nothing.
pub fn line_to_show(position: &Position, analysis: &Analysis) -> Option<Vec<Square>> {
    let plies = match analysis.verdict {
        Verdict::Win(_) | Verdict::Loss(_) => analysis.line.len(),
        Verdict::Draw => return None,
        Verdict::Estimate(_) => first_gain(position, &analysis.line, position.turn())?,
    };
    Some(analysis.line[..plies].to_vec())
}

/// How many moves of `line` it takes until `side` gains something.
pub fn first_gain(start: &Position, line: &[Square], side: Mark) -> Option<usize> {
    gains_along(start, line).into_iter().find(|it| it.side == side).map(|it| it.plies)
}

/// Ultimate: whether a move takes the cell on which the other side would win a small board.
pub fn blocks_board(position: &Position, square: Square) -> bool {
    Move::new(position, square).is_some_and(|it| guards_board(&it).is_some())
}

/// Ultimate: whether a move makes a new threat to take its small board.
pub fn makes_two(position: &Position, square: Square) -> bool {
    Move::new(position, square).is_some_and(|it| !it.new_threats().is_empty())
}

/// Ultimate: whether the side to move has been given a free move, or a board to take.
pub(crate) fn has_free_move_or_capture(position: &Position) -> bool {
    let is_free = position.ultimate().is_some_and(|it| it.sent_to().is_none());
    position.outcome().is_none() && (is_free || !position.completable_lines().is_empty())
}

fn gains(played: &Move) -> [Option<(Mark, Gain)>; 3] {
    let (mover, board, after) = (played.mover(), played.board(), &played.after);
    match (after.outcome(), after.ultimate()) {
        (Some(Outcome::Win(winner)), _) => [Some((winner, Gain::Game)), None, None],
        (Some(Outcome::Draw), _) => [None; 3],
        (None, None) => [after.fork().map(|_| (mover, Gain::Fork)), None, None],
        (None, Some(ultimate)) => [
            ultimate.winner_of(board).map(|_| (mover, Gain::Board(board))),
            played.leaves_no_safe_send().then_some((mover, Gain::NoSafeSend)),
            played.gives_free_move().then_some((mover.other(), Gain::FreeMove)),
        ],
    }
}
