//! Choosing a move: five levels, a solver for each game but Ultimate, and a search.

mod fallback;
mod finder;
mod five;
mod ladder;
mod levels;
mod lookahead;
mod protocol;
pub mod quick;
mod review;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod three;
mod vanishing;
mod verdict;

pub use review::{Annotations, Improvement, Remark};
pub use three::GameCount;
pub use verdict::{Analysis, Continuation, Verdict};

use crate::notation::Writer;
use finder::MoveFinder;
use protocol::Request;
use review::Reviewer;

/// The computer player, behind the text protocol that `docs/engine.md` describes.
///
/// ```
/// let mut engine = noughts::Engine::new(|| 0.0);
/// assert_eq!(engine.answer("game=classic&moves=c3-b2-b3-a3-b1"), "move=c1");
/// ```
pub struct Engine {
    finder: MoveFinder,
    /// The last review that was asked for, as far as it has come.
    reviewer: Option<Reviewer>,
}

impl Engine {
    /// Allocates all the memory that a search will use. `clock` gives milliseconds from any start.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { finder: MoveFinder::new(clock), reviewer: None }
    }

    /// Answers one request. A bad one gets `error=` and the cause.
    pub fn answer(&mut self, request: &str) -> String {
        let reply = Request::read(request).and_then(|request| {
            let reply = if request.is_review {
                self.review(&request)
            } else {
                self.finder.reply_to(&request)
            };
            reply.ok_or("The game is over".to_owned())
        });
        reply.unwrap_or_else(|cause| Writer::default().value("error", &cause).finish())
    }

    /// Goes on with the game's review for the request's time, but at least for one search.
    fn review(&mut self, request: &Request) -> Option<String> {
        self.reviewer.take_if(|it| it.game != request.game);
        let reviewer = self.reviewer.get_or_insert_with(|| Reviewer::new(request.game.clone()));
        let deadline = self.finder.now() + f64::from(request.milliseconds);
        while let Some((game, nodes)) = reviewer.pending() {
            reviewer.take(self.finder.analyse(game.position(), nodes.into())?);
            if self.finder.now() >= deadline {
                break;
            }
        }
        Some(reviewer.report())
    }
}
