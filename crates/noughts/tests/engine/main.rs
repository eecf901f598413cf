//! The levels, the Ladder and the solvers, through the library's public interface.

mod five;
mod ladder;
mod requests;
mod top;
mod typed;
mod vanishing;

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use noughts::quick::{choose, shallow_search, solve};
use noughts::{
    Analysis, ByMark, Engine, Game, Level, Mark, Outcome, Position, Rung, Square, Strength,
    Variant, Verdict,
};
use noughts_coach::Bot;
use noughts_testing::{every_position, game, legal_moves, random_game, square};
use strum::VariantArray;

/// What `choose` returns for each value of its roll.
fn every_draw(level: impl Into<Strength>, position: &Position) -> Vec<Square> {
    let level = level.into();
    let mut count = 0;
    choose(level, position, |candidates| {
        count = candidates;
        0
    });
    (0..count).map(|roll| choose(level, position, |_| roll).unwrap()).collect()
}

fn winning_moves(position: &Position) -> Vec<Square> {
    position.winning_moves().collect()
}

fn beginner(position: &Position) -> Vec<Square> {
    Some(winning_moves(position)).filter(|wins| !wins.is_empty()).unwrap_or(legal_moves(position))
}

/// A fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Chance(u128, u128);

impl Chance {
    fn reduced(top: u128, bottom: u128) -> Self {
        let (mut divisor, mut rest) = (bottom, top);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self(top / divisor, bottom / divisor)
    }
}

/// A player, as its equally likely moves.
type Policy<'a> = &'a dyn Fn(&Position) -> Vec<Square>;

fn chance_of(outcome: Outcome, variant: Variant, x_and_o: [Policy; 2]) -> Chance {
    fn walk(
        position: &Position,
        wanted: Outcome,
        players: [Policy; 2],
        known: &mut HashMap<[u32; 2], Chance>,
    ) -> Chance {
        let key = Mark::BOTH.map(|mark| position.deciding_grid().bits(mark));
        if let Some(outcome) = position.outcome() {
            return Chance((outcome == wanted).into(), 1);
        } else if let Some(&chance) = known.get(&key) {
            return chance;
        }
        let moves = players[position.turn() as usize](position);
        let sum = moves.iter().fold(Chance(0, 1), |sum, &square| {
            let next = walk(&position.play(square).unwrap(), wanted, players, known);
            Chance::reduced(sum.0 * next.1 + next.0 * sum.1, sum.1 * next.1)
        });
        *known.entry(key).or_insert(Chance::reduced(sum.0, sum.1 * moves.len() as u128))
    }
    walk(&Position::new(variant, Mark::X), outcome, x_and_o, &mut HashMap::new())
}

fn level(level: impl Into<Strength> + Copy) -> impl Fn(&Position) -> Vec<Square> {
    move |position| every_draw(level, position)
}

#[test]
fn the_solver_agrees_with_openspiel_whoever_starts() {
    let tables = [
        (Variant::Classic, include_str!("../reference/classic-values.tsv")),
        (Variant::Misere, include_str!("../reference/misere-values.tsv")),
    ];
    for ((variant, table), first) in tables.into_iter().flat_map(|t| Mark::BOTH.map(|m| (t, m))) {
        let positions = every_position(variant, first);
        assert_eq!((positions.len(), table.lines().skip(1).count()), (5478, 5478));
        for row in table.lines().skip(1) {
            let position = &positions[&row[..9]];
            let outcomes = solve(position).map(|analysis| analysis.outcomes).unwrap_or_default();
            let lean = |square| outcomes.iter().find(|it| it.0 == square).map(|it| it.1.lean());
            let best = solve(position).map(|analysis| analysis.verdict.lean());
            let value = match position.outcome() {
                Some(Outcome::Draw) => 0,
                Some(Outcome::Win(winner)) => {
                    if winner == first {
                        1
                    } else {
                        -1
                    }
                }
                None => best.unwrap() / if position.turn() == first { 100 } else { -100 },
            };
            let optimal = legal_moves(position).into_iter().filter(|&square| lean(square) == best);
            let optimal: String = optimal.map(|square| square.index(3).to_string()).collect();
            assert_eq!(format!("{}\t{value}\t{optimal}", &row[..9]), row);
        }
    }
}

