//! An engine with random numbers of its own, which tests and tools use as the page would.

use fastrand::Rng;
use noughts::{Analysis, ByMark, Engine, Game, Mark, Square, Strength, Variant};

use crate::{Query, Review, answer_in_page, read_answer, write_request};

pub struct Bot {
    engine: Engine,
    pub rng: Rng,
    /// The number of nodes that Expert searches for each move.
    pub expert_nodes: u32,
}

impl Bot {
    /// How many too-slow wins a bot may try in an exercise before it counts as having failed.
    pub const SLOWER_WINS: usize = 3;

    pub fn new(seed: u64) -> Self {
        Self { engine: Engine::new(|| 0.0), rng: Rng::with_seed(seed), expert_nodes: 20_000 }
    }

    /// Resets the random numbers and the engine's table, so that earlier work cannot affect what
    /// follows.
    pub fn reseed(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.analyse(&Game::new(Variant::Ultimate, Mark::X), 1);
    }

    /// Searches `nodes` nodes. `game` must not be over.
    pub fn analyse(&mut self, game: &Game, nodes: u32) -> Analysis {
        self.ask(game, Query::Analysis { nodes })
    }

    /// Answers as the page would. `game` must not be over.
    pub fn ask(&mut self, game: &Game, query: Query) -> Analysis {
        let analysis = answer_in_page(game, query, &mut self.rng).or_else(|| {
            read_answer(&self.engine.answer(&write_request(game, query, 0)), game.position(), query)
        });
        analysis.expect("an unfinished game has a move")
    }

    /// The three best moves, after searching `nodes` more nodes. `game` must not be over.
    pub fn rank(&mut self, game: &Game, nodes: u32) -> Analysis {
        let request = write_request(game, Query::Top, 0);
        let reply = self.engine.answer(&format!("{request}&nodes={nodes}"));
        read_answer(&reply, game.position(), Query::Top).expect("an unfinished game has a move")
    }

    /// Reviews a game. The engine's clock stands still, so one request does all of it.
    pub fn review(&mut self, game: &Game) -> Review {
        let reply = self.engine.answer(&write_request(game, Query::Review, 0));
        Review::read(&reply, game).expect("the engine's review can be read")
    }

    /// A move at this strength. `game` must not be over.
    pub fn choose(&mut self, game: &Game, strength: Strength) -> Square {
        let request = write_request(game, Query::Move(strength), self.rng.u32(..));
        let reply = self.engine.answer(&format!("{request}&nodes={}", self.expert_nodes));
        read_answer(&reply, game.position(), Query::Move(strength)).expect("it gives a move").best
    }

    pub fn play_out(&mut self, mut game: Game, sides: ByMark<Strength>) -> Game {
        while !game.is_over() {
            let square = self.choose(&game, sides[game.position().turn()]);
            game.play(square).expect("the engine's move is legal");
        }
        game
    }
}
