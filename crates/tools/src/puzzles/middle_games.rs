//! Mines Ultimate's middle game, where nothing is proven about the whole game but much about a
//! board.

use std::ops::RangeInclusive;

use noughts::{Game, Mark, Rung, Square, Strength, Variant, Verdict};
use noughts_coach::{BoardGoal, Bot, Exercise, ExerciseRun, Goal, Phase};

use super::ideas::is_free_move;
use super::{Candidate, Inventory, Kind, idea_of_exercise, write_goal};

const MARKS: RangeInclusive<usize> = 12..=29;
/// A position with fewer legal moves than this could be solved by guessing.
const FEWEST_MOVES: usize = 5;
/// The answer must be the best move after each of so many nodes, since the search's choice between
/// two good moves can flip from one depth to the next.
const SEARCHES: [u32; 6] = [20_000, 500_000, 1_000_000, 2_000_000, 5_000_000, 10_000_000];
/// A ranking of this many nodes must put the answer `MARGIN` of lean ahead of the second move.
const RANKING_NODES: u32 = 1_500_000;
const MARGIN: i32 = 4;
/// Nobody learns from a position that is as good as lost.
const WORST_LEAN: i32 = -40;

/// Each goal's keyword, an idea, and how many such puzzles are wanted. The rarest come first, since
/// a game yields only the first kind that it can.
const WANTED: [(&str, &str, usize); 11] = [
    ("deny", "key-board", 10),
    ("line-up", "key-board", 15),
    ("take", "sacrifice", 8),
    ("take", "two-threats", 28),
    ("no-board", "safe-send", 45),
    ("safe-send", "no-free-move", 30),
    ("take", "no-safe-send", 16),
    ("take", "steering", 44),
    ("take", "free-move", 30),
    ("take", "take-board", 40),
    ("send", "sending", 20),
];

pub(super) fn wanted() -> impl Iterator<Item = (Kind, usize)> {
    WANTED.into_iter().map(|(goal, idea, count)| (Kind::MiddleGame { goal, idea }, count))
}

pub(super) fn kind_of(game: &Game, goal: BoardGoal, bot: &mut Bot) -> Kind {
    let exercise = Exercise { game: game.clone(), goal: Goal::Board(goal) };
    Kind::MiddleGame { goal: write_goal(goal).0, idea: idea_of_exercise(&exercise, bot) }
}

/// Plays into a middle game, and gives its rarest puzzle that is still wanted.
pub(super) fn find(inventory: &Inventory, bot: &mut Bot) -> Option<Candidate> {
    let sides = [(); 2].map(|()| Strength::from(Rung::LOWEST.moved(bot.rng.i8(0..6))));
    let (mut game, mut candidates) = (Game::new(Variant::Ultimate, Mark::X), Vec::new());
    while game.cursor() < *MARKS.end() && !game.is_over() {
        game.play(bot.choose(&game, sides[game.cursor() % 2])).ok()?;
        if MARKS.contains(&game.cursor()) && game.position().legal_moves().count() >= FEWEST_MOVES {
            for goal in goals_at(&game) {
                let kind = kind_of(&game, goal, bot);
                if inventory.wants(kind, &game) {
                    candidates.push((kind, game.clone(), goal));
                }
            }
        }
    }
    candidates.sort_by_key(|&(kind, ..)| wanted().position(|(it, _)| it == kind));
    let (kind, game, goal) =
        candidates.into_iter().find(|(_, game, goal)| is_valid(game, *goal, bot))?;
    Some(Candidate { kind, game, grade: write_goal(goal).1 })
}

/// The goals that exactly one move meets, and that have a point in this position.
fn goals_at(game: &Game) -> Vec<BoardGoal> {
    use BoardGoal::*;
    let count = |goal| answers(game, goal).len();
    let mut goals = match answers(game, Take(1))[..] {
        [] if count(Take(2)) > 0 => vec![Take(2)],
        [] => vec![Take(3)],
        // A beginner who is told where to send is then shown a good move, too.
        [capture] if !game.position().legal_moves().any(|it| is_twin(it, capture)) => {
            let is_free = is_free_move(game.followed_by(&[capture]).position());
            let send = (!is_free).then_some(SendTo(capture.split().1));
            [Take(1)].into_iter().chain(send).collect()
        }
        [_] => vec![Take(1)],
        _ => vec![LineUp, Deny],
    };
    let can_free = game.position().successors().any(|(_, after)| is_free_move(&after));
    goals.push(if can_free { SendSafely } else { GiveNoBoard });
    goals.retain(|&goal| count(goal) == 1);
    goals
}

/// Whether two moves send to the same board.
fn is_twin(square: Square, other: Square) -> bool {
    square != other && square.split().1 == other.split().1
}

fn answers(game: &Game, goal: BoardGoal) -> Vec<Square> {
    let is_right = |&square: &Square| {
        let mut run = ExerciseRun::new(Exercise { game: game.clone(), goal: Goal::Board(goal) });
        run.play(square).is_ok() && !matches!(run.phase, Phase::Missed(_))
    };
    game.position().legal_moves().filter(is_right).collect()
}

/// Whether the search finds the answer best, and goes on to meet the goal by itself.
fn is_valid(game: &Game, goal: BoardGoal, bot: &mut Bot) -> bool {
    let [glance, deeper @ ..] = SEARCHES;
    let mut run = ExerciseRun::new(Exercise { game: game.clone(), goal: Goal::Board(goal) });
    while run.phase == Phase::AwaitingMove {
        let _ = run.play(bot.analyse(&run.game, glance).best);
        run.reply();
    }
    let (Phase::Solved, Some(&answer)) = (&run.phase, run.line().first()) else {
        return false;
    };
    let stands_out = |bot: &mut Bot| match &bot.rank(game, RANKING_NODES).top[..] {
        [best, second, ..] if matches!(best.verdict, Verdict::Estimate(_)) => {
            let lean = best.verdict.lean();
            best.square() == answer && lean >= WORST_LEAN.max(second.verdict.lean() + MARGIN)
        }
        _ => false,
    };
    stands_out(bot) && deeper.into_iter().all(|nodes| bot.analyse(game, nodes).best == answer)
}
