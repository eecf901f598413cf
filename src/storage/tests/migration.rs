//! Converting each old fixture: once, and safely wherever that stops.

use super::*;

const SAVES: [&str; 5] = [SAVE_2, SAVE_2_PROGRESS, SAVE_3, SAVE_3_CLASS, SAVE_3_LEARNING];

/// A device for each fixture. Version 2 has left the version 1 save that it took in where it was.
fn old_devices() -> Vec<Rc<Device>> {
    let devices: Vec<_> = SAVES.into_iter().chain([""]).map(device_with).collect();
    for index in [0, SAVES.len()] {
        devices[index].set("noughts:save", SAVE_1).unwrap();
    }
    devices
}

/// What the player would see. Version 1 has no dates or device, so those differ between loads.
fn seen(tab: &Tab) -> String {
    let (library, scores) = (&tab.library, tab.library.value(&Part::Scores));
    let mut games = tab.list();
    games.sort();
    format!(
        "{games:?} {} {:?} {scores:?}",
        tab.moves(),
        (tab.tally(), tab.settings(), library.learning())
    )
}

#[test]
fn the_first_load_converts_everything_and_the_second_writes_nothing() {
    for device in old_devices() {
        let tab = Tab::on(&device);
        for (key, text) in tab.stored() {
            let is_converted = keys::part_at(&key).is_some() && text.starts_with(r#"{"version":4"#);
            assert!(is_converted || [keys::STAMP, "noughts:imported"].contains(&&*key), "{key}");
        }
        device.written.take();
        let later = tab.another();
        assert_eq!(
            (tab.notice(), later.contents(), device.written.take()),
            (None, tab.contents(), vec![])
        );
    }
}

#[test]
fn a_conversion_that_stops_after_any_write_loses_and_doubles_nothing() {
    let expected: Vec<_> = old_devices().iter().map(|device| seen(&Tab::on(device))).collect();
    for writes in 0..20 {
        for (device, expected) in old_devices().iter().zip(&expected) {
            device.room.set(Some(writes));
            assert_eq!(seen(&Tab::on(device)), *expected, "{writes}");
            device.room.set(None);
            assert_eq!(seen(&Tab::on(device).another()), *expected, "{writes}");
        }
    }
}

#[test]
fn with_storage_full_an_old_save_opens_whole_and_is_converted_once_there_is_room() {
    for (device, roomy) in old_devices().iter().zip(old_devices()) {
        device.fill();
        let expected = seen(&Tab::on(&roomy));
        let mut tab = Tab::on(device).another();
        assert_eq!(seen(&tab), expected);
        device.quota.set(None);
        assert_eq!((tab.sync().notice(), seen(&tab.another())), (None, expected));
        assert!(
            ["archive", "progress", "save"]
                .iter()
                .all(|it| device.get(&format!("noughts:{it}")).is_none())
        );
    }
}

#[test]
fn progress_is_converted_with_less_room_than_a_copy_of_it_would_take() {
    let efforts =
        (1..=500).map(|it| format!(r#"["puzzle {it}",0,false,true,1798300035000,"",""]"#));
    let efforts = efforts.collect::<Vec<_>>().join(",");
    let device =
        device_with(&format!("noughts:progress\t{{\"version\":3,\"efforts\":[{efforts}]}}"));
    device.quota.set(Some(device.used() * 8 / 5));
    let later = Tab::on(&device).play("b2").another();
    assert_eq!((later.moves().as_str(), later.library.learning().attempts().len()), ("b2", 500));
    assert_eq!((later.notice(), device.get("noughts:progress")), (None, None));
}
