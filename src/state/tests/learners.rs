//! Whether Next puzzle fits a player: rungs of the Ladder take puzzles from the page's own reducer.

use std::rc::Rc;

use noughts::{Rung, Variant};
use noughts_coach::{Bot, Phase};

use crate::learn::{LearnContent, LearnRoute};
use crate::library::Library;
use crate::state::learn::{self, ratings};
use crate::state::{Action, Answer, Input, Navigation, Route, Screen, State};
use crate::testing::learn_content;

const GAMES: [Variant; 2] = [Variant::Ultimate, Variant::FiveByFive];
const RUNGS: &str = "3 6 9";
const PLAYERS: usize = 5;
const WARM_UP: usize = 20;
const COUNTED: usize = 100;
/// Beyond those of the puzzles' own ratings, so that no player repeats a try that made one.
const FIRST_SEED: usize = 1_000_000;

#[test]
#[ignore = "takes minutes, and is run by scripts/bench learners"]
fn simulated_learners_solve_about_three_puzzles_in_four() {
    let rungs = std::env::var("RUNGS").ok().filter(|it| !it.is_empty()).unwrap_or(RUNGS.into());
    let mut bot = Bot::new(0);
    for variant in GAMES {
        for name in rungs.split(' ') {
            let rung: Rung = name.parse().expect("a rung is 1 to 12");
            let results = (0..PLAYERS).map(|player| {
                bot.reseed((FIRST_SEED + PLAYERS * rung.index() + player) as u64);
                practise(variant, rung, learn_content(), &mut bot)
            });
            let (solved, ratings): (Vec<_>, Vec<_>) = results.unzip();
            println!("{variant:?}, rung {rung}: solved {solved:?} of {COUNTED}, rated {ratings:?}");
            // The lowest and highest rungs may run out of puzzles that fit them.
            if RUNGS.split(' ').any(|it| it == name) {
                assert!(solved.iter().all(|it| (65..=85).contains(it)));
            }
        }
    }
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
        let next = Route::Learn(Ok(LearnRoute::NextPuzzle(variant, None)));
        state = state.step(Action::Go(Navigation::Replace, next), 0).state;
        let (tries, mut slower_wins) = (state.library.learning().first_tries().len(), 0);
        while state.library.learning().first_tries().len() == tries {
            let action = next_action(&state, rung, &mut slower_wins, bot);
            state = state.step(action, 0).state;
        }
    }
    let learning = state.library.learning();
    let solved = learning.first_tries()[WARM_UP..].iter().filter(|it| it.is_solved).count();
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
        _ if *slower_wins > Bot::SLOWER_WINS => Input::Hint.into(),
        _ => Input::Cell(bot.choose(&run.game, rung.into())).into(),
    }
}
