//! Each kind of fault, and what is drawn of it, against the rules as written again.

use std::collections::BTreeSet;

use fastrand::Rng;
use noughts::review::Remark;
use noughts::{Continuation, Game, Line, Mark, Square, Variant, Verdict};
use noughts_testing::{NaiveBoard, game, legal_moves, random_game};

use super::played_game;
use crate::{Bot, Drawing, Fault, Mistake, Moment};

/// The faults that need no proof, in the order in which they are tried.
const IN_SIGHT: [Fault; 8] = [
    Fault::GivesBoard,
    Fault::MissesBoard,
    Fault::GivesFreeMove,
    Fault::AllowsTrap,
    Fault::MissesTrap,
    Fault::MissesBlock,
    Fault::AllowsThreat,
    Fault::SendsToCentre,
];

/// A mistake in the terms of the naive rules, where side 1 makes it.
struct Case {
    before: NaiveBoard,
    played: usize,
    reply: Option<usize>,
    better: usize,
}

fn is_trapped(board: &NaiveBoard) -> bool {
    let moves = board.moves();
    !moves.is_empty() && moves.iter().all(|&it| board.play(it).has_free_move_or_capture())
}

fn is_free(board: &NaiveBoard) -> bool {
    board.moves().iter().map(|cell| cell / 9).collect::<BTreeSet<_>>().len() > 1
}

/// Whether a move on `cell` gives its maker a new cell with which to take that board.
fn threatens(board: &NaiveBoard, cell: usize) -> bool {
    let (after, side) = (board.play(cell), board.mover);
    !after.moves().is_empty()
        && after.empty().any(|it| after.takes(it, side) && !board.takes(it, side))
}

impl Case {
    fn new(before: &Game, Mistake { played, better, .. }: &Mistake) -> Self {
        let before = NaiveBoard::of(before);
        let reply = played.line().get(1).map(|&it| before.index(it));
        Self {
            played: before.index(played.square()),
            reply,
            better: before.index(better.square()),
            before,
        }
    }

    fn is_in_sight(&self, fault: Fault) -> bool {
        let (before, after) = (&self.before, self.before.play(self.played));
        let other = before.play(self.better);
        let only_reply = |test: &dyn Fn(&NaiveBoard, usize) -> bool| {
            self.reply.is_some_and(|it| test(&after, it))
                && other.moves().into_iter().all(|it| !test(&other, it))
        };
        let only_better =
            |side| before.takes(self.better, side) && !before.takes(self.played, side);
        match fault {
            Fault::GivesBoard => {
                after.sent_to().is_some() && only_reply(&|at, it| at.takes(it, -1))
            }
            Fault::MissesBoard => only_better(1),
            Fault::GivesFreeMove => is_free(&after) && !is_free(&other),
            Fault::AllowsTrap => only_reply(&|at, it| is_trapped(&at.play(it))),
            Fault::MissesTrap => is_trapped(&other) && !is_trapped(&after),
            Fault::MissesBlock => only_better(-1) && !before.takes(self.played, 1),
            Fault::AllowsThreat => after.sent_to().is_some() && only_reply(&threatens),
            Fault::SendsToCentre => {
                after.sent_to() == Some(4) && other.sent_to().is_some_and(|it| it != 4)
            }
            _ => unreachable!(),
        }
    }
}

fn check_fault(before: &Game, mistake: &Mistake) {
    let (case, fault) = (Case::new(before, mistake), mistake.fault);
    let (after, other) = (case.before.play(case.played), case.before.play(case.better));
    let is_ultimate = before.variant() == Variant::Ultimate;
    let in_sight = IN_SIGHT.into_iter().find(|&it| is_ultimate && case.is_in_sight(it));
    let only_played = |plies| after.forces_win(-1, plies) && !other.forces_win(-1, plies);
    let is_true = match (fault, mistake.played.verdict, mistake.better.verdict) {
        (Fault::MissesWinNow, ..) => other.forces_win(1, 0) && !after.forces_win(1, 0),
        _ if other.forces_win(1, 0) => false,
        (Fault::MakesLine, ..) => only_played(0),
        (Fault::AllowsWinNow, ..) => only_played(1),
        (_, Verdict::Loss(..=2), _) => false,
        (Fault::AllowsFork, ..) => {
            after.moves().into_iter().any(|it| after.play(it).has_fork(-1)) && only_played(3)
        }
        // The naive search is too slow for a long proof.
        (_, Verdict::Loss(plies), _) if plies <= 4 && !only_played(plies - 1) => false,
        (Fault::AllowsWin, Verdict::Loss(_), _) => mistake.played.line().len() <= 6,
        (Fault::AllowsWinByBoard, Verdict::Loss(_), _) => in_sight == Some(Fault::GivesBoard),
        (Fault::AllowsWinByFreeMove, Verdict::Loss(_), _) => in_sight == Some(Fault::GivesFreeMove),
        (_, Verdict::Loss(_), _) => fault == Fault::AllowsDeepWin,
        (_, _, Verdict::Win(plies)) => {
            fault == Fault::MissesWin && (plies > 4 || other.forces_win(1, plies - 1))
        }
        _ => fault == in_sight.unwrap_or(Fault::Deeper),
    };
    assert!(is_true, "{before:?} {mistake:?}");
}

/// Whether every cell of a drawn line is `side`'s, or for a line of boards every board.
fn is_complete(board: &NaiveBoard, line: Line, side: i8, size: u8) -> bool {
    let cells: Vec<_> =
        Square::all(size).filter(|&it| line.contains(it)).map(|it| board.index(it)).collect();
    if size == 9 && cells.len() > 3 {
        cells.iter().filter(|&cell| cell % 9 == 4).all(|cell| board.owners()[cell / 9] == side)
    } else {
        cells.iter().all(|&cell| board.side_at(cell) == side)
    }
}

