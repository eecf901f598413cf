//! A best move, and the reason behind it.

use noughts::{Analysis, Line, Place, Position, Square, Threat, Variant};

use super::{grid, ultimate};

/// Why a move is good. The tests check each variant against its comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It ends the game with a win.
    Wins,
    /// The other side would have won on this cell.
    Blocks,
    /// It leaves two cells to win on, and the other side has none.
    Forks,
    /// The other side had a fork to make, and now has no cell for one.
    StopsFork,
    /// The other side keeps a cell for a fork, but must first block somewhere else.
    ForcesBlock,

    // The rest are for Ultimate. Except for `OnlyMove`, each is given only if it is false of some
    // other legal move.
    /// No other move is legal.
    OnlyMove,
    /// The other side cannot win the game with its reply.
    AvoidsLoss,
    /// It takes the board that the other side lacked for three in a row.
    StopsBigLine,
    /// It takes a second board of a line whose third can still be won.
    ThreatensBigLine,
    TakesBoard,
    /// The other side can take this board, but each way of doing so lets the mover take some board
    /// in return.
    Trades(Place),
    /// The other side cannot take the board that it is sent to, and each move there gives the mover a
    /// free move or a board to take.
    Traps,
    /// The other side would have won a small board on this cell.
    GuardsBoard,
    /// It sends to this board, or gives a free move, and the other side can take no board.
    DeniesBoard(Option<Place>),
    /// It gives the mover a new cell with which to take this board.
    ThreatensBoard,
    /// It sends to this board, so the reply is not free.
    DeniesFreeMove(Place),
    /// In this board the other side can complete no line, and make no new threat.
    SendsToQuietBoard(Place),
    /// Whatever the reply, the mover will have a move that gives no free move and no board to take.
    KeepsSafeSend,
    /// In its small board it cuts a line in which only the other side had a mark.
    SpoilsLine,
    /// It sends to a board other than the centre one, which is in the most lines.
    AvoidsCentre,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub analysis: Analysis,
    /// `None` if no tactic applies, in which case only the verdict explains the move.
    pub reason: Option<Reason>,
    /// The lines on the board to highlight for the reason.
    pub lines: Vec<Line>,
}

/// A reason, with its lines.
pub(super) type Tactic = Option<(Reason, Vec<Line>)>;

/// Finds the reason for the analysis's best move. The reason must set that move apart from
/// `alternative`, or with `None` from at least one other legal move.
pub fn advise(position: &Position, analysis: Analysis, alternative: Option<Square>) -> Advice {
    let tactic = match position.variant() {
        // Lines are to be avoided here, so none of the usual tactics applies.
        Variant::Misere => None,
        Variant::Classic | Variant::FiveByFive | Variant::Vanishing => {
            grid::tactic(position, &analysis)
        }
        Variant::Ultimate => ultimate::tactic(position, analysis.best, alternative),
    };
    let (reason, lines) = tactic.unzip();
    Advice { analysis, reason, lines: lines.unwrap_or_default() }
}

pub(super) fn lines_of(threats: &[Threat]) -> Vec<Line> {
    threats.iter().map(|threat| threat.line).collect()
}

/// The lines, if any, that the side to move completes on `square`.
pub(super) fn completed_at(position: &Position, square: Square) -> Option<Vec<Line>> {
    let mut threats = position.threats(position.turn());
    threats.retain(|threat| threat.gap == square);
    (!threats.is_empty()).then(|| lines_of(&threats))
}
