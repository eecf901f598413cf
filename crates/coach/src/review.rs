//! A review: the engine's annotations of a game, and the short story that is told of them.

use noughts::review::{Annotations, Improvement, Remark};
use noughts::{Game, Mark, Verdict};

use super::{Fault, Mistake, Moment};

/// The most mistakes of the player's that a story has.
const MISTAKES_TOLD: usize = 3;
/// The kinds of good move, best first.
const PRAISE: [Remark; 4] =
    [Remark::Fork, Remark::WinningIdea, Remark::OnlyMove, Remark::TakesBoard];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The engine's reply, which is also the stored form.
    pub text: String,
    /// How much is done, in per cent, or `None` once all is. Until then the only moment is the move
    /// that decided the game, once that is known.
    pub progress: Option<u8>,
    /// The verdict for the side to move at the start, and after each move.
    verdicts: Vec<Verdict>,
    first: Mark,
    /// Both sides' mistakes and good moves, in the order of play.
    pub moments: Vec<Moment>,
}

impl Review {
    /// Parses a review. `None` unless this version of the engine made it, for all of `game`.
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        let Annotations { progress, verdicts, remarks, improvements } =
            Annotations::read(text, game)?;
        let (mut improvements, mut moments) = (improvements.into_iter(), Vec::new());
        for (index, remark) in remarks.into_iter().enumerate() {
            let mut mistake = None;
            if remark.is_mistake() {
                let Improvement { played, better, .. } = improvements.next()?;
                let fault = Fault::of(game.at(index).position(), &played, &better);
                // A small slip is worth a card only if its reason can be seen.
                if (remark, fault) == (Remark::Slip, Fault::Deeper) {
                    continue;
                }
                mistake = Some(Mistake { played, better, fault });
            }
            if remark != Remark::Ordinary {
                moments.push(Moment { index, remark, mistake });
            }
        }
        Some(Self { text: text.to_owned(), progress, verdicts, first: game.first(), moments })
    }

    /// The moments to tell `player`, or with `None` both sides: the move that decided the game,
    /// whoever made it, then their largest other mistakes, and last their best move.
    pub fn story(&self, game: &Game, player: Option<Mark>) -> Vec<Moment> {
        let is_own = |it: &Moment| player.is_none_or(|player| player == game.mover(it.index));
        let own = || self.moments.iter().filter(|it| is_own(it));
        let mut story: Vec<_> = self.moments.iter().filter(|it| it.remark.is_deciding()).collect();
        while story.iter().filter(|it| is_own(it)).count() < MISTAKES_TOLD
            && let Some(next) = own()
                .filter(|it| {
                    it.mistake.is_some() && story.iter().all(|told| told.index != it.index)
                })
                .max_by_key(|it| it.mistake.as_ref().map(Mistake::cost))
        {
            story.push(next);
        }
        story.extend(PRAISE.iter().find_map(|&praise| own().find(|it| it.remark == praise)));
        story.into_iter().cloned().collect()
    }

    /// The verdict for the side to move, after `moves` moves.
    pub fn verdict_at(&self, moves: usize) -> Verdict {
        self.verdicts.get(moves).copied().unwrap_or(Verdict::Estimate(0))
    }

    /// How X stood after `moves` moves, from -100 to 100.
    pub fn lean_for_x(&self, moves: usize) -> i32 {
        let lean = self.verdict_at(moves).lean();
        if moves.is_multiple_of(2) == (self.first == Mark::X) { lean } else { -lean }
    }
}
