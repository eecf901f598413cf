//! A whole review in one picture: who stood better, and which moves went wrong.

use yew::prelude::*;

use super::move_list::MoveEntry;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::Text;
use crate::words::{self, t};

/// The graph's width in drawing units. It is 100 high, with an even game at 0.
const WIDTH: usize = 300;

/// Shows nothing until a review is ready.
#[component]
pub(super) fn ReviewPanel() -> Html {
    let store = use_store();
    let onchoose = use_callback(store.sender(), |index, send| send.emit(Action::ReviewMove(index)));
    let Some(review) = store.mode.coaching.review() else { return Html::default() };

    let (game, current) = (store.game(), store.shown().cursor());
    let (moves, is_solved) = (game.moves().len(), game.variant().is_solved());
    let leans: Vec<_> = (0..=moves).map(|played| review.lean_for_x(played)).collect();
    // In a long game the mistakes would be lost among the other moves.
    let listed = (0..moves).filter(|&index| is_solved || review.mistake(index).is_some());
    let remark = |index| review.mistake(index).map(|mistake| words::mistake_tag(mistake.cost));
    let legend = if is_solved { t!("review.legend.solved") } else { t!("review.legend.estimated") };
    html! {
        <section class="panel review" aria-label={t!("review.name")}>
            <h2>{ t!("review.heading") }</h2>
            <Graph {leans} {current} description={words::graph_description(review, moves)} />
            <p class="note">
                <Text text={legend} />
            </p>
            <div class="moves">
                <ol>
                    for index in listed {
                        <MoveEntry
                            key={index}
                            {index}
                            text={words::move_entry(game, index)}
                            remark={remark(index)}
                            is_current={index == current}
                            onchoose={&onchoose}
                        />
                    }
                </ol>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct GraphProps {
    /// How X stood at the start and after each move, from -100 to 100.
    leans: Vec<i32>,
    current: usize,
    description: AttrValue,
}

#[component]
fn Graph(GraphProps { leans, current, description }: &GraphProps) -> Html {
    let x = |played: usize| played * WIDTH / (leans.len() - 1);
    let area = |low: i32, high: i32| {
        let point = |(played, lean): (usize, &i32)| {
            format!("L{} {}", x(played), -lean.clamp(&low, &high) / 2)
        };
        format!("M0 0{}V0z", leans.iter().enumerate().map(point).collect::<String>())
    };
    html! {
        <svg class="graph" viewBox="0 -50 300 100" role="img" aria-label={description}>
            <path class="x" d={area(0, 100)} />
            <path class="o" d={area(-100, 0)} />
            <path class="axis" d={format!("M0 0H{WIDTH}M{} -50v100", x(*current))} />
        </svg>
    }
}
