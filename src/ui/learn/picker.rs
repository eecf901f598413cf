//! The page on which a set is made.

use noughts::Variant;
use strum::VariantArray;
use yew::prelude::*;

use super::row::{Row, section, tick};
use super::set::{for_a_class, link_offer, open};
use crate::learn::{Difficulty, LearnContent, Puzzle, SetPage};
use crate::library::Learning;
use crate::state::learn::{Action, Course, PUZZLES_PER_SHEET, Picker, PickerAction, PuzzleFilter};
use crate::ui::parts::{main_button, pill, select};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, note};
use crate::words::learn::of_idea;
use crate::words::learn::set::{description, difficulty};
use crate::words::{game_name, t};

pub(super) fn picker(picker: &Picker, content: &LearnContent, store: &Store) -> Html {
    let (Picker { set, filter, listed }, book, send) = (picker, &content.book, &store.send);
    let row = |puzzle: &Puzzle| {
        let toggle = Action::Pick(PickerAction::Toggle(puzzle.number));
        Row {
            trailing: set.has(puzzle.number).then(|| tick(t!("set.contents"))),
            ..Row::of_puzzle(puzzle, description(puzzle), toggle.into())
        }
    };
    let matches = picker.matches(book);
    let picked = set.numbers().iter().filter_map(|&number| book.get(number));
    html! {
        <div class="learn-menu picker landing" tabindex="-1">
            // It keeps its room while it is empty, so that the lists hold still at the first pick.
            <div class="buttons">
                if !set.numbers().is_empty() {
                    { main_button(t!("button.share"), send.on(Action::Share(None))) }
                    { for_a_class(set, send) }
                    { pill(t!("button.open"), send, open(set, SetPage::Puzzle(1))) }
                    { link_offer(store) }
                }
            </div>
            <div class="filters">
                { filters(filter, content, send) }
                <Button
                    label={t!("set.add", number = PUZZLES_PER_SHEET)}
                    is_available={!set.is_full() && matches.iter().any(|it| !set.has(it.number))}
                    onclick={send.on(Action::Pick(PickerAction::AddSheet))}
                />
            </div>
            <div>
                { section(t!("set.matches", count = matches.len()), matches.iter().take(*listed).copied().map(row).collect(), send) }
                if matches.is_empty() {
                    { note(t!("set.no-matches")) }
                } else if matches.len() > *listed {
                    { pill(t!("set.list-more"), send, Action::Pick(PickerAction::ListMore)) }
                }
            </div>
            <div>{ section(t!("set.contents"), picked.map(row).collect(), send) }</div>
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
