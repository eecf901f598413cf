//! The questions that the page asks the engine, and their text in its protocol.

use fastrand::Rng;
use noughts::notation::{Fields, Writer};
use noughts::{Analysis, Game, Position, Square, Strength, Verdict, quick};

/// How long Expert thinks, about its own move or a hint.
const THINKING_MS: u32 = 600;
/// Long work is split into requests of this length, so that the worker is soon free for another
/// question.
const SLICE_MS: u32 = 100;
/// A review's slice is shorter, since its last search runs to the end and may overrun by a slice.
const REVIEW_SLICE_MS: u32 = 30;
const TOP_MOVES: usize = 3;

/// A question for the engine about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Move(Strength),
    /// The best move that it can find while a player waits.
    Hint,
    /// A search of so many nodes, which gives the same answer on every device and every run.
    Analysis {
        nodes: u32,
    },
    /// The quickest forced result, if a search of so many nodes finds one.
    Proof {
        nodes: u32,
    },
    /// The three best moves. Each time that it is asked again, it looks deeper.
    Top,
    /// A short spell of work on the whole game's review.
    Review,
}

impl Query {
    /// Whether the engine answers so soon that a cancelled request is best left to finish.
    pub fn is_brief(self) -> bool {
        matches!(self, Self::Top | Self::Review)
    }
}

/// The answer, if the page can find it in less time than a frame and so needs no worker.
pub fn answer_in_page(game: &Game, query: Query, rng: &mut Rng) -> Option<Analysis> {
    match query {
        Query::Move(strength) => {
            quick::choose(strength, game.position(), |n| rng.usize(..n)).map(bare_move)
        }
        _ => solve_in_page(game, query),
    }
}

/// The answer, if the page can solve the position in less than a frame. `None` for a level's move,
/// which needs random numbers.
pub fn solve_in_page(game: &Game, query: Query) -> Option<Analysis> {
    match query {
        Query::Move(_) | Query::Review => None,
        Query::Top => quick::rank(game.position(), TOP_MOVES),
        _ => quick::solve(game.position()),
    }
}

/// Reads the engine's reply to `query`. `None` if it is malformed, or has an illegal move.
pub fn read_answer(reply: &str, position: &Position, query: Query) -> Option<Analysis> {
    match query {
        Query::Move(_) => read_move(reply, position).map(bare_move),
        Query::Top => Analysis::read(reply, position).filter(|it| !it.top.is_empty()),
        Query::Review => None,
        _ => Analysis::read(reply, position),
    }
}

/// An analysis that has a move, and no verdict on it.
fn bare_move(square: Square) -> Analysis {
    Analysis::of_move(square, Verdict::Estimate(0))
}

/// Writes the request for `query`. `seed` decides among moves that are equally good.
pub fn write_request(game: &Game, query: Query, seed: u32) -> String {
    let mut request = Writer::default();
    let milliseconds = match query {
        Query::Top => SLICE_MS,
        Query::Review => REVIEW_SLICE_MS,
        _ => THINKING_MS,
    };
    request.start(game).moves(game).value("ms", &milliseconds);
    match query {
        Query::Move(strength) => request.strength(strength).value("seed", &seed),
        Query::Hint => request.value("analyse", &true),
        Query::Analysis { nodes } => request.value("analyse", &true).value("nodes", &nodes),
        Query::Proof { nodes } => request.value("prove", &true).value("nodes", &nodes),
        Query::Top => request.value("top", &TOP_MOVES),
        Query::Review => request.value("review", &true),
    }
    .finish()
}

/// `None` unless `reply` gives a move that is legal in `position`.
fn read_move(reply: &str, position: &Position) -> Option<Square> {
    Square::parse(Fields(reply).text("move").ok()??)
        .filter(|&square| position.check(square).is_ok())
}
