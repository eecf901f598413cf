//! What has just happened, in a sentence that serves the eye and the ear alike.

use noughts::{Game, Square};

use super::{friend, level_description, side};
use crate::library::{GameStatus, Library, Starter};
use crate::state::play::Event;
use crate::state::{self, AppEvent, Refusal};
use crate::words::link::bad_link;
use crate::words::moves::move_count;
use crate::words::{game_name, general, live, opponent_name, place, sentences, t};

/// The message for an event on Play. Empty for a move, which the eye sees, and for a hint, which is
/// described elsewhere.
pub(crate) fn news(library: &Library, event: &state::Event) -> String {
    let state::Event::Play(event) = event else { return general::news(event) };
    let (game, setup) = (&library.current().game, library.current().setup());
    match event {
        Event::Moved | Event::ChangedInOtherTab => early_toss(library),
        Event::MovedInCopy
        | Event::Redone
        | Event::PlayingOn
        | Event::HintRequested
        | Event::Hint
        | Event::MoveLinked
        | Event::LiveChanged => String::new(),
        Event::FallbackMoved => t!("engine.stood-in"),
        Event::PlayedOut => t!("event.played-out"),
        Event::Undone { square, moves } => undone(game, *square, *moves),
        Event::ResultTakenBack(rung) => {
            let back = rung.map(|rung| t!("ladder.back", rung));
            sentences([t!("event.result-taken-back"), back.unwrap_or_default()])
        }
        Event::Jumped => move_count(game),
        Event::Practising if game.cursor() == 0 && game.is_set_up() => move_count(game),
        Event::NewGame => sentences([toss(library), undo_reminder(library)]),
        Event::StartSwapped => t!("event.start-swapped", player = side(library, game.first())),
        Event::Rematch(outcome) => sentences([
            live::last_result(*outcome, setup.person),
            t!("event.start-swapped", player = side(library, game.first())),
        ]),
        Event::LevelChosen => {
            sentences([level_description(library), toss(library), undo_reminder(library)])
        }
        Event::Resumed if game.is_over() => t!("event.opened", game = game_name(game.variant())),
        Event::Resumed => t!("event.resumed", game = game_name(game.variant())),
        Event::Practising => t!("event.try-again", number = game.cursor() + 1),
        Event::OpponentChanged => match setup.computer() {
            Some(mark) => {
                t!("event.computer-takes-over", mark, level = opponent_name(setup.strength()))
            }
            None => t!("event.people-take-over"),
        },
        Event::ScoreReset => t!("event.score-reset"),
        Event::ScoreRestored => t!("event.score-restored"),

        Event::LinkOpened => t!("event.link-opened", game = game_name(game.variant())),
        Event::LinkAnswered => t!("event.link-answered"),
        Event::FriendsLink { link_status, has_your_moves } => {
            let warning = has_your_moves.then(|| t!("friend.link.your-moves"));
            sentences([friend::link_status(*link_status), warning.unwrap_or_default()])
        }
        Event::OthersLink { may_claim: false, .. } => t!("friend.link.others"),
        Event::OthersLink { may_claim: true, .. } => t!("friend.link.others.unsure"),
        Event::BadLink(error) => bad_link(error),
        Event::Joined { is_inviter: true } => live::joined(library),
        Event::Joined { is_inviter: false } => t!("live.you-joined"),
    }
}

/// What has come of Reset score or Undo reset, for the panel that has them and may hide the status.
pub(crate) fn score_news(library: &Library, latest: Option<&state::Event>) -> Option<String> {
    let is_about_score = |event: &&state::Event| {
        matches!(
            event,
            state::Event::Play(Event::ScoreReset | Event::ScoreRestored)
                | state::Event::App(AppEvent::Refused(Refusal::NothingToReset))
        )
    };
    latest.filter(is_about_score).map(|event| news(library, event))
}

/// The result of the toss. It stays until a person has moved, since the computer may open before it
/// can be read.
pub(super) fn early_toss(library: &Library) -> String {
    if library.current().undo_target().is_none() { toss(library) } else { String::new() }
}

/// Says that Undo returns to the game that was left unfinished, in case leaving it was a slip.
pub(super) fn undo_reminder(library: &Library) -> String {
    let record = library.current();
    let parent = record.parent.filter(|_| record.undo_target().is_none());
    let left = parent.and_then(|parent| library.get(parent.game()));
    match left.filter(|it| it.has_begun() && it.status != GameStatus::Finished) {
        Some(_) => t!("event.game-left"),
        None => String::new(),
    }
}

fn toss(library: &Library) -> String {
    let record = library.current();
    match record.players.starter {
        Starter::Random => t!("event.toss", player = side(library, record.game.first())),
        Starter::X | Starter::O => String::new(),
    }
}

/// Says what Undo took back: a person's move, and the computer's reply if there was one.
fn undone(game: &Game, square: Square, moves: usize) -> String {
    let (mark, place) = (game.position().turn(), place(game.variant(), square));
    if moves > 1 {
        t!("event.undone-with-reply", mark, place)
    } else {
        t!("event.undone", mark, place)
    }
}
