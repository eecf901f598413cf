//! The engine's typed methods.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use noughts::{IllegalPosition, Limit, SearchOptions};

use super::*;

const FEW_NODES: Limit = Limit::Nodes(2000);

#[test]
fn a_search_gives_what_the_protocol_does_whatever_came_before() {
    let (mut engine, mut rng) = (Engine::default(), Rng::with_seed(1));
    for variant in [Variant::Ultimate, Variant::FiveByFive, Variant::Vanishing].repeat(4) {
        let position = *random_game(variant, 4, &mut rng).position();
        let found = engine.search(&position, SearchOptions { limit: FEW_NODES, seed: 3 }).unwrap();
        let reply = Engine::default().answer(&format!("{position}&analyse=true&nodes=2000&seed=3"));
        let read = Analysis::read(&reply, &position).unwrap();
        assert!(reply.ends_with(&format!("&depth={}&nodes={}", found.depth, found.nodes)));
        assert_eq!(Analysis { depth: 0, nodes: 0, ..found }, read);
    }
}

#[test]
fn a_search_of_the_smallest_games_has_a_verdict_and_a_line() {
    let position = *game("moves=b2-b1").position();
    let found = Engine::default().search(&position, Limit::Nodes(0)).unwrap();
    assert_eq!((found.verdict, found.line.len(), found.line[0]), (Verdict::Win(5), 5, found.best));
}

#[test]
fn a_search_by_time_goes_on_until_the_clock_says_so() {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    let mut engine = Engine::new(|| READINGS.fetch_add(1, Ordering::Relaxed).into());
    let position = Position::new(Variant::Ultimate, Mark::X);
    engine.search(&position, Limit::Time(Duration::from_millis(30))).unwrap();
    assert_eq!(READINGS.load(Ordering::Relaxed), 31);
}

#[test]
fn vanishing_as_text_keeps_its_move_limit() {
    let won = *game("game=vanishing&moves=b1-a2-c3-a1").position();
    let verdict =
        |text: String| Engine::default().search(&text.parse().unwrap(), FEW_NODES).unwrap().verdict;
    let Verdict::Win(plies) = verdict(won.to_string()) else { panic!("X wins this") };
    assert_eq!(verdict(format!("{won}&left={plies}")), Verdict::Win(plies));
    assert_eq!(verdict(format!("{won}&left={}", plies - 1)), Verdict::Draw);
}

#[test]
fn a_position_that_cannot_be_played_from_is_refused_with_its_cause() {
    let mut engine = Engine::default();
    let passed = game("game=ultimate&moves=e5").position().after_pass();
    let finished = *game(noughts_testing::LOST).position();
    for (position, cause) in
        [(passed, IllegalPosition::Turn(Mark::O)), (finished, IllegalPosition::Finished)]
    {
        assert_eq!(engine.search(&position, FEW_NODES), Err(cause));
        assert_eq!(engine.prove(&position, FEW_NODES), Err(cause));
        assert_eq!(engine.rank(&position, NonZeroUsize::MAX, FEW_NODES), Err(cause));
        assert_eq!(engine.choose(&position.into(), Level::Easy, FEW_NODES), Err(cause));
    }
}
