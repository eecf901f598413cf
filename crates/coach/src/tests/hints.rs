use std::collections::HashSet;
use std::mem::discriminant;

use noughts::{Game, Mark, Place, Variant, Verdict, quick};
use noughts_testing::{NaiveBoard, TRIPLES, every_game};

use super::played_game;
use crate::{Advice, Bot, Reason, advise};

/// The meaning of each reason, for a move by the side to move.
fn holds(reason: Reason, before: &NaiveBoard, cell: usize) -> bool {
    let (after, side, board) = (before.play(cell), before.mover, cell / 9);
    let could_fork =
        |board: &NaiveBoard| board.empty().any(|it| board.with(it, -side).has_fork(-side));
    let has_double = |board: &NaiveBoard| {
        board.empty().any(|it| board.with(it, -side).winning_cells(-side).len() > 1)
    };
    let sends_to = |place: Place| after.sent_to() == Some(place.index());
    let big_lines = |board: usize| TRIPLES.into_iter().filter(move |line| line.contains(&board));
    let makes_threat = |from: &NaiveBoard, cell: usize| {
        let (to, side) = (from.play(cell), from.mover);
        to.empty().any(|gap| to.takes(gap, side) && !from.takes(gap, side))
    };
    match reason {
        Reason::Wins => after.has_line(side),
        Reason::Blocks => before.with(cell, -side).has_line(-side),
        Reason::Forks => after.has_fork(side),
        Reason::StopsFork => could_fork(before) && !has_double(&after),
        Reason::ForcesBlock => {
            could_fork(before) && !after.winning_cells(side).is_empty() && !could_fork(&after)
        }
        Reason::OnlyMove => before.moves() == [cell],
        Reason::AvoidsLoss => !after.forces_win(-side, 1),
        Reason::StopsBigLine => {
            let is_lacked = |line: [usize; 3]| {
                line.iter().all(|&it| it == board || before.owners()[it] == -side)
            };
            before.takes(cell, side) && big_lines(board).any(is_lacked)
        }
        Reason::ThreatensBigLine => {
            let can_win = |it: usize| {
                TRIPLES.iter().any(|line| line.iter().all(|&at| after.small(it)[at] != -side))
            };
            let threatens = |line: [usize; 3]| {
                line.map(|it| after.owners()[it]).iter().sum::<i8>() == 2 * side
                    && line.into_iter().all(can_win)
            };
            before.takes(cell, side) && big_lines(board).any(threatens)
        }
        Reason::TakesBoard => before.takes(cell, side),
        Reason::Trades(given) => {
            let gives_board_back = |&capture: &usize| !after.play(capture).captures().is_empty();
            sends_to(given)
                && !after.captures().is_empty()
                && after.captures().iter().all(gives_board_back)
        }
        Reason::Traps => {
            after.sent_to().is_some()
                && after.captures().is_empty()
                && after.moves().into_iter().all(|it| after.play(it).has_free_move_or_capture())
        }
        Reason::GuardsBoard => before.takes(cell, -side),
        Reason::DeniesBoard(place) => {
            after.sent_to() == place.map(Place::index) && after.captures().is_empty()
        }
        Reason::ThreatensBoard => makes_threat(before, cell),
        Reason::DeniesFreeMove(place) => sends_to(place),
        Reason::KeepsSafeSend => after.moves().into_iter().map(|it| after.play(it)).all(|reply| {
            reply.moves().into_iter().any(|it| !reply.play(it).has_free_move_or_capture())
        }),
        Reason::SpoilsLine => {
            TRIPLES.iter().filter(|line| line.contains(&(cell % 9))).any(|line| {
                let marks = line.map(|it| before.small(board)[it]);
                marks.contains(&-side) && !marks.contains(&side)
            })
        }
        Reason::AvoidsCentre => after.sent_to().is_some_and(|board| board != 4),
        Reason::SendsToQuietBoard(place) => {
            sends_to(place)
                && after.captures().is_empty()
                && !after.moves().into_iter().any(|it| makes_threat(&after, it))
        }
    }
}

