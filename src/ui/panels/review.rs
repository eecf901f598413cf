//! A review at a glance: who stood better, and which moves went wrong.

use yew::prelude::*;

use super::moves;
use crate::coach::Review;
use crate::state::Action;
use crate::ui::Store;
use crate::ui::widgets::note;
use crate::words;

/// The graph's width in drawing units. It is 100 high, with an even game at 0.
const WIDTH: usize = 300;

pub(super) fn panel(store: &Store, review: &Review) -> Html {
    let (game, current) = (store.game(), store.shown().cursor());
    let entry = |index| {
        let remark =
            review.mistake(index).map_or(String::new(), |mistake| words::mistake_tag(mistake.cost));
        moves::entry(
            moves::describe(game, index),
            remark,
            index == current,
            store.on(Action::ReviewMove(index)),
        )
    };
    // In a long game the mistakes would be lost among the other moves.
    let is_listed = |&index: &usize| game.variant().is_solved() || review.mistake(index).is_some();
    let legend = if game.variant().is_solved() {
        "Above the line X can force a win; below it, O."
    } else {
        "Above the line X stood better; below it, O. Only the very top and bottom are proven wins."
    };
    html! {
        <section class="panel review" aria-label="Review">
            <h2>{ "Who stood better" }</h2>
            { graph(review, game.cursor(), current) }
            { note(legend) }
            { moves::list(&mut (0..game.cursor()).filter(is_listed), &entry) }
        </section>
    }
}

fn graph(review: &Review, moves: usize, current: usize) -> Html {
    let x = |played: usize| played * WIDTH / moves;
    let area = |class: &'static str, low: i32, high: i32| {
        let point =
            |played| format!("L{} {}", x(played), -review.lean_for_x(played).clamp(low, high) / 2);
        let outline: String = (0..=moves).map(point).collect();
        html! { <path {class} d={format!("M0 0{outline}V0z")} /> }
    };
    html! {
        <svg class="graph" viewBox="0 -50 300 100" role="img" aria-label={words::graph_description(review, moves)}>
            { area("x", 0, 100) }
            { area("o", -100, 0) }
            <path class="axis" d={format!("M0 0H{WIDTH}M{} -50v100", x(current))} />
        </svg>
    }
}
