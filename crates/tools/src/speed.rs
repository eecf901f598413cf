//! The speed of the rules through their public API, beside that of `ai-ultimate-tictactoe`.

use std::hint::black_box;
use std::time::Instant;

use ai_ultimate_tictactoe as peer;
use fastrand::Rng;
use noughts::{Mark, Position, Square, Variant};

const ROUNDS: usize = 9;
const GAMES: usize = 200_000;

pub(crate) fn measure() {
    let (ours, theirs) = (Position::new(Variant::Ultimate, Mark::X), peer::Position::start());
    assert_eq!([walk(&ours, 7), walk_peer(theirs, 7)], [33_782_544; 2]);

    println!("Millions a second, as the median of {ROUNDS} rounds");
    println!("{:<32}{:>10}{:>10}{:>8}", "", "noughts", "peer", "ratio");
    compare("ultimate, sequences of 7", || walk(&ours, 7), || walk_peer(theirs, 7));
    compare(
        "ultimate, moves of random games",
        || play_out(ours, draw),
        || play_out_peer(theirs, draw_peer),
    );
    compare(
        "the same, with a new Vec a move",
        || play_out(ours, |it, rng| rng.choice(Vec::from_iter(it.legal_moves()))),
        || play_out_peer(theirs, |it, rng| rng.choice(Vec::from_iter(it.legal_moves().iter()))),
    );
    let others = [
        (Variant::Classic, 8),
        (Variant::Misere, 8),
        (Variant::FiveByFive, 5),
        (Variant::Vanishing, 11),
    ];
    for (variant, depth) in others {
        let (name, start) = (<&str>::from(variant), Position::new(variant, Mark::X));
        let [walked, played] = rates([&|| walk(&start, depth), &|| play_out(start, draw)]);
        println!("{:<32}{walked:>10.1}", format!("{name}, sequences of {depth}"));
        println!("{:<32}{played:>10.1}", format!("{name}, moves of random games"));
    }
}

fn compare(name: &str, ours: impl Fn() -> u64, theirs: impl Fn() -> u64) {
    let [ours, theirs] = rates([&ours, &theirs]);
    println!("{name:<32}{ours:>10.1}{theirs:>10.1}{:>8.2}", ours / theirs);
}

/// Each job's count in millions a second. They take turns, so that a busy machine slows both.
fn rates(jobs: [&dyn Fn() -> u64; 2]) -> [f64; 2] {
    let rate = |job: &dyn Fn() -> u64| {
        let start = Instant::now();
        job() as f64 / start.elapsed().as_secs_f64() / 1e6
    };
    let rounds = [(); ROUNDS].map(|()| jobs.map(rate));
    [0, 1].map(|job| {
        let mut rates = rounds.map(|round| round[job]);
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    })
}

/// Counts the sequences of `depth` moves. `black_box` makes the compiler play the last move too.
fn walk(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        black_box(position);
        return 1;
    }
    let below = |square| walk(&position.play(square).expect("it is legal"), depth - 1);
    position.legal_moves().map(below).sum()
}

fn walk_peer(position: peer::Position, depth: u8) -> u64 {
    if depth == 0 {
        black_box(&position);
        return 1;
    }
    let below = |square| walk_peer(position.play(square).expect("it is legal"), depth - 1);
    position.legal_moves().iter().map(below).sum()
}

fn draw(position: &Position, rng: &mut Rng) -> Option<Square> {
    rng.choice(position.legal_moves())
}

fn draw_peer(position: &peer::Position, rng: &mut Rng) -> Option<peer::Move> {
    rng.choice(position.legal_moves().iter())
}

/// Plays random games to their ends, and counts the moves.
fn play_out(start: Position, draw: impl Fn(&Position, &mut Rng) -> Option<Square>) -> u64 {
    count_moves(start, |position, rng| position.play(draw(position, rng)?).ok())
}

fn play_out_peer(
    start: peer::Position,
    draw: impl Fn(&peer::Position, &mut Rng) -> Option<peer::Move>,
) -> u64 {
    count_moves(start, |position, rng| position.play(draw(position, rng)?).ok())
}

fn count_moves<P: Copy>(start: P, next: impl Fn(&P, &mut Rng) -> Option<P>) -> u64 {
    let (mut rng, mut moves) = (Rng::with_seed(1), 0);
    for _ in 0..GAMES {
        let mut position = black_box(start);
        while let Some(after) = next(&position, &mut rng) {
            (position, moves) = (after, moves + 1);
        }
        black_box(position);
    }
    moves
}
