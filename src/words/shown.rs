//! The status for the eye: a few large words, and a line for what the board cannot show.

use super::event::name;
use super::spoken::why_free;
use super::{coach, event, rule, sentences, t, unscored};
use crate::rules::{Mark, Outcome};
use crate::state::{Coaching, Event, State};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown {
    pub(crate) headline: String,
    /// It may be empty.
    pub(crate) detail: String,
    /// The detail is the game's rule, which a wide screen has in view already.
    pub(crate) is_rule: bool,
}

pub(crate) fn shown(state: &State) -> Shown {
    let (headline, otherwise) = match &state.mode.coaching {
        Coaching::Reviewing { review, shown } => coach::review_caption(review, shown),
        Coaching::Judging(_) => (headline(state), t!("review.working")),
        Coaching::SeekingHint => (headline(state), t!("hint.seeking")),
        Coaching::Hinting(advice) => {
            (headline(state), coach::explanation(state.game().position(), advice))
        }
        Coaching::Off => (headline(state), about_position(state)),
    };
    let news = event(state);
    // The board shows that a link has opened, and a newcomer needs the line for something else.
    let is_obvious = state.mode.event == Event::LinkOpened && !otherwise.is_empty();
    let detail = if news.is_empty() || is_obvious { otherwise } else { news };
    Shown { headline, is_rule: detail == rule(state.game().variant()), detail }
}

/// Whose turn it is, or the result.
pub(crate) fn headline(state: &State) -> String {
    let (position, computer) = (state.game().position(), state.record().setup.computer());
    match position.outcome() {
        Some(Outcome::Draw) => t!("headline.draw"),
        Some(Outcome::Win(mark)) => match computer {
            Some(computer) if computer == mark => t!("headline.computer-wins"),
            Some(_) => t!("headline.you-win"),
            None => t!("headline.wins", player = name_or_mark(state, mark)),
        },
        None => match computer {
            Some(computer) if computer == position.turn() => t!("headline.computers-turn"),
            Some(_) => t!("headline.your-turn"),
            None => t!("headline.turn", player = name_or_mark(state, position.turn())),
        },
    }
}

fn name_or_mark(state: &State, mark: Mark) -> String {
    name(state, mark).unwrap_or_else(|| mark.to_string())
}

fn about_position(state: &State) -> String {
    let (game, position) = (state.game(), state.game().position());
    if game.is_over() {
        let maker = position.turn().other();
        let has_lost_by_line = position.outcome() == Some(Outcome::Win(position.turn()));
        let reason = has_lost_by_line.then(|| t!("end.made-a-line", mark = maker));
        sentences(reason.into_iter().chain(unscored(state.record())))
    } else if state.can_play_out() {
        t!("turn.nobody-can-win")
    } else if state.record().undo_target().is_none() {
        rule(game.variant())
    } else {
        why_free(game).unwrap_or_default()
    }
}
