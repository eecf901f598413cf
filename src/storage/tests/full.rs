//! Storage with no room left.

use noughts::{Mark, Variant};

use super::backups::after_games;
use super::*;

/// A win that there is no room for, and a second tab that has the game from before it.
fn unsaved_win(earlier_games: usize) -> (Tab, Tab) {
    let mut tab = after_games(earlier_games, O_WINS);
    tab.play("a1-a2-b1-b2").device.fill();
    let other = tab.play("c1").another();
    assert_eq!((tab.notice(), other.moves().as_str()), (Some(Notice::Full), "a1-a2-b1-b2"));
    (tab, other)
}

#[test]
fn removing_games_makes_room_and_no_other_tab_brings_them_back() {
    for count in [1, 55] {
        let (mut tab, mut other) = unsaved_win(60);
        other.send(SettingChange::Name(Mark::X, "Ann".into()));
        for _ in 0..count {
            tab.on_listed(1, GamesAction::Remove);
        }
        assert_eq!(tab.notice(), None);
        let later = other.send(Input::Hint).another();
        assert_eq!((later.list().len(), later.tally()), (61 - count, [1, 0, 60]));
    }
}

#[test]
fn room_that_another_tab_makes_is_used() {
    let (mut tab, mut other) = unsaved_win(5);
    other.on_listed(1, GamesAction::Remove).on_listed(1, GamesAction::Remove);
    let later = tab.sync().another();
    assert_eq!((tab.notice(), later.list().len(), later.tally()), (None, 4, [1, 0, 5]));
}

#[test]
fn a_removal_that_made_room_can_still_be_undone() {
    let (mut tab, _) = unsaved_win(3);
    tab.on_listed(1, GamesAction::Remove).in_games(GamesAction::UndoRemove);
    assert_eq!((tab.list().len(), tab.tally()), (4, [1, 0, 3]));
    tab.device.quota.set(None);
    assert_eq!((tab.sync().another().list().len(), tab.another().tally()), (4, [1, 0, 3]));
}

#[test]
fn a_storage_that_takes_no_writes_at_all_loses_no_result_to_a_removal() {
    let mut tab = after_games(3, X_WINS);
    tab.device.room.set(Some(0));
    assert_eq!(tab.on_listed(0, GamesAction::Remove).another().tally(), [3, 0, 0]);
}

#[test]
fn an_unsaved_game_and_its_warning_stay_whatever_another_tab_does() {
    let deeds: [fn(&mut Tab) -> &mut Tab; 4] = [
        |tab| tab.send(Input::Undo),
        |tab| tab.send(Input::Undo).play("c3"),
        |tab| tab.on_listed(1, GamesAction::Resume),
        |tab| tab.send(PlayAction::ChooseVariant(Variant::Misere)),
    ];
    for deed in deeds {
        let (mut tab, mut other) = unsaved_win(1);
        deed(&mut other);
        assert_eq!((tab.sync().moves().as_str(), tab.notice()), (X_WINS, Some(Notice::Full)));
        let unsaved = &tab.tab.storage_status.failure.as_ref().unwrap().unsaved;
        assert!(unsaved.contains(&Part::Game(tab.record().id)));

        tab.device.quota.set(None);
        other.sync();
        assert_eq!((tab.sync().tally(), tab.notice()), ([1, 0, 1], None));
        assert!(other.sync().another().list().contains(&X_WINS.into()));
    }
}

#[test]
fn nothing_is_deleted_for_room_and_what_did_not_fit_is_in_a_backup() {
    let mut tab = after_games(5, O_WINS);
    tab.device.fill();
    let stored = tab.stored();
    tab.restore(&after_games(20, X_WINS).back_up()).play(X_WINS);
    assert!(stored.keys().all(|key| tab.device.get(key).is_some()));
    assert_eq!(Tab::new().restore(&tab.back_up()).tally(), [21, 0, 5]);
}

#[test]
fn a_restore_that_is_not_kept_says_so_until_it_is() {
    let file = read_backup(after_games(3, X_WINS).back_up()).unwrap();
    let mut tab = after_games(1, O_WINS);
    tab.device.fill();
    tab.go(crate::state::Route::Games).send(GamesAction::Restore(Ok(file.into())));
    for said in [tab.heard(), tab.caption().detail] {
        assert!(said.contains("it cannot be saved") && !said.contains("restored"), "{said}");
    }
    assert_eq!((tab.list().len(), tab.another().list().len()), (4, 1));

    tab.device.quota.set(None);
    assert_eq!(tab.sync().caption().detail, "Backup restored: 3 games added or updated.");
    assert_eq!(tab.another().tally(), [3, 0, 1]);
}
