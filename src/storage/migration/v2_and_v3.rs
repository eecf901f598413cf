//! Versions 2 and 3. Their games and settings have most of today's fields. They also have an
//! archive of results, and all progress in one record.

use std::borrow::Cow;

use noughts::Variant;

use super::estimated_changes;
use crate::library::{
    Attempt, Bookmark, ChangeTimes, FirstTry, GameRecord, GameSummary, LadderEffect, LadderRecord,
    Offer, Origin, Parent, Part, PartValue, ScoredResult, Scores, Scoring, SettingChange, Settings,
    Task, TaskResult,
};
use crate::storage::format::game::{read_play, read_result, read_time};
use crate::storage::format::scores::{read_score_key, read_starting_score};
use crate::storage::format::{self, attempt::read_mistake};
use crate::storage::json::{JsonResult, Record, Value};

/// Reads a part that has kept its key.
pub(in crate::storage) fn read_part(
    part: &Part,
    mut record: Record,
    version: u64,
) -> JsonResult<PartValue> {
    match *part {
        Part::Game(id) => {
            // These versions have no defaults, so a game with fewer fields than these has lost one.
            let is_always_stored = |key: &str| !["id", "rung", "set-up"].contains(&key);
            let fields = record.members.iter().filter(|it| is_always_stored(&it.0)).count();
            if fields != if version == 2 { 18 } else { 21 } {
                return Err(record.whole.error());
            }
            let (climb, is_removed) = (record.take("climb"), record.need("removed")?.plain()?);
            let mut game = read_play(id, &mut record)?;
            game.touched = read_time(0, record.need("touched")?)?;
            match climb {
                Some(climb) => add_version_3_fields(&mut game, climb, record)?,
                None => add_version_2_fields(&mut game, record)?,
            }
            Ok(if is_removed { game.remains() } else { PartValue::Game(game.into()) })
        }
        Part::Settings if version == 2 => {
            Ok(PartValue::Settings(format::settings::read(&mut record)?.without_defaults()))
        }
        _ => format::read(part, record),
    }
}

/// Reads a backup's archive and progress. Version 3 could write a mistake that it could not open,
/// so an item that cannot be read is left out.
pub(in crate::storage) fn read_backup(file: &mut Record) -> JsonResult<Vec<PartValue>> {
    let mut values = read_archive(file.need("archive")?.record()?, &mut None)?;
    if let Some(progress) = file.take("progress") {
        values.extend(read_progress(progress.record()?, &mut |_| {})?);
    }
    Ok(values)
}

fn add_version_2_fields(game: &mut GameRecord, mut record: Record) -> JsonResult<()> {
    // A friend's game counts in its series, even if it arrived finished.
    if game.friend().is_some() {
        game.scoring = Scoring::Counts;
    }
    let variant = game.game.variant();
    game.carry_result(record.optional("scored", |it| read_result(it, variant))?);
    game.parent = record.optional("replaces", Value::parse_string)?.map(Parent::Replaces);
    game.ladder_effect = match (game.origin, game.ladder_rung().and(game.result())) {
        // Its step on the Ladder is already in the stored rung, and cannot be separated.
        (_, Some(_)) => LadderEffect::Applied(LadderRecord::START),
        (Origin::Received | Origin::Answered, None) => LadderEffect::FromLink,
        (Origin::Own | Origin::Shared, None) => LadderEffect::Pending,
    };
    game.changes = estimated_changes(game);
    Ok(())
}

fn add_version_3_fields(game: &mut GameRecord, climb: Value, mut record: Record) -> JsonResult<()> {
    let [ending, moves] = record.need("changed")?.tuple()?.map(|time| read_time(0, time));
    game.changes = ChangeTimes { ending: ending?, moves: moves? };
    game.ladder_effect = match climb.text().as_deref() {
        Ok("linked") => LadderEffect::FromLink,
        Ok("open") => LadderEffect::Pending,
        _ => LadderEffect::Applied(read_ladder(climb)?),
    };
    Ok(())
}

/// Reads the sums, and the results that are known by id. If a version 1 save has been taken in,
/// `imported` becomes its fingerprint.
pub(super) fn read_archive(
    mut record: Record,
    imported: &mut Option<u32>,
) -> JsonResult<Vec<PartValue>> {
    if let Some(import) = record.take("import") {
        *imported = Some(import.record()?.need("fingerprint")?.plain()?);
    }
    let starting = record.need("scores")?.each(read_starting_score)?;
    let mut values = vec![PartValue::Scores(Scores { starting, ..Scores::default() })];
    for game in record.optional("recent", Value::items)?.unwrap_or_default() {
        let [id, ending, result] = game.tuple()?;
        let result = result.or_null(|scored| {
            let [variant, against, result] = scored.tuple()?;
            let score_key = read_score_key(variant, against)?;
            Ok(ScoredResult { score_key, result: result.parse_string()? })
        })?;
        let (id, ending) = (id.parse_string()?, read_time(0, ending)?);
        values.push(PartValue::Removed(GameSummary {
            id,
            variant: result.map_or(Variant::Classic, |it| it.score_key.variant),
            result,
            ladder_step: None,
            changes: ChangeTimes { ending, moves: ending },
        }));
    }
    Ok(values)
}

