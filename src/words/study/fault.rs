//! What is wrong with a move, in a sentence and in a few words.

use noughts::{Game, Mark};
use noughts_coach::{Fault, Moment};

use crate::words::t;

/// The reason, for a move of `mark`'s. `is_you` says that the reader made it.
pub(super) fn sentence(fault: Fault, mark: Mark, is_you: bool) -> String {
    let other = mark.other();
    match (fault, is_you) {
        (Fault::MissesWinNow, true) => t!("fault.you.missed-win-now"),
        (Fault::MissesWinNow, false) => t!("fault.missed-win-now", mark),
        (Fault::MakesLine, _) => t!("end.made-a-line", mark),
        (Fault::AllowsWinNow, _) => t!("allows.win-now", other),
        (Fault::AllowsFork, _) => t!("allows.fork", other),
        (Fault::AllowsWin, _) => t!("allows.win", other),
        (Fault::AllowsWinByBoard, _) => t!("fault.win-by-board", other),
        (Fault::AllowsWinByFreeMove, _) => t!("fault.win-by-free-move", other),
        (Fault::AllowsDeepWin, _) => t!("fault.deep-win", other),
        (Fault::MissesWin, true) => t!("fault.you.missed-win"),
        (Fault::MissesWin, false) => t!("fault.missed-win", mark),
        (Fault::GivesBoard, true) => t!("fault.you.board", other),
        (Fault::GivesBoard, false) => t!("fault.board", mark, other),
        (Fault::MissesBoard, true) => t!("fault.you.missed-board"),
        (Fault::MissesBoard, false) => t!("fault.missed-board", mark),
        (Fault::GivesFreeMove, true) => t!("fault.you.free-move", other),
        (Fault::GivesFreeMove, false) => t!("fault.free-move", mark, other),
        (Fault::AllowsTrap, true) => t!("fault.you.trap", other),
        (Fault::AllowsTrap, false) => t!("fault.trap", mark, other),
        (Fault::MissesTrap, _) => t!("fault.missed-trap"),
        (Fault::MissesBlock, true) => t!("fault.you.missed-block", other),
        (Fault::MissesBlock, false) => t!("fault.missed-block", mark, other),
        (Fault::AllowsThreat, true) => t!("fault.you.threat", other),
        (Fault::AllowsThreat, false) => t!("fault.threat", mark, other),
        (Fault::SendsToCentre, true) => t!("fault.you.centre", other),
        (Fault::SendsToCentre, false) => t!("fault.centre", mark, other),
        (Fault::Deeper, _) => t!("fault.deeper"),
    }
}

/// What a list says of a moment of `game`, after its move.
pub(crate) fn brief(game: &Game, moment: &Moment) -> String {
    let other = game.mover(moment.index).other();
    let Some(mistake) = &moment.mistake else { return t!("brief.good") };
    match mistake.fault {
        fault if fault.allows_win() => t!("brief.win", other),
        Fault::MissesWinNow | Fault::MissesWin => t!("brief.missed-win"),
        Fault::GivesBoard => t!("brief.board"),
        Fault::MissesBoard => t!("brief.missed-board"),
        Fault::GivesFreeMove => t!("brief.free-move", other),
        Fault::AllowsTrap => t!("brief.trap"),
        Fault::MissesTrap => t!("brief.missed-trap"),
        Fault::MissesBlock => t!("brief.missed-block"),
        Fault::AllowsThreat | Fault::SendsToCentre => t!("brief.send", other),
        _ => t!("brief.deeper"),
    }
}
