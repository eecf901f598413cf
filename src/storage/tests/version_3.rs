use noughts::{Mark, Variant};
use noughts_testing::game;

use super::*;
use crate::library::{ScoreKey, ScoreOpponent, Starter, Switch, Task, ladder};
use crate::testing::learn_content;

const SET_UP: &str = "game=vanishing&first=x&order=b2c1a1b1a2b3&board=121-210-020";

/// The friend's next move in the save's series.
const LINK: &str = "id=d01bc6c493e1&pair=06f13840&me=o&by=Bo&for=Zo.C3.AB&series=1-0-0&v=1\
                    &game=classic&first=o&count=3&moves=b2-a1-c3";

pub(super) fn records(save: &str) -> impl Iterator<Item = (Part, &str)> {
    let lines = save.lines().filter_map(|line| line.split_once('\t'));
    lines.filter_map(|(key, text)| Some((keys::part_at(key)?, text)))
}

fn rung(tab: &Tab) -> String {
    ladder::record_for(&tab.library, Variant::Classic).rung.to_string()
}

#[test]
fn a_version_3_save_and_its_backup_open_whole() {
    let saved = Tab::on(&device_with(SAVE_3));
    assert_eq!(saved.notice(), None);
    let mut restored = Tab::new();
    restored.restore(BACKUP_3);
    for mut tab in [saved.another(), restored] {
        assert_eq!(tab.list(), [X_WINS, "c3-a1", "b2-a1", X_WINS, "a1-a2-b1-b2", O_WINS]);
        let (settings, learning) = (tab.settings(), tab.library.learning());
        assert_eq!((settings.name(Mark::X), settings.link_name()), (Some("Zoë & co"), Some("Zoë")));
        assert_eq!((settings.is_on(Switch::Threats), settings.starter()), (true, Some(Starter::X)));
        assert!(learning.has_done("win") && learning.result(&Task::Puzzle(5)).had_hint);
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
fn a_set_up_game_and_a_sets_result_open_whole_and_travel_in_a_backup() {
    let saved = Tab::on(&device_with(SAVE_3_CLASS));
    let mut restored = Tab::new();
    restored.restore(&saved.back_up());
    for mut tab in [saved.another(), restored] {
        assert_eq!(
            *tab.library.listed()[0].game.position(),
            *game(&format!("{SET_UP}&moves=c3")).position()
        );
        assert!(tab.library.listed()[0].is_practice());
        tab.open("puzzle=3,5&at=end").send(LearnAction::Fetched(learn_content()));
        assert!(tab.heard().contains("1 of 2 right. Right at once: 1."), "{}", tab.heard());
        tab.open("puzzle=3,5&at=1").send(LearnAction::GoOn);
        assert_eq!(tab.run().unwrap().line().len(), 5);
    }
}

#[test]
fn a_record_that_is_cut_short_or_lacks_a_field_is_damaged() {
    for (part, text) in [SAVE_3, SAVE_2].into_iter().flat_map(records) {
        let whole: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
        let lacking =
            whole.keys().filter(|&it| !["id", "rung", "changed"].contains(&&**it)).map(|field| {
                let mut record = whole.clone();
                record.remove(field);
                serde_json::to_string(&record).unwrap()
            });
        for spoilt in lacking.chain(text.char_indices().map(|(at, _)| text[..at].to_owned())) {
            assert_eq!(read(&part, &spoilt).err(), Some(ReadError::Damaged), "{spoilt}");
        }
    }
}

#[test]
fn a_mutated_save_never_stops_play() {
    let mut rng = fastrand::Rng::with_seed(1);
    for save in [SAVE_3, SAVE_2, SAVE_3_CLASS, SAVE_4].repeat(400) {
        let mut tab = Tab::on(&device_with(&noughts_testing::mutated(save, &mut rng)));
        tab.send(Input::Undo).on_current(GamesAction::Review).open(LINK).open("v=1").play(X_WINS);
        if tab.notice() != Some(Notice::NewerVersion) {
            assert_eq!(tab.another().moves(), X_WINS);
        }
    }
}

#[test]
fn a_result_that_version_2_kept_for_a_reopened_game_follows_the_board_from_its_next_end() {
    let mut tab = Tab::on(&device_with(SAVE_2));
    assert_eq!(
        tab.on_listed(3, GamesAction::Resume).send(Input::Undo).another().tally(),
        [0, 4, 2]
    );
    assert_eq!(tab.send(PlayAction::GoTo(7)).tally(), [0, 4, 2]);
    assert_eq!(tab.send(Input::Undo).tally(), [0, 4, 1]);
}

#[test]
fn a_game_that_has_counted_on_a_version_2_ladder_does_not_again() {
    let mut tab = Tab::on(&device_with(SAVE_2_PROGRESS));
    assert_eq!(rung(tab.on_listed(1, GamesAction::Resume).send(Input::Undo)), "4");
    assert!(tab.play("a3-c2").heard().ends_with("counted on your Ladder. You stay on rung 4."));
}

#[test]
fn a_toss_that_version_2_kept_in_the_game_becomes_the_players_choice() {
    let mut tab = Tab::on(&device_with(
        &SAVE_2_PROGRESS.replace(r#""starter":"x""#, r#""starter":"random""#),
    ));
    assert_eq!(tab.open("moves=b2").send(PlayAction::NewGame).record().starter(), Starter::Random);
}

/// A backup from when a game that `SAVE_3` has summed up was still kept.
fn with_summed_game() -> String {
    let mut file: serde_json::Value = serde_json::from_str(BACKUP_3).unwrap();
    let games = file["games"].as_array().unwrap();
    let mut game = games.iter().find(|it| it["moves"] == O_WINS).unwrap().clone();
    (game["id"], game["unscored"]) = ("2654435769-1798539000000".into(), ().into());
    (game["moves"], game["at"]) = ("b2-a1-c3-a3-a2-c2-b1-b3-c1".into(), 9.into());
    (file["games"], file["archive"]["scores"]) = ([game].into(), Vec::<u8>::new().into());
    file.to_string()
}

#[test]
fn a_summed_game_that_comes_back_counts_once_through_undo_and_a_restore_that_does_not_fit() {
    let mut tab = Tab::on(&device_with(SAVE_3));
    let own = tab.open("v=1").back_up();
    tab.device.quota.set(Some(tab.device.used() + 200));
    assert_eq!(tab.restore(&with_summed_game()).another().tally(), [1, 1, 0]);
    tab.device.quota.set(None);
    let index = tab.list().iter().position(|moves| moves.ends_with("b3-c1")).unwrap();
    tab.on_listed(index, GamesAction::Resume).send(Input::Undo).restore(&own);
    assert_eq!(tab.send(PlayAction::Redo).tally(), [1, 1, 0]);
}

#[test]
fn an_old_backup_doubles_no_game_that_is_in_a_starting_score() {
    let files = [BACKUP_3.to_owned(), with_summed_game()];
    for order in [[0, 1, 0, 1], [1, 0, 1, 0]] {
        let mut tab = Tab::new();
        order.iter().for_each(|&index| _ = tab.restore(&files[index]));
        tab.open("v=1").play("b2");
        assert_eq!((tab.another().tally(), tab.list().len()), ([1, 1, 0], 8));
        assert_eq!(tab.send(PlayAction::ResetScore).restore(BACKUP_3).tally(), [0; 3]);
    }
}
