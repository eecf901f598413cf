//! The engine as a program, and a match against it.

mod bot;
mod lines;
mod referee;
mod score;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use noughts::Engine;

const PROTOCOL: &str = "\
With no command, it reads one request a line and writes one reply a line:

  game=ultimate&moves=e5-d4&nodes=100000
  move=b3&verdict=estimate&lean=19&line=b3-e9-d7-c3-i9-h7&depth=13&nodes=100001

The chief keys of a request:
  game     classic, misere, 5x5, ultimate or vanishing
  moves    the cells that have been played, joined by -, where a1 is top left
  level    random, easy, medium or expert, or ladder with a rung from 1 to 12
  ms       how long to search, or else nodes for how many positions
  legal    true to list the legal moves too

A bad request gets error=, and a finished game also gets result=x, o or draw.
docs/engine.md has every key.";

/// Plays Classic, Misère, 5x5, Ultimate and Vanishing tic-tac-toe.
#[derive(Parser)]
#[command(version, after_help = PROTOCOL)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play your own program against a level or a rung
    Match(referee::Match),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Some(Command::Match(settings)) => settings.play(),
        None => answer_requests(),
    };
    match result {
        // A reader such as `head` may leave before the end.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn answer_requests() -> io::Result<()> {
    let mut engine = Engine::default();
    lines::read(io::stdin().lock())
        .try_for_each(|request| writeln!(io::stdout(), "{}", engine.answer(&request?)))
}
