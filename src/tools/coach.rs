//! How often the coach has something to say in Ultimate, and whether a deeper search agrees.

use super::for_each_seed;
use crate::coach::{CHECK_NODES, Reviewer, advise};
use crate::computer::Verdict;
use crate::engine::Player;
use crate::game::{Game, Level, Rung, Strength};
use crate::rules::{ByMark, Mark, Outcome, Square, Variant};

const REVIEWS: usize = 50;
const HINTS: usize = 500;
const HINT_NODES: u32 = 1_000_000;

/// Expert has X. Its opponent goes round Easy, Medium and the rungs up to 10.
fn experts_win(player: &mut Player, seed: usize) -> Game {
    let fixed = [Level::Easy, Level::Medium].map(Strength::from);
    let weaker: Vec<_> =
        fixed.into_iter().chain(Rung::all().skip(2).take(8).map(Strength::from)).collect();
    let sides = ByMark { x: Level::Expert.into(), o: weaker[seed % weaker.len()] };
    player.expert_nodes = CHECK_NODES;
    loop {
        let first = Mark::BOTH[player.rng.usize(..2)];
        let game = player.play_out(Game::new(Variant::Ultimate, first), sides);
        if game.position().outcome() == Some(Outcome::Win(Mark::X)) {
            return game;
        }
    }
}

pub(super) fn measure_reviews() {
    let reviews = for_each_seed(REVIEWS, |player, seed| {
        let game = experts_win(player, seed);
        let review = Reviewer::run(&game, player);
        let mut worth = |index, square: Square| {
            let verdict =
                player.analyse(&game.at(index).followed_by(&[square]), 10 * CHECK_NODES).verdict;
            // Of two lost positions, the one that lasts longer is the better.
            let plies = if let Verdict::Win(plies) = verdict { plies } else { 0 };
            (-verdict.lean(), plies)
        };
        let losers = review.mistakes().filter(|&index| game.mover(index) == Mark::O);
        let agreements = losers.filter_map(|index| {
            Some(
                worth(index, review.mistake(index)?.better.analysis.best)
                    > worth(index, game.moves()[index]),
            )
        });
        agreements.collect::<Vec<_>>()
    });
    let with_mistake = reviews.iter().filter(|mistakes| !mistakes.is_empty()).count();
    let mistakes = reviews.concat();
    let agreed = mistakes.iter().filter(|&&agrees| agrees).count();
    println!("{with_mistake} of {REVIEWS} reviews name a mistake by the loser");
    println!("ten times the nodes agree with {agreed} of {} better moves", mistakes.len());
}

/// Each position is from anywhere in a game between two middling rungs.
pub(super) fn measure_hints() {
    let has_reason = for_each_seed(HINTS, |player, _| {
        let rung = Rung::LOWEST.moved(player.rng.i8(1..8)).into();
        let game =
            player.play_out(Game::new(Variant::Ultimate, Mark::X), ByMark { x: rung, o: rung });
        let game = game.at(player.rng.usize(..game.cursor()));
        let advice = advise(game.position(), player.analyse(&game, HINT_NODES), None);
        advice.reason.is_some() || advice.analysis.verdict.is_proven()
    });
    println!("{} of {HINTS} hints have no reason", has_reason.iter().filter(|&&has| !has).count());
}
