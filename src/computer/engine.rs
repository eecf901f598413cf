use fastrand::Rng;

use super::levels::{choose, needs_search};
use super::protocol::{describe_error, write_analysis};
use super::search::{Budget, Searcher};
use crate::game::Level;
use crate::notation::{Fields, NotationError, Writer};

const DEFAULT_MILLISECONDS: u32 = 1000;

/// The computer player behind a text interface, which `docs/engine.md` describes.
///
/// ```
/// let mut engine = noughts::Engine::new(|| 0.0);
/// assert_eq!(engine.answer("game=classic&moves=c3-b2-b3-a3-b1"), "move=c1");
/// ```
pub struct Engine {
    searcher: Searcher,
    clock: fn() -> f64,
}

impl Engine {
    /// Allocates all the memory that a search will use. `clock` gives milliseconds from any start.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(), clock }
    }

    /// Answers one request. A bad one gets `error=` and the cause.
    pub fn answer(&mut self, request: &str) -> String {
        let mut reply = Writer::default();
        if let Err(error) = self.write_answer(Fields(request), &mut reply) {
            reply.value("error", &describe_error(&error));
        }
        reply.finish()
    }

    fn write_answer(&mut self, request: Fields, reply: &mut Writer) -> Result<(), NotationError> {
        let game = request.game()?;
        let level = request.parse("level")?.unwrap_or(Level::Expert);
        let budget = self.budget(request)?;
        let mut rng = Rng::with_seed(request.parse::<u32>("seed")?.unwrap_or(0).into());

        if needs_search(level, game.variant())
            && !game.is_over()
            && let Some(report) = self.searcher.search(game.position(), budget, &mut rng)
        {
            write_analysis(reply, report.analysis());
            reply.value("depth", &report.depth).value("nodes", &report.nodes);
        } else if let Some(square) = choose(level, game.position(), |n| rng.usize(..n)) {
            reply.value("move", &square);
        } else {
            reply.value("error", &"The game is over");
        }
        Ok(())
    }

    fn budget(&self, request: Fields) -> Result<Budget, NotationError> {
        let milliseconds = request.parse::<u32>("ms")?.unwrap_or(DEFAULT_MILLISECONDS);
        let deadline = (self.clock)() + f64::from(milliseconds);
        Ok(match request.parse::<u32>("nodes")? {
            Some(nodes) => Budget::Nodes(nodes.into()),
            None => Budget::Until { deadline, clock: self.clock },
        })
    }
}
