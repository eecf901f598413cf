use fastrand::Rng;
use noughts::Mark;
use noughts_testing::mutated;

use super::*;
use crate::library::Restored;

pub(super) fn after_games(count: usize, moves: &str) -> Tab {
    let mut tab = Tab::new();
    (0..count).for_each(|_| _ = tab.play(moves).send(PlayAction::NewGame));
    tab
}

#[test]
fn two_devices_add_up_once_however_often_they_swap_backups() {
    let (mut phone, mut laptop) = (after_games(650, X_WINS), after_games(30, O_WINS));
    for _ in 0..2 {
        assert_eq!(laptop.restore(&phone.back_up()).tally(), [650, 0, 30]);
        assert_eq!(phone.restore(&laptop.back_up()).tally(), [650, 0, 30]);
    }
    assert_eq!(phone.event(), GamesEvent::Restored(Restored::default()).into());
    assert_eq!(laptop.another().list().len(), 680);
}

#[test]
fn a_backup_brings_back_what_was_removed_and_counts_it_once() {
    let mut tab = after_games(25, X_WINS);
    let file = tab.back_up();
    for _ in 0..25 {
        tab.on_listed(0, GamesAction::Remove);
    }
    assert_eq!(Tab::new().restore(&tab.back_up()).tally(), [25, 0, 0]);
    assert_eq!((tab.restore(&file).list().len(), tab.tally()), (25, [25, 0, 0]));
}

#[test]
fn a_later_reset_stands_through_any_merge_until_it_is_undone() {
    let mut phone = after_games(3, X_WINS);
    // The laptop's clock is far behind.
    phone.device.clock.set(1_000_000);
    let (before, mut laptop) = (phone.back_up(), after_games(2, O_WINS));
    phone.on_listed(0, GamesAction::Remove).send(PlayAction::ResetScore).play(X_WINS);
    assert_eq!(phone.restore(&before).restore(&laptop.back_up()).tally(), [1, 0, 0]);
    assert!(laptop.restore(&phone.back_up()).heard().ends_with("“Undo reset” brings it back."));
    assert_eq!(laptop.restore(&before).another().tally(), [1, 0, 0]);
    assert_eq!(laptop.send(PlayAction::NewGame).play(O_WINS).tally(), [1, 0, 1]);

    assert_eq!(
        phone.send(PlayAction::UndoResetScore).restore(&laptop.back_up()).tally(),
        [4, 0, 3]
    );
    assert_eq!(laptop.restore(&phone.back_up()).tally(), [4, 0, 3]);
}

