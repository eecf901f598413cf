//! What Study says.

mod review;

pub(crate) use review::{graph_description, review_tag};

use super::{Caption, game_name, general, read_out, refusal, sentences, t, why};
use crate::rules::Outcome;
use crate::state::study::{Event, Study, Topic, Why};
use crate::state::{self, General};

pub(crate) fn title(study: &Study) -> String {
    let title = match study.topic {
        Topic::Judging { .. } | Topic::Unjudged(_) | Topic::Review { .. } => t!("review.name"),
        Topic::Hint(_) | Topic::Cell(_) => t!("button.show-why"),
    };
    t!("screen.title", game = game_name(study.game().variant()), title)
}

pub(crate) fn caption(study: &Study, latest: Option<&state::Event>) -> Caption {
    let (game, you) = (study.game(), study.you);
    let caption = match (study.why(), &study.topic) {
        (Some(Why::Showing(line)), _) => why::caption(game, line, t!("why.likely")),
        (Some(Why::Picking), _) => Caption::new(t!("why.pick"), t!("why.pick.about")),
        (Some(Why::Seeking(_)), _) => Caption::new(t!("button.show-why"), t!("why.seeking")),
        (None, Topic::Review { review, .. }) if game.has_undone_moves() => {
            review::caption(review, game, you)
        }
        (None, Topic::Review { review, .. }) => {
            Caption::new(headline(study), review::summary(review, game, you))
        }
        (None, &Topic::Unjudged(reason)) => Caption::new(t!("review.name"), refusal(reason)),
        (None, _) => Caption::new(headline(study), t!("review.working")),
    };
    caption.with_news(latest.map(general::news).unwrap_or_default())
}

/// Whose turn it is in the position on show, or the result.
pub(crate) fn headline(study: &Study) -> String {
    let position = study.game().position();
    match position.outcome() {
        Some(Outcome::Draw) => t!("headline.draw"),
        Some(Outcome::Win(mark)) if study.you == Some(mark) => t!("headline.you-win"),
        Some(Outcome::Win(_)) if study.computer().is_some() => t!("headline.computer-wins"),
        Some(Outcome::Win(mark)) => t!("headline.wins.mark", mark),
        None => t!("headline.turn.mark", mark = position.turn()),
    }
}

pub(super) fn spoken(study: &Study, events: &[state::Event]) -> String {
    let tell = |event: &state::Event| match (event, study.review()) {
        (state::Event::General(General::BoardReadOut), _) => read_out(study.game().position()),
        (state::Event::Study(Event::ReviewReady), Some(review)) => {
            review::summary(review, study.game(), study.you)
        }
        _ => general::news(event),
    };
    let is_new_sight = events.iter().any(|event| {
        matches!(event, state::Event::Study(_) | state::Event::General(General::Reminder))
    });
    sentences(events.iter().map(tell).chain(is_new_sight.then(|| sight(study))))
}

/// What is on show.
fn sight(study: &Study) -> String {
    let game = study.game();
    match (study.why(), &study.topic) {
        (Some(Why::Showing(line)), _) => why::spoken(game, line, t!("why.likely")),
        (Some(Why::Picking), _) => t!("why.pick.about"),
        (Some(Why::Seeking(_)), _) => t!("why.seeking"),
        (None, Topic::Review { review, .. }) if game.has_undone_moves() => {
            review::step(review, game, study.you)
        }
        (None, Topic::Review { .. }) => sentences([move_count(study), standing(study)]),
        (None, &Topic::Unjudged(reason)) => sentences([move_count(study), refusal(reason)]),
        (None, _) => t!("review.working"),
    }
}

fn move_count(study: &Study) -> String {
    match study.game().cursor() {
        0 => t!("event.at-start"),
        number => t!("event.at-move", number, total = study.game().moves().len()),
    }
}

fn standing(study: &Study) -> String {
    let position = study.game().position();
    match position.outcome() {
        Some(Outcome::Draw) => t!("end.draw"),
        Some(Outcome::Win(mark)) if study.you == Some(mark) => t!("end.you"),
        Some(Outcome::Win(_)) if study.computer().is_some() => t!("end.computer"),
        Some(Outcome::Win(mark)) => t!("end.mark", mark),
        None => t!("turn.mark", mark = position.turn()),
    }
}
