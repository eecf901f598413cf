use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::computer::{Analysis, Verdict, solve};
use crate::game::Game;
use crate::rules::{Line, Mark, Position, Variant};
use crate::testing::{every_position, game, random_game, square};

/// 3x3 written again from nothing, so that a reason is checked by code that the coach does not use.
/// Cells are 1 for the side to move, -1 for the other and 0 for empty.
#[derive(Clone, Copy)]
struct Plain([i8; 9]);

const TRIPLES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Plain {
    fn of(position: &Position) -> Self {
        let side = |mark| if mark == position.turn() { 1 } else { -1 };
        let cells = position.squares().map(|square| position.mark_at(square).map_or(0, side));
        Self(cells.collect::<Vec<_>>().try_into().unwrap())
    }

    fn with(mut self, cell: usize, side: i8) -> Self {
        self.0[cell] = side;
        self
    }

    fn empty(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&cell| self.0[cell] == 0)
    }

    fn summing_to(self, sum: i8) -> Vec<[usize; 3]> {
        TRIPLES
            .into_iter()
            .filter(|t| t.iter().map(|&cell| self.0[cell]).sum::<i8>() == sum)
            .collect()
    }

    fn winning_cells(self, side: i8) -> usize {
        self.empty().filter(|&cell| !self.with(cell, side).summing_to(3 * side).is_empty()).count()
    }

    fn has_fork(self, side: i8) -> bool {
        self.winning_cells(side) >= 2 && self.winning_cells(-side) == 0
    }

    /// Whether `side` can force a win within `plies`, with `mover` to move.
    fn forces_win(self, side: i8, mover: i8, plies: u8, variant: Variant) -> bool {
        if !self.summing_to(-3 * mover).is_empty() {
            return (mover == side) == (variant == Variant::Misere);
        }
        let wins = |cell| self.with(cell, mover).forces_win(side, -mover, plies - 1, variant);
        let goes_on = plies > 0 && self.empty().count() > 0;
        goes_on && if mover == side { self.empty().any(wins) } else { self.empty().all(wins) }
    }

    /// 1, 0 or -1 for `mover`.
    fn value(self, mover: i8, variant: Variant) -> i8 {
        let wins = |side| i8::from(self.forces_win(side, mover, 9, variant));
        wins(mover) - wins(-mover)
    }
}

fn triples(lines: &[Line]) -> Vec<[usize; 3]> {
    let ends = |line: &Line| [line.from, line.to].map(|end| usize::from(end.index(3)));
    let drawn = |t: &[usize; 3]| lines.iter().any(|line| ends(line) == [t[0], t[2]]);
    let triples: Vec<_> = TRIPLES.into_iter().filter(drawn).collect();
    assert_eq!(triples.len(), lines.len());
    triples
}