#[test]
fn the_copy_that_is_further_on_wins_and_two_different_ways_are_both_kept() {
    let mut phone = Tab::new();
    let early = phone.play("a1-a2").back_up();
    let mut laptop = Tab::new();
    assert_eq!(laptop.restore(&early).moves(), "a1-a2");
    assert_eq!(phone.play("b1").restore(&early).list(), ["a1-a2-b1"]);
    assert_eq!(laptop.restore(&phone.back_up()).list(), ["a1-a2-b1"]);

    phone.play("b2-c1");
    laptop.play("b2-a3-c2");
    for _ in 0..2 {
        phone.restore(&laptop.back_up());
        laptop.restore(&phone.back_up());
    }
    for tab in [phone, laptop] {
        let mut list = tab.list();
        list.sort();
        assert_eq!((list, tab.tally().iter().sum()), (vec![O_WINS.into(), X_WINS.into()], 1u32));
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_lays_it_out() {
    let file = after_games(2, X_WINS).back_up();
    let value: serde_json::Value = serde_json::from_str(&file).unwrap();
    for edited in [file.replace('\n', "\r\n"), format!("\n {file}\n\n"), format!("{value:#}")] {
        assert_eq!(
            backup::write(&read_backup(&edited).unwrap()),
            backup::write(&read_backup(&file).unwrap())
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = after_games(2, X_WINS).back_up();
    for (text, cause) in [
        (" \r\n".to_owned(), BackupError::Empty),
        ("Dear Ann,".to_owned(), BackupError::NotABackup),
        (r#"{"name":"other""#.to_owned(), BackupError::NotABackup),
        (r#"{"format":"other","version":9}"#.to_owned(), BackupError::NotABackup),
        ("[".repeat(100_000), BackupError::NotABackup),
        (file.replacen(":4,", ":5,", 1), BackupError::NewerVersion),
        (file.replacen("resets", "rests", 1), BackupError::Damaged { row: 3 }),
        (file.replacen("after", "before", 1), BackupError::Damaged { row: 4 }),
        (file.replacen("a1-a2", "a1-a1", 1), BackupError::Damaged { row: 4 }),
    ] {
        assert_eq!(read_backup(&text).err(), Some(cause), "{text}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_after_its_name_is_called_cut_short() {
    let file =
        after_games(1, X_WINS).send(SettingChange::Name(Mark::X, "Zoë 🙂 \"".into())).back_up();
    let sorted = format!("{:#}", serde_json::from_str::<serde_json::Value>(&file).unwrap());
    for layout in [file.replace(':', ": ").replace('{', "{\r\n  "), sorted, file] {
        let bytes = layout.trim_end().as_bytes();
        for length in layout.find("-backup").unwrap() + 7..bytes.len() {
            for ending in ["", "\r\n"] {
                let cut = [&bytes[..length], ending.as_bytes()].concat();
                assert_eq!(read_backup(cut).err(), Some(BackupError::CutShort), "{length}");
            }
        }
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_but_the_page_restores_any_name_that_it_writes() {
    let file = |name: &str| Tab::new().send(SettingChange::Name(Mark::X, name.into())).back_up();
    for name in ["Zoë", "Éloïse Müller", "ÿ"] {
        let latin_1: Vec<_> = file(name).chars().map(|it| it as u8).collect();
        assert_eq!(read_backup(latin_1).err(), Some(BackupError::NotUtf8));
    }
    let restored = Tab::new().restore(&file("Zo\u{fffd}")).settings().clone();
    assert_eq!(restored.name(Mark::X), Some("Zo\u{fffd}"));
}

#[test]
fn a_setting_that_was_added_by_hand_restores() {
    for file in [Tab::new().back_up(), BACKUP_3.into()] {
        let mut file: serde_json::Value = serde_json::from_str(&file).unwrap();
        file["settings"]["values"]["name-o"] = "Bo".into();
        assert_eq!(Tab::new().restore(&file.to_string()).settings().name(Mark::O), Some("Bo"));
    }
}

#[test]
fn whatever_a_mutated_file_restores_survives_a_reload() {
    let (file, mut rng) = (after_games(2, X_WINS).play("b2").back_up(), Rng::with_seed(1));
    let mut restored = 0;
    for backup in (0..5000).filter_map(|_| read_backup(mutated(&file, &mut rng)).ok()) {
        let mut tab = Tab::new();
        let later = tab.restore_backup(backup).another();
        assert_eq!((later.notice(), later.list(), later.tally()), (None, tab.list(), tab.tally()));
        restored += 1;
    }
    assert!(restored > 20, "{restored}");
}

#[test]
fn a_win_stays_with_its_game_when_another_device_has_played_on_differently() {
    let mut phone = Tab::new();
    let mut laptop = Tab::new();
    laptop.device.clock.set(1_000_000);
    laptop.restore(&phone.play("a1-a2-b1-b2").back_up()).play("c3");
    phone.play("c1").restore(&laptop.back_up());
    assert_eq!(
        (phone.moves().as_str(), phone.record().scoring.reason(), phone.list().len()),
        (X_WINS, None, 2)
    );
}

#[test]
fn a_removed_game_counts_by_its_latest_end_whichever_backups_bring_it_back() {
    let mut tab = Tab::new();
    tab.device.clock.set(1_000_000);
    let won = tab.play(X_WINS).back_up();
    let lost = tab.send(PlayAction::ResetScore).send(Input::Undo).play("a3-c2").back_up();
    let removed = tab.on_current(GamesAction::Remove).back_up();
    assert_eq!(Tab::new().restore(&removed).restore(&won).tally(), [0, 0, 1]);
    let mut slow = Tab::new();
    for tab in [&mut slow.restore(&won).restore(&removed).another(), &mut slow] {
        assert_eq!(tab.send(PlayAction::ResetScore).tally(), [0; 3]);
    }

    tab.in_games(GamesAction::UndoRemove).send(Input::Undo).on_current(GamesAction::Remove);
    for [first, second] in [[&won, &lost], [&removed, &won], [&lost, &won]] {
        assert_eq!(
            Tab::new().restore(&tab.back_up()).restore(first).restore(second).tally(),
            [0; 3]
        );
    }
}

#[test]
fn a_time_at_the_end_of_the_calendar_spoils_no_later_game() {
    let mut backup = after_games(1, X_WINS).library.clone();
    backup.edit(backup.listed()[0].id).unwrap().touched = 8_640_000_000_000_000;
    assert_eq!(Tab::new().restore(&backup::write(&backup)).play("b2").another().moves(), "b2");
}
