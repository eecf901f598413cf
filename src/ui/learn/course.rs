//! One game's page: its lessons in order, and its puzzles by idea.

use noughts::Variant;
use yew::prelude::*;

use super::row::{Row, rating_graph, section};
use crate::learn::{LearnRoute, Lesson, PuzzlePool};
use crate::state::learn::{Course, IdeaTally};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::words::learn::of_idea;
use crate::words::lesson_name;
use crate::words::{game_name, t};

pub(super) fn course(course: &Course, send: &Sender) -> Html {
    let (variant, ideas) = (course.variant, &course.ideas);
    let (solved, total) =
        ideas.iter().fold((0, 0), |sum, it| (sum.0 + it.solved, sum.1 + it.total));
    let note = t!("puzzle.tally", solved, total);
    let any_idea = Row {
        trailing: rating_graph(&course.ratings),
        ..Row::new(t!("puzzle.next"), note, LearnRoute::NextPuzzle(PuzzlePool::Game(variant)))
    };
    html! {
        <div class="learn-menu course landing" tabindex="-1">
            { section(t!("course.lessons"), course.lessons.iter().map(lesson_row).collect(), send) }
            { section(t!("course.puzzles"), vec![any_idea], send) }
            { section(t!("course.ideas"), ideas.iter().map(|it| idea_row(variant, it)).collect(), send) }
        </div>
    }
}

/// A lesson's row. A finished lesson starts again, and any other goes on where it was left.
fn lesson_row(&(lesson, open_step): &(&Lesson, Option<u8>)) -> Row {
    let total = lesson.steps.len();
    let note = t!(
        "course.steps-done",
        done = open_step.map_or(total, |step| usize::from(step) - 1),
        total
    );
    let route = LearnRoute::Step(lesson.name.clone(), open_step.unwrap_or(1));
    let row = Row::new(lesson_name(&lesson.name), note, route).ticked(open_step.is_none());
    Row { picture: Some(thumbnail(lesson.steps[0].game.position())), ..row }
}

pub(super) fn idea_row(
    variant: Variant,
    &IdeaTally { idea, solved, total, .. }: &IdeaTally,
) -> Row {
    let route = LearnRoute::NextPuzzle(PuzzlePool::Idea(variant, idea.to_owned()));
    let row = Row::new(of_idea(idea), t!("puzzle.tally", solved, total), route);
    // One list may hold the same idea for two games.
    Row { key: format!("{} {idea}", game_name(variant)), ..row.ticked(solved == total) }
}
