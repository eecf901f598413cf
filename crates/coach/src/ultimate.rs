//! Ultimate's reasons: what a move takes, where it sends, and what can be done there.

use noughts::{Line, Mark, Outcome, Place, Position, Square, Threat};

use super::advice::{Reason, Tactic, completed_at, lines_of};
use super::gains::has_free_move_or_capture;

/// A test for each of Ultimate's reasons, strongest first.
const TESTS: [fn(&Move) -> Tactic; 14] = [
    avoids_loss,
    stops_big_line,
    threatens_big_line,
    takes_board,
    trades,
    traps,
    guards_board,
    denies_board,
    threatens_board,
    denies_free_move,
    sends_to_quiet_board,
    keeps_safe_send,
    spoils_line,
    avoids_centre,
];

/// The strongest reason that is true of `best`, but not of `alternative` or else some other move.
pub(super) fn tactic(position: &Position, best: Square, alternative: Option<Square>) -> Tactic {
    let best = Move::new(position, best)?;
    if best.after.outcome() == Some(Outcome::Win(position.turn())) {
        return Some((Reason::Wins, completed_at(position, best.square)?));
    }
    let is_alternative = |&square: &Square| {
        alternative.map_or(square != best.square, |alternative| square == alternative)
    };
    let alternatives: Vec<_> = position
        .legal_moves()
        .filter(is_alternative)
        .filter_map(|it| Move::new(position, it))
        .collect();
    if alternatives.is_empty() {
        return Some((Reason::OnlyMove, Vec::new()));
    }
    TESTS
        .iter()
        .find_map(|test| test(&best).filter(|_| alternatives.iter().any(|it| test(it).is_none())))
}

pub(super) struct Move<'a> {
    before: &'a Position,
    square: Square,
    pub(super) after: Position,
}

impl<'a> Move<'a> {
    pub(super) fn new(before: &'a Position, square: Square) -> Option<Self> {
        Some(Self { before, square, after: before.play(square).ok()? })
    }

    pub(super) fn mover(&self) -> Mark {
        self.before.turn()
    }

    pub(super) fn board(&self) -> Place {
        self.square.split().0
    }

    pub(super) fn sends_to(&self) -> Option<Place> {
        self.after.ultimate()?.sent_to()
    }

    fn offers_board(&self) -> bool {
        !self.after.completable_lines().is_empty()
    }

    /// Whether the other side may choose among several boards.
    pub(super) fn gives_free_move(&self) -> bool {
        let is_open =
            |&board: &Place| self.after.ultimate().is_some_and(|it| it.admits(board).is_ok());
        self.after.outcome().is_none() && Place::all().filter(is_open).count() > 1
    }

    /// Whether each reply would give the mover a free move or a board to take.
    pub(super) fn leaves_no_safe_send(&self) -> bool {
        self.after.outcome().is_none()
            && self.replies().all(|reply| has_free_move_or_capture(&reply.after))
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Move<'_>> {
        self.after.legal_moves().filter_map(|square| Move::new(&self.after, square))
    }

    pub(super) fn new_threats(&self) -> Vec<Threat> {
        let (earlier, mut threats) =
            (self.before.threats(self.mover()), self.after.threats(self.mover()));
        threats.retain(|threat| earlier.iter().all(|it| it.gap != threat.gap));
        threats
    }
}

fn without_lines(reason: Reason) -> (Reason, Vec<Line>) {
    (reason, Vec::new())
}

fn avoids_loss(it: &Move) -> Tactic {
    it.after.winning_moves().next().is_none().then(|| without_lines(Reason::AvoidsLoss))
}

fn stops_big_line(it: &Move) -> Tactic {
    let threats = it.before.deciding_grid().threats(it.mover().other());
    let is_lacked = threats.iter().any(|threat| Place::at(threat.gap) == it.board());
    Some((Reason::StopsBigLine, takes_board(it).filter(|_| is_lacked)?.1))
}

fn threatens_big_line(it: &Move) -> Tactic {
    let ultimate = it.after.ultimate()?;
    let threatens = ultimate.won().threats(it.mover()).iter().any(|threat| {
        threat.line.contains(it.board().square())
            && ultimate.is_possible_for(it.mover(), Place::at(threat.gap))
    });
    Some((Reason::ThreatensBigLine, takes_board(it).filter(|_| threatens)?.1))
}

pub(super) fn takes_board(it: &Move) -> Tactic {
    Some((Reason::TakesBoard, completed_at(it.before, it.square)?))
}

fn trades(it: &Move) -> Tactic {
    let given = it.sends_to().filter(|_| it.offers_board())?;
    let gives_board_back = |capture: &Threat| {
        Move::new(&it.after, capture.gap).is_some_and(|reply| reply.offers_board())
    };
    let is_trade = it.after.completable_lines().iter().all(gives_board_back);
    is_trade.then(|| without_lines(Reason::Trades(given)))
}

fn traps(it: &Move) -> Tactic {
    let is_trap = it.sends_to().is_some() && !it.offers_board() && it.leaves_no_safe_send();
    is_trap.then(|| without_lines(Reason::Traps))
}

pub(super) fn guards_board(it: &Move) -> Tactic {
    Some((Reason::GuardsBoard, completed_at(&it.before.after_pass(), it.square)?))
}

fn denies_board(it: &Move) -> Tactic {
    (!it.offers_board() && it.after.outcome().is_none())
        .then(|| without_lines(Reason::DeniesBoard(it.sends_to())))
}

fn threatens_board(it: &Move) -> Tactic {
    let threats = it.new_threats();
    (!threats.is_empty()).then(|| (Reason::ThreatensBoard, lines_of(&threats)))
}

fn denies_free_move(it: &Move) -> Tactic {
    Some(without_lines(Reason::DeniesFreeMove(it.sends_to()?)))
}

fn sends_to_quiet_board(it: &Move) -> Tactic {
    let board = it.sends_to().filter(|_| !it.offers_board())?;
    let is_quiet = it.replies().all(|reply| reply.new_threats().is_empty());
    is_quiet.then(|| without_lines(Reason::SendsToQuietBoard(board)))
}

fn keeps_safe_send(it: &Move) -> Tactic {
    let has_safe_send =
        |reply: Move| reply.replies().any(|answer| !has_free_move_or_capture(&answer.after));
    let keeps = it.after.outcome().is_none() && it.replies().all(has_safe_send);
    keeps.then(|| without_lines(Reason::KeepsSafeSend))
}

fn spoils_line(it: &Move) -> Tactic {
    let potential = |position: &Position| {
        Some(position.ultimate()?.board(it.board()).line_potential(it.mover().other()))
    };
    (potential(&it.after)? < potential(it.before)?).then(|| without_lines(Reason::SpoilsLine))
}

pub(super) fn avoids_centre(it: &Move) -> Tactic {
    (it.sends_to()? != Place::Centre).then(|| without_lines(Reason::AvoidsCentre))
}
