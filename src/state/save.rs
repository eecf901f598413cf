//! The stored form of [`Saved`], which `docs/formats.md` describes. Each part has a line of its
//! own, so damage to one costs no other.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use strum::VariantArray;

use super::saved::SHELF_SIZE;
use super::score::{Column, Counted, Rival};
use super::{GameRecord, Notice, Saved, Settings, Setup, Switch, Tally};
use crate::game::Level;
use crate::notation::{Fields, Writer};
use crate::rules::{Mark, Variant};

const VERSION: u32 = 1;

/// The sound parts of a save, and what was wrong with the rest.
pub(crate) struct Reading {
    pub(super) saved: Saved,
    pub(crate) trouble: Option<Notice>,
}

pub(crate) fn write(saved: &Saved) -> String {
    let mut text = format!("noughts {VERSION}\n");
    let mut line = |kind, fields: String| text.extend([kind, " ", &fields, "\n"]);
    line("settings", write_switches(&saved.settings));
    line("names", write_names(&saved.settings));
    for variant in Variant::VARIANTS.iter().copied() {
        for rival in [None].into_iter().chain(Level::VARIANTS.iter().copied().map(Some)) {
            let tally = saved.score.tally(variant, rival);
            if tally != [0; 3] {
                line("score", write_tally(variant, rival, tally));
            }
        }
    }
    line("current", write_table(&saved.table));
    for table in &saved.shelf {
        line("shelved", write_table(table));
    }
    text + "end\n"
}

/// A line counts only if it is complete, and is just what would be written for what it says. So a
/// lost or misspelt key cannot pass for a default.
pub(crate) fn read(text: &str) -> Reading {
    let mut saved = Saved::default();
    let mut version = None;
    let complete = text.rsplit_once('\n').unwrap_or_default().0;
    for (kind, fields) in complete.split('\n').filter_map(|line| line.split_once(' ')) {
        if kind == "noughts" {
            version = fields.parse().ok();
        }
        read_line(kind, Fields(fields), &mut saved);
    }
    let trouble = match version {
        _ if write(&saved) == text => None,
        Some(version) if VERSION < version => Some(Notice::FromNewerVersion),
        _ => Some(Notice::Damaged),
    };
    Reading { saved, trouble }
}

/// Changes nothing, and gives `None`, for a line that is not sound.
fn read_line(kind: &str, fields: Fields, saved: &mut Saved) -> Option<()> {
    let confirm = |written: String| (written == fields.0).then_some(());
    let mut settings = saved.settings.clone();
    match kind {
        "settings" => {
            for switch in Switch::VARIANTS.iter().copied() {
                settings.set(switch, fields.text(switch.into()).ok()?? == "yes");
            }
            confirm(write_switches(&settings))?;
        }
        "names" => {
            for mark in Mark::BOTH {
                let encoded = fields.text(mark.into()).ok()?.unwrap_or_default();
                settings.rename(mark, &percent_decode_str(encoded).decode_utf8_lossy());
            }
            confirm(write_names(&settings))?;
        }
        "score" => {
            let (variant, rival) = (fields.parse("game").ok()??, fields.parse("level").ok()?);
            let mut tally = Tally::default();
            for column in Column::VARIANTS.iter().copied() {
                tally[column as usize] = fields.parse(column.into()).ok()??;
            }
            confirm(write_tally(variant, rival, tally))?;
            *saved.score.tally_mut(variant, rival) = tally;
        }
        "current" | "shelved" => {
            let table = read_table(fields)?;
            confirm(write_table(&table))?;
            if kind == "current" {
                saved.table = table;
            } else if saved.shelf.len() < SHELF_SIZE {
                saved.shelf.push(table);
            }
        }
        _ => return None,
    }
    saved.settings = settings;
    Some(())
}

fn write_switches(settings: &Settings) -> String {
    let mut fields = Writer::default();
    for switch in Switch::VARIANTS.iter().copied() {
        fields.choice(switch.into(), yes_or_no(settings.is_on(switch)));
    }
    fields.finish()
}

fn write_names(settings: &Settings) -> String {
    let mut fields = Writer::default();
    for mark in Mark::BOTH {
        let name = settings.name_as_typed(mark);
        fields.value(mark.into(), &utf8_percent_encode(name, NON_ALPHANUMERIC));
    }
    fields.finish()
}

fn write_tally(variant: Variant, rival: Rival, tally: Tally) -> String {
    let mut fields = Writer::default();
    fields.choice("game", variant);
    if let Some(level) = rival {
        fields.choice("level", level);
    }
    for column in Column::VARIANTS.iter().copied() {
        fields.value(column.into(), &tally[column as usize]);
    }
    fields.finish()
}

fn write_table(GameRecord { game, setup, origin, counted }: &GameRecord) -> String {
    let mut fields = Writer::default();
    (fields.game(game, game.moves()).value("at", &game.cursor()))
        .choice("computer", yes_or_no(setup.against_computer))
        .choice("level", setup.level)
        .choice("person", setup.person)
        .choice("starter", setup.starter)
        .choice("origin", *origin);
    match *counted {
        Counted::NotYet => fields.value("counted", &"no"),
        Counted::Never => fields.value("counted", &"never"),
        Counted::As(None, column) => fields.choice("counted", column),
        Counted::As(Some(level), column) => fields.choice("counted", column).choice("under", level),
    }
    .finish()
}

fn read_table(fields: Fields) -> Option<GameRecord> {
    let setup = Setup {
        against_computer: fields.text("computer").ok()?? == "yes",
        level: fields.parse("level").ok()??,
        person: fields.parse("person").ok()??,
        starter: fields.parse("starter").ok()??,
    };
    let counted = match fields.text("counted").ok()?? {
        "no" => Counted::NotYet,
        "never" => Counted::Never,
        column => Counted::As(fields.parse("under").ok()?, column.parse().ok()?),
    };
    let game = fields.game().ok()?.at(fields.parse("at").ok()??);
    Some(GameRecord { game, setup, origin: fields.parse("origin").ok()??, counted })
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}
