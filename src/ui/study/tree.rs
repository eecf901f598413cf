//! The tree: where each move from the position on show leads, and how all games from there end.

use std::rc::Rc;

use noughts::Game;
use noughts::quick::GameCount;
use noughts_coach::{SymmetryClass, Tree};
use web_sys::Element;
use yew::prelude::*;

use crate::platform::language::format_number;
use crate::state::study::{Action, Study};
use crate::state::{Direction, Input};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, entry, focus_element, note, text, text_as};
use crate::words::study::{best_play, move_result};
use crate::words::{cells, t};

pub(super) fn tree(study: &Study, send: &Sender) -> Option<Html> {
    let (shown, position) = (study.shown(), study.shown().position());
    let tree = Tree::of(position)?;
    let [x, o, draws] = numbers(tree.games);
    Some(html! {
        <section class="tree" aria-label={t!("tree.name")}>
            <header>
                { thumbnail(position) }
                <h2>{ text(t!("tree.name")) }</h2>
                <Button
                    label={t!("tree.up")}
                    is_available={shown.cursor() > 0}
                    onclick={send.on(Input::Browse(Direction::Back))}
                />
            </header>
            <p>{ text(best_play(&tree, position.turn())) }</p>
            if !tree.classes.is_empty() {
                { note(t!("tree.games", total = format_number(tree.games.total()), x, o, draws)) }
                <h3>{ text(t!("tree.moves")) }</h3>
            }
            <ul aria-label={t!("tree.moves")} tabindex="-1">
                { for tree.classes.iter().map(|class| item(class, shown, send)) }
            </ul>
            <div>{ tree.classes.iter().any(|class| class.squares.len() > 1).then(|| note(t!("tree.folded"))) }</div>
        </section>
    })
}

fn item(class: &SymmetryClass, shown: &Game, send: &Sender) -> Html {
    let (square, games, mover) = (class.squares[0], class.games, shown.position().turn());
    let branch = Rc::new(shown.followed_by(&[square]));
    let onclick = send.with(move |event: MouseEvent| {
        // This button is about to be removed. Focusing the list keeps the next level one Tab away.
        focus_element(event.target_unchecked_into::<Element>().closest("ul").ok().flatten());
        Action::Show(Rc::clone(&branch))
    });
    let [x, o, draws] = numbers(games);
    let counts = t!("tree.counts", x, o, draws);
    let content = html! {
        <>
            { thumbnail(&class.position) }
            <span>
                { text_as("title", format!("{}: {} ", cells(&class.squares).replace(' ', " / "), move_result(class.verdict, mover))) }
                <svg class="shares" viewBox={format!("0 0 {} 1", games.total())} preserveAspectRatio="none" aria-hidden="true">
                    <path class="x" d={format!("M0 0h{}v1H0", games.wins.x)} />
                    <path class="o" d={format!("M{} 0h{}v1h-{1}", games.wins.x, games.wins.o)} />
                </svg>
                { text_as("note", if class.squares.len() > 1 { t!("tree.each", counts) } else { counts }) }
            </span>
        </>
    };
    // The count gives each level new keys, so a double tap goes down only once.
    let key = format!("{square} {}", games.total());
    html! { <li {key}>{ entry("pictured", false, onclick, content) }</li> }
}

fn numbers(GameCount { wins, draws }: GameCount) -> [String; 3] {
    [wins.x, wins.o, draws].map(format_number)
}
