//! A list of a game's moves.

use noughts::review::Remark;
use noughts::{Game, Mark};
use noughts_coach::Moment;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::ui::widgets::{focus_element, has_focus, sprite, text, text_as};
use crate::words::{self, t};

/// The start and each move, with a badge on each moment of `story`. `onchoose` is given the number
/// of moves to show. With `is_one_stop`, only the current entry is a tab stop.
pub(crate) fn moves(
    game: &Game,
    story: &[Moment],
    is_one_stop: bool,
    onchoose: &Callback<usize>,
) -> Html {
    let entry = |cursor: usize| {
        let index = cursor.checked_sub(1);
        let moment = story.iter().find(|moment| Some(moment.index) == index);
        let remark = moment.map(|it| (it.remark, words::study::brief(game, it)));
        let spoken = |index| {
            let brief = remark.as_ref().map(|(_, brief)| format!(", {brief}")).unwrap_or_default();
            format!("{}, {}{brief}", words::move_entry(game, index), game.moves()[index])
        };
        html! {
            // Yew pairs unkeyed children from the end, so a move would rewrite them all.
            <MoveEntry
                key={cursor}
                {cursor}
                text={index.map_or_else(|| t!("moves.start"), |it| game.moves()[it].to_string())}
                mark={index.map(|it| game.mover(it))}
                spoken={index.map(spoken).map(AttrValue::from)}
                remark={remark.clone()}
                is_current={cursor == game.cursor()}
                is_tab_stop={!is_one_stop || cursor == game.cursor()}
                {onchoose}
            />
        }
    };
    html! {
        <ol class="moves scrolls" aria-label={t!("panel.moves")}>
            { for (0..=game.moves().len()).map(entry) }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct MoveEntryProps {
    cursor: usize,
    text: AttrValue,
    /// The mover's mark, which is drawn before the text.
    mark: Option<Mark>,
    /// For screen readers, where the text is only a cell.
    spoken: Option<AttrValue>,
    /// A review's badge, and the words that are printed beside it.
    remark: Option<(Remark, String)>,
    is_current: bool,
    is_tab_stop: bool,
    /// Called with `cursor` when the entry is chosen.
    onchoose: Callback<usize>,
}

/// One line of a list of moves. On becoming the current one it comes into view, and takes the
/// focus from any other line.
#[component]
fn MoveEntry(props: &MoveEntryProps) -> Html {
    let cursor = props.cursor;
    let item = use_node_ref();
    use_effect_with((props.is_current, item.clone()), |(is_current, item)| {
        if let Some(item) = item.cast::<HtmlElement>().filter(|_| *is_current) {
            centre_in_list(&item);
            if item.parent_element().is_some_and(|list| has_focus(&list)) {
                focus_element(item.first_element_child());
            }
        }
    });
    html! {
        <li ref={item}>
            <button
                type="button"
                class={classes!("entry", props.mark.map(<&str>::from))}
                aria-label={props.spoken.clone()}
                tabindex={(!props.is_tab_stop).then_some("-1")}
                aria-current={props.is_current.then_some("step")}
                onclick={props.onchoose.reform(move |_| cursor)}
            >
                { props.mark.map(|mark| sprite(mark.into())) }
                { text(&props.text) }
                if let Some((remark, brief)) = &props.remark {
                    { sprite((*remark).into()) }
                    { text_as("print-only", brief.clone()) }
                }
            </button>
        </li>
    }
}

/// Scrolls the list so that `item` is in its middle. `scrollIntoView` would scroll the page too,
/// and take the board out of sight.
fn centre_in_list(item: &HtmlElement) {
    if let Some(list) = item.parent_element() {
        list.set_scroll_left(item.offset_left() - (list.client_width() - item.offset_width()) / 2);
        list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    }
}
