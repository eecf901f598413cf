//! What things are called.

use noughts::{Level, Place, Square, Strength, Variant};

use super::catalogue::{Phrase, phrase};
use super::t;
use crate::layout::Layout;
use crate::library::GameRecord;

pub(crate) fn game_name(variant: Variant) -> String {
    match variant {
        Variant::Classic => t!("game.classic"),
        Variant::Misere => t!("game.misere"),
        Variant::FiveByFive => t!("game.5x5"),
        Variant::Ultimate => t!("game.ultimate"),
        Variant::Vanishing => t!("game.vanishing"),
    }
}

pub(crate) fn rule(variant: Variant) -> String {
    match variant {
        Variant::Classic => t!("game.classic.rule"),
        Variant::Misere => t!("game.misere.rule"),
        Variant::FiveByFive => t!("game.5x5.rule"),
        Variant::Ultimate => t!("game.ultimate.rule"),
        Variant::Vanishing => t!("game.vanishing.rule"),
    }
}

pub(crate) fn level_name(level: Level) -> String {
    match level {
        Level::Random => t!("level.random"),
        Level::Easy => t!("level.easy"),
        Level::Medium => t!("level.medium"),
        Level::Expert => t!("level.expert"),
        Level::Ladder => t!("level.ladder"),
    }
}

/// A level, or on the Ladder its rung.
pub(crate) fn opponent_name(Strength { level, rung }: Strength) -> String {
    if level == Level::Ladder { t!("ladder.name", rung) } else { level_name(level) }
}

pub(crate) fn place(variant: Variant, square: Square) -> Phrase {
    match Layout::of(variant) {
        Layout::ThreeByThree => place_in_3x3(Place::at(square)),
        Layout::FiveByFive => {
            phrase!("place.on-grid", row = square.row + 1, column = square.column + 1)
        }
        Layout::Nested => {
            let (board, cell) = square.split();
            phrase!("place.in-region", cell = place_in_3x3(cell), board = sub_board(board))
        }
    }
}

pub(super) fn place_in_3x3(cell: Place) -> Phrase {
    match cell {
        Place::TopLeft => phrase!("place.top-left"),
        Place::TopMiddle => phrase!("place.top-middle"),
        Place::TopRight => phrase!("place.top-right"),
        Place::MiddleLeft => phrase!("place.middle-left"),
        Place::Centre => phrase!("place.centre"),
        Place::MiddleRight => phrase!("place.middle-right"),
        Place::BottomLeft => phrase!("place.bottom-left"),
        Place::BottomMiddle => phrase!("place.bottom-middle"),
        Place::BottomRight => phrase!("place.bottom-right"),
    }
}

/// One of Ultimate's small boards.
pub(crate) fn sub_board(board: Place) -> Phrase {
    match board {
        Place::TopLeft => phrase!("region.top-left"),
        Place::TopMiddle => phrase!("region.top-middle"),
        Place::TopRight => phrase!("region.top-right"),
        Place::MiddleLeft => phrase!("region.middle-left"),
        Place::Centre => phrase!("region.centre"),
        Place::MiddleRight => phrase!("region.middle-right"),
        Place::BottomLeft => phrase!("region.bottom-left"),
        Place::BottomMiddle => phrase!("region.bottom-middle"),
        Place::BottomRight => phrase!("region.bottom-right"),
    }
}

/// A player's name, isolated so that a right-to-left one does not reorder the words around it.
pub(super) fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

/// A sentence's words before a player's name, the name, and the words after it, if it has one.
pub(crate) fn around_name(sentence: &str) -> Option<[&str; 3]> {
    let (before, rest) = sentence.split_once('\u{2068}')?;
    let (name, after) = rest.split_once('\u{2069}')?;
    Some([before, name, after])
}

/// The friend's name from their links, if they have given one.
pub(super) fn friends_name(record: &GameRecord) -> Option<String> {
    record.friend().filter(|friend| !friend.name.is_empty()).map(|friend| isolated(&friend.name))
}

/// The title of the lesson that `assets/lessons.txt` calls `name`.
pub(crate) fn lesson_name(name: &str) -> String {
    const { super::Message::with_key("lesson-name") }.member(name)
}
