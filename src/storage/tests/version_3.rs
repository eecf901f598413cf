use noughts::{Mark, Variant};
use noughts_testing::game;

use super::*;
use crate::library::{ScoreKey, ScoreOpponent, Starter, Switch, Task, ladder, merging};
use crate::testing::learn_content;

const SAVE: &str = include_str!("../../../tests/fixtures/save-v3.tsv");
const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v3.json");
/// `SAVE` has Learn's part as version 2 has it.
pub(super) const LEARNING: &str = include_str!("../../../tests/fixtures/save-v3-learning.tsv");
/// A game from a set-up position, and a puzzle that was solved in a set.
const CLASS: &str = include_str!("../../../tests/fixtures/save-v3-class.tsv");
const VERSION_2: &str = include_str!("../../../tests/fixtures/save-v2.tsv");
const VERSION_2_PROGRESS: &str = include_str!("../../../tests/fixtures/save-v2-progress.tsv");

const SET_UP: &str = "game=vanishing&first=x&order=b2c1a1b1a2b3&board=121-210-020";

/// The friend's next move in the save's series.
const LINK: &str = "id=d01bc6c493e1&pair=06f13840&me=o&by=Bo&for=Zo.C3.AB&series=1-0-0&v=1\
                    &game=classic&first=o&count=3&moves=b2-a1-c3";

fn records(save: &str) -> impl Iterator<Item = (Part, &str)> {
    let lines = save.lines().filter_map(|line| line.split_once('\t'));
    lines.filter_map(|(key, text)| Some((keys::part_at(key)?, text)))
}

fn rung(tab: &Tab) -> String {
    ladder::record_for(&tab.library, Variant::Classic).rung.to_string()
}

#[test]
fn a_version_3_save_and_its_backup_open_whole() {
    let saved = Tab::on(&device_with(SAVE));
    assert_eq!((saved.tab.storage_status.notice, saved.device.written.take().len()), (None, 0));
    let mut restored = Tab::new();
    restored.restore(BACKUP);
    for mut tab in [saved, restored] {
        assert_eq!(tab.list(), [X_WINS, "c3-a1", "b2-a1", X_WINS, "a1-a2-b1-b2", O_WINS]);
        let (settings, progress) = (tab.settings(), tab.library.progress());
        assert_eq!((settings.name(Mark::X), settings.link_name()), (Some("Zoë & co"), Some("Zoë")));
        assert_eq!((settings.is_on(Switch::Threats), settings.starter()), (true, Some(Starter::X)));
        assert_eq!(progress.learning.lessons, ["win"]);
        assert!(progress.learning.result(&Task::Puzzle(5)).had_hint);
        let people = tab
            .library
            .tally(ScoreKey { variant: Variant::Classic, against: ScoreOpponent::Person });
        assert_eq!((people.wins, people.draws, people.losses), (1, 1, 0));

        assert_eq!((rung(&tab).as_str(), tab.tally()), ("7", [1, 0, 0]));
        assert_eq!((rung(tab.send(Input::Undo)).as_str(), tab.tally()), ("6", [0; 3]));
        assert_eq!((tab.open(LINK).tally(), tab.list().len()), ([1, 0, 0], 6));
        assert!(tab.heard().starts_with("You are X. \u{2068}Bo"), "{}", tab.heard());
    }
}

#[test]
fn each_record_is_written_as_the_fixture_has_it() {
    let tab = Tab::on(&device_with(&[SAVE, LEARNING].concat()));
    for (part, text) in records(SAVE).filter(|it| it.0 != Part::Progress).chain(records(LEARNING)) {
        assert_eq!(v3::write(part, &tab.library).unwrap(), text);
    }
}

#[test]
fn a_set_up_game_and_a_sets_result_open_whole_and_travel_in_a_backup() {
    let saved = Tab::on(&device_with(CLASS));
    for (part, text) in records(CLASS) {
        assert_eq!(v3::write(part, &saved.library).unwrap(), text);
    }
    let mut restored = Tab::new();
    restored.restore(&backup::write(&merging::back_up(&saved.library)));
    for mut tab in [saved, restored] {
        assert_eq!(
            *tab.library.listed()[0].game.position(),
            *game(&format!("{SET_UP}&moves=c3")).position()
        );
        assert!(tab.library.listed()[0].is_practice());
        tab.open("puzzle=3,5&at=end").send(LearnAction::Fetched(learn_content()));
        assert!(tab.heard().contains("solved 1 of 2"), "{}", tab.heard());
    }
}

