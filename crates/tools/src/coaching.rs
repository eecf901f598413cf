//! How often the coach has something to say in Ultimate, and whether a deeper search agrees.

use std::collections::BTreeMap;

use noughts::notation::write_moves;
use noughts::review::Annotations;
use noughts::{ByMark, Game, Mark, Outcome, Rung, Square, Variant, Verdict};
use noughts_coach::{Bot, Mistake, Moment, advise, final_verdict};

use super::for_each_seed;

const LOST_GAMES: usize = 100;
const HINTS: usize = 500;
const HINT_NODES: u32 = 1_000_000;

/// A game that X has lost, and the story that its review tells X. O goes round rungs 3 to 9, and X
/// plays as the rung two below.
fn lost_game(bot: &mut Bot, seed: usize) -> (Game, Vec<Moment>) {
    let rung = |below: i8| Rung::LOWEST.moved(2 + (seed % 7) as i8 - below).into();
    loop {
        let empty = Game::new(Variant::Ultimate, Mark::BOTH[bot.rng.usize(..2)]);
        let game = bot.play_out(empty, ByMark { x: rung(2), o: rung(0) });
        if game.position().outcome() == Some(Outcome::Win(Mark::O)) {
            let story = bot.review(&game).story(&game, Some(Mark::X));
            return (game, story);
        }
    }
}

/// Prints each game's link, and then how often each kind of reason is given.
pub(super) fn measure_mistakes() {
    let (mut faults, mut openings) = (BTreeMap::new(), BTreeMap::new());
    for (game, story) in for_each_seed(LOST_GAMES, lost_game) {
        let (first, moves) = (<&str>::from(game.first()), write_moves(game.moves()));
        println!("#view=study&game=ultimate&computer=o&first={first}&moves={moves}&at=mistake");
        *openings.entry(format!("{:?}", story.first().map(|it| it.remark))).or_insert(0) += 1;
        for (place, mistake) in story.iter().flat_map(|it| &it.mistake).enumerate() {
            let [on_first, on_any] = faults.entry(mistake.fault).or_insert([0; 2]);
            (*on_first, *on_any) = (*on_first + usize::from(place == 0), *on_any + 1);
        }
    }
    println!("the first card's remark: {openings:?}");
    let cards: usize = faults.values().map(|[_, on_any]| on_any).sum();
    println!("each reason, on the first card of {LOST_GAMES} games and on all {cards} mistakes:");
    for (fault, [on_first, on_any]) in faults {
        println!("{on_first:4} {on_any:4} {fault:?}");
    }
}

pub(super) fn measure_reviews() {
    let agreements = for_each_seed(LOST_GAMES, |bot, seed| {
        let (game, story) = lost_game(bot, seed);
        let mut worth = |index, square: Square| {
            let after = game.at(index).followed_by(&[square]);
            let verdict = match final_verdict(after.position()) {
                Some(verdict) => verdict,
                None => {
                    bot.analyse(&after, 10 * Annotations::CHECK_NODES).verdict.for_previous_mover()
                }
            };
            // Of two lost positions, the one that lasts longer is the better.
            (verdict.lean(), if let Verdict::Loss(plies) = verdict { plies } else { 0 })
        };
        let agrees = |Moment { index, mistake, .. }: &Moment| {
            let Mistake { played, better, .. } = mistake.as_ref()?;
            Some(worth(*index, better.square()) > worth(*index, played.square()))
        };
        story.iter().filter_map(agrees).collect::<Vec<_>>()
    })
    .concat();
    let agreed = agreements.iter().filter(|&&agrees| agrees).count();
    println!("ten times the nodes agree with {agreed} of {} better moves", agreements.len());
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
