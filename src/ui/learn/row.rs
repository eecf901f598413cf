//! The rows of Learn's lists.

use yew::prelude::*;

use crate::learn::{LearnRoute, Puzzle, Rating};
use crate::state::{Action, Navigation, Route};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, entry, sprite, text, text_as};
use crate::words::{game_name, t};

/// A graph shows so many of the latest ratings, and at least so many points from top to bottom.
const RATINGS_SHOWN: usize = 40;
const LEAST_SPAN: u16 = 200;

/// A button in one of the lists.
pub(super) struct Row {
    /// Yew's key. It must not change with the note or the state, or the row would lose the focus.
    pub(super) key: String,
    pub(super) title: String,
    pub(super) note: String,
    /// Makes the action at the time of the tap, which may be on a later day than the render.
    pub(super) action: Box<dyn Fn() -> Action>,
    /// `picture` goes before the words, and `trailing` after them.
    pub(super) picture: Option<Html>,
    pub(super) trailing: Option<Html>,
}

impl Row {
    pub(super) fn new(title: String, note: String, route: LearnRoute) -> Self {
        Self::sending(title, note, Action::Go(Navigation::Push, Route::Learn(Ok(route))))
    }

    /// A puzzle's row, with its board, and its game and number for a title.
    pub(super) fn of_puzzle(puzzle: &Puzzle, note: String, action: Action) -> Self {
        let title =
            t!("puzzle.title", game = game_name(puzzle.spec.variant), number = puzzle.number);
        let picture = puzzle.spec.exercise().map(|it| thumbnail(it.game.position()));
        Self { picture, ..Self::sending(title, note, action) }
    }

    pub(super) fn sending(title: String, note: String, action: Action) -> Self {
        let action = Box::new(move || action.clone());
        Self { key: title.clone(), title, note, action, picture: None, trailing: None }
    }

    pub(super) fn ticked(self, is_done: bool) -> Self {
        Self { trailing: is_done.then(|| tick(t!("course.done"))), ..self }
    }

    pub(super) fn button(self, class: &'static str, send: &Sender) -> Html {
        let onclick = send.with(move |_: MouseEvent| (self.action)());
        let content = html! {
            <>
                { self.picture }
                <span>{ text_as("title", self.title) }{ text_as("note", self.note) }</span>
                { self.trailing }
            </>
        };
        entry(class, false, onclick, content)
    }
}

pub(super) fn tick(label: String) -> Html {
    html! { <span class="done" role="img" aria-label={label}>{ sprite(Icon::Done) }</span> }
}

/// A heading over a list of rows. `None` if there are no rows.
pub(super) fn section(heading: String, rows: Vec<Row>, send: &Sender) -> Option<Html> {
    (!rows.is_empty()).then(|| {
        html! {
            <section>
                <h2>{ text(heading) }</h2>
                <ul>
                    for row in rows {
                        <li key={row.key.as_str()}>{ row.button("pictured", send) }</li>
                    }
                </ul>
            </section>
        }
    })
}

/// The rating, after a small graph of how it got there. `None` until there is one.
pub(super) fn rating_graph(ratings: &[Rating]) -> Option<Html> {
    let shown = &ratings[ratings.len().saturating_sub(RATINGS_SHOWN)..];
    let (&Rating(from), &Rating(rating)) = (shown.first()?, shown.last()?);
    let (Rating(low), Rating(high)) = (*shown.iter().min()?, *shown.iter().max()?);
    let span = LEAST_SPAN.max(high - low);
    let top = high.saturating_add((span - (high - low)) / 2);
    let point = |(index, Rating(it)): (usize, &Rating)| format!("{index},{} ", top - it);
    Some(html! {
        <span class="rating" role="img" aria-label={t!("course.rating", rating, from)}>
            <svg viewBox={format!("0 0 {} {span}", shown.len() - 1)} preserveAspectRatio="none">
                <polyline points={shown.iter().enumerate().map(point).collect::<String>()} />
            </svg>
            { text(rating.to_string()) }
        </span>
    })
}
