//! Each kind of gain, against the rules as written again.

use std::collections::HashSet;
use std::mem::discriminant;

use noughts::{Game, Place, Square, Variant};
use noughts_testing::NaiveBoard;

use super::played_game;
use crate::{Bot, Gain, gains_along, line_to_show};

/// Whether `side` has that gain by the move on `cell`.
fn gains(gain: Gain, side: i8, before: &NaiveBoard, cell: usize) -> bool {
    let after = before.play(cell);
    let (has_moved, goes_on) = (before.mover == side, !after.moves().is_empty());
    match gain {
        Gain::Game => after.forces_win(side, 0),
        _ if !goes_on => false,
        Gain::Fork => has_moved && after.has_fork(side),
        Gain::Board(place) => has_moved && cell / 9 == place.index() && before.takes(cell, side),
        Gain::NoSafeSend => {
            has_moved
                && after.moves().into_iter().all(|it| after.play(it).has_free_move_or_capture())
        }
        Gain::FreeMove => {
            !has_moved && after.moves().iter().any(|it| it / 9 != after.moves()[0] / 9)
        }
    }
}

/// The numbers of moves along the line after which `side` has `gain`.
fn steps_with(gain: Gain, side: i8, game: &Game, line: &[Square]) -> Vec<usize> {
    let mut board = NaiveBoard::of(game);
    let step = |(plies, &square)| {
        let cell = board.index(square);
        let has = gains(gain, side, &board, cell);
        board = board.play(cell);
        has.then_some(plies)
    };
    (1..).zip(line).filter_map(step).collect()
}

#[test]
fn all_the_gains_of_a_game_are_found_and_no_others() {
    let (mut bot, mut kinds) = (Bot::new(1), HashSet::new());
    let by_board = Place::all().map(Gain::Board);
    let nested: Vec<_> = by_board.chain([Gain::Game, Gain::NoSafeSend, Gain::FreeMove]).collect();
    for (variant, possible) in
        [(Variant::Ultimate, &nested[..]), (Variant::FiveByFive, &[Gain::Game, Gain::Fork])]
    {
        for _ in 0..15 {
            let game = played_game(variant, &mut bot);
            let (start, mut counted) = (game.at(0), 0);
            let found = gains_along(start.position(), game.moves());
            for (&gain, (mark, side)) in
                possible.iter().flat_map(|it| [(it, (game.mover(0), 1)), (it, (game.mover(1), -1))])
            {
                let steps = found.iter().filter(|it| (it.gain, it.side) == (gain, mark));
                let expected = steps_with(gain, side, &start, game.moves());
                assert_eq!(
                    steps.map(|it| it.plies).collect::<Vec<_>>(),
                    expected,
                    "{game:?} {gain:?}"
                );
                counted += expected.len();
            }
            assert_eq!(counted, found.len());
            kinds.extend(found.iter().map(|it| discriminant(&it.gain)));
        }
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_guessed_line_is_shown_only_as_far_as_something_that_it_wins() {
    let (mut bot, mut shown) = (Bot::new(1), 0);
    let whole = played_game(Variant::Ultimate, &mut bot);
    for game in (0..whole.cursor()).map(|moves| whole.at(moves)) {
        let analysis = bot.analyse(&game, 20_000);
        let prizes =
            Place::all().map(Gain::Board).chain([Gain::Game, Gain::NoSafeSend, Gain::FreeMove]);
        let first = prizes.flat_map(|gain| steps_with(gain, 1, &game, &analysis.line)).min();
        if !analysis.verdict.is_proven() {
            assert_eq!(
                line_to_show(game.position(), &analysis).map(|it| it.len()),
                first,
                "{game:?}"
            );
            shown += usize::from(first.is_some());
        }
    }
    assert!(shown > 2);
}