fn reason_holds(position: &Position, advice: &Advice) -> bool {
    let (variant, cell) = (position.variant(), usize::from(advice.square.index(3)));
    let before = Plain::of(position);
    let after = before.with(cell, 1);
    let lines = triples(&advice.lines);
    let wins_within = |side, plies| after.forces_win(side, -1, plies, variant);
    let is_drawn_fork =
        |board: Plain, side| board.has_fork(side) && lines == board.summing_to(2 * side);
    match advice.reason {
        Reason::Wins => !lines.is_empty() && lines == after.summing_to(3),
        Reason::Blocks => !lines.is_empty() && lines == before.with(cell, -1).summing_to(-3),
        Reason::Forks => is_drawn_fork(after, 1),
        Reason::StopsFork => {
            before.empty().any(|cell| is_drawn_fork(before.with(cell, -1), -1))
                && after.empty().all(|cell| !after.with(cell, -1).has_fork(-1))
        }
        Reason::ForcesWin(n) => {
            wins_within(1, 2 * n - 1) && !before.forces_win(1, 1, 2 * n - 2, variant)
        }
        Reason::KeepsDraw => before.value(1, variant) == 0 && after.value(-1, variant) == 0,
        Reason::Resists(n) => {
            before.forces_win(-1, 1, 2 * n, variant) && (n == 1 || !wins_within(-1, 2 * n - 3))
        }
        Reason::TakesBoard | Reason::GuardsBoard | Reason::LooksBest => false,
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    for (variant, kinds) in [(Variant::Classic, 7), (Variant::Misere, 3)] {
        let mut seen = HashSet::new();
        for (cells, position) in Mark::BOTH.into_iter().flat_map(|m| every_position(variant, m)) {
            let Some(analysis) = solve(&position) else { continue };
            let advice = advise(&position, analysis);
            let before = Plain::of(&position);
            let after = before.with(advice.square.index(3).into(), 1);
            assert_eq!(-after.value(-1, variant), before.value(1, variant), "{cells}");
            assert!(reason_holds(&position, &advice), "{cells}: {advice:?}");
            seen.insert(discriminant(&advice.reason));
        }
        assert_eq!(seen.len(), kinds, "{variant:?}");
    }
}

#[test]
fn the_larger_games_have_reasons_of_their_own() {
    let reason = |fields, best, verdict| {
        let advice = advise(game(fields).position(), Analysis { best: square(best), verdict });
        (advice.reason, advice.lines.len())
    };
    let guess = Verdict::Estimate(5);
    assert_eq!(reason("game=5x5&moves=b2-a5-c2-e5", "d2", Verdict::Win(3)), (Reason::Forks, 2));
    assert_eq!(reason("game=5x5&moves=b2-a5-c2", "d2", guess), (Reason::StopsFork, 2));
    assert_eq!(reason("game=5x5", "c3", guess), (Reason::LooksBest, 0));
    assert_eq!(reason("game=ultimate&moves=d4-b2-e4-e2", "f4", guess), (Reason::TakesBoard, 1));
    assert_eq!(reason("game=ultimate&moves=d4-b2-e4-e1-e2", "f4", guess), (Reason::GuardsBoard, 1));
}

#[test]
fn ultimate_shows_only_the_threats_in_play() {
    let gaps = |moves: &str| {
        let threats = pressing_threats(game(&format!("game=ultimate&moves={moves}")).position());
        threats.iter().map(|threat| (threat.mark, threat.gap)).collect::<Vec<_>>()
    };
    assert_eq!(gaps("d4-b2-e4"), []);
    assert_eq!(gaps("d4-b2-e4-e2"), [(Mark::X, square("f4"))]);
}

fn solved_review(game: &Game) -> Review {
    let mut review = Review::new(game.clone());
    while let Some(index) = review.pending() {
        review.judge(solve(game.at(index).position()).unwrap());
    }
    review
}

#[test]
fn review_marks_exactly_the_moves_that_lower_the_result() {
    let mut rng = Rng::with_seed(1);
    for variant in [[Variant::Classic, Variant::Misere]; 150].concat() {
        let game = random_game(variant, 9, &mut rng);
        let review = solved_review(&game);
        let value = |moves| Plain::of(game.at(moves).position()).value(1, variant);
        for index in 0..game.cursor() {
            let expected = match (value(index), -value(index + 1)) {
                (1, 0 | -1) => Some(Cost::Win),
                (0, -1) => Some(Cost::Draw),
                _ => None,
            };
            assert_eq!(review.mistake(index).map(|mistake| mistake.cost), expected);
        }
    }
}

#[test]
fn review_follows_who_stood_better() {
    let review = solved_review(&game("moves=b2-b1-a1-c3-a2-c2-a3"));
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [1]);
    let leans: Vec<_> = (0..=7).map(|moves| review.lean_for_x(moves)).collect();
    assert_eq!(leans, [0, 0, 100, 100, 100, 100, 100, 100]);
}

#[test]
fn a_fall_from_an_estimate_is_never_called_proven() {
    let mut review = Review::new(game("game=5x5&moves=a1-a5-b1-b5-c1-e3-d1"));
    review.judge(Analysis { best: square("d1"), verdict: Verdict::Win(1) });
    review.judge(Analysis { best: square("d1"), verdict: Verdict::Estimate(-4) });
    review.judge(Analysis { best: square("c3"), verdict: Verdict::Estimate(20) });
    let costs = [4, 5, 6].map(|index| review.mistake(index).map(|mistake| mistake.cost));
    assert_eq!(costs, [None, Some(Cost::Unproven), None]);
}
