//! The page on which a set is made.

use noughts::Variant;
use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::go;
use super::row::{plain_row, row, section, tick};
use super::set::{for_a_class, link_offer, page_button};
use crate::learn::{Difficulty, LearnContent, LearnRoute, Puzzle, PuzzleSet, SetPage};
use crate::library::Learning;
use crate::state::Navigation;
use crate::state::learn::{Action, Course, PUZZLES_PER_SHEET, Picker, PickerAction, PuzzleFilter};
use crate::ui::board::thumbnail;
use crate::ui::parts::{main_button, pill, select};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, note};
use crate::words::learn::of_idea;
use crate::words::learn::set::{self as words, description, difficulty};
use crate::words::{game_name, t};

pub(super) fn picker(picker: &Picker, content: &LearnContent, store: &Store) -> Html {
    let (Picker { set, filter, listed }, book, send) = (picker, &content.book, &store.send);
    let puzzle_row = |puzzle @ &Puzzle { number, ref spec, .. }: &Puzzle| {
        row(
            spec.exercise().map(|it| thumbnail(it.game.position())).unwrap_or_default(),
            t!("puzzle.title", game = game_name(spec.variant), number),
            description(puzzle),
            if set.has(number) { tick(t!("set.contents")) } else { Html::default() },
            send.on(Action::Pick(PickerAction::Toggle(number))),
        )
    };
    let is_empty = set.numbers().is_empty();
    let matches = picker.matches(book);
    let picked = set.numbers().iter().filter_map(|&number| book.get(number));
    let edit = |set: &PuzzleSet| go(Navigation::Replace, LearnRoute::set(set, SetPage::Picker));
    let recent = store.state.library.settings().recent_sets();
    let recent_row = |set: &PuzzleSet| {
        plain_row(set.to_string().replace(',', ", "), words::picked(set), send.on(edit(set)))
    };
    let paste = |event: Event| {
        Action::Pick(PickerAction::Paste(event.target_unchecked_into::<HtmlInputElement>().value()))
    };
    html! {
        <div class="learn-menu picker landing" tabindex="-1">
            <input
                type="text"
                autocomplete="off"
                enterkeyhint="go"
                aria-label={t!("set.paste")}
                placeholder={t!("set.paste")}
                onchange={send.with(paste)}
            />
            // They keep their room while the set is empty, so that the lists hold still at the first pick.
            <div key={is_empty.to_string()} class="buttons" inert={is_empty}>
                { main_button(t!("button.share"), send.on(Action::Share(None))) }
                { for_a_class(set, send) }
                { page_button(t!("worksheet.answers"), set, SetPage::Answers, send) }
                { page_button(t!("set.try"), set, SetPage::Continue, send) }
                { pill(t!("set.new"), send, edit(&PuzzleSet::default())) }
                { link_offer(store) }
            </div>
            <div class="filters">
                { filters(filter, content, send) }
                <Button
                    class="once"
                    label={t!("set.add", number = PUZZLES_PER_SHEET)}
                    is_available={!set.is_full() && matches.iter().any(|it| !set.has(it.number))}
                    onclick={send.on(Action::Pick(PickerAction::AddSheet))}
                />
            </div>
            <div>
                { section(t!("set.matches", count = matches.len()), matches.iter().take(*listed).copied().map(puzzle_row).collect()) }
                if matches.is_empty() {
                    { note(t!("set.no-matches")) }
                } else if matches.len() > *listed {
                    { pill(t!("set.list-more"), send, Action::Pick(PickerAction::ListMore)) }
                }
            </div>
            // A row that is taken out hands its button, and so the focus, to the next.
            <div class="once">{ section(t!("set.contents"), picked.map(puzzle_row).collect()) }</div>
            { section(t!("set.recent"), recent.iter().filter(|&it| it != set).map(recent_row).collect()) }
        </div>
    }
}

fn filters(chosen: &PuzzleFilter, content: &LearnContent, send: &Sender) -> Html {
    let list = |label, options: Vec<(String, PuzzleFilter)>, index: Option<usize>| {
        let index = index.or_else(|| options.iter().position(|(_, filter)| filter == chosen));
        let options =
            options.into_iter().map(|(name, it)| (name, Action::Pick(PickerAction::Filter(it))));
        select(label, options, index.unwrap_or_default(), send)
    };
    // Another game has other ideas.
    let game = |&variant| (game_name(variant), PuzzleFilter { variant, idea: None, ..*chosen });
    let mut ideas = vec![(t!("set.any-idea"), PuzzleFilter { idea: None, ..*chosen })];
    for tally in Course::of(chosen.variant, content, &Learning::default()).ideas {
        ideas
            .push((of_idea(tally.idea), PuzzleFilter { idea: Some(tally.idea.into()), ..*chosen }));
    }
    let level = |level: Option<_>| {
        let name = level.map_or_else(|| t!("set.any-difficulty"), difficulty);
        (name, PuzzleFilter { difficulty: level, ..chosen.clone() })
    };
    let levels = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
    html! {
        <>
            { list(t!("setup.game"), Variant::VARIANTS.iter().map(game).collect(), Some(chosen.variant as usize)) }
            { list(t!("set.idea"), ideas, None) }
            { list(t!("set.difficulty"), levels.map(level).into(), None) }
        </>
    }
}
