//! The status for the eye: a few large words, and a line for what the board cannot show.

use super::event::name;
use super::spoken::{last_move, moves_left, vanished, why_free};
use super::{coach, event, friend, ladder, learn, review, rule, sentences, t, unscored, why};
use crate::library::{OpponentKind, Switch};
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
    let learning = state.mode.learning.as_ref().map(|learning| learn::caption(state, learning));
    let (headline, otherwise) =
        learning.or_else(|| why::caption(state)).unwrap_or_else(|| match &state.mode.coaching {
            Coaching::Reviewing { review, shown } => {
                review::caption(review, shown, state.record().setup().you())
            }
            Coaching::Judging(_) => (headline(state), t!("review.working")),
            Coaching::SeekingHint => (headline(state), t!("hint.seeking")),
            Coaching::Hinting { is_stand_in: true, .. } => (headline(state), t!("engine.guessed")),
            Coaching::Hinting { advice, .. } => {
                (headline(state), coach::explanation(state.game().position(), advice))
            }
            Coaching::Off => (headline(state), about_position(state)),
        });
    let news = event(state);
    // The board shows that a link has opened, and a newcomer needs the line for something else.
    let is_obvious = state.mode.event == Event::LinkOpened && !otherwise.is_empty();
    let detail = if news.is_empty() || is_obvious { otherwise } else { news };
    Shown {
        headline,
        is_rule: state.mode.learning.is_none() && detail == rule(state.game().variant()),
        detail,
    }
}

/// Whose turn it is, or the result.
pub(crate) fn headline(state: &State) -> String {
    if let Some(learning) = &state.mode.learning {
        return learn::caption(state, learning).0;
    }
    let (position, setup) = (state.game().position(), state.record().setup());
    match (position.outcome(), setup.opponent) {
        (Some(Outcome::Draw), _) => t!("headline.draw"),
        (Some(Outcome::Win(mark)), _) if setup.you() == Some(mark) => t!("headline.you-win"),
        (Some(Outcome::Win(_)), OpponentKind::Computer) => t!("headline.computer-wins"),
        (Some(Outcome::Win(mark)), OpponentKind::Person | OpponentKind::Friend) => {
            t!("headline.wins", player = name_or_mark(state, mark))
        }
        (None, _) if setup.you() == Some(position.turn()) => t!("headline.your-turn"),
        (None, OpponentKind::Computer) => t!("headline.computers-turn"),
        (None, OpponentKind::Friend) => friend::their_turn(state.record()),
        (None, OpponentKind::Person) => {
            t!("headline.turn", player = name_or_mark(state, position.turn()))
        }
    }
}

fn name_or_mark(state: &State, mark: Mark) -> String {
    name(state, mark).unwrap_or_else(|| mark.to_string())
}

fn about_position(state: &State) -> String {
    let (game, position) = (state.game(), state.game().position());
    if let Some(next_step) = friend::next_step(state.record()) {
        next_step
    } else if state.record().friend().is_some() && !game.is_over() {
        // The player did not see the move being made.
        sentences([friend::you_are(state.record()), last_move(state)])
    } else if game.is_over() {
        let maker = position.turn().other();
        let has_lost_by_line = position.outcome() == Some(Outcome::Win(position.turn()));
        let reason = has_lost_by_line.then(|| t!("end.made-a-line", mark = maker));
        let unsent = state.record().has_unsent_ending().then(|| t!("friend.share-last"));
        sentences(
            reason
                .or_else(|| moves_left(position))
                .into_iter()
                .chain(unscored(state.record()).or(unsent))
                .chain(ladder::news(state)),
        )
    } else if state.can_play_out() {
        t!("turn.nobody-can-win")
    } else if state.record().undo_target().is_none() {
        rule(game.variant())
    } else {
        let warns = state.settings().is_on(Switch::Threats) && state.check_turn().is_ok();
        let dangers = warns.then(|| coach::dangers(position)).flatten();
        dangers
            .or_else(|| why_free(game))
            .unwrap_or_else(|| sentences(vanished(game).into_iter().chain(moves_left(position))))
    }
}
