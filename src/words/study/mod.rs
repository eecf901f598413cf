//! What Study says.

mod best;
mod fault;
mod paste;
mod retry;
mod review;
mod summary;
mod tree;
mod why;

pub(crate) use best::{bar_label, worth};
pub(crate) use fault::brief;
pub(crate) use paste::{bad_paste, paste_about};
pub(crate) use review::graph_description;
pub(crate) use tree::{best_play, move_result};

use noughts::Outcome;

use super::moves::{last_move, move_count, whose_turn, why_free};
use super::why::effect;
use super::{Caption, game_name, general, read_out, sentences, t};
use crate::state::study::{Event, Page, Study};
use crate::state::{self, AppEvent};

pub(crate) fn title(study: &Study) -> String {
    t!("screen.title", game = game_name(study.game().variant()), title = t!("study.name"))
}

/// A card's label and sentence, or the status of a position.
pub(crate) fn caption(study: &Study) -> Caption {
    let of_review = |detail| Caption::new(t!("review.name"), detail);
    match study.page() {
        Page::Why(why) => why::caption(study.game(), why),
        Page::Retry(retry) => retry::caption(retry),
        Page::Failed => of_review(t!("engine.failed")),
        Page::Waiting => of_review(t!("review.working")),
        Page::Summary => of_review(summary::sentence(study)),
        Page::Move => review::caption(study),
        Page::Position => Caption::new(
            headline(study),
            match &study.line {
                Some(line) => sentences([whose_line(study), effect(line)]),
                None => invitation(study),
            },
        ),
    }
}

/// What the latest event adds to the caption, such as why a move was refused.
pub(crate) fn news(latest: Option<&state::Event>) -> String {
    latest.map(general::news).unwrap_or_default()
}

/// Whose turn it is in the position on show, or the result.
pub(crate) fn headline(study: &Study) -> String {
    let position = study.shown().position();
    match position.outcome() {
        Some(Outcome::Draw) => t!("headline.draw"),
        Some(Outcome::Win(mark)) => t!("headline.wins.mark", mark),
        None => t!("headline.turn.mark", mark = position.turn()),
    }
}

pub(super) fn spoken(study: &Study, events: &[state::Event]) -> String {
    let shown = study.shown();
    let describe = |event: &state::Event| match event {
        state::Event::App(AppEvent::BoardReadOut) => read_out(shown.position()),
        &state::Event::App(AppEvent::Refused(cause)) => general::refusal(cause, shown.position()),
        state::Event::Study(Event::BestMovesAsked) => best::spoken(study),
        state::Event::Study(Event::LineRemoved) => t!("study.line-removed"),
        state::Event::Study(Event::PasteRefused) => bad_paste(study).unwrap_or_default(),
        _ => general::news(event),
    };
    let has_view_changed = events.iter().any(|event| {
        matches!(
            event,
            state::Event::Study(Event::ViewChanged | Event::Tried | Event::PlayOnCancelled)
                | state::Event::App(AppEvent::Reminder)
        )
    });
    sentences(events.iter().map(describe).chain(has_view_changed.then(|| describe_view(study))))
}

/// What is on show.
fn describe_view(study: &Study) -> String {
    let game = study.game();
    match (study.page(), &study.line) {
        (Page::Why(why), _) => why::spoken(game, why),
        (Page::Retry(retry), _) => retry::spoken(retry),
        (Page::Failed | Page::Waiting, _) => caption(study).detail,
        (Page::Summary, _) => summary::spoken(study),
        (Page::Move, _) => review::spoken(study),
        (Page::Position, Some(line)) => {
            let player = t!("player.mark", mark = line.position().turn().other());
            let whose =
                if line.cursor() == game.cursor() + 1 { whose_line(study) } else { String::new() };
            sentences([whose, last_move(line, player), assessment(study)])
        }
        (Page::Position, None) => {
            sentences([move_count(game), assessment(study), invitation(study)])
        }
    }
}

fn invitation(study: &Study) -> String {
    if study.game().is_over() { t!("refused.end-of-moves") } else { t!("study.about") }
}

/// Says that the board shows a line of the player's own. Empty if there is no game for it to differ
/// from.
fn whose_line(study: &Study) -> String {
    let game = study.game();
    if game.moves().is_empty() {
        String::new()
    } else {
        t!("study.on-line", number = game.cursor() + 1)
    }
}

fn assessment(study: &Study) -> String {
    let (shown, position) = (study.shown(), study.shown().position());
    match position.outcome() {
        Some(Outcome::Draw) => t!("end.draw"),
        Some(Outcome::Win(mark)) => t!("end.mark", mark),
        None => sentences([why_free(shown).unwrap_or_default(), whose_turn(position)]),
    }
}
