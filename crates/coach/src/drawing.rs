//! A moment's reason or an exercise's idea, as marks, lines and arrows on the board.

use noughts::{Analysis, Game, Line, Mark, Place, Position, Square, Verdict};

use super::advice::completed_at;
use super::fault::fork_after;
use super::{Fault, Mistake, Moment, advise};

/// What to draw on a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The moves that can follow, the other side's first.
    pub replies: Vec<Square>,
    /// The better move, where the reason is what that would have done.
    pub better: Option<Square>,
    /// The lines that a side has, threatens or is bound to get.
    pub lines: Vec<(Mark, Line)>,
    /// Ultimate: a side's move, and the board that it sends to.
    pub sends: Vec<(Mark, Square, Place)>,
    /// Moves that give something away, such as those left to a trapped side.
    pub bad_moves: Vec<Square>,
}

impl Drawing {
    /// The drawing for a moment of `game`, on the position after its move.
    pub fn of(game: &Game, moment: &Moment) -> Self {
        let (before, mut drawing) = (game.at(moment.index), Self::default());
        let (position, played) = (before.position(), game.moves()[moment.index]);
        if let Some(mistake) = &moment.mistake {
            drawing.add_fault(&before, mistake);
        } else if position.ultimate().is_some() {
            drawing.add_send(&game.at(moment.index + 1));
        } else {
            let advice = advise(position, Analysis::of_move(played, Verdict::Draw), None);
            let is_block =
                completed_at(&position.after_pass(), played) == Some(advice.lines.clone());
            let mover = position.turn();
            drawing.add_lines(if is_block { mover.other() } else { mover }, Some(advice.lines));
        }
        drawing
    }

    fn add_fault(&mut self, before: &Game, Mistake { played, better, fault }: &Mistake) {
        let (position, line, better) = (before.position(), played.line(), better.square());
        let (mover, other) = (position.turn(), position.turn().other());
        let after = before.followed_by(&line[..1]);
        let reply = match fault {
            Fault::AllowsFork => fork_after(position, line[0]),
            _ => line.get(1).copied(),
        };
        let replied = after.followed_by(reply.as_slice());
        let completed = reply.and_then(|it| completed_at(after.position(), it));
        if fault.is_missed_chance() {
            self.better = Some(better);
        } else {
            self.add_send(&after);
        }
        match fault {
            Fault::MissesWinNow | Fault::MissesBoard => {
                self.add_lines(mover, completed_at(position, better));
            }
            Fault::MissesBlock => {
                self.add_lines(other, completed_at(&position.after_pass(), better))
            }
            Fault::MissesTrap => self.add_trap(&before.followed_by(&[better])),
            Fault::MissesWin => {
                let chance = before.followed_by(&[better]);
                self.add_send(&chance);
                self.add_lines(mover, chance.position().fork());
            }
            Fault::AllowsWinNow | Fault::AllowsWin => {
                self.replies.extend(&line[1..]);
                let maker = if before.variant().line_loses() { mover } else { other };
                self.add_lines(maker, Some(before.followed_by(line).position().complete_lines()));
                self.add_lines(other, position.ultimate().and(completed));
            }
            Fault::AllowsFork => {
                self.replies.extend(reply);
                self.add_lines(other, replied.position().fork());
            }
            Fault::AllowsWinByBoard | Fault::AllowsWinByFreeMove | Fault::AllowsDeepWin => {
                self.replies.extend(reply);
                self.add_lines(other, completed);
                // Of the lines of boards that end the game, one is drawn if it has been begun.
                let lines = before.followed_by(line).position().complete_lines();
                let begun = lines.into_iter().find(|&it| has_won_board(replied.position(), it));
                self.lines.extend(begun.map(|line| (other, line)));
            }
            Fault::GivesBoard | Fault::GivesFreeMove => {
                self.replies.extend(reply.filter(|_| completed.is_some()));
                self.add_lines(other, completed);
            }
            Fault::AllowsTrap => {
                self.replies.extend(reply);
                self.add_trap(&replied);
            }
            Fault::AllowsThreat => {
                self.replies.extend(reply);
                let threats = replied.position().threats(other).into_iter();
                let is_new = |line: &Line| reply.is_some_and(|it| line.contains(it));
                self.add_lines(other, Some(threats.map(|it| it.line).filter(is_new).collect()));
            }
            Fault::MakesLine | Fault::SendsToCentre | Fault::Deeper => {}
        }
    }

    pub(super) fn add_trap(&mut self, trapped: &Game) {
        self.add_send(trapped);
        self.bad_moves.extend(trapped.position().legal_moves());
    }

    /// Adds the send of the last move of `game`. After a free move it points at the closed board.
    pub(super) fn add_send(&mut self, game: &Game) {
        let position = game.position();
        if let Some(&square) = game.played().last()
            && position.ultimate().is_some()
            && position.outcome().is_none()
        {
            self.sends.push((position.turn().other(), square, square.split().1));
        }
    }

    pub(super) fn add_lines(&mut self, mark: Mark, lines: Option<Vec<Line>>) {
        self.lines.extend(lines.into_iter().flatten().map(|line| (mark, line)));
    }
}

/// Ultimate: whether a board on this line of boards has been won.
fn has_won_board(position: &Position, line: Line) -> bool {
    let is_won = |&board: &Place| position.ultimate().and_then(|it| it.winner_of(board)).is_some();
    Place::all().filter(is_won).any(|board| line.contains(Square::join(board, Place::Centre)))
}
