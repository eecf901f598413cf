//! What Study says.

mod best;
mod mistake;
mod paste;
mod review;
mod summary;
mod tree;
mod why;

pub(crate) use best::{bar_label, best_move_name, worth};
pub(crate) use paste::{bad_paste, paste_about};
pub(crate) use review::{graph_description, review_tag};
pub(crate) use summary::summary;
pub(crate) use tree::{best_play, move_result};

use noughts::Outcome;

use super::moves::{last_move, whose_turn, why_free};
use super::why::effect;
use super::{Caption, game_name, general, read_out, sentences, t};
use crate::state::study::{Event, ReviewState, Study};
use crate::state::{self, AppEvent};

pub(crate) fn title(study: &Study) -> String {
    t!("screen.title", game = game_name(study.game().variant()), title = t!("study.name"))
}

pub(crate) fn caption(study: &Study, latest: Option<&state::Event>) -> Caption {
    let game = study.game();
    let caption = match (&study.why, &study.line, study.review()) {
        (Some(why), ..) => why::caption(study, why),
        (None, Some(line), _) => {
            Caption::new(headline(study), sentences([whose_line(study), effect(line)]))
        }
        (None, None, Some(review)) if game.has_undone_moves() => review::caption(review, study),
        (None, None, _) => Caption::new(headline(study), invitation(study)),
    };
    caption.with_news(latest.map(general::news).unwrap_or_default())
}

/// Whose turn it is in the position on show, or the result. A line ends with a mark's win, never
/// "You win".
pub(crate) fn headline(study: &Study) -> String {
    let position = study.shown().position();
    match (position.outcome(), &study.line) {
        (Some(Outcome::Draw), _) => t!("headline.draw"),
        (Some(Outcome::Win(mark)), None) if study.you == Some(mark) => t!("headline.you-win"),
        (Some(Outcome::Win(_)), None) if study.computer().is_some() => t!("headline.computer-wins"),
        (Some(Outcome::Win(mark)), _) => t!("headline.wins.mark", mark),
        (None, _) => t!("headline.turn.mark", mark = position.turn()),
    }
}

pub(super) fn spoken(study: &Study, events: &[state::Event]) -> String {
    let shown = study.shown();
    let describe = |event: &state::Event| match event {
        state::Event::App(AppEvent::BoardReadOut) => read_out(shown.position()),
        &state::Event::App(AppEvent::Refused(cause)) => general::refusal(cause, shown.position()),
        state::Event::Study(Event::ReviewReady) => summary::spoken(study),
        state::Event::Study(Event::BestMovesAsked) => best::spoken(study),
        state::Event::Study(Event::PasteRefused) => bad_paste(study).unwrap_or_default(),
        _ => general::news(event),
    };
    let has_view_changed = events.iter().any(|event| {
        matches!(
            event,
            state::Event::Study(
                Event::ViewChanged | Event::Tried | Event::PlayOnCancelled | Event::ReviewReady
            ) | state::Event::App(AppEvent::Reminder)
        )
    });
    sentences(events.iter().map(describe).chain(has_view_changed.then(|| describe_view(study))))
}

/// What is on show.
fn describe_view(study: &Study) -> String {
    let game = study.game();
    match (&study.why, &study.line, study.review()) {
        (Some(why), ..) => why::spoken(study, why),
        (None, Some(line), _) => {
            let player = t!("player.mark", mark = line.position().turn().other());
            let whose =
                if line.cursor() == game.cursor() + 1 { whose_line(study) } else { String::new() };
            sentences([whose, last_move(line, player), assessment(study)])
        }
        (None, None, Some(review)) if game.has_undone_moves() => review::step(review, study),
        (None, None, _) => sentences([move_count(study), assessment(study), invitation(study)]),
    }
}

/// What there is to do or to wait for, where no review speaks.
fn invitation(study: &Study) -> String {
    match study.review_state {
        ReviewState::Pending { .. } => t!("review.working"),
        ReviewState::Failed => t!("engine.failed"),
        _ if study.game().is_over() => t!("refused.end-of-moves"),
        ReviewState::NoMoves | ReviewState::Ready(_) => t!("study.about"),
    }
}

/// Says that the board shows a line of the player's own. Empty if there is no game for it to differ
/// from.
fn whose_line(study: &Study) -> String {
    match study.review_state {
        ReviewState::NoMoves => String::new(),
        _ => t!("study.on-line", number = study.game().cursor() + 1),
    }
}

fn move_count(study: &Study) -> String {
    match study.game().cursor() {
        0 if study.game().is_set_up() => t!("event.at-set-up"),
        0 => t!("event.at-start"),
        number => t!("event.at-move", number, total = study.game().moves().len()),
    }
}

fn assessment(study: &Study) -> String {
    let (shown, position) = (study.shown(), study.shown().position());
    match (position.outcome(), &study.line) {
        (Some(Outcome::Draw), _) => t!("end.draw"),
        (Some(Outcome::Win(mark)), None) if study.you == Some(mark) => t!("end.you"),
        (Some(Outcome::Win(_)), None) if study.computer().is_some() => t!("end.computer"),
        (Some(Outcome::Win(mark)), _) => t!("end.mark", mark),
        (None, _) => sentences([why_free(shown).unwrap_or_default(), whose_turn(position)]),
    }
}