/// Ultimate: whether a move has the merit that `reason` names, wherever it sends.
fn has_merit(reason: Reason, before: &NaiveBoard, cell: usize) -> bool {
    let place = before.play(cell).sent_to().and_then(|board| Place::all().nth(board));
    let same = match (reason, place) {
        (Reason::DeniesBoard(_), _) => Reason::DeniesBoard(place),
        (Reason::Trades(_), Some(place)) => Reason::Trades(place),
        (Reason::DeniesFreeMove(_), Some(place)) => Reason::DeniesFreeMove(place),
        (Reason::SendsToQuietBoard(_), Some(place)) => Reason::SendsToQuietBoard(place),
        _ => reason,
    };
    holds(same, before, cell) && !before.play(cell).moves().is_empty()
}

fn check_reason(game: &Game, advice: &Advice) {
    let (before, Some(reason)) = (NaiveBoard::of(game), advice.reason) else { return };
    assert!(holds(reason, &before, before.index(advice.analysis.best)), "{game:?} {advice:?}");
    let shows_own_lines = !matches!(reason, Reason::StopsFork | Reason::Forks);
    assert!(
        !shows_own_lines || advice.lines.iter().all(|line| line.contains(advice.analysis.best)),
        "{game:?}"
    );
    if game.variant() == Variant::Ultimate && !matches!(reason, Reason::Wins | Reason::OnlyMove) {
        assert!(
            before.moves().into_iter().any(|it| !has_merit(reason, &before, it)),
            "{game:?} {advice:?}"
        );
    }
}

#[test]
fn on_3x3_every_hint_is_a_best_move_with_a_true_reason_and_an_exact_count() {
    for (variant, kinds) in [(Variant::Classic, 5), (Variant::Misere, 0)] {
        let mut seen = HashSet::new();
        for game in Mark::BOTH.into_iter().flat_map(|first| every_game(variant, first)) {
            let Some(analysis) = quick::solve(game.position()) else {
                continue;
            };
            let advice = advise(game.position(), analysis, None);
            let before = NaiveBoard::of(&game);
            let after = before.play(before.index(advice.analysis.best));
            assert_eq!(after.value(), before.value(), "{game:?}");
            let is_true = match advice.analysis.verdict {
                Verdict::Win(plies) => {
                    after.forces_win(1, plies - 1) && !before.forces_win(1, plies - 1)
                }
                Verdict::Loss(plies) => {
                    before.forces_win(-1, plies) && (plies < 2 || !after.forces_win(-1, plies - 2))
                }
                Verdict::Draw | Verdict::Estimate(_) => before.value() == 0,
            };
            assert!(is_true, "{game:?} {advice:?}");
            assert!(before.value() == 0 || game.followed_by(&advice.analysis.line).is_over());
            check_reason(&game, &advice);
            seen.extend(advice.reason.as_ref().map(discriminant));
        }
        assert_eq!(seen.len(), kinds, "{variant:?}");
    }
}

#[test]
fn in_the_larger_games_every_reason_and_short_proof_is_true() {
    for (variant, games, kinds) in [(Variant::FiveByFive, 50, 5), (Variant::Ultimate, 40, 16)] {
        let (mut bot, mut seen) = (Bot::new(1), HashSet::new());
        let (mut hints, mut reasonless, mut proofs) = (0, 0, 0);
        for _ in 0..games {
            let whole = played_game(variant, &mut bot);
            for game in (0..whole.cursor()).map(|moves| whole.at(moves)) {
                let advice = advise(game.position(), bot.analyse(&game, 3000), None);
                check_reason(&game, &advice);
                let (before, verdict) = (NaiveBoard::of(&game), advice.analysis.verdict);
                match verdict {
                    Verdict::Win(plies @ ..=3) => {
                        assert!(
                            before
                                .play(before.index(advice.analysis.best))
                                .forces_win(1, plies - 1),
                            "{game:?}"
                        );
                        proofs += 1;
                    }
                    Verdict::Loss(plies @ ..=4) => {
                        assert!(before.forces_win(-1, plies), "{game:?}")
                    }
                    _ => {}
                }
                if let Verdict::Win(plies) | Verdict::Loss(plies) = verdict {
                    assert!(advice.analysis.line.len() <= plies.into(), "{game:?}");
                }
                hints += 1;
                reasonless += usize::from(advice.reason.is_none() && !verdict.is_proven());
                seen.extend(advice.reason.as_ref().map(discriminant));
            }
        }
        assert_eq!(seen.len(), kinds, "{variant:?}");
        assert!(proofs > 20 && hints > 500, "{proofs} {hints}");
        assert!(
            variant != Variant::Ultimate || 20 * reasonless <= hints,
            "{reasonless} of {hints}"
        );
    }
}
