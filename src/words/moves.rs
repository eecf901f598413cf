//! What is said of a game's moves, on any screen.

use noughts::{Game, Outcome, Place, Position, Square};

use super::{place, sentences, sub_board, t};

/// A line of the move list.
pub(crate) fn move_entry(game: &Game, index: usize) -> String {
    let place = place(game.variant(), game.moves()[index]);
    t!("moves.entry", number = index + 1, mark = game.mover(index), place)
}

/// Moves as cells, such as `e5 d4 b2`, which is the same in every language.
pub(crate) fn cells(line: &[Square]) -> String {
    line.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// How far into a game the board is.
pub(super) fn move_count(game: &Game) -> String {
    match game.cursor() {
        0 if game.is_set_up() => t!("event.at-set-up"),
        0 => t!("event.at-start"),
        number => t!("event.at-move", number, total = game.moves().len()),
    }
}

/// The last move on the board, as it is announced. `player` made it.
pub(super) fn last_move(game: &Game, player: String) -> String {
    let Some(&square) = game.played().last() else {
        return String::new();
    };
    let (position, place) = (game.position(), place(game.variant(), square));
    if position.outcome() == Some(Outcome::Win(position.turn())) {
        t!("event.played-and-lost", player, place)
    } else if position.ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some()) {
        t!("event.played-and-took", player, place)
    } else {
        sentences([t!("event.played", player, place), vanished(game).unwrap_or_default()])
    }
}

/// Says that it is the player's turn. `board` is where the move must be, or a digit's pick.
pub(super) fn your_turn(position: &Position, board: Option<Place>) -> String {
    match board {
        Some(board) => t!("turn.you.in", board = sub_board(board)),
        None if position.ultimate().is_some() => t!("turn.you.anywhere"),
        None => t!("turn.you"),
    }
}

/// Says whose turn it is by the mark alone, with no name.
pub(super) fn whose_turn(position: &Position) -> String {
    let mark = position.turn();
    match position.ultimate().map(|it| it.sent_to()) {
        Some(Some(board)) => t!("turn.mark.in", mark, board = sub_board(board)),
        Some(None) => t!("turn.mark.anywhere", mark),
        None => t!("turn.mark", mark),
    }
}

/// Ultimate: why the next move may be in any board.
pub(super) fn why_free(game: &Game) -> Option<String> {
    let ultimate =
        game.position().ultimate().filter(|it| it.sent_to().is_none() && !game.is_over())?;
    let (closed, mark) = (game.played().last()?.split().1, game.position().turn());
    Some(match ultimate.winner_of(closed) {
        Some(_) => t!("turn.free.won", mark, board = sub_board(closed)),
        None => t!("turn.free.full", mark, board = sub_board(closed)),
    })
}

/// Vanishing: the mark that the last move took off the board.
pub(super) fn vanished(game: &Game) -> Option<String> {
    game.position().vanishing()?;
    let mark = game.position().turn().other();
    let square = game.at(game.cursor().checked_sub(1)?).position().vanishing()?.fading(mark)?;
    Some(t!("event.vanished", mark, place = place(game.variant(), square)))
}

/// Vanishing: a warning that the move limit is near, or that it has been reached.
pub(super) fn moves_left(position: &Position) -> Option<String> {
    const WARNED_FROM: u8 = 10;
    match (position.vanishing()?.moves_left(), position.outcome()) {
        (_, Some(Outcome::Draw)) => Some(t!("end.move-limit")),
        (left @ ..=WARNED_FROM, None) => Some(t!("turn.moves-left", count = left.into())),
        _ => None,
    }
}
