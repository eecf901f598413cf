//! The rules against counts and games from OpenSpiel; see `reference/README.md`.

use std::collections::BTreeMap;

use noughts::{Mark, Outcome, Position, Variant};

/// Counts the move sequences of each length, up to the length of `counts`.
fn count_sequences(position: &Position, counts: &mut [u64]) {
    if let Some((here, deeper)) = counts.split_first_mut() {
        for (_, next) in position.successors() {
            *here += 1;
            count_sequences(&next, deeper);
        }
    }
}

/// Visits the end of every move sequence, with the cells that each side then holds.
fn walk(
    position: &Position,
    held: [Vec<String>; 2],
    visit: &mut impl FnMut(&[Vec<String>; 2], Option<Outcome>),
) {
    visit(&held, position.outcome());
    for (square, next) in position.successors() {
        let mut held = held.clone();
        let mover = usize::from(held[0].len() > held[1].len());
        held[mover].push(square.to_string());
        held[mover].sort();
        walk(&next, held, visit);
    }
}

/// How many of `outcomes` are wins for X, wins for O, and draws.
fn tally(outcomes: &[Option<Outcome>]) -> [usize; 3] {
    [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
        .map(|wanted| outcomes.iter().filter(|&&outcome| outcome == Some(wanted)).count())
}

#[test]
fn classic_has_the_known_games_and_positions() {
    let (mut sequences, mut positions) = (Vec::new(), BTreeMap::new());
    walk(&Position::new(Variant::Classic, Mark::X), Default::default(), &mut |held, outcome| {
        sequences.push(outcome);
        positions.insert(held.clone(), outcome);
    });
    assert_eq!(sequences.iter().flatten().count(), 255_168);
    assert_eq!(tally(&sequences), [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5478);
    assert_eq!(tally(&positions.into_values().collect::<Vec<_>>()), [626, 316, 16]);
}

#[test]
fn classic_has_the_known_sequences_by_depth() {
    let mut counts = [0; 9];
    count_sequences(&Position::new(Variant::Classic, Mark::X), &mut counts);
    assert_eq!(counts, [9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872]);
}

#[test]
fn ultimate_has_the_known_sequences_by_depth() {
    let mut counts = [0; 7];
    count_sequences(&Position::new(Variant::Ultimate, Mark::X), &mut counts);
    assert_eq!(counts, [81, 720, 6336, 55080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn vanishing_has_the_known_sequences_by_depth() {
    let mut counts = [0; 10];
    count_sequences(&Position::new(Variant::Vanishing, Mark::X), &mut counts);
    assert_eq!(counts, [9, 72, 504, 3024, 15120, 54720, 148_176, 396_576, 1_059_984, 2_830_752]);
}

#[test]
fn the_reference_games_play_out_the_same() {
    let rows: Vec<_> = include_str!("reference/random-games.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 250);
    for row in rows {
        let [game, moves, choices, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {row}");
        };
        let variant = if game == "5x5" { Variant::FiveByFive } else { Variant::Ultimate };
        let mut position = Position::new(variant, Mark::X);
        for (cell, choices) in moves.split('-').zip(choices.split(',')) {
            assert_eq!(
                position.successors().count().to_string(),
                choices,
                "before {cell} in {moves}"
            );
            let played = position.successors().find(|(square, _)| square.to_string() == cell);
            position = played.expect("a legal move").1;
        }
        let expected = match result {
            "x" => Outcome::Win(Mark::X),
            "o" => Outcome::Win(Mark::O),
            _ => Outcome::Draw,
        };
        assert_eq!(position.outcome(), Some(expected), "{moves}");
        assert_eq!(position.successors().count(), 0);
    }
}
