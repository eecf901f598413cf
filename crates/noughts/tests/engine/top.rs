//! The list of best moves, against outside results and the search that is written apart.

use noughts_coach::{Query, read_answer, solve_in_page, write_request};
use noughts_testing::{NaiveBoard, cells_of, every_game};

use super::*;

fn top(engine: &mut Engine, game: &Game, keys: &str) -> Analysis {
    let reply = engine.answer(&format!("{}&{keys}", write_request(game, Query::Top, 0)));
    read_answer(&reply, game.position(), Query::Top).unwrap()
}

#[test]
fn on_3x3_it_lists_openspiels_optimal_moves_first_each_with_its_value() {
    for (variant, table) in [
        (Variant::Classic, include_str!("../reference/classic-values.tsv")),
        (Variant::Misere, include_str!("../reference/misere-values.tsv")),
    ] {
        let rows: HashMap<_, Vec<_>> =
            table.lines().map(|row| (&row[..9], row.split('\t').collect())).collect();
        for game in every_game(variant, Mark::X).filter(|game| !game.is_over()) {
            let top = solve_in_page(&game, Query::Top).unwrap().top;
            assert_eq!(top.len(), legal_moves(game.position()).len().min(3));
            let (optimal, sign) =
                (rows[&*cells_of(&game)][2], if game.cursor() % 2 == 0 { 100 } else { -100 });
            for (rank, best) in top.iter().enumerate() {
                assert_eq!(
                    optimal.contains(&best.square().index(3).to_string()),
                    rank < optimal.len(),
                    "{game:?}"
                );
                // Best play keeps the value all along the line.
                for plies in 1..=best.line().len() {
                    let value: i32 = rows[&*cells_of(&game.followed_by(&best.line()[..plies]))][1]
                        .parse()
                        .unwrap();
                    assert_eq!(best.verdict.lean(), sign * value, "{game:?} {best:?}");
                }
            }
            assert!(top.is_sorted_by_key(|it| -it.verdict.lean()));
        }
    }
}

#[test]
fn in_vanishing_it_lists_the_reference_moves_first() {
    let mut engine = Engine::new(|| 0.0);
    for row in include_str!("../reference/vanishing-values.tsv").lines().skip(1) {
        let [moves, _, verdict, plies, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let top = top(&mut engine, &game(&format!("game=vanishing&moves={moves}")), "").top;
        for listed in top.iter().take(best.matches(char::is_numeric).count()) {
            assert!(best.contains(&listed.square().to_string()), "{row}");
            assert_eq!(listed.verdict.to_string(), verdict[..1].to_owned() + plies, "{row}");
        }
    }
}

#[test]
fn in_the_larger_games_it_lists_different_moves_in_order_and_its_short_proofs_hold() {
    let (mut engine, mut rng, mut proofs) = (Engine::new(|| 0.0), Rng::with_seed(2), 0);
    for (variant, lengths) in
        [(Variant::FiveByFive, 6..24), (Variant::Ultimate, 0..10), (Variant::Ultimate, 45..70)]
    {
        let games = (0..60).map(|_| random_game(variant, rng.usize(lengths.clone()), &mut rng));
        for game in games.filter(|game| !game.is_over()) {
            let Analysis { best, verdict, top, .. } = top(&mut engine, &game, "nodes=20000");
            let cells: BTreeSet<_> = top.iter().map(|it| it.square().to_string()).collect();
            assert_eq!(cells.len(), legal_moves(game.position()).len().min(3), "{game:?}");
            assert!(top.is_sorted_by_key(|it| -it.verdict.lean()) && top[0].square() == best);
            assert!(!verdict.is_proven() || verdict == top[0].verdict, "{game:?}");
            let before = NaiveBoard::of(&game);
            for listed in top {
                let after = before.play(before.index(listed.square()));
                let holds = match listed.verdict {
                    Verdict::Win(plies @ ..=5) => after.forces_win(1, plies - 1),
                    Verdict::Loss(plies @ ..=4) => after.forces_win(-1, plies - 1),
                    Verdict::Draw => !after.forces_win(1, 2) && !after.forces_win(-1, 3),
                    _ => continue,
                };
                assert!(holds, "{game:?} {listed:?}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn asking_again_looks_deeper_and_another_position_starts_afresh() {
    let mut engine = Engine::new(|| 0.0);
    let mut depth = |moves| {
        let reply = engine.answer(&format!("game=ultimate&moves={moves}&top=3&nodes=5000"));
        noughts::notation::Fields(&reply).parse::<u32>("depth").unwrap().unwrap()
    };
    let depths: Vec<_> = (0..30).map(|_| depth("e5-d4")).collect();
    assert!(depths.is_sorted() && depths[29] >= depths[0] + 4, "{depths:?}");
    assert!(depth("a1") < depths[29]);
}

#[test]
fn expert_plays_no_differently_after_a_list() {
    const MOVE: &str = "game=ultimate&moves=e5-d4&nodes=20000";
    let mut engine = Engine::new(|| 0.0);
    engine.answer("game=ultimate&moves=e5-d4&top=3&nodes=200000");
    assert_eq!(engine.answer(MOVE), Engine::new(|| 0.0).answer(MOVE));
}