#[test]
fn a_record_that_is_cut_short_or_lacks_a_field_is_damaged() {
    for (part, text) in [SAVE, LEARNING, VERSION_2].into_iter().flat_map(records) {
        let whole: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
        let lacking = whole.keys().map(|field| {
            let mut record = whole.clone();
            record.remove(field);
            serde_json::to_string(&record).unwrap()
        });
        for spoilt in lacking.chain(text.char_indices().map(|(at, _)| text[..at].to_owned())) {
            assert_eq!(read(part, &spoilt).err(), Some(ReadError::Damaged), "{spoilt}");
        }
    }
}

#[test]
fn a_mutated_save_never_stops_play() {
    let mut rng = fastrand::Rng::with_seed(1);
    for save in [SAVE, VERSION_2, CLASS].repeat(700) {
        let mut tab = Tab::on(&device_with(&noughts_testing::mutated(save, &mut rng)));
        tab.send(Input::Undo).on_current(GamesAction::Review).open(LINK).open("v=1").play(X_WINS);
        if tab.tab.storage_status.notice != Some(Notice::NewerVersion) {
            assert_eq!(tab.another().moves(), X_WINS);
        }
    }
}

#[test]
fn version_2_records_are_the_same_once_they_have_been_written_again() {
    for save in [VERSION_2, VERSION_2_PROGRESS] {
        let tab = Tab::on(&device_with(save));
        for (part, _) in records(save) {
            tab.device.set(&keys::key_of(part), &v3::write(part, &tab.library).unwrap()).unwrap();
        }
        assert_eq!(merging::back_up(&tab.another().library), merging::back_up(&tab.library));
    }
}

#[test]
fn a_result_that_version_2_kept_for_a_reopened_game_follows_the_board_from_its_next_end() {
    let mut tab = Tab::on(&device_with(VERSION_2));
    assert_eq!(
        tab.on_listed(3, GamesAction::Resume).send(Input::Undo).another().tally(),
        [0, 4, 2]
    );
    assert_eq!(tab.send(PlayAction::GoTo(7)).tally(), [0, 4, 2]);
    assert_eq!(tab.send(Input::Undo).tally(), [0, 4, 1]);
}

#[test]
fn a_game_that_has_counted_on_a_version_2_ladder_does_not_again() {
    let mut tab = Tab::on(&device_with(VERSION_2_PROGRESS));
    assert_eq!(rung(tab.on_listed(1, GamesAction::Resume).send(Input::Undo)), "4");
    assert!(tab.play("a3-c2").heard().ends_with("counted on your Ladder. You stay on rung 4."));
}

#[test]
fn a_toss_that_version_2_kept_in_the_game_becomes_the_players_choice() {
    let mut tab = Tab::on(&device_with(
        &VERSION_2_PROGRESS.replace(r#""starter":"x""#, r#""starter":"random""#),
    ));
    assert_eq!(tab.open("moves=b2").send(PlayAction::NewGame).record().starter(), Starter::Random);
}

#[test]
fn the_first_write_is_the_one_that_stops_a_page_of_version_2_and_needs_no_room() {
    for is_full in [false, true] {
        let mut tab = Tab::on(&device_with(VERSION_2));
        if is_full {
            tab.device.fill();
        }
        tab.play("c1");
        assert_eq!(tab.device.written.take()[0], "noughts:current");
        assert!(tab.stored()["noughts:current"].starts_with(r#"{"version":3,"#));
    }
}

#[test]
fn what_such_a_page_writes_in_the_same_instant_is_merged_and_replaces_nothing() {
    let mut tab = Tab::on(&device_with(VERSION_2_PROGRESS));
    tab.open("computer=o&level=ladder");
    tab.choose(Choice::Rung("5".parse().unwrap()));
    let (_, progress) = records(VERSION_2_PROGRESS).find(|it| it.0 == Part::Progress).unwrap();
    tab.device.set("noughts:progress", &progress.replace(r#"["win"]"#, r#"["fork"]"#)).unwrap();
    let later = tab.sync().another();
    assert_eq!((rung(&later).as_str(), later.library.learning().lessons.len()), ("5", 2));
}
