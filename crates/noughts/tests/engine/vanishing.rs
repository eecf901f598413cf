use noughts_testing::{NaiveBoard, cells_of};

use super::*;

#[test]
fn the_solver_agrees_with_the_reference_whoever_starts() {
    let rows: Vec<_> = include_str!("../reference/vanishing-values.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 400);
    for (row, first) in rows.into_iter().zip(["x", "o"].into_iter().cycle()) {
        let moves = row.split('\t').next().unwrap();
        let game = game(&format!("game=vanishing&first={first}&moves={moves}"));
        let Analysis { verdict, outcomes, .. } = Bot::new(1).analyse(&game, 0);
        let mut best: Vec<_> =
            outcomes.iter().filter(|it| it.1 == verdict).map(|it| it.0.to_string()).collect();
        let mut expected: Vec<_> =
            row.rsplit('\t').next().unwrap().split([',', ' ', '-']).collect();
        best.sort();
        expected.sort_unstable();
        assert_eq!(best, expected, "{row}");
        let verdict = match verdict {
            Verdict::Win(plies) => format!("win\t{plies}"),
            Verdict::Loss(plies) => format!("loss\t{plies}"),
            _ => "draw\t".to_owned(),
        };
        assert!(row.starts_with(&format!("{moves}\t{}\t{verdict}\t", cells_of(&game))), "{row}");
    }
}

#[test]
fn the_move_limit_turns_slow_wins_into_draws_and_ends_the_game() {
    let (mut bot, mut spared) = (Bot::new(1), 0);
    for _ in 0..20 {
        let expert = Level::Expert.into();
        let drawn = bot.play_out(game("game=vanishing&moves=b2"), ByMark { x: expert, o: expert });
        assert_eq!((drawn.cursor(), drawn.position().outcome()), (60, Some(Outcome::Draw)));
        for game in (48..60).map(|moves| drawn.at(moves)) {
            let before = NaiveBoard::of(&game);
            for (square, verdict) in bot.analyse(&game, 0).outcomes {
                let after = before.play(before.index(square));
                let value =
                    i32::from(after.forces_win(1, 60)) - i32::from(after.forces_win(-1, 60));
                assert_eq!(verdict.lean(), 100 * value, "{game:?} {square}");
                spared += usize::from(value == 0);
            }
        }
    }
    assert!(spared > 20 * 12);
}

#[test]
fn a_threat_is_a_line_that_the_next_move_of_that_side_could_complete() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let game = random_game(Variant::Vanishing, rng.usize(..20), &mut rng);
        let position = game.position();
        let gaps =
            |mark| position.threats(mark).iter().map(|it| it.gap.index(3)).collect::<BTreeSet<_>>();
        let wins = |position: &Position| {
            position.winning_moves().map(|it| it.index(3)).collect::<Vec<_>>()
        };
        assert_eq!(Vec::from_iter(gaps(position.turn())), wins(position), "{game:?}");
        if wins(position).is_empty() {
            let replies = position.successors().flat_map(|(_, next)| wins(&next));
            assert_eq!(gaps(position.turn().other()), replies.collect(), "{game:?}");
        }
    }
}