fn check_drawing(game: &Game, moment: &Moment) {
    let Some(mistake @ Mistake { fault, played, better }) = &moment.mistake else { return };
    let (before, drawing) = (game.at(moment.index), Drawing::of(game, moment));
    let (case, context) = (Case::new(&before, mistake), format!("{game:?} {moment:?} {drawing:?}"));
    let (start, size) = (&case.before, game.variant().size());
    let side = |mark: Mark| if mark == before.position().turn() { 1 } else { -1 };
    let play = |board: NaiveBoard, &square: &Square| {
        assert!(board.moves().contains(&board.index(square)), "{context}");
        board.play(board.index(square))
    };
    let after = start.play(case.played);
    let replied = drawing.replies.iter().fold(after.clone(), play);
    let end = played.line().iter().fold(start.clone(), play);
    assert_eq!(drawing.better, fault.is_missed_chance().then_some(better.square()), "{context}");

    for &(mark, line) in &drawing.lines {
        let is_on = |board: &NaiveBoard| is_complete(board, line, side(mark), size);
        let lacks_one =
            |board: &NaiveBoard| board.empty().any(|it| is_on(&board.with(it, side(mark))));
        assert!(
            match fault {
                Fault::MissesWinNow | Fault::MissesBoard => is_on(&start.play(case.better)),
                Fault::MissesBlock => side(mark) == -1 && is_on(&start.with(case.better, -1)),
                Fault::MissesWin => side(mark) == 1 && lacks_one(&start.play(case.better)),
                Fault::AllowsFork | Fault::AllowsThreat => side(mark) == -1 && lacks_one(&replied),
                _ if fault.allows_win() => is_on(&replied) || is_on(&end),
                _ => side(mark) == -1 && is_on(&replied),
            },
            "{context}"
        );
    }
    for &(mark, from, to) in &drawing.sends {
        let made = [(1, drawing.better.unwrap_or(played.square()))].into_iter();
        let mut made = made.chain(drawing.replies.first().map(|&it| (-1, it)));
        assert!(made.any(|it| it == (side(mark), from)), "{context}");
        assert_eq!(start.index(from) % 9, to.index(), "{context}");
    }
    let trapped = if drawing.better.is_some() { start.play(case.better) } else { replied.clone() };
    let bad_moves: BTreeSet<_> = drawing.bad_moves.iter().map(|&it| start.index(it)).collect();
    let is_trap = matches!(fault, Fault::AllowsTrap | Fault::MissesTrap);
    assert_eq!(bad_moves, trapped.moves().into_iter().filter(|_| is_trap).collect(), "{context}");

    let (has_line, has_send) = (!drawing.lines.is_empty(), !drawing.sends.is_empty());
    let shows_the_reason = match fault {
        Fault::AllowsWinNow | Fault::AllowsWin => has_line && replied.forces_win(-1, 0),
        Fault::AllowsFork => drawing.lines.len() > 1 && replied.has_fork(-1),
        Fault::MissesWinNow | Fault::MissesBoard | Fault::MissesBlock => has_line,
        Fault::GivesBoard | Fault::AllowsWinByBoard | Fault::AllowsThreat => has_line && has_send,
        Fault::MakesLine | Fault::MissesWin | Fault::AllowsDeepWin | Fault::Deeper => true,
        _ => has_send,
    };
    assert!(shows_the_reason, "{context}");
}

#[test]
fn in_a_review_each_fault_is_the_first_that_is_true_and_its_drawing_shows_it() {
    use Variant::*;
    let (mut bot, mut seen) = (Bot::new(3), BTreeSet::new());
    let missed_win = game("moves=a1-a2-b1-b2-c2-c1");
    let mut reviewed = vec![missed_win];
    for (variant, games) in
        [(Classic, 80), (Misere, 40), (Vanishing, 8), (FiveByFive, 5), (Ultimate, 14)]
    {
        reviewed.extend((0..games).map(|_| played_game(variant, &mut bot)));
    }
    for game in reviewed {
        for moment in &bot.review(&game).moments {
            let Some(mistake) = &moment.mistake else { continue };
            check_fault(&game.at(moment.index), mistake);
            check_drawing(&game, moment);
            assert_ne!((moment.remark, mistake.fault), (Remark::Slip, Fault::Deeper));
            seen.insert(mistake.fault);
        }
    }
    seen.retain(|fault| *fault <= Fault::MissesWin);
    assert_eq!(seen.len(), 9, "{seen:?}");
}

/// Reviews give some faults too seldom, so here any two moves and any reply are compared.
#[test]
fn between_any_two_moves_the_fault_in_sight_is_the_first_that_is_true() {
    let (mut rng, mut seen) = (Rng::with_seed(1), BTreeSet::new());
    for _ in 0..3000 {
        let before = random_game(Variant::Ultimate, rng.usize(10..45), &mut rng);
        let mut line_of = |plies| {
            let mut game = before.clone();
            for _ in 0..plies {
                game.play(rng.choice(legal_moves(game.position()))?).unwrap();
            }
            let line = game.played()[before.cursor()..].to_vec();
            (!game.is_over()).then_some((Continuation::new(Verdict::Estimate(0), line)?, game))
        };
        let (Some((played, game)), Some((better, _))) = (line_of(2), line_of(1)) else { continue };
        let fault = Fault::of(before.position(), &played, &better);
        let mistake = Mistake { played, better, fault };
        check_fault(&before, &mistake);
        let (index, remark) = (before.cursor(), Remark::Mistake);
        check_drawing(&game, &Moment { index, remark, mistake: Some(mistake) });
        seen.insert(fault);
    }
    assert_eq!(seen.len(), IN_SIGHT.len() + 1, "{seen:?}");
}
