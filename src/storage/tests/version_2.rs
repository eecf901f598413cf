use noughts::{Mark, Rung, Variant};

use super::*;
use crate::library::{FirstTry, GameStatus, Switch, Task, TaskResult, Unscored, ladder};

#[test]
fn a_version_2_save_and_its_backup_open_whole() {
    let saved = Tab::on(&device_with(SAVE_2));
    assert_eq!(saved.notice(), None);
    let mut restored = Tab::new();
    restored.restore(BACKUP_2);
    for mut tab in [saved.another(), restored] {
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
            (copy.scoring.reason(), copy.status),
            (Some(Unscored::Practice), GameStatus::Abandoned)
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
    let saved = Tab::on(&device_with(SAVE_2_PROGRESS));
    let mut restored = Tab::new();
    restored.restore(BACKUP_2_PROGRESS);
    for tab in [saved.another(), restored] {
        assert_eq!(tab.list(), ["a1-b2-c3-b1", X_WINS]);
        assert_eq!(
            (tab.game().variant(), tab.record().setup().rung.to_string().as_str()),
            (Variant::Vanishing, "7")
        );
        let learning = tab.library.learning();
        let ladder_effect = ladder::record_for(&tab.library, Variant::Classic);
        assert_eq!((ladder_effect.rung.index(), ladder_effect.best.map(Rung::index)), (3, Some(2)));
        assert!(learning.has_done("win"));
        let result = learning.result(&Task::Puzzle(5));
        assert_eq!(result, TaskResult { misses: 0, had_hint: true, is_solved: true });
        assert_eq!(learning.first_tries(), [FirstTry { at: 0, puzzle: 5, is_solved: false }]);
    }
}

#[test]
fn a_name_is_read_the_same_however_it_is_escaped() {
    let name = |escaped: &str| {
        let text = format!(r#"{{"version":2,"values":{{"name-x":"{escaped}"}}}}"#);
        let Ok((PartValue::Settings(settings), _)) = read(&Part::Settings, &text) else {
            return None;
        };
        settings.name(Mark::X).map(String::from)
    };
    for escaped in [r#"Zoë \"🙂\"/\\"#, r"Zo\u00eb \u0022\ud83d\ude42\u0022\/\u005C"] {
        assert_eq!(name(escaped).unwrap(), r#"Zoë "🙂"/\"#);
    }
    for broken in [r"\ud83d", r"\ude42x", r"\ud83d\u0041", r"\u12", r"\u+123", r"\x"] {
        assert_eq!(name(broken), None, "{broken}");
    }
}
