//! Saving as play goes on: beside other tabs, newer pages and damage.

use noughts::Mark;

use super::backups::after_games;
use super::*;
use crate::learn::LearnRoute;
use crate::library::Switch;
use crate::state::{StorageAction, Unreadable};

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
fn no_action_reads_more_than_a_few_keys_while_no_other_tab_has_saved() {
    let mut tab = after_games(30, X_WINS);
    let actions: [fn(&mut Tab) -> &mut Tab; 4] = [
        |tab| tab.play("b2"),
        |tab| tab.send(PlayAction::NewGame),
        |tab| tab.send(SettingChange::Name(Mark::X, "Ann".into())),
        |tab| tab.visit(LearnRoute::Puzzle(3, None)).miss(),
    ];
    for action in actions {
        tab.device.reads.take();
        assert!(action(&mut tab).device.reads.get() < 30);
    }
}

#[test]
fn another_tabs_work_is_taken_over_but_not_saved_again() {
    let mut tab = Tab::new();
    let other = tab.another().open("computer=o").play("b2").contents();
    tab.device.written.take();
    assert_eq!(tab.sync().contents(), other);
    assert_eq!((tab.job().unwrap().request.pause_ms, tab.device.written.take().len()), (4000, 0));
}

#[test]
fn a_winning_move_and_two_settings_made_at_the_same_instant_all_hold() {
    let mut tab = Tab::new();
    tab.play("a1-a2-b1-b2");
    // The other tab's process has a copy of the storage that the move has not reached yet.
    let lagging = Rc::new(Device { texts: tab.stored().into(), ..Device::default() });
    tab.play("c1").send(SettingChange::Switch(Switch::Sound, true));
    Tab::on(&lagging).send(SettingChange::Switch(Switch::Threats, true));
    for key in lagging.written.take() {
        tab.device.set(&key, &lagging.get(&key).unwrap()).unwrap();
    }
    let later = tab.sync().another();
    let switches = [Switch::Threats, Switch::Sound].map(|it| later.settings().is_on(it));
    assert_eq!((later.tally(), switches), ([1, 0, 0], [true; 2]));
}

#[test]
fn a_setting_that_this_page_does_not_know_is_kept() {
    let tab = Tab::new();
    tab.device.set("noughts:settings", r#"{"version":2,"values":{"volume":[0.5]}}"#).unwrap();
    let mut tab = tab.another();
    tab.send(SettingChange::Switch(Switch::Threats, true));
    assert_eq!((tab.notice(), tab.settings().is_on(Switch::Shortcuts)), (None, true));
    assert!(tab.stored()["noughts:settings"].contains(r#""volume":[0.5]"#));
}

#[test]
fn nothing_is_written_once_any_part_has_a_higher_version() {
    let parts = |tab: &Tab| tab.stored().into_keys().filter(|key| key != keys::STAMP);
    for index in 0..=parts(&used_tab()).count() {
        let mut tab = used_tab();
        let key = parts(&tab).nth(index).unwrap_or("noughts:progress".into());
        tab.device.set(&key, r#"{"version":5}"#).unwrap();
        let (before, device) = (tab.stored(), Rc::clone(&tab.device));
        // An old key is read only at a load.
        let open_tab = keys::part_at(&key).is_some().then_some(&mut tab).map(Tab::sync);
        for tab in [&mut Tab::on(&device)].into_iter().chain(open_tab) {
            tab.send(PlayAction::NewGame).play(O_WINS).send(PlayAction::ResetScore);
            assert_eq!((tab.notice(), tab.stored()), (Some(Notice::NewerVersion), before.clone()));
        }
    }
}

#[test]
fn an_open_tab_writes_back_what_is_damaged() {
    let mut tab = used_tab();
    let sound = tab.stored();
    sound.keys().for_each(|key| tab.device.set(key, "rubbish").unwrap());
    let later = tab.sync().another();
    assert_eq!((tab.notice(), later.notice()), (None, None));
    assert_eq!(later.contents(), tab.contents());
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
    let device = device_with(&SAVE_2.replace("a1-a2-b1-b2-c3", "a1-a1"));
    let tab = Tab::on(&device);
    assert_eq!(
        (tab.notice(), tab.list().len(), tab.tally()),
        (Some(Notice::Damaged), 6, [4, 12, 1])
    );
    assert_eq!(tab.another().notice(), None);
    let text = tab.autosave.unreadable_text();
    assert!(text.lines().count() == 1 && text.contains("a1-a1"));
    tab.autosave.discard_unreadable();
    assert_eq!(tab.another().tab.storage_status.unreadable, Unreadable::None);
    tab.autosave.put_back_unreadable(&[text]);
    assert_eq!(tab.another().tab.storage_status.unreadable, Unreadable::Kept);
}

#[test]
fn a_failure_to_save_is_told_once_and_withdrawn_when_there_is_room() {
    let mut tab = used_tab();
    tab.device.room.set(Some(0));
    assert_eq!(tab.play("a1").notice(), Some(Notice::Full));
    tab.send(PlayAction::NewGame).play("c3").device.room.set(None);
    assert_eq!(tab.sync().notice(), None);
    assert_eq!(tab.another().list(), ["c3", "b2-a1", X_WINS]);

    tab.device.room.set(Some(0));
    assert_eq!(tab.play("a1").send(StorageAction::DismissNotice).play("a2").notice(), None);
}
