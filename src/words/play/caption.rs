//! Play's status for the eye.

use super::news::{early_toss, news};
use super::{friend, ladder, last_move, name, unscored};
use crate::library::{Library, OpponentKind, Switch};
use crate::rules::{Mark, Outcome};
use crate::state::play::{Event, Play, can_play_out, check_turn};
use crate::state::{self, General};
use crate::words::moves::{moves_left, vanished, why_free};
use crate::words::{Caption, coach, rule, sentences, t};

pub(crate) fn caption(play: &Play, library: &Library, latest: Option<&state::Event>) -> Caption {
    let detail = match &play.hint {
        Some(hint) => coach::hint_detail(library.current().game.position(), hint),
        None => about_position(play, library),
    };
    let news = match latest {
        // The board shows that a link has opened, and a newcomer needs the line for something else.
        Some(state::Event::Play(Event::LinkOpened)) if !detail.is_empty() => String::new(),
        Some(state::Event::General(General::ScreenOpened)) if play.hint.is_none() => {
            early_toss(library)
        }
        Some(event) => news(library, event),
        None => String::new(),
    };
    Caption::new(headline(library), detail).with_news(news)
}

/// Whose turn it is, or the result.
fn headline(library: &Library) -> String {
    let (position, setup) = (library.current().game.position(), library.current().setup());
    let name_or_mark = |mark: Mark| name(library, mark).unwrap_or_else(|| mark.to_string());
    match (position.outcome(), setup.opponent) {
        (Some(Outcome::Draw), _) => t!("headline.draw"),
        (Some(Outcome::Win(mark)), _) if setup.you() == Some(mark) => t!("headline.you-win"),
        (Some(Outcome::Win(_)), OpponentKind::Computer) => t!("headline.computer-wins"),
        (Some(Outcome::Win(mark)), _) => t!("headline.wins", player = name_or_mark(mark)),
        (None, _) if setup.you() == Some(position.turn()) => t!("headline.your-turn"),
        (None, OpponentKind::Computer) => t!("headline.computers-turn"),
        (None, OpponentKind::Friend) if name(library, position.turn()).is_none() => {
            t!("headline.friends-turn")
        }
        (None, _) => t!("headline.turn", player = name_or_mark(position.turn())),
    }
}

fn about_position(play: &Play, library: &Library) -> String {
    let record = library.current();
    let (game, position) = (&record.game, record.game.position());
    if let Some(next_step) = friend::next_step(record) {
        next_step
    } else if record.friend().is_some() && !game.is_over() {
        // The player did not see the move being made.
        sentences([friend::you_are(record), last_move(library)])
    } else if game.is_over() {
        let has_lost_by_line = position.outcome() == Some(Outcome::Win(position.turn()));
        let reason =
            has_lost_by_line.then(|| t!("end.made-a-line", mark = position.turn().other()));
        let unsent = record.has_unsent_ending().then(|| t!("friend.share-last"));
        let parts = [
            reason.or_else(|| moves_left(position)),
            unscored(library).or(unsent),
            ladder::news(play, library),
        ];
        sentences(parts.map(Option::unwrap_or_default))
    } else if can_play_out(record) {
        t!("turn.nobody-can-win")
    } else if record.undo_target().is_none() {
        rule(game.variant())
    } else {
        let warns = library.settings().is_on(Switch::Threats) && check_turn(record).is_ok();
        let dangers = warns.then(|| coach::dangers(position)).flatten();
        dangers.or_else(|| why_free(game)).unwrap_or_else(|| {
            sentences([vanished(game), moves_left(position)].map(Option::unwrap_or_default))
        })
    }
}
