//! Mines wins and holds from games between the lower levels, which owe nothing to the network.

use noughts::{Analysis, ByMark, Game, Level, Mark, Position, Square, Strength, Variant, Verdict};
use noughts_coach::{Bot, Goal, Query, final_verdict, own_moves};

use super::{Candidate, Inventory, Kind};

/// Each first move must be proven within this, so that the page can judge any of them at once.
const PROOF: Query = Query::Proof { nodes: 60_000 };
/// With fewer marks, the tests' plain search takes too long to prove a draw in 5x5.
const FEWEST_MARKS_IN_A_HOLD: usize = 12;

pub(super) const GAMES: [Variant; 5] =
    [Variant::Classic, Variant::Misere, Variant::Vanishing, Variant::FiveByFive, Variant::Ultimate];

/// For each of [`GAMES`], how many puzzles of each grade are wanted: wins, and then holds. The
/// uneven counts are all that 24,000 games yield.
const WANTED: [[[usize; 6]; 2]; 5] = [
    [[30, 17, 0, 0, 0, 0], [25, 4, 2, 0, 0, 0]],
    [[15, 15, 3, 0, 0, 0], [10, 15, 15, 0, 0, 0]],
    [[20, 25, 20, 15, 15, 5], [15, 10, 10, 5, 0, 0]],
    [[60, 90, 90, 70, 50, 0], [50, 40, 30, 10, 0, 0]],
    [[60, 150, 160, 120, 80, 30], [10, 40, 40, 30, 0, 0]],
];

pub(super) fn wanted() -> impl Iterator<Item = (Kind, usize)> {
    GAMES.into_iter().zip(WANTED).flat_map(|(variant, counts)| {
        ["win", "hold"].into_iter().zip(counts).flat_map(move |(goal, counts)| {
            (1..).map(move |grade| Kind::Ending { variant, goal, grade }).zip(counts)
        })
    })
}

pub(super) fn kind_of(variant: Variant, goal: Goal, grade: u8) -> Kind {
    Kind::Ending { variant, goal: if goal == Goal::Hold { "hold" } else { "win" }, grade }
}

/// Plays a game, and gives its hardest puzzle that is still wanted.
pub(super) fn find(variant: Variant, inventory: &Inventory, bot: &mut Bot) -> Option<Candidate> {
    let mut candidates = Vec::new();
    for (game, analysis) in proven_ending(variant, bot) {
        if let Some((goal, grade)) = goal_at(&game, &analysis, bot)
            && let kind = kind_of(variant, goal, grade)
            && inventory.wants(kind, &game)
        {
            candidates.push(Candidate { kind, game, grade });
        }
    }
    candidates.into_iter().max_by_key(|it| it.grade)
}

/// Plays a game, and gives its last positions with their analyses, as far back as they are proven.
pub(super) fn proven_ending(variant: Variant, bot: &mut Bot) -> Vec<(Game, Analysis)> {
    let mut level =
        || Strength::from([Level::Easy, Level::Medium, Level::Medium][bot.rng.usize(..3)]);
    let sides = ByMark { x: level(), o: level() };
    let game = bot.play_out(Game::new(variant, Mark::X), sides);
    let positions = (1..game.cursor()).rev().map(|moves| analysed(game.at(moves), bot));
    positions.take_while(|(_, analysis)| analysis.verdict.is_proven()).collect()
}

pub(super) fn analysed(game: Game, bot: &mut Bot) -> (Game, Analysis) {
    let analysis = bot.ask(&game, PROOF);
    (game, analysis)
}

/// The goal and its grade, if the position has a point: one move meets it, and few come near.
pub(super) fn goal_at(game: &Game, analysis: &Analysis, bot: &mut Bot) -> Option<(Goal, u8)> {
    let others: Vec<_> = game.position().legal_moves().filter(|&it| it != analysis.best).collect();
    let fewest_others = match game.variant() {
        // Where all other moves make a line, a draw can be held only with two cells left.
        Variant::Misere if analysis.verdict == Verdict::Draw => 1,
        Variant::Classic | Variant::Misere | Variant::Vanishing => 2,
        Variant::FiveByFive | Variant::Ultimate => 4,
    };
    // The move limit of Vanishing is not on the board, so no puzzle may turn on it.
    let is_near_limit = game.position().vanishing().is_some_and(|board| board.moves_left() < 30);
    let is_too_open = (game.variant(), analysis.verdict) == (Variant::FiveByFive, Verdict::Draw)
        && game.cursor() < FEWEST_MARKS_IN_A_HOLD;
    let is_lost = matches!(analysis.verdict, Verdict::Loss(_));
    if others.len() < fewest_others || is_near_limit || is_too_open || is_lost {
        return None;
    }
    let mut verdicts = others.iter().map(|&square| verdict_of(game, square, bot));
    if let Verdict::Win(plies) = analysis.verdict {
        let mut slower_wins = 0;
        let is_second_best = |verdict| match verdict {
            Verdict::Win(other) => {
                slower_wins += 1;
                other > plies && 4 * slower_wins <= others.len()
            }
            verdict => verdict.is_proven(),
        };
        let grade = own_moves(plies);
        ((grade == 1 || is_quiet(game.position(), analysis.best)) && verdicts.all(is_second_best))
            .then_some((Goal::Win(grade), grade))
    } else {
        let length = |verdict| {
            if let Verdict::Loss(plies) = verdict { Some(own_moves(plies)) } else { None }
        };
        Some((
            Goal::Hold,
            verdicts.try_fold(0, |longest, verdict| Some(length(verdict)?.max(longest)))?,
        ))
    }
}

fn verdict_of(game: &Game, square: Square, bot: &mut Bot) -> Verdict {
    let after = game.followed_by(&[square]);
    final_verdict(after.position())
        .unwrap_or_else(|| bot.ask(&after, PROOF).verdict.for_previous_mover())
}

/// Whether a move is neither a capture nor a forced block.
fn is_quiet(position: &Position, square: Square) -> bool {
    let completes = |mark| position.threats(mark).iter().any(|threat| threat.gap == square);
    let is_forced = position.ultimate().is_none() && completes(position.turn().other());
    !completes(position.turn()) && !is_forced
}
