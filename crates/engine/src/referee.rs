//! A match between somebody's program and the engine.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use fastrand::Rng;
use noughts::notation::Writer;
use noughts::{Engine, Game, Level, Limit, Mark, Outcome, Rung, SearchOptions, Strength, Variant};

use crate::bot::{Bot, Forfeit};
use crate::score::{GameResult, Score};

const EXAMPLE: &str = "\
For example:

  noughts-engine match --rung 5 -- python3 bot.py

The program reads one request a line, and replies with a line that it must flush:

  game=ultimate&first=x&moves=e5-d4&ms=100&seed=7
  move=c2

A cell is its column's letter and its row's number, and a1 is top left.
If the program hangs, crashes or moves illegally, it loses that game and is started again.";

#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Match {
    /// classic, misere, 5x5, ultimate or vanishing
    #[arg(long, default_value = "ultimate", value_parser = variant)]
    game: Variant,
    /// The engine's level: random, easy, medium or expert
    #[arg(long, default_value = "expert", value_parser = level)]
    level: Level,
    /// The engine's rung of the Ladder, from 1 to 12, in place of a level
    #[arg(long, conflicts_with = "level")]
    rung: Option<Rung>,
    /// How many random openings to play, each from both sides
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pairs: u32,
    /// The time for a move that Expert takes and the program is offered
    #[arg(long, default_value_t = 100)]
    ms: u32,
    /// The seconds beyond that time after which the program counts as hung
    #[arg(long, default_value_t = 5, value_name = "SECONDS")]
    timeout: u32,
    /// Chooses the openings and the engine's luck
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The copy of Noughts that the links to lost games open
    #[arg(long, default_value = "http://127.0.0.1:8080/", value_name = "URL")]
    site: String,
    /// Your program
    program: OsString,
    /// Its arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn variant(name: &str) -> Result<Variant, noughts::ParseValueError> {
    name.to_lowercase().replace('è', "e").parse()
}

fn level(name: &str) -> Result<Level, noughts::ParseValueError> {
    name.to_lowercase().parse()
}

/// What lasts from one game to the next.
struct Table {
    engine: Engine,
    rng: Rng,
    /// The time that the program has taken, and for how many moves.
    thinking: (Duration, u32),
}

impl Match {
    /// Plays the match, with its progress on standard error and its result on standard output.
    pub(crate) fn play(&self) -> io::Result<()> {
        // The openings have numbers of their own, so that every program meets the same ones.
        let mut openings = Rng::with_seed(self.seed);
        let (engine, rng) = (Engine::default(), openings.fork());
        let mut table = Table { engine, rng, thinking: Default::default() };
        let (mut score, mut losses, games) =
            (Score::default(), Vec::new(), 2 * u64::from(self.pairs));

        let mut running = None;
        for opening in (0..self.pairs).map(|_| self.opening(&mut openings)) {
            for side in Mark::BOTH {
                let mut game = opening.clone();
                let start = || Bot::start(&self.program, &self.arguments);
                let mut bot = running.take().map_or_else(start, Ok)?;
                let ending = self.play_game(&mut game, side, &mut bot, &mut table);
                // After a forfeit it is started afresh, or a late reply would spoil the next game.
                running = ending.is_ok().then_some(bot);
                let (result, words) = match &ending {
                    Ok(Outcome::Draw) => (GameResult::Drawn, "drawn".into()),
                    Ok(outcome) if *outcome == Outcome::Win(side) => {
                        (GameResult::Won, "won".into())
                    }
                    Ok(_) => (GameResult::Lost, "lost".into()),
                    Err(cause) => (GameResult::Lost, format!("lost. {cause}")),
                };
                score.0.push(result);
                let line = format!("Game {} of {games}, as {side}: {words}.", score.0.len());
                writeln!(io::stderr(), "{line} So far {score}.")?;
                if result == GameResult::Lost {
                    losses.push(format!("{line}\n  {}", self.study_link(&game, side)));
                }
            }
        }
        drop(running);
        self.report(&score, &losses, table.thinking)
    }

    fn strength(&self) -> Strength {
        self.rung.map_or(self.level.into(), Strength::from)
    }

    /// Two random moves in Ultimate. On the small boards two would often decide the game.
    fn opening(&self, rng: &mut Rng) -> Game {
        let random_move =
            |game: Game, _| game.followed_by(rng.choice(game.position().legal_moves()).as_slice());
        let moves = if self.game == Variant::Ultimate { 2 } else { 1 };
        (0..moves).fold(Game::new(self.game, Mark::X), random_move)
    }

    /// Plays `game` to its end, with the program as `side`.
    fn play_game(
        &self,
        game: &mut Game,
        side: Mark,
        bot: &mut Bot,
        table: &mut Table,
    ) -> Result<Outcome, Forfeit> {
        let time = Duration::from_millis(self.ms.into());
        loop {
            if let Some(outcome) = game.position().outcome() {
                return Ok(outcome);
            }
            let seed = table.rng.u32(..);
            let square = if game.position().turn() == side {
                let (request, asked) =
                    (format!("{game}&ms={}&seed={seed}", self.ms), Instant::now());
                let wait = time + Duration::from_secs(self.timeout.into());
                let square = bot.choose(game.position(), &request, wait)?;
                table.thinking = (table.thinking.0 + asked.elapsed(), table.thinking.1 + 1);
                square
            } else {
                let options = SearchOptions { limit: Limit::Time(time), seed: seed.into() };
                let choice = table.engine.choose(game, self.strength(), options);
                choice.expect("the game goes on").square
            };
            game.play(square).expect("the move has been checked");
        }
    }

    fn study_link(&self, game: &Game, side: Mark) -> String {
        let mut keys = Writer::default();
        keys.value("v", &1).value("view", &"study").start(game).moves(game);
        keys.choice("computer", side.other()).strength(self.strength());
        if game.is_over() {
            keys.value("at", &"mistake");
        }
        format!("{}#{}", self.site.split('#').next().unwrap_or_default(), keys.finish())
    }

    fn report(
        &self,
        score: &Score,
        losses: &[String],
        thinking: (Duration, u32),
    ) -> io::Result<()> {
        let mut output = io::stdout();
        losses.iter().try_for_each(|loss| writeln!(output, "{loss}"))?;
        let opponent = match self.strength() {
            Strength { level: Level::Ladder, rung } => format!("rung {rung}"),
            Strength { level, .. } => level.to_string(),
        };
        writeln!(output, "Against {opponent} in {}: {score}.", self.game)?;
        if let Some(pace) = thinking.0.checked_div(thinking.1) {
            writeln!(output, "The program took {:.1} ms a move.", pace.as_secs_f64() * 1e3)?;
        }
        writeln!(
            output,
            "Score: {:.1}% ± {:.1}%, at 95% confidence.",
            score.percent(),
            score.margin()
        )
    }
}
