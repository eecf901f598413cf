//! A set as sheets of paper, on the screen and in print.

use gloo::utils::window;
use noughts_coach::Exercise;
use yew::prelude::*;

use crate::learn::{Book, Puzzle, PuzzleSet};
use crate::state::learn::PUZZLES_PER_SHEET;
use crate::ui::board::diagram;
use crate::ui::parts::main_button;
use crate::ui::widgets::{note, text, text_as};
use crate::words::learn::set::instructions;
use crate::words::learn::{goal_name, of_idea};
use crate::words::{game_name, read_out_whole, t};

pub(super) fn questions(set: &PuzzleSet, book: &Book) -> Html {
    let exercises = set.numbers().iter().filter_map(|&it| book.get(it)?.spec.exercise());
    let questions: Vec<_> = (1..).zip(exercises).collect();
    printable(html! {
        for sheet in questions.chunks(PUZZLES_PER_SHEET) {
            <section class="paper">
                <h2>{ text(t!("worksheet.title")) }{ text_as("blank", t!("worksheet.pupil")) }</h2>
                { for sheet.iter().map(|(place, it)| question(*place, it)) }
            </section>
        }
    })
}

pub(super) fn answers(set: &PuzzleSet, book: &Book) -> Html {
    printable(html! {
        <section class="paper">
            <h2>{ text(t!("worksheet.answers")) }</h2>
            { note(t!("worksheet.answers.about")) }
            <ol>{ for set.numbers().iter().filter_map(|&it| book.get(it)).map(answer) }</ol>
        </section>
    })
}

fn printable(sheets: Html) -> Html {
    html! {
        <div class="worksheet landing" tabindex="-1">
            { main_button(t!("worksheet.print"), Callback::from(|_| print())) }
            { sheets }
        </div>
    }
}

fn question(place: usize, exercise: &Exercise) -> Html {
    let (game, position) = (game_name(exercise.game.variant()), exercise.game.position());
    html! {
        <div class="question">
            <h3>{ text(t!("worksheet.task", number = place, game, goal = goal_name(exercise.goal))) }</h3>
            { note(instructions(&exercise.game)) }
            { diagram(position, read_out_whole(position)) }
            { text_as("blank", t!("worksheet.your-move")) }
        </div>
    }
}

fn answer(Puzzle { answer, idea, .. }: &Puzzle) -> Html {
    let (first, rest) = answer.split_once('-').unwrap_or((answer, ""));
    html! {
        <li>
            <bdi translate="no"><b>{ first }</b>{ format!(" {}", rest.replace('-', " ")) }</bdi>
            { text_as("note", of_idea(idea)) }
        </li>
    }
}

fn print() {
    // A browser that cannot print leaves the sheets on the screen.
    let _ = window().print();
}