#[test]
fn expert_never_loses_whichever_tie_it_picks() {
    fn assert_safe(position: &Position, expert: Mark) {
        assert_ne!(position.outcome(), Some(Outcome::Win(expert.other())), "{position:?}");
        let level = if position.turn() == expert { Level::Expert } else { Level::Random };
        for square in every_draw(level, position) {
            assert_safe(&position.play(square).unwrap(), expert);
        }
    }
    for variant in [Variant::Classic, Variant::Misere] {
        for (first, expert) in Mark::BOTH.into_iter().flat_map(|m| [(m, Mark::X), (m, Mark::O)]) {
            assert_safe(&Position::new(variant, first), expert);
        }
    }
}

#[test]
fn every_level_above_random_takes_an_immediate_win() {
    for position in every_position(Variant::Classic, Mark::X).values() {
        let wins = winning_moves(position);
        for level in
            [Level::Easy, Level::Medium, Level::Expert].into_iter().filter(|_| !wins.is_empty())
        {
            assert!(every_draw(level, position).iter().all(|square| wins.contains(square)));
        }
    }
    assert_eq!(every_draw(Level::Expert, game("moves=c3-b2-b3-a3-b1").position()), [square("c1")]);
}

#[test]
fn expert_varies_its_opening() {
    let openings = every_draw(Level::Expert, game("").position());
    assert_eq!(openings, ["a1", "c1", "a3", "c3"].map(square));
}

#[test]
fn expert_beats_random_play_as_often_as_any_perfect_player_can() {
    let (expert, random) = (&level(Level::Expert), &level(Level::Random));
    let first = |variant| chance_of(Outcome::Win(Mark::X), variant, [expert, random]);
    let second = |variant| chance_of(Outcome::Win(Mark::O), variant, [random, expert]);
    assert_eq!(
        [first(Variant::Classic), second(Variant::Classic)],
        [Chance(191, 192), Chance(866, 945)]
    );
    assert_eq!(
        [first(Variant::Misere), second(Variant::Misere)],
        [Chance(29, 48), Chance(944, 945)]
    );
}

