//! Tops up the ideas that have too few puzzles to practise on.

use std::collections::{BTreeMap, HashSet};

use noughts::{Analysis, Game, Mark, Variant, Verdict};
use noughts_coach::{Bot, Exercise, Goal, PuzzleSpec, canonical_key, own_moves};

use super::endings::{GAMES, analysed, goal_at, kind_of, proven_ending};
use super::ideas::idea_of;
use super::{GAMES_PER_ROUND, ROUNDS, idea_of_exercise};
use crate::for_each_seed;

const FEWEST_PUZZLES: usize = 20;

/// The lines to add to `book`. A 3x3 game has all its positions looked at, so an idea of it that
/// stays short has every puzzle that exists.
pub(super) fn top_up(
    book: &[(Exercise, u8)],
    seen: &mut HashSet<(Variant, Vec<u8>)>,
) -> Vec<String> {
    let (mut counts, mut lines) = (BTreeMap::<_, usize>::new(), Vec::new());
    let ideas = for_each_seed(book.len(), |bot, index| idea_of_exercise(&book[index].0, bot));
    for ((exercise, _), idea) in book.iter().zip(ideas) {
        *counts.entry((exercise.game.variant(), idea)).or_default() += 1;
    }
    for variant in GAMES {
        for round in 0..if variant.size() == 3 { 1 } else { ROUNDS } {
            let short =
                counts.iter().filter(|(key, count)| key.0 == variant && **count < FEWEST_PUZZLES);
            let short: Vec<_> = short.map(|(key, _)| key.1).collect();
            if short.is_empty() {
                break;
            }
            for (Exercise { game, goal }, grade, idea) in candidates(variant, &short, round) {
                if let Some(count @ ..FEWEST_PUZZLES) = counts.get_mut(&(variant, idea))
                    && seen.insert(canonical_key(game.position()))
                {
                    *count += 1;
                    let keyword = kind_of(variant, goal, grade).goal();
                    lines.push(PuzzleSpec::write(&game, keyword, grade) + "\n");
                }
            }
            println!("{variant:?}, round {round}: {} new lines", lines.len());
        }
    }
    counts.retain(|_, count| *count < FEWEST_PUZZLES);
    println!("Ideas that stay short: {counts:?}");
    lines
}

/// Puzzles on the `wanted` ideas, each with its grade and idea: all of a 3x3 game's, or else those
/// of one round of games.
fn candidates(
    variant: Variant,
    wanted: &[&str],
    round: usize,
) -> Vec<(Exercise, u8, &'static str)> {
    let puzzle = |(game, analysis): (Game, Analysis), bot: &mut Bot| {
        let goal = match analysis.verdict {
            Verdict::Win(plies) => Goal::Win(own_moves(plies)),
            _ => Goal::Hold,
        };
        // Naming the best move's idea is far quicker than proving that no other move will do.
        wanted.contains(&idea_of(&game, goal, &analysis.line)).then_some(())?;
        let (goal, grade) = goal_at(&game, &analysis, bot)?;
        let mut exercise = Exercise { game, goal };
        exercise.game.drop_undone_moves();
        let idea = idea_of_exercise(&exercise, bot);
        Some((exercise, grade, idea))
    };
    let found = if variant.size() == 3 {
        let games = every_position(variant);
        for_each_seed(games.len(), |bot, index| puzzle(analysed(games[index].clone(), bot), bot))
    } else {
        for_each_seed(GAMES_PER_ROUND, |bot, seed| {
            bot.reseed((round * GAMES_PER_ROUND + seed) as u64);
            proven_ending(variant, bot).into_iter().find_map(|it| puzzle(it, bot))
        })
    };
    found.into_iter().flatten().collect()
}

/// A shortest game to each unfinished position, leaving out the turned and mirrored ones.
fn every_position(variant: Variant) -> Vec<Game> {
    let (mut games, mut seen, mut next) = (vec![Game::new(variant, Mark::X)], HashSet::new(), 0);
    while let Some(game) = games.get(next).cloned() {
        let children = game.position().legal_moves().map(|square| game.followed_by(&[square]));
        games.extend(
            children.filter(|it| !it.is_over() && seen.insert(canonical_key(it.position()))),
        );
        next += 1;
    }
    games
}
