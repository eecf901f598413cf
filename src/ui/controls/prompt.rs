//! Below the board: one strip for whatever the moment calls for.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::setup_choice;
use crate::coach::Review;
use crate::rules::Mark;
use crate::state::{Action, Coaching, Setup, Starter};
use crate::ui::Store;
use crate::ui::widgets::{button, optional, radio_group};

pub(crate) fn prompt(store: &Store) -> Html {
    let table = store.record();
    let offer = |label, action| button("pill", None, label, true, store.on(action));
    // The key keeps Yew from dressing one moment's focused button up as the next one's.
    let (key, content) = match (&store.link_to_copy, &store.coaching) {
        (_, Coaching::Judging(review)) => ("progress", progress(store, review)),
        (_, Coaching::Reviewing { shown, .. }) => ("steps", steps(store, shown.cursor())),
        (Some(link), _) => ("link", link_field(store, link)),
        _ if table.game.is_over() => ("review", offer("Review", Action::StartReview)),
        _ if table.is_computers_turn() && !table.awaits_computer() => {
            ("play on", offer("Play on from here", Action::PlayOn))
        }
        _ if table.undo_target().is_none() => ("sides", sides(store)),
        _ => ("nothing", Html::default()),
    };
    html! { <div class="prompt" {key}>{ content }</div> }
}

fn sides(store: &Store) -> Html {
    let setup = store.record().setup;
    let starter = |label, starter| setup_choice(store, label, Setup { starter, ..setup });
    let starters = vec![
        starter("X", Starter::X),
        starter("O", Starter::O),
        starter("Random", Starter::Random),
    ];
    let mark = |person: Mark| setup_choice(store, person.letter(), Setup { person, ..setup });
    html! {
        <>
            { radio_group("Who goes first?", "", starters) }
            { optional(setup.against_computer.then(|| radio_group("You play", "Play as ", Mark::BOTH.map(mark).into()))) }
        </>
    }
}

fn progress(store: &Store, review: &Review) -> Html {
    let (judged, moves) = review.progress();
    html! {
        <>
            <progress aria-label="Moves reviewed" value={judged.to_string()} max={moves.to_string()} />
            { button("pill takes-focus", None, "Cancel", true, store.on(Action::CloseReview)) }
        </>
    }
}

fn steps(store: &Store, index: usize) -> Html {
    let step = |class, drawing, label, is_available, index| {
        button(class, Some(drawing), label, is_available, store.on(Action::ReviewMove(index)))
    };
    let has_next = index + 1 < store.game().cursor();
    html! {
        <>
            { step("pill wordless", "#previous", "Previous move", index > 0, index.saturating_sub(1)) }
            { step("pill wordless takes-focus", "#next", "Next move", has_next, index + 1) }
            { button("pill", None, "Try again from here", true, store.on(Action::TryAgain)) }
            { button("pill wordless", Some("#close"), "Close review", true, store.on(Action::CloseReview)) }
        </>
    }
}

fn link_field(store: &Store, link: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <input id="link" type="text" aria-label="Link to this game" readonly=true value={link.to_owned()} {onfocus} />
            { button("pill wordless", Some("#close"), "Close link", true, store.on(Action::CloseLink)) }
        </>
    }
}
