//! Programs for the project's developers. All are seeded and counted in nodes, so they repeat.

mod chances;
mod coach;
mod ladder;
mod learners;
mod puzzles;

use std::{fs, io, thread};

use crate::computer::make_table;
use crate::engine::Bot;

/// A slower win is no miss, but a player who finds so many is not going to find the quickest.
const SLOWER_WINS: usize = 3;

/// A tool of this project, not an interface.
#[doc(hidden)]
pub fn run_tool(arguments: &[String]) -> io::Result<()> {
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ladder", ref games @ ..] => ladder::measure(games),
        ["learners", ref rungs @ ..] => learners::measure(rungs)?,
        ["climbers"] => ladder::measure_climbers(),
        ["openings"] => ladder::measure_openings(),
        ["reviews"] => coach::measure_reviews(),
        ["mistakes"] => coach::measure_mistakes(),
        ["chances"] => chances::measure_chances(),
        ["hints"] => coach::measure_hints(),
        ["five", path] => fs::write(path, make_table())?,
        ["puzzles", path] => puzzles::top_up(path.as_ref())?,
        ["notes", book, notes] => puzzles::annotate(book.as_ref(), notes.as_ref())?,
        _ => {
            return Err(io::Error::other(
                "usage: tools ladder [GAME...] | learners [RUNG...] | climbers | openings | reviews | mistakes | chances | hints | five FILE | puzzles FILE | notes BOOK FILE",
            ));
        }
    }
    Ok(())
}

/// Runs `work` for each seed below `count`, on every core, and gives the results in order.
fn for_each_seed<T: Send>(count: usize, work: impl Fn(&mut Bot, usize) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |core: usize| {
        let mut bot = Bot::new(0);
        let run = |seed: usize| {
            bot.reseed(seed as u64);
            (seed, work(&mut bot, seed))
        };
        (core..count).step_by(cores).map(run).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a tool does not panic"))
            .collect()
    });
    results.sort_by_key(|&(seed, _)| seed);
    results.into_iter().map(|(_, result)| result).collect()
}
