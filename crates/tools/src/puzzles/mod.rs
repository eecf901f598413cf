//! Mining puzzles, naming their ideas and rating them. `docs/engine.md` gives the method.

mod endings;
mod ideas;
mod middle_games;
mod ratings;
mod small_ideas;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::{fs, io};

use noughts::notation::write_moves;
use noughts::{Game, Square, Variant};
use noughts_coach::{
    BoardGoal, Bot, Exercise, ExerciseRun, Goal, Phase, PuzzleSpec, canonical_key,
};

use super::for_each_seed;
use ideas::idea_of;

const GAMES_PER_ROUND: usize = 400;
/// The miner gives up on a kind that is still lacking after so many rounds.
const ROUNDS: usize = 60;

/// A kind of puzzle that the book has a quota for: a game, a goal, and a grade or an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Ending { variant: Variant, goal: &'static str, grade: u8 },
    MiddleGame { goal: &'static str, idea: &'static str },
}

/// A puzzle that a game has yielded.
struct Candidate {
    kind: Kind,
    game: Game,
    grade: u8,
}

/// Which kinds the book still lacks, and which positions it has.
struct Inventory {
    lacking: HashMap<Kind, usize>,
    seen: HashSet<(Variant, Vec<u8>)>,
}

impl Inventory {
    fn wants(&self, kind: Kind, game: &Game) -> bool {
        self.lacking.get(&kind).is_some_and(|&count| count > 0)
            && !self.seen.contains(&canonical_key(game.position()))
    }

    fn add(&mut self, kind: Kind, game: &Game) {
        self.lacking.entry(kind).and_modify(|count| *count = count.saturating_sub(1));
        self.seen.insert(canonical_key(game.position()));
    }
}

impl Kind {
    fn goal(self) -> &'static str {
        let (Self::Ending { goal, .. } | Self::MiddleGame { goal, .. }) = self;
        goal
    }

    /// The game whose endings it is mined from. `None` stands for Ultimate's middle game.
    fn miner(self) -> Option<Variant> {
        if let Self::Ending { variant, .. } = self { Some(variant) } else { None }
    }
}

/// Adds to the book at `path` until it has all that is wanted. Its lines stay, as links name them.
pub(super) fn top_up(path: &Path) -> io::Result<()> {
    let mut text = fs::read_to_string(path).unwrap_or_default();
    let lacking = endings::wanted().chain(middle_games::wanted()).collect();
    let mut inventory = Inventory { lacking, seen: HashSet::new() };
    let bot = &mut Bot::new(0);
    for (Exercise { game, goal }, grade) in read_book(&text)? {
        let kind = match goal {
            Goal::Board(goal) => middle_games::kind_of(&game, goal, bot),
            _ => endings::kind_of(game.variant(), goal, grade),
        };
        inventory.add(kind, &game);
    }
    for miner in endings::GAMES.map(Some).into_iter().chain([None]) {
        text.extend(mine(miner, &mut inventory));
        fs::write(path, &text)?;
        println!("{miner:?}: {} lines so far", text.lines().count());
    }
    inventory.lacking.retain(|_, count| *count > 0);
    println!("Not found: {:?}", inventory.lacking);
    text.extend(small_ideas::top_up(&read_book(&text)?, &mut inventory.seen));
    fs::write(path, text)
}

/// Writes a line for each puzzle of the book: its idea, its rating and its answer.
pub(super) fn annotate(book: &Path, notes: &Path) -> io::Result<()> {
    let exercises = read_book(&fs::read_to_string(book)?)?;
    let lines = for_each_seed(exercises.len(), |bot, index| {
        let (exercise, grade) = &exercises[index];
        let answer = answer_to(exercise, bot);
        let idea = idea_of(&exercise.game, exercise.goal, &answer);
        format!("{idea} {} {}\n", ratings::rate(exercise, *grade, bot), write_moves(&answer))
    });
    fs::write(notes, lines.concat())
}

fn idea_of_exercise(exercise: &Exercise, bot: &mut Bot) -> &'static str {
    idea_of(&exercise.game, exercise.goal, &answer_to(exercise, bot))
}

/// The right moves and the replies that the page makes, up to the solution.
fn answer_to(exercise: &Exercise, bot: &mut Bot) -> Vec<Square> {
    let mut run = ExerciseRun::new(exercise.clone());
    loop {
        let (game, goal) = (&run.game, run.goal());
        match run.phase {
            Phase::Solved => return run.line().to_vec(),
            Phase::Missed(_) => panic!("the engine's own move has missed in {game:?}"),
            Phase::Replying(_) => run.reply(),
            Phase::Judging => run.judge(&bot.ask(game, goal.query())),
            Phase::AwaitingMove => {
                let known = goal.known_answer(game.position());
                _ = run.play(known.unwrap_or_else(|| bot.ask(game, goal.query()).best));
            }
        }
    }
}

/// Each exercise with its grade.
fn read_book(text: &str) -> io::Result<Vec<(Exercise, u8)>> {
    let read = |line| PuzzleSpec::read(line).and_then(|it| Some((it.exercise()?, it.grade)));
    text.lines().map(read).collect::<Option<_>>().ok_or(io::Error::other("a puzzle is damaged"))
}

/// The new lines of one game's endings, or else of Ultimate's middle game. A game yields one at
/// most.
fn mine(miner: Option<Variant>, inventory: &mut Inventory) -> Vec<String> {
    // The seeds depend on the book's length, so that each top-up plays new games.
    let (mut lines, first_round) = (Vec::new(), ROUNDS * inventory.seen.len());
    for round in first_round..first_round + ROUNDS {
        if !inventory.lacking.iter().any(|(kind, &count)| kind.miner() == miner && count > 0) {
            break;
        }
        let candidates = for_each_seed(GAMES_PER_ROUND, |bot: &mut Bot, seed| {
            bot.reseed((round * GAMES_PER_ROUND + seed) as u64);
            match miner {
                Some(variant) => endings::find(variant, inventory, bot),
                None => middle_games::find(inventory, bot),
            }
        });
        for Candidate { kind, game, grade } in candidates.into_iter().flatten() {
            if inventory.wants(kind, &game) {
                inventory.add(kind, &game);
                lines.push(PuzzleSpec::write(&game, kind.goal(), grade) + "\n");
            }
        }
    }
    lines
}

/// The word and the number by which the book names a goal.
fn write_goal(goal: BoardGoal) -> (&'static str, u8) {
    match goal {
        BoardGoal::SendTo(board) => ("send", board.index() as u8),
        BoardGoal::Take(moves) => ("take", moves),
        BoardGoal::LineUp => ("line-up", 1),
        BoardGoal::Deny => ("deny", 1),
        BoardGoal::GiveNoBoard => ("no-board", 1),
        BoardGoal::SendSafely => ("safe-send", 1),
    }
}
