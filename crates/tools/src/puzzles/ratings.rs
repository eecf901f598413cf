//! How hard a puzzle is, by which rungs of the Ladder solve it, within what is so for a person.

use std::collections::HashMap;

use noughts::notation::write_moves;
use noughts::{Analysis, Rung};
use noughts_coach::{BoardGoal, Bot, Exercise, ExerciseRun, Goal, Phase};

/// The rating of a puzzle that every rung solves, and what each rung that fails adds to that.
const EASIEST: usize = 400;
const PER_RUNG: usize = 100;
const TRIES: usize = 10;
/// Once so many rungs in a row have never failed, the higher ones are not asked.
const SURE_RUNGS: usize = 3;

/// The highest ratings that the page calls Easy and Medium.
const HIGHEST_EASY: usize = 690;
const HIGHEST_MEDIUM: usize = 990;

/// A rung sees a long forced line at a glance and is not told the goal, while a person has to work
/// the line out and is told. So the moves that are needed set a floor, and a single move a ceiling.
pub(super) fn rate(exercise: &Exercise, grade: u8, bot: &mut Bot) -> usize {
    let floor = |moves: u8| EASIEST + PER_RUNG * usize::from(moves);
    let (lowest, highest) = match exercise.goal {
        Goal::Win(moves @ 2..) | Goal::Board(BoardGoal::Take(moves @ 2..)) => {
            (floor(moves), usize::MAX)
        }
        Goal::Hold if grade > 1 => (floor(grade), HIGHEST_MEDIUM),
        // Each reply to each move must be looked at.
        Goal::Board(BoardGoal::GiveNoBoard | BoardGoal::SendSafely) => (EASIEST, HIGHEST_MEDIUM),
        _ => (EASIEST, HIGHEST_EASY),
    };
    rate_by_rungs(exercise, bot).clamp(lowest, highest)
}

fn rate_by_rungs(exercise: &Exercise, bot: &mut Bot) -> usize {
    let (mut proofs, mut failures, mut sure_rungs) = (HashMap::new(), 0, 0);
    for rung in Rung::all() {
        let failed = (0..TRIES).filter(|_| !solves(rung, exercise, bot, &mut proofs)).count();
        failures += failed;
        sure_rungs = if failed == 0 { sure_rungs + 1 } else { 0 };
        if sure_rungs == SURE_RUNGS {
            break;
        }
    }
    EASIEST + PER_RUNG * failures / TRIES
}

/// Whether the rung, playing as it does in a game, gets to the end with no miss.
fn solves(
    rung: Rung,
    exercise: &Exercise,
    bot: &mut Bot,
    proofs: &mut HashMap<String, Analysis>,
) -> bool {
    let (mut run, mut slower_wins) = (ExerciseRun::new(exercise.clone()), 0);
    loop {
        match &run.phase {
            Phase::Solved => return true,
            Phase::Missed(miss) if miss.is_only_slower() && slower_wins < Bot::SLOWER_WINS => {
                (run.phase, slower_wins) = (Phase::AwaitingMove, slower_wins + 1);
            }
            Phase::Missed(_) => return false,
            Phase::AwaitingMove => _ = run.play(bot.choose(&run.game, rung.into())),
            Phase::Replying(_) => run.reply(),
            Phase::Judging => {
                let proof = proofs
                    .entry(write_moves(run.line()))
                    .or_insert_with(|| bot.ask(&run.game, exercise.goal.query()));
                run.judge(proof);
            }
        }
    }
}