#[test]
fn random_against_random_has_the_known_odds() {
    let random = &level(Level::Random);
    let odds = [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
        .map(|outcome| chance_of(outcome, Variant::Classic, [random, random]));
    assert_eq!(odds, [Chance(737, 1260), Chance(121, 420), Chance(8, 63)]);
}

#[test]
fn a_beginner_wins_less_at_each_level() {
    let percentages: Vec<_> = Level::VARIANTS[..4]
        .iter()
        .copied()
        .map(|each| chance_of(Outcome::Win(Mark::X), Variant::Classic, [&beginner, &level(each)]))
        .map(|Chance(top, bottom)| format!("{:.1}", 100.0 * top as f64 / bottom as f64))
        .collect();
    assert_eq!(percentages, ["81.4", "57.4", "14.1", "0.0"]);
}

#[test]
fn random_lists_each_legal_move_once() {
    let mut rng = Rng::with_seed(1);
    for variant in Variant::VARIANTS.iter().copied().flat_map(|variant| [variant; 20]) {
        let game = random_game(variant, rng.usize(..40), &mut rng);
        assert_eq!(every_draw(Level::Random, game.position()), legal_moves(game.position()));
    }
}

/// Takes a line when it can, else blocks one, else plays anywhere. In Ultimate, lines of small
/// boards.
fn blocker(position: &Position, rng: &mut Rng) -> Square {
    let gaps = |mark| {
        let gaps = position.threats(mark).into_iter().map(|threat| threat.gap);
        gaps.filter(|&gap| position.check(gap).is_ok()).collect()
    };
    let turn = position.turn();
    let options = [winning_moves(position), gaps(turn), gaps(turn.other()), legal_moves(position)];
    rng.choice(options.into_iter().find(|moves| !moves.is_empty()).unwrap()).unwrap()
}

/// Wins, draws and losses for `players[0]`, who starts every other game. `None` is the blocker.
fn play_match(variant: Variant, players: [Option<Level>; 2], games: usize) -> [usize; 3] {
    let (mut bot, mut tally) = (Bot::new(7), [0; 3]);
    for first in Mark::BOTH.into_iter().cycle().take(games) {
        let mut game = Game::new(variant, first);
        while !game.is_over() {
            let position = game.position();
            let chosen = match players[position.turn() as usize] {
                None => blocker(position, &mut bot.rng),
                Some(level) => bot.choose(&game, level.into()),
            };
            game.play(chosen).unwrap();
        }
        tally[match game.position().outcome() {
            Some(Outcome::Win(winner)) => 2 * winner as usize,
            _ => 1,
        }] += 1;
    }
    println!("{variant:?} {players:?}: {tally:?}");
    tally
}

#[test]
fn in_the_larger_games_each_level_outplays_the_one_below() {
    let ladder = [
        (Level::Easy, Level::Random, 1000),
        (Level::Medium, Level::Easy, 1000),
        (Level::Expert, Level::Medium, 40),
    ];
    for variant in [Variant::FiveByFive, Variant::Ultimate] {
        for (upper, lower, games) in ladder {
            let [wins, draws, _] = play_match(variant, [Some(upper), Some(lower)], games);
            assert!(100 * wins + 50 * draws >= 70 * games, "{variant:?} {upper:?}");
        }
    }
}

#[test]
fn in_the_larger_games_winning_and_blocking_usually_beats_easy() {
    for variant in [Variant::FiveByFive, Variant::Ultimate] {
        let [wins, ..] = play_match(variant, [None, Some(Level::Easy)], 1000);
        assert!(wins > 500, "{variant:?}");
    }
}

#[test]
fn the_fallback_wins_and_blocks() {
    let best = |moves| shallow_search(game(&format!("game=5x5&moves={moves}")).position()).unwrap();
    let win = Analysis::of_move(square("d1"), Verdict::Win(1));
    assert_eq!(best("a1-a5-b1-b5-c1-c5"), win);
    assert_eq!(best("a1-a5-b1-e3-c1").best, square("d1"));
    assert_eq!(shallow_search(game("moves=a1-a2-b1-b2-c1").position()), None);
}

#[test]
fn from_medium_up_a_lost_player_still_blocks() {
    let (mut bot, top) = (Bot::new(1), Strength::from(Rung::HIGHEST));
    for (fields, blocks) in
        [("game=5x5&moves=b3-a1-c3-e5-d3", ["a3", "e3"]), ("moves=a1-b2-c3-c1-a3", ["a2", "b3"])]
    {
        for strength in
            [[Level::Medium.into(), Level::Expert.into(), Rung::LOWEST.moved(3).into(), top]; 20]
                .concat()
        {
            assert!(
                blocks.map(square).contains(&bot.choose(&game(fields), strength)),
                "{fields} {strength:?}"
            );
        }
    }
}

#[test]
fn expert_varies_its_games_against_one_line_of_play() {
    let mut bot = Bot::new(1);
    let mut opening = |_| {
        let mut game = game("game=ultimate&moves=b1");
        while game.cursor() < 8 {
            game.play(bot.choose(&game, Level::Expert.into())).unwrap();
            game.play(legal_moves(game.position())[0]).unwrap();
        }
        noughts::notation::write_moves(game.moves())
    };
    assert!((0..20).map(&mut opening).collect::<BTreeSet<_>>().len() >= 10);
}
