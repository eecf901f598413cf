//! The tuned search against the plain rules and a plain search.

use super::node::Node;
use super::*;
use crate::engine::lookahead::best_moves;
use crate::engine::tests::random_games;
use crate::rules::{Mark, Variant};

fn ultimate_node<'a>(position: &Position, network: &'a Network) -> UltimateNode<'a> {
    UltimateNode::new(Bitboards::of(position.ultimate().unwrap(), position.turn()), network)
}

/// Unfinished positions after a number of random moves within `lengths`.
fn sample(variant: Variant, lengths: std::ops::Range<usize>) -> impl Iterator<Item = Position> {
    random_games(variant, lengths, 5).map(|game| *game.position())
}

/// The verdict of a search to `depth` plies that shares no code with the tuned one.
fn plain_verdict(position: &Position, depth: i32) -> (Vec<Square>, Verdict) {
    let (moves, score) = best_moves(position, depth, |_, _| 0);
    (moves, Verdict::from_score(score, true))
}

#[test]
fn ultimate_nodes_follow_the_rules_and_update_to_what_a_fresh_start_gives() {
    let network = Network::shipped();
    for position in sample(Variant::Ultimate, 0..60).take(1500) {
        let node = ultimate_node(&position, &network);
        let wins_at_once = plain_verdict(&position, 1).1 == Verdict::Win(1);
        assert_eq!(node.settled() == Some(WIN - 1), wins_at_once);
        let mut squares = Vec::new();
        node.moves(|code, _| {
            let square = UltimateNode::square(code);
            let fresh = ultimate_node(&position.play(square).unwrap(), &network);
            let mut updated = node.clone();
            node.play(code, &mut updated);
            assert_eq!((updated.key(), updated.evaluate()), (fresh.key(), fresh.evaluate()));
            squares.push(square);
        });
        squares.sort_by_key(|square| square.index(9));
        assert_eq!(squares, Vec::from_iter(position.legal_moves()));
    }
}

#[test]
fn five_nodes_see_the_wins_and_double_threats_that_the_rules_do() {
    for position in sample(Variant::FiveByFive, 0..25).take(3000) {
        let forced =
            FiveNode::new(&position).settled().map(|score| Verdict::from_score(score, true));
        assert_eq!(forced.unwrap_or(Verdict::Draw), plain_verdict(&position, 2).1, "{position:?}");
    }
}

#[test]
fn five_finds_every_forced_win_within_seven_plies() {
    let (mut searcher, mut rng) = (Searcher::new(), Rng::with_seed(1));
    let mut found_by_plies = [0; 8];
    for position in sample(Variant::FiveByFive, 5..14).take(150) {
        let found = searcher
            .search(&position, Budget::Nodes(300_000), SearchMode::FULL_STRENGTH, &mut rng)
            .unwrap();
        let mut naive = [1, 3, 5, 7].into_iter().map(|depth| plain_verdict(&position, depth));
        if let Some((moves, Verdict::Win(plies))) = naive.find(|(_, it)| *it != Verdict::Draw) {
            assert_eq!(found.verdict(), Verdict::Win(plies), "{position:?}");
            assert!(moves.contains(&found.best), "{position:?}");
            found_by_plies[usize::from(plies)] += 1;
        } else {
            assert!(!matches!(found.verdict(), Verdict::Win(..=7)), "{position:?}");
        }
    }
    assert!(found_by_plies[5] >= 5 && found_by_plies[7] >= 5, "{found_by_plies:?}");
}

#[test]
fn what_the_search_calls_proven_is_true() {
    let (mut searcher, mut rng) = (Searcher::new(), Rng::with_seed(1));
    let near_the_end = |position: &Position| {
        let is_open =
            |square: Square| position.ultimate().is_none_or(|it| !it.is_closed(square.split().0));
        position.squares().filter(|&at| is_open(at) && position.mark_at(at).is_none()).count() <= 11
    };
    let mut proofs = [0; 3];
    for (variant, lengths) in [(Variant::FiveByFive, 14..20), (Variant::Ultimate, 50..65)] {
        for position in sample(variant, lengths).filter(near_the_end).take(150) {
            let (_, truth) = plain_verdict(&position, 11);
            // A search that is cut short may not know, but must not be wrong.
            for nodes in [20, 200, 1_000_000] {
                let found = searcher
                    .search(&position, Budget::Nodes(nodes), SearchMode::FULL_STRENGTH, &mut rng)
                    .unwrap();
                assert!(found.verdict().is_proven() || nodes < 1000, "{position:?}");
                if found.verdict().is_proven() {
                    assert_eq!(found.verdict().lean(), truth.lean(), "{position:?}");
                    proofs[(truth.lean() / 100 + 1) as usize] += 1;
                }
            }
        }
    }
    assert!(proofs.iter().all(|&count| count > 50), "{proofs:?}");
}

#[test]
fn a_deadline_that_has_passed_still_gives_a_legal_move() {
    let budget = Budget::Until { deadline: 0.0, clock: || 1.0 };
    let position = Position::new(Variant::Ultimate, Mark::O);
    let result = Searcher::new()
        .search(&position, budget, SearchMode::FULL_STRENGTH, &mut Rng::with_seed(1))
        .unwrap();
    assert_eq!((position.check(result.best), result.depth), (Ok(()), 1));
}