/// Reads the rungs, the offers and the progress in Learn. An item that cannot be read goes to
/// `on_damage`, and costs no other.
pub(super) fn read_progress<'a>(
    record: Record<'a>,
    on_damage: &mut dyn FnMut(Value<'a>),
) -> JsonResult<Vec<PartValue>> {
    let mut values = Vec::new();
    for (list, items) in lists(record) {
        for item in items.items()? {
            match read_item(&list, item) {
                Ok(value) => values.push(value),
                Err(_) => on_damage(item),
            }
        }
    }
    Ok(values)
}

/// The text of the progress, without the items whose tasks are saved.
pub(super) fn progress_without(
    record: Record,
    is_saved: &dyn Fn(&Part) -> bool,
) -> JsonResult<String> {
    let mut text = r#"{"version":3"#.to_owned();
    for (list, items) in lists(record) {
        let mut items = items.items()?;
        items.retain(|&item| !read_item(&list, item).is_ok_and(|it| is_saved(&it.part())));
        let items = Vec::from_iter(items.iter().map(|item| item.0.as_raw_str()));
        text += &format!(",{}:[{}]", nojson::Json(&*list), items.join(","));
    }
    Ok(text + "}")
}

/// Version 2's `skill` is left out, since ratings are derived.
fn lists(record: Record<'_>) -> impl Iterator<Item = (Cow<'_, str>, Value<'_>)> {
    record.members.into_iter().filter(|(key, _)| key != "version" && key != "skill")
}

fn read_item(list: &str, item: Value) -> JsonResult<PartValue> {
    Ok(match list {
        "ladders" => {
            let (variant, ladder) = match item.items()?[..] {
                [variant, ladder] => (variant, read_ladder(ladder)?),
                [variant, rung, best] => {
                    let (rung, best) = (rung.parse_string()?, best.or_null(Value::parse_string)?);
                    (variant, LadderRecord { games: 0, rung, best })
                }
                _ => return Err(item.error()),
            };
            let ladders = vec![(variant.parse_string()?, ladder)];
            PartValue::Scores(Scores { ladders, ..Scores::default() })
        }
        "offered" => {
            let offer =
                if item.text()? == "ladder" { Offer::Ladder } else { Offer::UltimateLesson };
            let mut settings = Settings::default();
            settings.change(SettingChange::Offered(offer), 0);
            PartValue::Settings(settings)
        }
        _ => PartValue::Attempt(read_attempt(list, item)?.into()),
    })
}

/// Reads one fact about a task. Merging joins the facts about each.
fn read_attempt(list: &str, item: Value) -> JsonResult<Attempt> {
    Ok(match list {
        "lessons" => {
            let task = format!("lesson {}", item.text()?).parse().map_err(|()| item.error())?;
            let result = TaskResult { is_solved: true, ..TaskResult::default() };
            Attempt { result, ..Attempt::new(task) }
        }
        "efforts" => {
            let [task, misses, had_hint, is_solved, touched, line, tried] = item.tuple()?;
            let (line, tried) = (line.parse_string()?, tried.parse_string()?);
            Attempt {
                result: read_task_result([misses, had_hint, is_solved])?,
                bookmark: Bookmark { touched: touched.plain()?, line, tried },
                ..Attempt::new(task.parse_string()?)
            }
        }
        "firstTries" => {
            let [at, puzzle, is_solved] = item.tuple()?;
            let (at, puzzle, is_solved) = (at.plain()?, puzzle.plain()?, is_solved.plain()?);
            let first_try = Some(FirstTry { at, puzzle, is_solved });
            Attempt { first_try, ..Attempt::new(Task::Puzzle(puzzle)) }
        }
        "mistakes" => {
            let (at, mistake) = read_mistake(item)?;
            let task = Task::Mistake(mistake.id());
            Attempt { mistake: Some((at, mistake)), ..Attempt::new(task) }
        }
        // Version 2 has no times, so its first tries count first, in the order of their puzzles.
        "puzzles" => {
            let [puzzle, misses, had_hint, is_solved] = item.tuple()?;
            let (puzzle, result) =
                (puzzle.plain()?, read_task_result([misses, had_hint, is_solved])?);
            let first_try =
                result.first_try().map(|is_solved| FirstTry { at: 0, puzzle, is_solved });
            Attempt { result, first_try, ..Attempt::new(Task::Puzzle(puzzle)) }
        }
        _ => return Err(item.error()),
    })
}

fn read_task_result([misses, had_hint, is_solved]: [Value; 3]) -> JsonResult<TaskResult> {
    let (misses, had_hint, is_solved) = (misses.plain()?, had_hint.plain()?, is_solved.plain()?);
    Ok(TaskResult { misses, had_hint, is_solved })
}

fn read_ladder(ladder: Value) -> JsonResult<LadderRecord> {
    let mut ladder = ladder.record()?;
    Ok(LadderRecord {
        games: ladder.need("games")?.plain()?,
        rung: ladder.need("rung")?.parse_string()?,
        best: ladder.optional("best", Value::parse_string)?,
    })
}
