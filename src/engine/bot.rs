//! The engine with a typed interface, for tests and tools.

use fastrand::Rng;

use super::Engine;
use crate::coach::Review;
use crate::computer::{Analysis, Query, answer_in_page, read_answer, write_request};
use crate::game::{Game, Strength};
use crate::rules::{ByMark, Square};

pub(crate) struct Bot {
    engine: Engine,
    pub(crate) rng: Rng,
    /// What Expert searches for each move.
    pub(crate) expert_nodes: u32,
}

impl Bot {
    pub(crate) fn new(seed: u64) -> Self {
        Self { engine: Engine::new(|| 0.0), rng: Rng::with_seed(seed), expert_nodes: 20_000 }
    }

    /// Resets the random numbers and the engine's table, so that earlier work cannot affect what
    /// follows.
    #[cfg(feature = "tools")]
    pub(crate) fn reseed(&mut self, seed: u64) {
        use crate::rules::{Mark, Variant};

        self.rng.seed(seed);
        self.analyse(&Game::new(Variant::Ultimate, Mark::X), 1);
    }

    /// `game` must not be over.
    pub(crate) fn analyse(&mut self, game: &Game, nodes: u32) -> Analysis {
        self.ask(game, Query::Analysis { nodes })
    }

    /// `game` must not be over.
    pub(crate) fn ask(&mut self, game: &Game, query: Query) -> Analysis {
        let analysis = answer_in_page(game, query, &mut self.rng).or_else(|| {
            read_answer(&self.engine.answer(&write_request(game, query, 0)), game.position(), query)
        });
        analysis.expect("an unfinished game has a move")
    }

    /// The three best moves, after so many more nodes. `game` must not be over.
    pub(crate) fn rank(&mut self, game: &Game, nodes: u32) -> Analysis {
        let request = write_request(game, Query::Top, 0);
        let reply = self.engine.answer(&format!("{request}&nodes={nodes}"));
        read_answer(&reply, game.position(), Query::Top).expect("an unfinished game has a move")
    }

    /// This engine's clock stands still, so one slice is the whole review.
    pub(crate) fn review(&mut self, game: &Game) -> Review {
        let reply = self.engine.answer(&write_request(game, Query::Review, 0));
        Review::read(&reply, game).expect("the engine's review can be read")
    }

    /// `game` must not be over.
    pub(crate) fn choose(&mut self, game: &Game, strength: Strength) -> Square {
        let request = write_request(game, Query::Move(strength), self.rng.u32(..));
        let reply = self.engine.answer(&format!("{request}&nodes={}", self.expert_nodes));
        read_answer(&reply, game.position(), Query::Move(strength)).expect("it gives a move").best
    }

    pub(crate) fn play_out(&mut self, mut game: Game, sides: ByMark<Strength>) -> Game {
        while !game.is_over() {
            let square = self.choose(&game, sides[game.position().turn()]);
            game.play(square).expect("the engine's move is legal");
        }
        game
    }
}
