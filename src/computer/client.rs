//! The page's side of the engine's protocol.

use fastrand::Rng;

use super::levels::{choose, needs_worker};
use super::solver::Solver;
use super::verdict::{Analysis, Verdict};
use crate::game::{Game, Strength};
use crate::notation::{Fields, Writer};
use crate::rules::{Position, Square};

/// How long Expert thinks, about its own move or a hint.
const THINKING_MS: u32 = 600;

/// What the engine is asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Move(Strength),
    /// The best that it can find while a player waits.
    Hint,
    /// The same on every device and every run.
    Analysis {
        nodes: u32,
    },
    /// The quickest forced result, if so many nodes find it.
    Proof {
        nodes: u32,
    },
}

/// The answer, if the page can find it in less time than a frame and so needs no worker.
pub(crate) fn answer_in_page(game: &Game, query: Query, rng: &mut Rng) -> Option<Analysis> {
    let solver = Solver::at_once(game.variant());
    match query {
        Query::Move(strength) if needs_worker(strength, game.variant()) => None,
        Query::Move(strength) => {
            choose(strength, game.position(), solver, |n| rng.usize(..n)).map(bare_move)
        }
        Query::Hint | Query::Analysis { .. } | Query::Proof { .. } => {
            solver?.solve(game.position())
        }
    }
}

/// `None` unless `reply` is a sound answer to `query`.
pub(crate) fn read_answer(reply: &str, position: &Position, query: Query) -> Option<Analysis> {
    match query {
        Query::Move(_) => read_move(reply, position).map(bare_move),
        Query::Hint | Query::Analysis { .. } | Query::Proof { .. } => read_reply(reply, position),
    }
}

/// A move that comes with no judgement.
fn bare_move(square: Square) -> Analysis {
    Analysis::of_move(square, Verdict::Estimate(0))
}

/// `seed` decides among moves that are equally good.
pub(crate) fn write_request(game: &Game, query: Query, seed: u32) -> String {
    let mut request = Writer::default();
    request.start(game).moves(game).value("ms", &THINKING_MS);
    match query {
        Query::Move(strength) => request.strength(strength).value("seed", &seed),
        Query::Hint => request.value("analyse", &true),
        Query::Analysis { nodes } => request.value("analyse", &true).value("nodes", &nodes),
        Query::Proof { nodes } => request.value("prove", &true).value("nodes", &nodes),
    }
    .finish()
}

/// `None` unless `reply` gives a move that is legal in `position`.
pub(super) fn read_move(reply: &str, position: &Position) -> Option<Square> {
    Square::parse(Fields(reply).text("move").ok()??)
        .filter(|&square| position.check(square).is_ok())
}

/// `None` unless `reply` gives a verdict, and a line that is legal in `position`.
pub(super) fn read_reply(reply: &str, position: &Position) -> Option<Analysis> {
    let text = |key| Fields(reply).text(key).ok().flatten();
    let number = |key| text(key)?.parse::<i8>().ok();
    let line: Vec<_> = text("line")?.split('-').map(Square::parse).collect::<Option<_>>()?;
    line.iter().try_fold(position.clone(), |reached, &square| reached.play(square)).ok()?;
    let verdict = match text("verdict")? {
        "win" => Verdict::Win(number("plies")?.unsigned_abs()),
        "draw" => Verdict::Draw,
        "loss" => Verdict::Loss(number("plies")?.unsigned_abs()),
        "estimate" => Verdict::Estimate(number("lean")?),
        _ => return None,
    };
    let outcomes = text("outcomes")
        .into_iter()
        .flat_map(|list| list.split(','))
        .map(read_outcome)
        .collect::<Option<_>>()?;
    Some(Analysis { best: *line.first()?, verdict, line, outcomes })
}

fn read_outcome(text: &str) -> Option<(Square, Verdict)> {
    let (square, plies) = text.split_once(':')?;
    let verdict = match plies.parse::<i8>().ok()? {
        0 => Verdict::Draw,
        plies @ 1.. => Verdict::Win(plies.unsigned_abs()),
        plies => Verdict::Loss(plies.unsigned_abs()),
    };
    Some((Square::parse(square)?, verdict))
}
