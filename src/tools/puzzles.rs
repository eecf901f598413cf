//! Mines puzzles from games between the lower levels, which owe nothing to the search's network.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;

use super::for_each_seed;
use crate::coach::own_moves;
use crate::computer::{Analysis, Query, Verdict};
use crate::engine::Player;
use crate::game::{Game, Level, Strength};
use crate::learn::{Book, Exercise, Goal, Puzzle, final_verdict, likeness};
use crate::rules::{ByMark, Mark, Position, Square, Variant};

/// Each first move must be proven within this, so that the page can judge any of them at once.
const PROOF: Query = Query::Proof { nodes: 60_000 };
const GAMES_PER_ROUND: usize = 400;
const ROUNDS: usize = 40;

/// How many of each grade, from 1: wins, and then holds.
const WANTED: [(Variant, [[usize; 6]; 2]); 4] = [
    (Variant::Ultimate, [[60, 150, 160, 120, 80, 30], [10, 40, 40, 30, 0, 0]]),
    (Variant::FiveByFive, [[10, 40, 40, 30, 20, 0], [0, 15, 15, 5, 0, 0]]),
    (Variant::Vanishing, [[10, 15, 20, 15, 15, 5], [0, 10, 10, 5, 0, 0]]),
    (Variant::Classic, [[10, 10, 0, 0, 0, 0], [4, 6, 5, 0, 0, 0]]),
];

/// A puzzle's game, whether it is a hold, and its grade.
type Kind = (Variant, bool, u8);

/// Adds to the book at `path` until it has all that is wanted. Its lines stay, as links name them.
pub(super) fn top_up(path: &Path) -> io::Result<()> {
    let text = fs::read_to_string(path).unwrap_or_default();
    let (mut seen, mut counts) = (HashSet::new(), HashMap::<Kind, usize>::new());
    let mut admit = |exercise: &Exercise, grade: u8, wanted: usize| {
        let count = counts
            .entry((exercise.game.variant(), exercise.goal == Goal::Hold, grade))
            .or_default();
        let is_admitted = *count < wanted && seen.insert(likeness(exercise.game.position()));
        *count += usize::from(is_admitted);
        is_admitted
    };
    for (_, puzzle) in Book::read(&text).iter().flat_map(Book::puzzles) {
        admit(
            &puzzle.exercise().ok_or(io::Error::other("a puzzle is damaged"))?,
            puzzle.grade,
            usize::MAX,
        );
    }
    let mut lines = Vec::new();
    for (variant, wanted) in WANTED {
        let goal = lines.len() + wanted.as_flattened().iter().sum::<usize>();
        for round in 0..ROUNDS {
            let games = for_each_seed(GAMES_PER_ROUND, |player, seed| {
                player.reseed((round * GAMES_PER_ROUND + seed) as u64);
                puzzles_in(variant, player)
            });
            // One from each game at most, the hardest that is still wanted.
            for found in games {
                let is_wanted = |(exercise, grade): &&(Exercise, u8)| {
                    let wanted = wanted[usize::from(exercise.goal == Goal::Hold)]
                        .get(usize::from(*grade) - 1);
                    admit(exercise, *grade, wanted.copied().unwrap_or(0))
                };
                lines.extend(
                    found
                        .iter()
                        .find(is_wanted)
                        .map(|(exercise, grade)| Puzzle::write(exercise, *grade) + "\n"),
                );
            }
            if lines.len() >= goal {
                break;
            }
        }
        println!("{variant:?}: {} new lines so far", lines.len());
    }
    // The daily puzzles are taken in order.
    Rng::with_seed(1).shuffle(&mut lines);
    fs::write(path, text + &lines.concat())
}

/// Hardest first.
fn puzzles_in(variant: Variant, player: &mut Player) -> Vec<(Exercise, u8)> {
    let mut level =
        || Strength::from([Level::Easy, Level::Medium, Level::Medium][player.rng.usize(..3)]);
    let sides = ByMark { x: level(), o: level() };
    let game = player.play_out(Game::new(variant, Mark::X), sides);
    let mut found = Vec::new();
    for game in (1..game.cursor()).rev().map(|moves| game.at(moves)) {
        let analysis = player.ask(&game, PROOF);
        if !analysis.verdict.is_proven() {
            break;
        }
        found.extend(
            goal_at(&game, &analysis, player).map(|(goal, grade)| (Exercise { game, goal }, grade)),
        );
    }
    found.sort_by_key(|&(_, grade)| u8::MAX - grade);
    found
}

/// The goal and its grade, if the position has a point: one move meets it, and few others come near.
fn goal_at(game: &Game, analysis: &Analysis, player: &mut Player) -> Option<(Goal, u8)> {
    let others: Vec<_> = game.position().legal_moves().filter(|&it| it != analysis.best).collect();
    let fewest_others = if game.variant().size() == 3 { 2 } else { 4 };
    // The move limit of Vanishing is not on the board, so no puzzle may turn on it.
    let is_near_limit = game.position().vanishing().is_some_and(|board| board.moves_left < 30);
    if others.len() < fewest_others || is_near_limit || matches!(analysis.verdict, Verdict::Loss(_))
    {
        return None;
    }
    let mut verdicts = others.iter().map(|&square| verdict_of(game, square, player));
    if let Verdict::Win(plies) = analysis.verdict {
        let mut slower_wins = 0;
        let is_second_best = |verdict| match verdict {
            Verdict::Win(other) => {
                slower_wins += 1;
                other > plies && 4 * slower_wins <= others.len()
            }
            verdict => verdict.is_proven(),
        };
        let grade = own_moves(plies);
        ((grade == 1 || is_quiet(game.position(), analysis.best)) && verdicts.all(is_second_best))
            .then_some((Goal::Win(grade), grade))
    } else {
        let length = |verdict| {
            if let Verdict::Loss(plies) = verdict { Some(own_moves(plies)) } else { None }
        };
        Some((
            Goal::Hold,
            verdicts.try_fold(0, |longest, verdict| Some(length(verdict)?.max(longest)))?,
        ))
    }
}

fn verdict_of(game: &Game, square: Square, player: &mut Player) -> Verdict {
    let after = game.followed_by(&[square]);
    final_verdict(after.position())
        .unwrap_or_else(|| player.ask(&after, PROOF).verdict.for_previous_mover())
}

/// Whether a move is neither a capture nor a forced block.
fn is_quiet(position: &Position, square: Square) -> bool {
    let completes = |mark| position.threats(mark).iter().any(|threat| threat.gap == square);
    let is_forced = position.ultimate().is_none() && completes(position.turn().other());
    !completes(position.turn()) && !is_forced
}
