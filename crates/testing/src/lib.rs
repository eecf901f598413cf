//! Positions and games for the tests of every crate.

mod naive;

use std::collections::BTreeMap;

use fastrand::Rng;
use noughts::notation::Fields;
use noughts::{Game, Mark, Position, Square, Variant};

pub use naive::{NaiveBoard, TRIPLES, has_triple};

/// A slow loss to Expert.
pub const LOST: &str = "game=ultimate&computer=o&level=expert&moves=f6-g9-a8-a5-c4-i1-i2-i5-h4-e1-d1-c2-i6-g7-a1-b2-e4-e3-e8-d6-b9-f8-h6-f9-h8-d5-c5-g5-c6-h7-f1-g3-a9-b7-d3-c7-i3-i7-h3-f7-g2-a7";

/// `usual`, or under `scripts/test full` the wider `full`, such as a larger number of seeds.
pub fn breadth<T>(usual: T, full: T) -> T {
    if std::env::var_os("NOUGHTS_FULL_TESTS").is_some() { full } else { usual }
}

pub fn square(text: &str) -> Square {
    Square::parse(text).unwrap()
}

/// The game that `fields` describe, as in a link.
pub fn game(fields: &str) -> Game {
    Fields(fields).game().unwrap()
}

pub fn legal_moves(position: &Position) -> Vec<Square> {
    position.legal_moves().collect()
}

/// Up to `length` random moves.
pub fn random_game(variant: Variant, length: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant, rng.choice(Mark::BOTH).unwrap());
    while game.cursor() < length && !game.is_over() {
        game.play(rng.choice(legal_moves(game.position())).unwrap()).unwrap();
    }
    game
}

/// Every position of a 3x3 game, keyed by its cells with `x` for whoever went first.
pub fn every_position(variant: Variant, first: Mark) -> BTreeMap<String, Position> {
    every_game(variant, first).map(|game| (cells_of(&game), *game.position())).collect()
}

/// One way to reach each position of a 3x3 game.
pub fn every_game(variant: Variant, first: Mark) -> impl Iterator<Item = Game> {
    let mut found = BTreeMap::new();
    let mut pending = vec![Game::new(variant, first)];
    while let Some(game) = pending.pop() {
        if found.insert(cells_of(&game), game.clone()).is_none() {
            pending.extend(game.position().legal_moves().map(|square| game.followed_by(&[square])));
        }
    }
    found.into_values()
}

pub fn cells_of(game: &Game) -> String {
    let letter = |mark| if mark == game.first() { 'x' } else { 'o' };
    game.position()
        .squares()
        .map(|square| game.position().mark_at(square).map_or('.', letter))
        .collect()
}

/// `text` with a few characters dropped, changed, added or cut off.
pub fn mutated(text: &str, rng: &mut Rng) -> String {
    let likely: Vec<char> = "&=-%#., \n\r\u{0}019abcexo٣é🙂\u{202e}".chars().collect();
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=characters.len());
        let new = if rng.u8(..5) == 0 { rng.char(..) } else { *rng.choice(&likely).unwrap() };
        match rng.u8(..7) {
            0 => characters.truncate(at),
            1 | 2 if at < characters.len() => _ = characters.remove(at),
            3 | 4 if at < characters.len() => characters[at] = new,
            _ => characters.insert(at, new),
        }
    }
    characters.into_iter().collect()
}
