//! What has just happened, in a sentence that serves the eye and the ear alike.

use super::names::isolated;
use super::{
    errors, friend, game_name, games, level_description, opponent_name, place, sentences, t,
};
use crate::game::Game;
use crate::library::{OpponentKind, Starter};
use crate::rules::{Mark, Square};
use crate::state::{Event, State};

/// Empty for a move, which the eye sees, and for the coach, who has more to say to the ear.
pub(crate) fn event(state: &State) -> String {
    let (game, setup) = (state.shown(), state.record().setup());
    match &state.mode.event {
        // The computer opens so soon after the toss that its result would be missed.
        Event::Shown | Event::Moved
            if state.mode.learning.is_none() && state.record().undo_target().is_none() =>
        {
            toss(state)
        }
        Event::Shown
        | Event::Moved
        | Event::MovedInCopy
        | Event::Redone
        | Event::PlayingOn
        | Event::BoardUnpicked
        | Event::BoardReadOut
        | Event::Coach
        | Event::Why
        | Event::Missed
        | Event::ReviewReady => String::new(),
        Event::EngineDelayed if state.is_waiting_for_engine() => t!("engine.delayed"),
        Event::EngineDelayed => String::new(),
        Event::StoodIn => t!("engine.stood-in"),
        Event::NewGame => toss(state),
        Event::StartSwapped => t!("event.start-swapped", player = side(state, game.first())),
        Event::LevelChosen => sentences([level_description(state), toss(state)]),
        Event::PlayedOut => t!("event.played-out"),
        Event::Undone { square, moves } => undone(state.game(), *square, *moves),
        Event::Jumped if game.cursor() == 0 => t!("event.at-start"),
        Event::Jumped => t!("event.at-move", number = game.cursor(), total = game.moves().len()),
        Event::Resumed => t!("event.resumed", game = game_name(game.variant())),
        Event::OpponentChanged => match setup.computer() {
            Some(mark) => {
                t!("event.computer-takes-over", mark, level = opponent_name(setup.strength()))
            }
            None => t!("event.people-take-over"),
        },
        Event::Refused(error) => errors::action(*error, game.variant()),
        Event::Mistyped(error) => errors::typing(*error, game.variant().size()),
        Event::TryAgain => t!("event.try-again", number = game.cursor() + 1),
        Event::BoardPicked => t!("event.board-picked"),
        Event::ScoreReset => t!("event.score-reset"),
        Event::ScoreRestored => t!("event.score-restored"),
        Event::GameRemoved => t!("event.game-removed"),
        Event::GameRestored => t!("event.game-restored"),
        Event::LanguageChanged => t!("event.language-changed"),
        Event::LanguageFailed => t!("settings.language.failed"),
        Event::BackedUp => t!("event.backed-up"),
        Event::BackupRestored(merged) => games::restored(*merged),
        Event::BadBackup(error) => errors::backup(*error),
        Event::DamageDiscarded => t!("event.damage-discarded"),
        Event::LinkOpened => t!("event.link-opened", game = game_name(game.variant())),
        Event::LinkAnswered => t!("event.link-answered"),
        Event::FriendsLink(arrival) => friend::arrival(*arrival),
        Event::MoveSent => String::new(),
        Event::BadPlace(error) => errors::place_in_learn(error),
        Event::BadLink(error) => errors::link(error),
        Event::SnapshotShared => t!("friend.snapshot"),
        Event::SnapshotCopied => sentences([t!("event.link-copied"), t!("friend.snapshot")]),
        Event::LinkCopied => t!("event.link-copied"),
        Event::LinkOffered => t!("event.link-offered"),
    }
}

fn toss(state: &State) -> String {
    match state.record().setup().starter {
        Starter::Random => t!("event.toss", player = side(state, state.game().first())),
        Starter::X | Starter::O => String::new(),
    }
}

/// Undo takes back a person's move, and the computer's reply if there was one.
fn undone(game: &Game, square: Square, moves: usize) -> String {
    let (mark, place) = (game.position().turn(), place(game.variant(), square));
    if moves > 1 {
        t!("event.undone-with-reply", mark, place)
    } else {
        t!("event.undone", mark, place)
    }
}

/// A mark, with its player's name if there is one.
pub(super) fn side(state: &State, mark: Mark) -> String {
    name(state, mark).map_or_else(|| mark.to_string(), |name| t!("player.named", name, mark))
}

/// Two people go by the names in the settings, and a friend by the one in their links.
pub(super) fn name(state: &State, mark: Mark) -> Option<String> {
    let record = state.record();
    match record.setup().opponent {
        _ if state.mode.learning.is_some() => None,
        OpponentKind::Person => state.settings().name(mark).map(isolated),
        OpponentKind::Computer => None,
        OpponentKind::Friend => friend::name(record).filter(|_| mark != record.setup().person),
    }
}
