//! The book of puzzles, and which one comes next.
//!
//! A line of the book is a game, `win` or `hold`, a grade, and the moves that lead to the puzzle.
//! A move is one character: its place among the legal moves, counted from `!`. That takes half the
//! download that cell names would. A puzzle's number is its line's, so lines are only ever added.

use fastrand::Rng;

use super::{Day, Exercise, Goal};
use crate::game::Game;
use crate::rules::{Mark, Variant};

pub(crate) type PuzzleNumber = u16;

const FIRST_MOVE: u8 = b'!';
/// The daily puzzles come from so many lines, so that a longer book changes no day's puzzle.
const DAILY_LINES: usize = 1000;
const DAILY_GRADES: [u8; 2] = [2, 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) variant: Variant,
    pub(crate) goal: Goal,
    /// How many moves ahead the player must look.
    pub(crate) grade: u8,
    moves: String,
}

impl Puzzle {
    fn read(line: &str) -> Option<Self> {
        let [variant, kind, grade, moves] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let grade = grade.parse().ok()?;
        let goal = match kind {
            "win" => Goal::Win(grade),
            "hold" => Goal::Hold,
            _ => return None,
        };
        Some(Self { variant: variant.parse().ok()?, goal, grade, moves: moves.to_owned() })
    }

    #[cfg(feature = "tools")]
    pub(crate) fn write(Exercise { game, goal }: &Exercise, grade: u8) -> String {
        let place = |(index, &square)| {
            game.at(index).position().legal_moves().take_while(|&it| it != square).count()
        };
        let moves: String = game
            .played()
            .iter()
            .enumerate()
            .map(|it| char::from(FIRST_MOVE + place(it) as u8))
            .collect();
        let kind = if *goal == Goal::Hold { "hold" } else { "win" };
        format!("{} {kind} {grade} {moves}", <&str>::from(game.variant()))
    }

    /// `None` if its moves are not those of an unfinished game.
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        let mut game = Game::new(self.variant, Mark::BOTH[self.moves.len() % 2]);
        for code in self.moves.bytes() {
            let square = game.position().legal_moves().nth(code.checked_sub(FIRST_MOVE)?.into())?;
            game.play(square).ok()?;
        }
        (!game.is_over()).then_some(Exercise { game, goal: self.goal })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Book(Vec<Puzzle>);

impl Book {
    /// `None` for any text that is not a whole book, such as a Wi-Fi network's login page.
    pub(crate) fn read(text: &str) -> Option<Self> {
        text.lines()
            .map(Puzzle::read)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
            .map(Self)
    }

    pub(crate) fn puzzles(&self) -> impl Iterator<Item = (PuzzleNumber, &Puzzle)> + Clone {
        (1..).zip(&self.0)
    }

    pub(crate) fn get(&self, number: PuzzleNumber) -> Option<&Puzzle> {
        self.0.get(usize::from(number).checked_sub(1)?)
    }

    pub(crate) fn daily(&self, Day(day): Day) -> Option<PuzzleNumber> {
        let mut pool =
            self.puzzles().take(DAILY_LINES).filter(|(_, it)| DAILY_GRADES.contains(&it.grade));
        let (number, _) = pool.nth((day as usize).checked_rem(pool.clone().count())?)?;
        Some(number)
    }

    /// One of the `wanted` puzzles that are nearest to the player's skill, unsolved if possible.
    pub(crate) fn next(
        &self,
        skill: Skill,
        wanted: impl Fn(PuzzleNumber, &Puzzle) -> bool,
        is_solved: impl Fn(PuzzleNumber) -> bool,
        rng: &mut Rng,
    ) -> Option<PuzzleNumber> {
        let puzzles = self.puzzles().filter(|&(number, puzzle)| wanted(number, puzzle));
        let best = puzzles.min_by_key(|&(number, it)| {
            (is_solved(number), it.grade.abs_diff(skill.grade()), rng.u32(..))
        });
        best.map(|(number, _)| number)
    }
}

/// How a player is doing at puzzles, in thirds of a grade above the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Skill(pub(crate) u8);

impl Skill {
    const HIGHEST: Self = Self(17);

    fn grade(self) -> u8 {
        1 + self.0 / 3
    }

    /// After a puzzle that was solved with no miss and no hint.
    pub(crate) fn raised(self) -> Self {
        Self(self.0.saturating_add(1)).min(Self::HIGHEST)
    }

    /// It falls twice as fast as it rises, so that two puzzles in three go well.
    pub(crate) fn lowered(self) -> Self {
        Self(self.0.saturating_sub(2))
    }
}
