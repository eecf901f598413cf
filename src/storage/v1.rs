//! Version 1: one text, with a line for each part. It is only ever read.

use std::str::FromStr;

use noughts::notation::Fields;
use noughts::{Game, Level, Mark, Rung};
use percent_encoding::percent_decode_str;

use crate::library::{
    GameResult, OpponentKind, Origin, ScoreKey, ScoreOpponent, ScoredResult, SettingChange,
    Settings, Setup, Switch, Tally,
};

/// The most lines that a save can have: two of settings, 20 scores and 13 games.
const MAX_LINES: usize = 35;

#[derive(Default)]
pub(super) struct Save {
    pub(super) settings: Settings,
    pub(super) scores: Vec<(ScoreKey, Tally)>,
    /// The game in play, then those put aside, oldest first.
    pub(super) games: Vec<SavedGame>,
    /// The lines of the save that could be read.
    pub(super) valid_text: String,
    pub(super) is_damaged: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct SavedGame {
    pub(super) is_current: bool,
    pub(super) game: Game,
    pub(super) setup: Setup,
    pub(super) origin: Origin,
    /// Its part in the save's scores.
    pub(super) scored: Option<ScoredResult>,
    /// It arrived finished, or its score was reset.
    pub(super) never_counts: bool,
}

/// Takes every line that is complete and has all its keys.
pub(super) fn read(text: &str) -> Save {
    let mut save = Save::default();
    for line in text.split_inclusive('\n').take(MAX_LINES + 1).take_while(|&line| line != "end\n") {
        let Some((kind, fields)) = line.strip_suffix('\n').and_then(|it| it.split_once(' ')) else {
            continue;
        };
        if read_line(kind, Fields(fields), &mut save).is_some() {
            save.valid_text += line;
        }
    }
    let body = text.strip_prefix("noughts 1\n").and_then(|rest| rest.strip_suffix("end\n"));
    save.is_damaged = body != Some(&save.valid_text) || !save.games.iter().any(|it| it.is_current);
    save
}

fn read_line(kind: &str, fields: Fields, save: &mut Save) -> Option<()> {
    match kind {
        "settings" => {
            let switches = [
                (Switch::Shortcuts, yes_or_no(fields, "shortcuts")?),
                (Switch::Outcomes, yes_or_no(fields, "outcomes")?),
                (Switch::Threats, yes_or_no(fields, "threats")?),
            ];
            for (switch, is_on) in switches {
                save.settings.change(SettingChange::Switch(switch, is_on), 0);
            }
        }
        "names" => {
            let (x, o) = fields.0.strip_prefix("x=")?.split_once("&o=")?;
            for (mark, name) in [(Mark::X, x), (Mark::O, o)] {
                let name = percent_decode_str(name).decode_utf8_lossy().into_owned();
                save.settings.change(SettingChange::Name(mark, name), 0);
            }
        }
        "score" => {
            has_only(fields, &["game", "level", "wins", "draws", "losses"])?;
            let score_key = ScoreKey {
                variant: required(fields, "game")?,
                against: opponent(fields, "level")?,
            };
            let tally = Tally {
                wins: required(fields, "wins")?,
                draws: required(fields, "draws")?,
                losses: required(fields, "losses")?,
            };
            save.scores
                .iter()
                .all(|(other, _)| *other != score_key)
                .then(|| save.scores.push((score_key, tally)))?;
        }
        "current" | "shelved" => save.games.push(read_game(fields, kind == "current")?),
        _ => return None,
    }
    Some(())
}

fn read_game(fields: Fields, is_current: bool) -> Option<SavedGame> {
    const KEYS: [&str; 11] = [
        "game", "first", "moves", "at", "computer", "level", "person", "starter", "origin",
        "counted", "under",
    ];
    has_only(fields, &KEYS)?;
    let (variant, _): (_, Mark) = (required(fields, "game")?, required(fields, "first")?);
    let at = required(fields, "at")?;
    let game = Some(fields.game().ok()?.at(at)).filter(|game| game.cursor() == at)?;
    let counted = fields.text("counted").ok()??;
    let result = match counted {
        "no" | "never" => None,
        "wins" => Some(GameResult::Win),
        "draws" => Some(GameResult::Draw),
        "losses" => Some(GameResult::Loss),
        _ => return None,
    };
    let score_key = ScoreKey { variant, against: opponent(fields, "under")? };
    Some(SavedGame {
        is_current,
        game,
        setup: Setup {
            opponent: if yes_or_no(fields, "computer")? {
                OpponentKind::Computer
            } else {
                OpponentKind::Person
            },
            level: required(fields, "level").filter(|&level| level != Level::Ladder)?,
            rung: Rung::LOWEST,
            person: required(fields, "person")?,
            starter: required(fields, "starter")?,
        },
        origin: required(fields, "origin")?,
        scored: result.map(|result| ScoredResult { score_key, result }),
        never_counts: counted == "never",
    })
}

/// Checks that every key is known, so that a misspelt one is not taken for one that was left out.
fn has_only(fields: Fields, keys: &[&str]) -> Option<()> {
    let is_known = |pair: &str| {
        pair.split_once('=').is_some_and(|(key, value)| keys.contains(&key) && !value.is_empty())
    };
    fields.0.split('&').all(is_known).then_some(())
}

fn required<T: FromStr>(fields: Fields, key: &'static str) -> Option<T> {
    fields.parse(key).ok()?
}

fn opponent(fields: Fields, key: &'static str) -> Option<ScoreOpponent> {
    Some(fields.parse(key).ok()?.map_or(ScoreOpponent::Person, ScoreOpponent::Computer))
}

fn yes_or_no(fields: Fields, key: &'static str) -> Option<bool> {
    match fields.text(key).ok()?? {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}
