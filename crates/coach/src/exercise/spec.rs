//! One line of the book: a game, a goal, a number, and the moves that lead to the puzzle.
//!
//! A move is one character: its index among the legal moves, counted from `!`. That takes half the
//! download that cell names would.

use noughts::{Game, Mark, Variant};

use super::{Exercise, Goal};

const FIRST_MOVE: u8 = b'!';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub variant: Variant,
    pub goal: Goal,
    /// How many moves ahead the player must look. For a send, it is the board's index instead.
    pub grade: u8,
    moves: String,
}

impl PuzzleSpec {
    pub fn read(line: &str) -> Option<Self> {
        let [variant, goal, grade, moves] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (variant, grade) = (variant.parse().ok()?, grade.parse().ok()?);
        Some(Self { variant, goal: Goal::read(goal, grade)?, grade, moves: moves.to_owned() })
    }

    /// Writes a puzzle's line of the book. `goal` is the goal's keyword there, such as `win`.
    pub fn write(game: &Game, goal: &str, grade: u8) -> String {
        let code = |(index, &square)| {
            let place =
                game.at(index).position().legal_moves().take_while(|&it| it != square).count();
            char::from(FIRST_MOVE + place as u8)
        };
        let moves: String = game.played().iter().enumerate().map(code).collect();
        format!("{} {goal} {grade} {moves}", <&str>::from(game.variant()))
    }

    /// The puzzle as an exercise, with X to move. `None` unless its moves give an unfinished game.
    pub fn exercise(&self) -> Option<Exercise> {
        let mut game = Game::new(self.variant, Mark::BOTH[self.moves.len() % 2]);
        for code in self.moves.bytes() {
            // `nth` would bring a table of 5 kB into the page.
            let mut moves = game.position().legal_moves().zip(FIRST_MOVE..);
            let (square, _) = moves.find(|it| it.1 == code)?;
            game.play(square).ok()?;
        }
        (!game.is_over()).then_some(Exercise { game, goal: self.goal })
    }
}
