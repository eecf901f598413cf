//! Whether Next puzzle fits a player: rungs of the Ladder take puzzles from the page's own reducer.

use std::rc::Rc;
use std::{fs, io};

use super::{SLOWER_WINS, for_each_seed};
use crate::engine::Bot;
use crate::game::Rung;
use crate::learn::{LearnContent, LearnRoute, Phase, PuzzlePool};
use crate::library::Library;
use crate::rules::Variant;
use crate::state::learn::{self, ratings};
use crate::state::{Action, Answer, Input, Navigation, Route, Screen, State};

const GAMES: [Variant; 2] = [Variant::Ultimate, Variant::FiveByFive];
const RUNGS: [&str; 3] = ["3", "6", "9"];
const PLAYERS: usize = 5;
const WARM_UP: usize = 20;
const COUNTED: usize = 100;
/// Beyond those of the puzzles' own ratings, so that no player repeats a try that made one.
const FIRST_SEED: usize = 1_000_000;

pub(super) fn measure(rungs: &[&str]) -> io::Result<()> {
    let read = |name| fs::read_to_string(format!("assets/{name}.txt"));
    let texts = [read("lessons")?, read("puzzles")?, read("puzzle-notes")?];
    for variant in GAMES {
        for rung in if rungs.is_empty() { &RUNGS } else { rungs } {
            let rung: Rung = rung.parse().map_err(|()| io::Error::other("a rung is 1 to 12"))?;
            let results = for_each_seed(PLAYERS, |bot, seed| {
                bot.reseed((FIRST_SEED + PLAYERS * rung.index() + seed) as u64);
                let content = LearnContent::read(&texts[0], &texts[1], &texts[2]);
                practise(variant, rung, Rc::new(content.expect("the files are whole")), bot)
            });
            let (solved, ratings): (Vec<_>, Vec<_>) = results.into_iter().unzip();
            println!("{variant:?}, rung {rung}: solved {solved:?} of {COUNTED}, rated {ratings:?}");
        }
    }
    Ok(())
}

/// How many of the counted puzzles it solves at the first try, and its rating at the end.
fn practise(
    variant: Variant,
    rung: Rung,
    content: Rc<LearnContent>,
    bot: &mut Bot,
) -> (usize, u16) {
    let mut state = Rc::new(State::new(Library::new(1, 0), bot.rng.u64(..)));
    state = state.step(Action::Go(Navigation::Push, Route::LEARN), 0).state;
    state = state.step(learn::Action::Fetched(Rc::clone(&content)).into(), 0).state;
    for _ in 0..WARM_UP + COUNTED {
        let next = Route::Learn(Ok(LearnRoute::NextPuzzle(PuzzlePool::Game(variant))));
        state = state.step(Action::Go(Navigation::Replace, next), 0).state;
        let (tries, mut slower_wins) = (state.library.learning().first_tries.len(), 0);
        while state.library.learning().first_tries.len() == tries {
            let action = next_action(&state, rung, &mut slower_wins, bot);
            state = state.step(action, 0).state;
        }
    }
    let learning = state.library.learning();
    let solved = learning.first_tries[WARM_UP..].iter().filter(|it| it.is_solved).count();
    (solved, ratings(variant, &content.book, learning).pop().map_or(0, |it| it.0))
}

fn next_action(state: &State, rung: Rung, slower_wins: &mut usize, bot: &mut Bot) -> Action {
    let Screen::Learn(screen) = &state.screen else { unreachable!("it stays in Learn") };
    let run = &screen.solving().expect("a puzzle is open").run;
    *slower_wins += usize::from(matches!(run.phase, Phase::Missed(_)));
    match (state.job(), &run.phase) {
        (Some(job), _) => {
            let analysis = bot.ask(&job.request.game, job.request.query);
            Action::Answer(job, Answer { analysis, is_fallback: false })
        }
        (None, Phase::Replying(_)) => learn::Action::Reply.into(),
        _ if *slower_wins > SLOWER_WINS => Input::Hint.into(),
        _ => Input::Cell(bot.choose(&run.game, rung.into())).into(),
    }
}
