//! Play's status for the eye.

use noughts::{Mark, Outcome};

use super::news::{early_toss, news, undo_reminder};
use super::{friend, ladder, name, unscored};
use crate::library::{Library, OpponentKind};
use crate::state::play::{Event, Play, can_play_out, must_send};
use crate::state::{self, AppEvent, Relay, State};
use crate::words::moves::{moves_left, vanished, why_free};
use crate::words::{Caption, coach, live, rule, sentences, t};

pub(crate) fn caption(play: &Play, state: &State, latest: Option<&state::Event>) -> Caption {
    let (library, relay) = (&state.library, &state.tab.relay);
    let detail = match &play.hint {
        Some(hint) => coach::hint_detail(library.current().game.position(), hint),
        None => about_position(play, library, relay),
    };
    let news = match latest {
        // The board shows that a link has opened, and a newcomer needs the line for something else.
        Some(state::Event::Play(Event::LinkOpened)) if !detail.is_empty() => String::new(),
        Some(state::Event::App(AppEvent::ScreenOpened)) if play.hint.is_none() => {
            early_toss(library)
        }
        // The toss and the Undo reminder stay, since the computer opens before they can be read.
        Some(state::Event::Play(Event::Moved)) => {
            sentences([early_toss(library), undo_reminder(library)])
        }
        // A wide window always has the level's description beside the board.
        Some(state::Event::Play(Event::LevelChosen)) if state.tab.is_wide => {
            sentences([early_toss(library), undo_reminder(library)])
        }
        // The suggestion does not take the place of what the ending means.
        Some(event @ state::Event::App(AppEvent::BackupSuggested)) => {
            sentences([detail.clone(), news(library, event)])
        }
        Some(event) => news(library, event),
        None => String::new(),
    };
    let Caption { headline, detail } =
        Caption::new(headline(library, relay), detail).with_news(news);
    // While a game goes on, the reason why it will not count follows any news that leaves it out.
    let is_in_news = matches!(latest, Some(state::Event::Play(Event::FallbackMoved)));
    let is_due = play.hint.is_none() && !library.current().game.is_over() && !is_in_news;
    let reason = unscored(library).filter(|_| is_due).unwrap_or_default();
    Caption::new(headline, sentences([detail, reason, live::status(library.current(), relay)]))
}

/// What to do next, or at the end who won.
fn headline(library: &Library, relay: &Relay) -> String {
    let record = library.current();
    let position = record.game.position();
    match position.outcome() {
        Some(Outcome::Draw) => t!("headline.draw"),
        Some(Outcome::Win(winner)) => win(library, winner),
        None if !must_send(record, relay) => turn(library, position.turn()),
        None if record.game.moves().is_empty() => t!("headline.send-invitation"),
        None => t!("headline.send-move"),
    }
}

fn win(library: &Library, mark: Mark) -> String {
    let setup = library.current().setup();
    match (setup.opponent, name(library, mark)) {
        _ if setup.you() == Some(mark) => t!("headline.you-win"),
        (_, Some(name)) => t!("headline.wins.name", name),
        (OpponentKind::Computer, None) => t!("headline.computer-wins"),
        (OpponentKind::Friend, None) => t!("headline.friend-wins"),
        (OpponentKind::Person, None) => t!("headline.wins.mark", mark),
    }
}

fn turn(library: &Library, mark: Mark) -> String {
    let setup = library.current().setup();
    match (setup.opponent, name(library, mark)) {
        _ if setup.you() == Some(mark) => t!("headline.your-turn"),
        (_, Some(name)) => t!("headline.turn.name", name),
        (OpponentKind::Computer, None) => t!("headline.computers-turn"),
        (OpponentKind::Friend, None) => t!("headline.friends-turn"),
        (OpponentKind::Person, None) => t!("headline.turn.mark", mark),
    }
}

fn about_position(play: &Play, library: &Library, relay: &Relay) -> String {
    let record = library.current();
    let (game, position) = (&record.game, record.game.position());
    if !live::status(record, relay).is_empty() {
        // The card says one thing.
        String::new()
    } else if must_send(record, relay) && game.cursor() > 0 {
        // The headline has said what to do.
        t!("friend.send.shown")
    } else if let Some(next_step) = friend::next_step(record, relay) {
        next_step
    } else if record.is_new_to_guest() && !game.is_over() {
        // Whoever has been sent a game may never have seen it.
        sentences([friend::you_are(record), rule(game.variant())])
    } else if game.is_over() {
        let has_lost_by_line = position.outcome() == Some(Outcome::Win(position.turn()));
        let reason =
            has_lost_by_line.then(|| t!("end.made-a-line", mark = position.turn().other()));
        let unsent =
            (record.has_unsent_ending() && !relay.carries(record)).then(|| t!("friend.share-last"));
        let parts = [
            reason.or_else(|| moves_left(position)),
            unscored(library).or(unsent),
            ladder::news_without_step(play, library),
        ];
        sentences(parts.map(Option::unwrap_or_default))
    } else if can_play_out(record) {
        t!("turn.nobody-can-win")
    } else if record.undo_target().is_none() {
        rule(game.variant())
    } else {
        let parts = [why_free(game), vanished(game), moves_left(position)];
        sentences(parts.map(Option::unwrap_or_default))
    }
}
