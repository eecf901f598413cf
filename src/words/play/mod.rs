//! What Play says.

mod caption;
mod friend;
mod ladder;
mod news;
mod spoken;

pub(crate) use caption::caption;
pub(crate) use ladder::ladder_step;
pub(crate) use news::{news, score_news};
pub(super) use spoken::spoken;

use noughts::{Level, Mark, Variant};

use super::names::{friends_name, isolated};
use super::{moves, t};
use crate::library::{Library, OpponentKind, Unscored};

pub(crate) fn level_description(library: &Library) -> String {
    let variant = library.current().game.variant();
    match library.current().players.level {
        Level::Ladder => ladder::description(library),
        Level::Random => t!("level.random.about"),
        Level::Easy if variant.line_loses() => t!("level.easy.about-misere"),
        Level::Easy => t!("level.easy.about"),
        Level::Medium if variant.line_loses() => t!("level.medium.about-misere"),
        Level::Medium if variant == Variant::Vanishing => t!("level.medium.about-vanishing"),
        Level::Medium => t!("level.medium.about"),
        Level::Expert if variant == Variant::Vanishing => t!("level.expert.about-vanishing"),
        Level::Expert if variant.is_solved() => t!("level.expert.about-solved"),
        Level::Expert => t!("level.expert.about"),
    }
}

/// Why the game's ending does not count, in the score or on the Ladder, if it does not.
pub(crate) fn unscored(library: &Library) -> Option<String> {
    let record = library.current();
    let Some(reason) = record.scoring.reason() else {
        let is_at_stake = record.previous_opponent.is_some() && !record.game.is_over();
        return is_at_stake
            .then(|| t!("unscored.taken-over"))
            .or_else(|| ladder::off_ladder(library));
    };
    Some(match reason {
        Unscored::Practice if record.game.is_set_up() => t!("unscored.set-up"),
        Unscored::Practice => t!("unscored.practice"),
        Unscored::OpponentChanged if record.result().is_some() => {
            t!("unscored.earlier-result")
        }
        Unscored::OpponentChanged => t!("unscored.opponent-changed"),
        Unscored::Fallback => t!("unscored.stand-in"),
        Unscored::ArrivedFinished => t!("unscored.arrived-finished"),
    })
}

/// What the score calls one side.
pub(crate) fn score_name(library: &Library, mark: Mark) -> String {
    let record = library.current();
    // Names belong to marks. A person who plays alone keeps one tally, with either mark.
    match record.setup().opponent {
        _ if record.setup().you() == Some(mark) => t!("score.you"),
        OpponentKind::Computer => t!("setup.computer"),
        OpponentKind::Friend => {
            let name = record.friend().map(|it| it.name.clone()).filter(|it| !it.is_empty());
            name.unwrap_or_else(|| t!("score.friend"))
        }
        OpponentKind::Person => {
            library.settings().name(mark).map_or_else(|| t!("score.player", mark), String::from)
        }
    }
}

/// Two people go by the names in the settings, and a friend by the one in their links.
fn name(library: &Library, mark: Mark) -> Option<String> {
    let record = library.current();
    match record.setup().opponent {
        OpponentKind::Person => library.settings().name(mark).map(isolated),
        OpponentKind::Computer => None,
        OpponentKind::Friend => friends_name(record).filter(|_| mark != record.setup().person),
    }
}

/// The subject of a sentence: a mark, with its player's name if there is one.
fn side(library: &Library, mark: Mark) -> String {
    name(library, mark)
        .map_or_else(|| t!("player.mark", mark), |name| t!("player.named", name, mark))
}

fn last_move(library: &Library) -> String {
    let game = &library.current().game;
    moves::last_move(game, side(library, game.position().turn().other()))
}
