//! Programs for the project's developers. All are seeded, and all but `rules` are counted in nodes,
//! so they repeat.

mod chances;
mod coaching;
mod ladder;
mod puzzles;
mod speed;

use std::{env, io, thread};

use noughts_coach::Bot;

fn main() -> io::Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ladder", ref games @ ..] => ladder::measure(games),
        ["climbers"] => ladder::measure_climbers(),
        ["openings"] => ladder::measure_openings(),
        ["reviews"] => coaching::measure_reviews(),
        ["mistakes"] => coaching::measure_mistakes(),
        ["chances"] => chances::measure_chances(),
        ["hints"] => coaching::measure_hints(),
        ["rules"] => speed::measure(),
        ["puzzles", path] => puzzles::top_up(path.as_ref())?,
        ["notes", book, notes] => puzzles::annotate(book.as_ref(), notes.as_ref())?,
        _ => {
            return Err(io::Error::other(
                "usage: tools ladder [GAME...] | climbers | openings | reviews | mistakes | chances | hints | rules | puzzles FILE | notes BOOK FILE",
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
