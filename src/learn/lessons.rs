//! The lessons, as `assets/lessons.txt` has them: in the order in which they are taught.
//!
//! A lesson's line has its name, its game, its idea, and a right move in its first step.
//! Each step follows on an indented line, with a goal, a number and the moves that lead to it.

use noughts::notation::play_moves;
use noughts::{Game, Mark, Square, Variant};
use noughts_coach::{Exercise, Fault, Goal};

/// The name of the lesson that teaches how to avoid a fault.
pub(crate) fn lesson_for(variant: Variant, fault: Fault) -> &'static str {
    use Fault::*;
    match (variant, fault) {
        (Variant::Ultimate, MissesWinNow) => "three-boards",
        (Variant::Ultimate, AllowsWinNow | AllowsWin | AllowsDeepWin) => "save-game",
        (Variant::Ultimate, MissesWin) => "steering",
        (Variant::Ultimate, MissesBoard) => "take-board",
        (Variant::Ultimate, GivesFreeMove | AllowsWinByFreeMove) => "no-free-move",
        (Variant::Ultimate, AllowsTrap | MissesTrap) => "no-safe-send",
        (Variant::Ultimate, SendsToCentre | Deeper) => "key-board",
        (Variant::Ultimate, _) => "safe-send",
        (_, MissesWinNow | MakesLine) => first_lesson(variant),
        (Variant::Classic, AllowsWinNow) => "block",
        (Variant::Classic, AllowsFork) => "stop-fork",
        (Variant::Classic, MissesWin) => "fork",
        (Variant::Classic, _) => "opening",
        (Variant::Misere, MissesWin) => "no-safe-cell",
        (Variant::Misere, _) => "spare-cell",
        (Variant::FiveByFive, AllowsWinNow) => "block-four",
        (Variant::FiveByFive, MissesWin) => "forcing",
        (Variant::FiveByFive, _) => "stop-early",
        (Variant::Vanishing, AllowsWinNow) => "late-block",
        (Variant::Vanishing, _) => "freed-cell",
    }
}

/// The name of the lesson that a newcomer to a game is offered. Play needs it before the lessons
/// have been downloaded.
pub(crate) fn first_lesson(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "win",
        Variant::Misere => "misere",
        Variant::FiveByFive => "four",
        Variant::Ultimate => "sending",
        Variant::Vanishing => "vanishing",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// Its id in links and saves, and the key of its messages.
    pub(crate) name: String,
    pub(crate) variant: Variant,
    /// The idea of the puzzles that practise this lesson.
    pub(crate) idea: String,
    /// A right move in the first step, from which the idea is drawn.
    pub(crate) cue: Square,
    /// The lesson's exercises, of which there is at least one.
    pub(crate) steps: Vec<Exercise>,
}

/// Parses the lessons. `None` if any line is malformed, or a lesson has no steps.
pub(super) fn read_lessons(text: &str) -> Option<Vec<Lesson>> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["", "", goal, number, moves] => {
                let lesson = lessons.last_mut()?;
                let first = Mark::BOTH[moves.split('-').count() % 2];
                let game = play_moves(Game::new(lesson.variant, first), moves).ok()?;
                lesson.steps.push(Exercise { game, goal: Goal::read(goal, number.parse().ok()?)? });
            }
            [name, variant, idea, cue] => lessons.push(Lesson {
                name: name.to_owned(),
                variant: variant.parse().ok()?,
                idea: idea.to_owned(),
                cue: Square::parse(cue)?,
                steps: Vec::new(),
            }),
            _ => return None,
        }
    }
    (!lessons.is_empty() && lessons.iter().all(|it| !it.steps.is_empty())).then_some(lessons)
}
