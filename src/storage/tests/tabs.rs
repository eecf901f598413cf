//! Saving as play goes on: beside other tabs, newer pages and damage.

use noughts::Mark;

use super::*;
use crate::library::{Switch, merging};
use crate::state::{StorageAction, Unreadable};

const SAVE: &str = include_str!("../../../tests/fixtures/save-v2.tsv");

/// A finished game, another in play, and a name.
fn used_tab() -> Tab {
    let mut tab = Tab::new();
    tab.play(X_WINS)
        .send(PlayAction::NewGame)
        .play("b2")
        .send(SettingChange::Name(Mark::X, "Ann".into()));
    tab
}

#[test]
fn a_visit_writes_nothing_and_a_move_only_its_own_game() {
    assert!(Tab::new().stored().is_empty());
    let mut tab = used_tab();
    tab.send(PlayAction::NewGame).device.written.take();
    tab.play(X_WINS);
    assert_eq!(tab.device.written.take(), vec![format!("noughts:game:{}", tab.record().id); 5]);
}

#[test]
fn another_tabs_work_is_taken_over_but_not_saved_again() {
    let mut tab = Tab::new();
    let other = merging::back_up(&tab.another().open("computer=o").play("b2").library);
    tab.device.written.take();
    assert_eq!(merging::back_up(&tab.sync().library), other);
    assert_eq!((tab.job().unwrap().request.pause_ms, tab.device.written.take().len()), (4000, 0));
}

#[test]
fn a_winning_move_and_a_setting_made_at_the_same_instant_both_hold() {
    let mut tab = Tab::new();
    tab.play("a1-a2-b1-b2");
    // The other tab's process has a copy of the storage that the move has not reached yet.
    let lagging = Rc::new(Device { texts: tab.stored().into(), ..Device::default() });
    tab.play("c1");
    Tab::on(&lagging).send(SettingChange::Switch(Switch::Threats, true));
    for key in lagging.written.take() {
        tab.device.set(&key, &lagging.get(&key).unwrap()).unwrap();
    }
    let later = tab.another();
    assert_eq!((later.tally(), later.settings().is_on(Switch::Threats)), ([1, 0, 0], true));
}

#[test]
fn a_setting_that_this_page_does_not_know_is_kept() {
    let tab = Tab::new();
    tab.device.set("noughts:settings", r#"{"version":2,"values":{"volume":[0.5]}}"#).unwrap();
    let mut tab = tab.another();
    tab.send(SettingChange::Switch(Switch::Threats, true));
    assert_eq!(
        (tab.tab.storage_status.notice, tab.settings().is_on(Switch::Shortcuts)),
        (None, true)
    );
    assert!(tab.stored()["noughts:settings"].contains(r#""volume":[0.5]"#));
}

#[test]
fn nothing_is_written_once_any_part_has_a_higher_version() {
    for index in 0..used_tab().stored().len() {
        let mut tab = used_tab();
        let key = tab.stored().into_keys().nth(index).unwrap();
        tab.device.set(&key, r#"{"version":4}"#).unwrap();
        let before = tab.stored();
        for tab in [&mut tab.another(), &mut tab] {
            tab.send(PlayAction::NewGame).play(O_WINS).send(PlayAction::ResetScore);
            assert_eq!(
                (tab.tab.storage_status.notice, tab.stored()),
                (Some(Notice::NewerVersion), before.clone())
            );
        }
    }
}

#[test]
fn an_open_tab_writes_back_what_is_damaged() {
    let mut tab = used_tab();
    let sound = tab.stored();
    sound.keys().for_each(|key| tab.device.set(key, "rubbish").unwrap());
    let later = tab.sync().another();
    assert_eq!((tab.tab.storage_status.notice, later.tab.storage_status.notice), (None, None));
    assert_eq!(merging::back_up(&later.library), merging::back_up(&tab.library));
    assert_eq!(later.stored()["noughts:kept:1"], "rubbish");
}

#[test]
fn a_cleared_storage_stays_clear_until_the_player_goes_on() {
    let mut tab = used_tab();
    tab.device.texts.take();
    assert!(tab.sync().stored().is_empty());
    assert_eq!(tab.play("a1").another().list(), ["b2-a1", X_WINS]);
}

#[test]
fn damage_costs_only_its_own_part_and_can_be_discarded_and_put_back() {
    let device = device_with(&SAVE.replace("a1-a2-b1-b2-c3", "a1-a1"));
    let tab = Tab::on(&device);
    assert_eq!(
        (tab.tab.storage_status.notice, tab.list().len(), tab.tally()),
        (Some(Notice::Damaged), 6, [4, 12, 1])
    );
    assert_eq!(tab.another().tab.storage_status.notice, None);
    let texts = unreadable::discard(&device, &tab.library);
    assert!(texts.len() == 1 && texts[0].1.contains("a1-a1"));
    assert_eq!(tab.another().tab.storage_status.unreadable, Unreadable::None);
    unreadable::put_back(&device, &texts).unwrap();
    assert_eq!(tab.another().tab.storage_status.unreadable, Unreadable::Kept);
}

#[test]
fn a_failure_to_save_is_told_once_and_withdrawn_when_there_is_room() {
    let mut tab = used_tab();
    tab.device.room.set(Some(0));
    assert_eq!(tab.play("a1").tab.storage_status.notice, Some(Notice::Full));
    tab.send(PlayAction::NewGame).play("c3").device.room.set(None);
    assert_eq!(tab.sync().tab.storage_status.notice, None);
    assert_eq!(tab.another().list(), ["c3", "b2-a1", X_WINS]);

    tab.device.room.set(Some(0));
    assert_eq!(
        tab.play("a1").send(StorageAction::DismissNotice).play("a2").tab.storage_status.notice,
        None
    );
}
