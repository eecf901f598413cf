//! Version 1: one text, with a line for each part. A line that is damaged costs no other.

use std::str::FromStr;

use noughts::notation::Fields;
use noughts::{Level, Mark, Rung};
use percent_encoding::percent_decode_str;

use super::estimated_changes;
use crate::library::{
    DeviceId, GameId, GameRecord, GameResult, Library, Opponent, Origin, PartValue, ScoreKey,
    ScoreOpponent, ScoredResult, Scores, SettingChange, Settings, Setup, StartingScore, Switch,
    Tally, Timestamp, Unscored,
};
use crate::notation::fingerprint;

/// The most lines that a save can have: two of settings, 20 scores and 13 games.
const MAX_LINES: usize = 35;

/// A save as far as it has been read. Its games are filed under `device`, and dated `now`, since
/// version 1 has no ids or dates.
#[derive(Default)]
struct Save {
    device: DeviceId,
    now: Timestamp,
    settings: Settings,
    starting: Vec<StartingScore>,
    games: Vec<GameRecord>,
    current: Option<GameId>,
}

/// Takes every line that is complete and has all its keys, and says whether the text is damaged.
pub(super) fn read(text: &str, library: &Library) -> (Vec<PartValue>, bool) {
    let mut save = Save { device: fingerprint(text), now: library.now(), ..Save::default() };
    let mut valid = "noughts 1\n".to_owned();
    for line in text.split_inclusive('\n').take(MAX_LINES + 1).take_while(|&line| line != "end\n") {
        if let Some((kind, fields)) = line.strip_suffix('\n').and_then(|it| it.split_once(' '))
            && read_line(kind, Fields(fields), &mut save).is_some()
        {
            valid += line;
        }
    }
    let mut values = vec![PartValue::Settings(save.settings.without_defaults())];
    for mut game in save.games {
        // The result moves from the sum to the game, so that another ending can replace it.
        let was_in_sum = game.result().and_then(|ScoredResult { score_key, result }| {
            let sum = save.starting.iter_mut().find(|it| it.score_key == score_key)?;
            let rest = sum.tally.zip(Tally::of(result), u32::saturating_sub);
            (rest != sum.tally).then(|| sum.tally = rest)
        });
        game.carry_result(was_in_sum.and(game.result()));
        values.push(PartValue::Game(game.into()));
    }
    values.push(PartValue::Scores(Scores { starting: save.starting, ..Scores::default() }));
    values.extend(save.current.map(|game| PartValue::Current { device: library.device(), game }));
    (values, valid + "end\n" != text || save.current.is_none())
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
            save.starting.iter().all(|it| it.score_key != score_key).then_some(())?;
            let device = save.device;
            save.starting.push(StartingScore { score_key, tally, device, last_serial: 0 });
        }
        "current" | "shelved" => {
            // The game in play is the newest, and the rest keep their order.
            let id = GameId { device: save.device, serial: save.games.len() as u64 + 1 };
            save.games.push(read_game(fields, id, save.now + u64::from(kind == "current"))?);
            save.current = save.current.or((kind == "current").then_some(id));
        }
        _ => return None,
    }
    Some(())
}

fn read_game(fields: Fields, id: GameId, date: Timestamp) -> Option<GameRecord> {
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
    let is_computer = yes_or_no(fields, "computer")?;
    let players = Setup {
        opponent: if is_computer { Opponent::Computer } else { Opponent::Person },
        level: required(fields, "level").filter(|&level| level != Level::Ladder)?,
        rung: Rung::LOWEST,
        person: required(fields, "person")?,
        starter: required(fields, "starter")?,
    };
    let mut record = GameRecord::new(id, game, players, date);
    (record.origin, record.touched) = (required(fields, "origin")?, date);
    // `never` means that it arrived finished, or that its score was reset.
    if counted == "never" && record.origin == Origin::Received {
        record.scoring.stop_counting(Unscored::ArrivedFinished);
    }
    record.carry_result(result.map(|result| ScoredResult { score_key, result }));
    Some(GameRecord { changes: estimated_changes(&record), ..record })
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
