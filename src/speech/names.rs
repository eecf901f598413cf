//! What things are called.

use crate::game::Level;
use crate::rules::{Mark, Ninth, Square, Variant};
use crate::state::{GameRecord, Notice, Settings};

/// A longer name is cut short in a sentence, so that the rest of the sentence stays in view.
const NAME_LENGTH_IN_A_SENTENCE: usize = 16;

/// A name, and a line that explains it.
pub(crate) struct Described {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
}

pub(crate) fn variant(variant: Variant) -> Described {
    let (name, description) = match variant {
        Variant::Classic => ("Classic", "Three in a row wins."),
        Variant::Misere => ("Misère", "Whoever makes three in a row loses."),
        Variant::FiveByFive => ("5x5", "Four or more in a row wins."),
        Variant::Ultimate => {
            ("Ultimate", "Win three boards in a row. Your cell picks the next board.")
        }
    };
    Described { name, description }
}

pub(crate) fn level(level: Level, variant: Variant) -> Described {
    let is_misere = variant == Variant::Misere;
    let (name, description) = match level {
        Level::Random => ("Random", "Random plays any free cell."),
        Level::Easy if is_misere => ("Easy", "Easy often makes a line by accident."),
        Level::Easy => ("Easy", "Easy takes its wins, but often misses a block."),
        Level::Medium if is_misere => ("Medium", "Medium avoids lines, but can be cornered."),
        Level::Medium => ("Medium", "Medium wins and blocks, but can be forked."),
        Level::Expert if variant.is_solved() => ("Expert", "Expert never loses, and sets traps."),
        Level::Expert => ("Expert", "Expert looks many moves ahead."),
    };
    Described { name, description }
}

pub(crate) fn place(variant: Variant, square: Square) -> String {
    match variant {
        Variant::Classic | Variant::Misere => Ninth::at(square).name().to_owned(),
        Variant::FiveByFive => {
            format!(
                "row {}, column {}",
                usize::from(square.row) + 1,
                usize::from(square.column) + 1
            )
        }
        Variant::Ultimate => {
            let (board, cell) = square.split();
            format!("{} of the {} board", cell.name(), board.name())
        }
    }
}

/// A player's name, fenced off so that a right-to-left one does not reorder the words around it.
pub(super) fn player(settings: &Settings, mark: Mark) -> Option<String> {
    let mut characters = settings.name(mark)?.chars();
    let start: String = characters.by_ref().take(NAME_LENGTH_IN_A_SENTENCE).collect();
    let cut = if characters.next().is_some() { "…" } else { "" };
    Some(format!("\u{2068}{start}{cut}\u{2069}"))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn shelved_game(GameRecord { game, setup, .. }: &GameRecord) -> String {
    let rival = setup.rival().map_or("two players", |rival| level(rival, game.variant()).name);
    format!("{}, {rival}, {}", variant(game.variant()).name, counted(game.cursor(), "move"))
}

pub(crate) fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::Damaged => "Part of your save was damaged. The rest is here, and a copy is kept.",
        Notice::FromNewerVersion => "Your save is from a newer version. A copy of it is kept.",
        Notice::CannotSave => "Noughts cannot save: storage is blocked or full. You can play on.",
    }
}
