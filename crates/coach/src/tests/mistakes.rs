//! Each kind of gain, and so each consequence of a mistake, against the rules as written again.

use std::collections::HashSet;
use std::mem::discriminant;

use noughts::{Game, Place, Square, Variant, Verdict};
use noughts_testing::NaiveBoard;

use super::played_game;
use crate::{Bot, Branch, Consequence, Gain, Mistake, gains_along, line_to_show};

/// Whether `side` has that gain by the move on `cell`.
fn gains(gain: Gain, side: i8, before: &NaiveBoard, cell: usize) -> bool {
    let after = before.play(cell);
    let (has_moved, goes_on) = (before.mover == side, !after.moves().is_empty());
    let can_take = |board: &NaiveBoard, place: Place| {
        board.empty().any(|it| it / 9 == place.index() && board.takes(it, side))
    };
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
        Gain::Threat(place) => has_moved && can_take(&after, place) && !can_take(before, place),
        Gain::Centre => !has_moved && after.sent_to() == Some(4),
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

fn check(game: &Game, mistake: &Mistake) {
    let Some(Consequence { branch, gain, plies }) = mistake.consequence else { return };
    let (side, other) = match branch {
        Branch::Played => (-1, &mistake.better),
        Branch::Better => (1, &mistake.played),
    };
    let (own, context) = (mistake.continuation(branch), format!("{game:?} {mistake:?}"));
    let after = |square| NaiveBoard::of(&game.followed_by(&[square]));
    if gain == Gain::Game {
        let (Verdict::Win(length) | Verdict::Loss(length)) = own.verdict else {
            panic!("{context}")
        };
        // After the move, side 1 is the mover's opponent.
        let is_forced = |square| after(square).forces_win(-side, length - 1);
        assert!(length > 4 || (is_forced(own.square()) && !is_forced(other.square())), "{context}");
        return assert_eq!(mistake.line_to_show(branch), own.line);
    }
    let is_other_over = game.followed_by(&other.line).is_over();
    assert!(is_other_over || plies <= other.line.len(), "{context}");
    let window = if matches!(gain, Gain::Centre | Gain::Fork) { plies } else { usize::MAX };
    let elsewhere = steps_with(gain, side, game, &other.line).into_iter().any(|it| it <= window);
    assert!(steps_with(gain, side, game, &own.line).contains(&plies) && !elsewhere, "{context}");
    let shown = mistake.line_to_show(branch).len();
    assert!(shown == plies || (own.verdict.is_proven() && shown == own.line.len()), "{context}");
}

#[test]
fn a_consequence_is_true_of_its_line_and_not_of_the_other() {
    use Variant::*;
    let (mut bot, mut kinds, mut in_ultimate) = (Bot::new(3), HashSet::new(), Vec::new());
    for (variant, games) in
        [(Classic, 40), (Misere, 20), (Vanishing, 5), (FiveByFive, 5), (Ultimate, 8)]
    {
        for _ in 0..games {
            let game = played_game(variant, &mut bot);
            for mistake in &bot.review(&game).mistakes {
                check(&game.at(mistake.index), mistake);
                kinds.extend(mistake.consequence.map(|it| discriminant(&it.gain)));
                if variant == Ultimate {
                    in_ultimate.push(mistake.consequence.is_some());
                } else {
                    assert!(mistake.consequence.is_some(), "{game:?}");
                }
            }
        }
    }
    let named = in_ultimate.iter().filter(|&&has| has).count();
    assert!(
        kinds.len() >= 5 && named >= 20 && 10 * named >= 9 * in_ultimate.len(),
        "{kinds:?} {in_ultimate:?}"
    );
}

#[test]
fn the_moments_of_a_game_are_all_its_gains_and_no_others() {
    let (mut bot, mut kinds) = (Bot::new(1), HashSet::new());
    let by_board = Place::all().flat_map(|board| [Gain::Board(board), Gain::Threat(board)]);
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
    assert_eq!(kinds.len(), 6);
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
