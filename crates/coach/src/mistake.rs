//! A mistake beside a better move, and what sets their two lines apart.

use std::mem::discriminant;

use noughts::{Analysis, Continuation, Game, Improvement, Mark, Place, Position, Square, Verdict};

use super::gains::{Gain, TimedGain, gains_along};
use super::{Advice, Reason, advise};

/// In Ultimate, a forced result of more plies than this is explained by an earlier gain, which
/// teaches more.
const SHORT_PLIES: u8 = 6;
/// How many plies of a line are shown when it has no consequence to show.
const POINTLESS_PLIES: usize = 2;

/// One of a mistake's two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

/// A gain that appears in only one of a mistake's two lines: the opponent's in the played line, or
/// the mover's in the better line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consequence {
    pub branch: Branch,
    pub gain: Gain,
    /// How many moves of that line lead to it.
    pub plies: usize,
}

impl Consequence {
    /// What a move allows at once or by force, in order, where there is no better line to compare
    /// it with. `line` starts with the move, and `verdict` is what that is worth.
    pub fn of_line(position: &Position, line: &[Square], verdict: Option<Verdict>) -> Vec<Self> {
        let is_lost = matches!(verdict, Some(Verdict::Loss(_)));
        let mut found = Vec::new();
        for TimedGain { plies, side, gain } in gains_along(position, &line[..line.len().min(2)]) {
            let counts = match gain {
                Gain::FreeMove => true,
                Gain::Board(_) => !is_lost,
                Gain::Fork => is_lost,
                _ => false,
            };
            if counts && side != position.turn() {
                found.push(Self { branch: Branch::Played, gain, plies });
            }
        }
        if is_lost && found.iter().all(|it| it.gain != Gain::Fork) {
            found.push(Self { branch: Branch::Played, gain: Gain::Game, plies: line.len() });
        }
        found
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before the mistake.
    pub index: usize,
    pub played: Continuation,
    pub better: Continuation,
    /// What the better move does at once, and the played one does not.
    pub advice: Advice,
    pub consequence: Option<Consequence>,
}

impl Mistake {
    pub(super) fn new(game: &Game, Improvement { index, played, better }: Improvement) -> Self {
        let before = game.at(index);
        let position = before.position();
        let analysis = Analysis::of_move(better.square(), better.verdict);
        let mut advice = advise(position, analysis, Some(played.square()));
        // `AvoidsLoss` would only repeat the consequence.
        advice.reason.take_if(|reason| *reason == Reason::AvoidsLoss);
        let forced = forced_result(position, &played, &better);
        let consequence = match forced {
            Some((_, plies)) if plies <= SHORT_PLIES || position.variant().is_solved() => None,
            _ => difference(position, &played.line, &better.line),
        };
        let consequence = consequence.or(forced.map(|(it, _)| it));
        Self { index, played, better, advice, consequence }
    }

    pub fn continuation(&self, branch: Branch) -> &Continuation {
        match branch {
            Branch::Played => &self.played,
            Branch::Better => &self.better,
        }
    }

    /// The moves that Show why plays: a whole proof, or else the line up to the consequence. Both
    /// branches stop at the same move, so that they can be compared.
    pub fn line_to_show(&self, branch: Branch) -> &[Square] {
        let Continuation { verdict, line } = self.continuation(branch);
        let plies = match (branch, verdict, self.consequence) {
            (Branch::Played, Verdict::Loss(_), _) | (Branch::Better, Verdict::Win(_), _) => {
                line.len()
            }
            (.., Some(it)) if !matches!(it.gain, Gain::Game | Gain::Fork) => it.plies,
            _ => POINTLESS_PLIES,
        };
        &line[..plies.min(line.len())]
    }

    /// How far the mistake lowered the mover's chances, in percentage points.
    pub fn cost(&self) -> u8 {
        self.better.verdict.chances().saturating_sub(self.played.verdict.chances())
    }
}

/// A proven loss that was allowed, or else a proven win that was missed, with its length in plies.
fn forced_result(
    position: &Position,
    played: &Continuation,
    better: &Continuation,
) -> Option<(Consequence, u8)> {
    let (branch, line, length) = match (played.verdict, better.verdict) {
        (Verdict::Loss(plies), _) => (Branch::Played, &played.line, plies),
        (_, Verdict::Win(plies)) => (Branch::Better, &better.line, plies),
        _ => return None,
    };
    let fork = TimedGain { plies: 2, side: position.turn().other(), gain: Gain::Fork };
    let has_fork = |line: &[Square]| gains_along(position, line).contains(&fork);
    let (gain, plies) = if has_fork(&played.line) && !has_fork(&better.line) {
        (fork.gain, fork.plies)
    } else {
        (Gain::Game, line.len())
    };
    Some((Consequence { branch, gain, plies }, length))
}

/// The gain that is easiest to see among those that only one of the two lines has.
fn difference(position: &Position, played: &[Square], better: &[Square]) -> Option<Consequence> {
    let sends_to = |line: &[Square]| position.play(line[0]).ok()?.ultimate()?.sent_to();
    let centre = (sends_to(played) == Some(Place::Centre)
        && sends_to(better).is_some_and(|board| board != Place::Centre))
    .then_some(Consequence { branch: Branch::Played, gain: Gain::Centre, plies: 1 });
    // Nothing is known of what comes after the end of a line that stops before the game does.
    let known = |line: &[Square]| {
        let end = line.iter().try_fold(position.clone(), |reached, &square| reached.play(square));
        if end.is_ok_and(|it| it.outcome().is_some()) { usize::MAX } else { line.len() }
    };
    let horizon = known(played).min(known(better));
    let [played, better] = [played, better].map(|line| gains_along(position, line));
    let allowed = only_in(Branch::Played, position.turn().other(), &played, &better);
    let missed = only_in(Branch::Better, position.turn(), &better, &played);
    allowed
        .into_iter()
        .chain(missed)
        .filter(|it| it.plies <= horizon)
        .chain(centre)
        .min_by_key(difficulty)
}

/// What `side` gains in `line` and never in `other`. One board in place of another does not count.
fn only_in(
    branch: Branch,
    side: Mark,
    line: &[TimedGain],
    other: &[TimedGain],
) -> Vec<Consequence> {
    let is_only_here = |timed: &&TimedGain| {
        let is_alike = |it: &&TimedGain| {
            it.side == side
                && it.plies <= timed.plies
                && discriminant(&it.gain) == discriminant(&timed.gain)
        };
        timed.side == side
            && timed.gain != Gain::Game
            && !other.iter().any(|it| (it.side, it.gain) == (side, timed.gain))
            && line.iter().filter(is_alike).count() > other.iter().filter(is_alike).count()
    };
    let consequence = |&TimedGain { gain, plies, .. }| Consequence { branch, gain, plies };
    line.iter().filter(is_only_here).map(consequence).collect()
}

/// Lower is easier to learn from: a gain that comes soon, is concrete, and is in the played line.
fn difficulty(consequence: &Consequence) -> usize {
    let subtlety = match consequence.gain {
        Gain::Game | Gain::Fork | Gain::Board(_) => 0,
        Gain::NoSafeSend | Gain::FreeMove => 3,
        Gain::Threat(_) | Gain::Centre => 16,
    };
    consequence.plies + subtlety + if consequence.branch == Branch::Better { 4 } else { 0 }
}
