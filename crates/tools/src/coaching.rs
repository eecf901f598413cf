//! How often the coach has something to say in Ultimate, and whether a deeper search agrees.

use std::collections::BTreeMap;

use noughts::{
    Annotations, ByMark, Game, Level, Mark, Outcome, Rung, Square, Strength, Variant, Verdict,
};
use noughts_coach::{Bot, Gain, advise};

use super::for_each_seed;

const REVIEWS: usize = 50;
const MISTAKES: usize = 200;
const GAMES_WITH_MISTAKES: usize = 90;
const HINTS: usize = 500;
const HINT_NODES: u32 = 1_000_000;

/// Expert has X. Its opponent goes round Easy, Medium and the rungs up to 10.
fn experts_win(bot: &mut Bot, seed: usize) -> Game {
    let fixed = [Level::Easy, Level::Medium].map(Strength::from);
    let weaker: Vec<_> =
        fixed.into_iter().chain(Rung::all().skip(2).take(8).map(Strength::from)).collect();
    let sides = ByMark { x: Level::Expert.into(), o: weaker[seed % weaker.len()] };
    bot.expert_nodes = Annotations::CHECK_NODES;
    loop {
        let first = Mark::BOTH[bot.rng.usize(..2)];
        let game = bot.play_out(Game::new(Variant::Ultimate, first), sides);
        if game.position().outcome() == Some(Outcome::Win(Mark::X)) {
            return game;
        }
    }
}

pub(super) fn measure_reviews() {
    let reviews = for_each_seed(REVIEWS, |bot, seed| {
        let game = experts_win(bot, seed);
        let review = bot.review(&game);
        let mut worth = |index, square: Square| {
            let verdict = bot
                .analyse(&game.at(index).followed_by(&[square]), 10 * Annotations::CHECK_NODES)
                .verdict;
            // Of two lost positions, the one that lasts longer is the better.
            let plies = if let Verdict::Win(plies) = verdict { plies } else { 0 };
            (-verdict.lean(), plies)
        };
        let losers = review.mistakes.iter().filter(|it| game.mover(it.index) == Mark::O);
        let agreements = losers
            .map(|it| worth(it.index, it.better.square()) > worth(it.index, it.played.square()));
        agreements.collect::<Vec<_>>()
    });
    let with_mistake = reviews.iter().filter(|mistakes| !mistakes.is_empty()).count();
    let mistakes = reviews.concat();
    let agreed = mistakes.iter().filter(|&&agrees| agrees).count();
    println!("{with_mistake} of {REVIEWS} reviews name a mistake by the loser");
    println!("ten times the nodes agree with {agreed} of {} better moves", mistakes.len());
}

/// Every other game is one of Expert's wins, and the rest are between middling rungs.
pub(super) fn measure_mistakes() {
    let games = for_each_seed(GAMES_WITH_MISTAKES, |bot, seed| {
        let game = if seed % 2 == 0 { experts_win(bot, seed / 2) } else { even_game(bot) };
        bot.review(&game).mistakes
    });
    let mistakes: Vec<_> = games.concat().into_iter().take(MISTAKES).collect();
    let mut kinds = BTreeMap::new();
    for consequence in mistakes.iter().filter_map(|mistake| mistake.consequence) {
        let kind = match consequence.gain {
            Gain::Game | Gain::Fork => "the game",
            Gain::Board(_) => "a board",
            Gain::NoSafeSend => "no safe send",
            Gain::FreeMove => "a free move",
            Gain::Centre => "the centre",
            Gain::Threat(_) => "a threat",
        };
        *kinds.entry(format!("{kind}, in the {:?} line", consequence.branch)).or_insert(0) += 1;
    }
    println!("{} of {} mistakes name a consequence", kinds.values().sum::<usize>(), mistakes.len());
    kinds.iter().for_each(|(kind, count)| println!("{count:4} {kind}"));
}

fn even_game(bot: &mut Bot) -> Game {
    let rung = Rung::LOWEST.moved(bot.rng.i8(1..8)).into();
    bot.play_out(Game::new(Variant::Ultimate, Mark::X), ByMark { x: rung, o: rung })
}

/// Each position is from anywhere in a game between two middling rungs.
pub(super) fn measure_hints() {
    let has_reason = for_each_seed(HINTS, |bot, _| {
        let game = even_game(bot);
        let game = game.at(bot.rng.usize(..game.cursor()));
        let advice = advise(game.position(), bot.analyse(&game, HINT_NODES), None);
        advice.reason.is_some() || advice.analysis.verdict.is_proven()
    });
    println!("{} of {HINTS} hints have no reason", has_reason.iter().filter(|&&has| !has).count());
}
