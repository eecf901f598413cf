use fastrand::Rng;

use super::*;
use crate::game::Rung;
use crate::learn::Lesson;
use crate::library::{Standing, Switch, Unscored};
use crate::rules::{Mark, Variant};
use crate::state::{TroubleAction, Unreadable};
use crate::testing::mutated;

const SAVE: &str = include_str!("../../../tests/fixtures/save-v2.tsv");
const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v2.json");

fn device_with(save: &str) -> Rc<Device> {
    let device = Rc::<Device>::default();
    for (key, text) in save.lines().filter_map(|line| line.split_once('\t')) {
        device.set(key, text).unwrap();
    }
    device.written.take();
    device
}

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
fn a_version_2_save_and_its_backup_open_whole() {
    let saved = Tab::on(&device_with(SAVE));
    assert_eq!((saved.tab.trouble.notice, saved.device.written.take().len()), (None, 0));
    let mut restored = Tab::new();
    restored.restore(BACKUP);
    for mut tab in [saved, restored] {
        assert_eq!(
            tab.list(),
            ["b2-a1", "a1-a2-b1-b2-c3", X_WINS, "b2-b1-a1-c3-a2", "e5-d4", "c3", "c3-a1"]
        );
        assert_eq!((tab.moves().as_str(), tab.tally()), ("b2-a1", [4, 12, 1]));
        assert_eq!(tab.send(PlayAction::Redo).moves(), "b2-a1-c3");
        assert_eq!(tab.settings().name(Mark::X), Some("Zoë & co"));
        assert!(tab.settings().is_on(Switch::Threats));
        let copy = &tab.library.listed()[1];
        assert_eq!(
            (copy.scoring.reason(), copy.standing),
            (Some(Unscored::Practice), Standing::Abandoned)
        );
        assert_eq!(tab.send(PlayAction::ChooseVariant(Variant::Ultimate)).moves(), "e5-d4");
        assert_eq!(tab.on_listed(3, GamesAction::Resume).tally(), [0, 4, 2]);
        assert_eq!(
            tab.open("id=0123b54a826b&me=o&first=o&count=3&moves=c3-a1-b2").tally(),
            [1, 0, 2]
        );
        assert_eq!(tab.list().len(), 7);
    }
}

#[test]
fn the_ladder_and_progress_in_a_version_2_save_and_its_backup_open_whole() {
    let saved = Tab::on(&device_with(include_str!("../../../tests/fixtures/save-v2-progress.tsv")));
    let mut restored = Tab::new();
    restored.restore(include_str!("../../../tests/fixtures/backup-v2-progress.json"));
    for tab in [saved, restored] {
        assert_eq!(tab.list(), ["a1-b2-c3-b1", X_WINS]);
        assert_eq!(
            (tab.game().variant(), tab.record().setup().rung.to_string().as_str()),
            (Variant::Vanishing, "7")
        );
        let progress = tab.library.progress();
        let climb = progress.ladder(Variant::Classic);
        assert_eq!((climb.rung.index(), climb.best.map(Rung::index)), (3, Some(2)));
        assert_eq!(progress.lessons, [Lesson::Win]);
        assert!(progress.solution(5).is_some_and(|effort| effort.had_hint));
    }
}

#[test]
fn a_name_is_read_the_same_however_it_is_escaped() {
    let name = |escaped: &str| {
        let text = format!(r#"{{"version":2,"values":{{"name-x":"{escaped}"}}}}"#);
        let Ok((Entry::Settings(settings), _)) = read(Part::Settings, &text) else { return None };
        settings.name(Mark::X).map(String::from)
    };
    for escaped in [r#"Zoë \"🙂\"/\\"#, r"Zo\u00eb \u0022\ud83d\ude42\u0022\/\u005C"] {
        assert_eq!(name(escaped).unwrap(), r#"Zoë "🙂"/\"#);
    }
    for broken in [r"\ud83d", r"\ude42x", r"\ud83d\u0041", r"\u12", r"\u+123", r"\x"] {
        assert_eq!(name(broken), None, "{broken}");
    }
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
    let other = tab.another().open("computer=o").play("b2").library.back_up();
    tab.device.written.take();
    assert_eq!(tab.sync().library.back_up(), other);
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
    assert_eq!((tab.tab.trouble.notice, tab.settings().is_on(Switch::Shortcuts)), (None, true));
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
                (tab.tab.trouble.notice, tab.stored()),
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
    assert_eq!((tab.tab.trouble.notice, later.tab.trouble.notice), (None, None));
    assert_eq!(later.library.back_up(), tab.library.back_up());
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
        (tab.tab.trouble.notice, tab.list().len(), tab.tally()),
        (Some(Notice::Damaged), 6, [4, 12, 1])
    );
    assert_eq!(tab.another().tab.trouble.notice, None);
    let texts = unreadable::discard(&device, &tab.library);
    assert!(texts.len() == 1 && texts[0].1.contains("a1-a1"));
    assert_eq!(tab.another().tab.trouble.unreadable, Unreadable::None);
    unreadable::put_back(&device, &texts).unwrap();
    assert_eq!(tab.another().tab.trouble.unreadable, Unreadable::Kept);
}

#[test]
fn a_record_that_is_cut_short_or_lacks_a_field_is_damaged() {
    for (key, text) in SAVE.lines().filter_map(|line| line.split_once('\t')) {
        let Some(part) = keys::part_at(key) else { continue };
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
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let mut tab = Tab::on(&device_with(&mutated(SAVE, &mut rng)));
        tab.send(Input::Undo).on_current(GamesAction::Review).open("v=1").play(X_WINS);
        if tab.tab.trouble.notice != Some(Notice::NewerVersion) {
            assert_eq!(tab.another().moves(), X_WINS);
        }
    }
}

#[test]
fn a_failure_to_save_is_told_once_and_withdrawn_when_there_is_room() {
    let mut tab = used_tab();
    tab.device.room.set(Some(0));
    assert_eq!(tab.play("a1").tab.trouble.notice, Some(Notice::Full));
    tab.send(PlayAction::NewGame).play("c3").device.room.set(None);
    assert_eq!(tab.sync().tab.trouble.notice, None);
    assert_eq!(tab.another().list(), ["c3", "b2-a1", X_WINS]);

    tab.device.room.set(Some(0));
    assert_eq!(
        tab.play("a1").send(TroubleAction::DismissNotice).play("a2").tab.trouble.notice,
        None
    );
}
