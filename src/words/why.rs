//! What Show why says.

use noughts::{Game, Outcome};
use noughts_coach::{Gain, blocks_board, gains_along, makes_two};

use super::{place, sentences, sub_board, t};
use crate::state::Playback;

pub(super) fn step_number(playback: &Playback) -> String {
    t!("why.step", step = playback.steps, total = playback.line.len())
}

/// The playback's latest move for the ear, with what it has won.
pub(super) fn spoken(game: &Game, playback: &Playback) -> String {
    sentences([spoken_step(game, playback), effect(&game.followed_by(playback.played()))])
}

pub(super) fn spoken_step(game: &Game, playback: &Playback) -> String {
    let (step, total) = (playback.steps, playback.line.len());
    let certainty = if step == 1 { certainty(playback) } else { String::new() };
    let mark = game.mover(game.cursor() + step - 1);
    let place = place(game.variant(), playback.line[step - 1]);
    sentences([certainty, t!("why.move", step, total, mark, place)])
}

/// Whether the playback is a proof or a guess.
pub(crate) fn certainty(playback: &Playback) -> String {
    if playback.is_proven { t!("why.proven") } else { t!("why.likely") }
}

/// What the last move on the board has won, if anything.
pub(super) fn effect(game: &Game) -> String {
    let Some(index) = game.cursor().checked_sub(1) else { return String::new() };
    let first_gain =
        gains_along(game.at(index).position(), &game.played()[index..]).into_iter().next();
    match (game.position().outcome(), first_gain.map(|it| (it.side, it.gain))) {
        (Some(Outcome::Draw), _) => t!("why.draw"),
        (Some(Outcome::Win(winner)), _) if winner != game.mover(index) => {
            t!("end.made-a-line", mark = winner.other())
        }
        (_, Some((mark, Gain::Game))) => t!("headline.wins.mark", mark),
        (_, Some((mark, Gain::Fork))) => t!("why.forks", mark),
        (_, Some((mark, Gain::Board(_)))) => t!("why.takes-board", mark),
        (_, Some((mark, Gain::NoSafeSend))) => t!("why.no-safe-send", mark, other = mark.other()),
        (_, Some((mark, Gain::FreeMove))) => t!("why.free-move", mark),
        (_, None) => String::new(),
    }
}

/// A few words on the last move on the board, however little it does.
pub(super) fn last_step(game: &Game) -> String {
    let (position, effect) = (game.position(), effect(game));
    let Some(&square) = game.played().last().filter(|_| effect.is_empty()) else { return effect };
    let (mark, other) = (position.turn().other(), position.turn());
    let before = *game.at(game.cursor() - 1).position();
    let passed = before.after_pass();
    match position.ultimate().and_then(|it| it.sent_to()) {
        Some(_) if blocks_board(&before, square) => t!("why.blocks", mark, other),
        Some(_) if makes_two(&before, square) => t!("why.two", mark),
        Some(board) => t!("why.sends", mark, other, board = sub_board(board)),
        None if passed.winning_moves().any(|it| it == square) => t!("why.blocks", mark, other),
        None if position.after_pass().winning_moves().next().is_some() => t!("why.threatens", mark),
        None => t!("why.plays", mark, square),
    }
}
