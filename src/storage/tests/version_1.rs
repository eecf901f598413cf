use fastrand::Rng;
use noughts::{Level, Mark, Variant};
use noughts_testing::mutated;

use super::*;
use crate::library::{OpponentKind, ScoreKey, ScoreOpponent, Setup, Starter, Switch, merging};
use crate::state::Unreadable;

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.txt");
const LISTED: [&str; 4] = ["b2-b1-a1-c3-a2", "e5-d4", "c3", "a1-b1"];

fn loaded(text: &str) -> Tab {
    reloaded_with(&Tab::new(), text)
}

/// A page of version 1 saves `text`, and then this version is loaded.
fn reloaded_with(tab: &Tab, text: &str) -> Tab {
    tab.device.set(keys::VERSION_1, text).unwrap();
    tab.another()
}

fn tally(tab: &Tab, variant: Variant, opponent: ScoreOpponent) -> [u32; 3] {
    let tally = tab.library.tally(ScoreKey { variant, against: opponent });
    [tally.wins, tally.draws, tally.losses]
}

fn between_people(tab: &Tab) -> [u32; 3] {
    tally(tab, Variant::Classic, ScoreOpponent::Person)
}

/// A save with one score and one two-player game.
fn small_save([wins, losses]: [u32; 2], moves: &str, counted: &str) -> String {
    format!(
        "noughts 1\nsettings shortcuts=yes&outcomes=no&threats=no\nnames x=&o=\n\
         score game=classic&wins={wins}&draws=0&losses={losses}\n\
         current game=classic&first=x&moves={moves}&at={}&computer=no&level=random&person=x\
         &starter=x&origin=own&counted={counted}\nend\n",
        moves.split('-').count()
    )
}

#[test]
fn a_version_1_save_opens_whole_and_is_left_in_place() {
    let mut tab = loaded(VERSION_1).another();
    assert_eq!(
        (tab.tab.storage_status.notice, tab.list()),
        (None, LISTED.map(String::from).into())
    );
    assert_eq!(Mark::BOTH.map(|mark| tab.settings().name(mark)), [Some("Zoë & co"), None]);
    let switches = [Switch::Shortcuts, Switch::Outcomes, Switch::Threats];
    assert_eq!(switches.map(|switch| tab.settings().is_on(switch)), [false, true, true]);
    assert_eq!(between_people(&tab), [3, 12, 1]);
    assert_eq!(tally(&tab, Variant::Ultimate, ScoreOpponent::Computer(Level::Easy)), [1, 0, 0]);
    assert_eq!(tally(&tab, Variant::Ultimate, ScoreOpponent::Person), [0; 3]);
    let setup = Setup {
        rung: noughts::Rung::LOWEST,
        opponent: OpponentKind::Computer,
        level: Level::Expert,
        person: Mark::X,
        starter: Starter::Random,
    };
    assert_eq!((tab.record().setup(), tab.game().first()), (setup, Mark::O));
    assert_eq!(tab.moves(), "b2-b1-a1-c3-a2");
    assert_eq!(tab.send(PlayAction::Redo).moves(), "b2-b1-a1-c3-a2-c2-a3");
    assert_eq!(tab.send(Input::Undo).play("c2-a3").tally(), [0, 4, 2]);
    for (variant, moves) in
        [(Variant::Misere, "a1-b1"), (Variant::FiveByFive, "c3"), (Variant::Ultimate, "e5-d4")]
    {
        assert_eq!(tab.send(PlayAction::ChooseVariant(variant)).moves(), moves);
    }
    assert_eq!(tab.stored()[keys::VERSION_1], VERSION_1);
}

#[test]
fn what_an_old_tab_adds_is_taken_in_once() {
    let mut tab = loaded(&small_save([3, 0], "a1-a2", "no"));
    tab.send(PlayAction::NewGame).play("c3").send(SettingChange::Name(Mark::X, "Ann".to_owned()));
    for (save, score, games) in [
        (small_save([4, 0], X_WINS, "wins"), [4, 0, 0], &[X_WINS, "c3"][..]),
        // It undoes the end, and reaches another.
        (small_save([3, 1], O_WINS, "losses"), [3, 0, 1], &[O_WINS, X_WINS, "c3"]),
        // It plays two games to their ends, and starts a third.
        (small_save([5, 1], "b2", "no"), [5, 0, 1], &["b2", O_WINS, X_WINS, "c3"]),
        // It resets the score, and wins once.
        (small_save([1, 0], "b2", "no"), [6, 0, 1], &["b2", O_WINS, X_WINS, "c3"]),
    ] {
        let again = reloaded_with(&tab, &save).another();
        assert_eq!((between_people(&again), again.moves().as_str()), (score, "c3"));
        assert_eq!(again.list(), games);
        assert_eq!(again.settings().name(Mark::X), Some("Ann"));
    }
}

#[test]
fn a_game_that_both_versions_play_on_is_kept_both_ways_or_counted_once() {
    let mut tab = loaded(&small_save([0, 0], "a1-a2", "no"));
    let diverged = reloaded_with(tab.play("c3"), &small_save([0, 0], "a1-a2-b1", "no"));
    assert_eq!(diverged.list(), ["a1-a2-b1", "a1-a2-c3"]);

    let mut tab = loaded(&small_save([0, 0], "a1-a2", "no"));
    let agreed = reloaded_with(tab.play("b1-b2-c1"), &small_save([1, 0], X_WINS, "wins"));
    assert_eq!((agreed.list().len(), agreed.tally()), (1, [1, 0, 0]));
}

#[test]
fn an_old_tab_brings_back_no_score_or_game_that_was_put_away_here() {
    let mut tab = loaded(&small_save([3, 0], X_WINS, "wins"));
    tab.send(PlayAction::ResetScore).on_current(GamesAction::Remove);
    let later = reloaded_with(
        &tab,
        &small_save([3, 0], X_WINS, "wins").replace("threats=no", "threats=yes"),
    );
    assert_eq!((later.list().len(), later.tally(), later.game().cursor()), (0, [0; 3], 0));
    assert!(later.settings().is_on(Switch::Threats));
}

#[test]
fn a_migration_that_runs_out_of_room_at_any_point_doubles_nothing() {
    for room in 0..8 {
        let device = Rc::<Device>::default();
        device.set(keys::VERSION_1, VERSION_1).unwrap();
        device.room.set(Some(room));
        assert_eq!(Tab::on(&device).tally(), [0, 4, 2]);
        device.room.set(None);
        let tab = Tab::on(&device);
        assert_eq!(
            (tab.list().len(), tab.moves().as_str(), tab.tally()),
            (4, LISTED[0], [0, 4, 2]),
            "{room}"
        );
    }
}

#[test]
fn damage_to_one_line_costs_no_other_and_is_told_once() {
    let text = VERSION_1.replace("b2-b1-a1", "b2-b2-a1");
    let tab = loaded(&text);
    assert_eq!((tab.tab.storage_status.notice, tab.moves().as_str()), (Some(Notice::Damaged), ""));
    assert_eq!(
        (tab.list(), tab.tally()),
        (LISTED[1..].iter().map(|&it| it.into()).collect(), [3, 12, 1])
    );
    let later = tab.another();
    assert_eq!(
        (later.tab.storage_status.notice, &later.tab.storage_status.unreadable),
        (None, &Unreadable::Kept)
    );
    assert_eq!(
        unreadable::discard(&later.device, &later.library),
        [(keys::VERSION_1.to_owned(), text)]
    );
    assert_eq!(later.another().tab.storage_status.unreadable, Unreadable::None);
}

#[test]
fn a_save_that_is_damaged_and_then_written_back_adds_nothing() {
    let tab = loaded(VERSION_1);
    reloaded_with(&tab, "rubbish");
    let later = reloaded_with(&tab, VERSION_1);
    assert_eq!((later.list().len(), between_people(&later)), (4, [3, 12, 1]));
}

#[test]
fn every_truncation_is_noticed_and_loads_only_whole_lines() {
    for length in 0..VERSION_1.len() {
        let save = v1::read(&VERSION_1[..length]);
        assert!(save.is_damaged);
        assert!(
            save.valid_text
                .split_inclusive('\n')
                .all(|line| VERSION_1.contains(line) && line.ends_with('\n'))
        );
    }
}

#[test]
fn a_lost_or_misspelt_key_does_not_pass_for_a_default() {
    for (sound, spoilt) in [
        ("&level=expert&w", "&levl=expert&w"),
        ("&moves=c3", ""),
        ("game=misere&", ""),
        ("&under", "under"),
    ] {
        assert!(v1::read(&VERSION_1.replace(sound, spoilt)).is_damaged, "{sound}");
    }
}

#[test]
fn whatever_is_made_of_mutated_text_survives_a_reload() {
    let mut rng = Rng::with_seed(1);
    let mut damaged = 0;
    for _ in 0..1500 {
        let tab = loaded(&mutated(VERSION_1, &mut rng));
        let later = tab.another();
        assert_eq!(
            (merging::back_up(&later.library).games, later.tally()),
            (merging::back_up(&tab.library).games, tab.tally())
        );
        damaged += usize::from(tab.tab.storage_status.notice == Some(Notice::Damaged));
    }
    assert!(damaged > 1400, "{damaged}");
}

#[test]
fn a_full_count_stays_full() {
    let mut tab = loaded("score game=classic&wins=4294967295&draws=0&losses=0\n");
    assert_eq!(tab.play(X_WINS).tally(), [u32::MAX, 0, 0]);
}

#[test]
fn a_result_that_an_old_tab_takes_to_another_opponent_moves() {
    let moved = (VERSION_1.replace(
        "draws=4&losses=2",
        "draws=4&losses=1\nscore game=classic&level=easy&wins=0&draws=0&losses=1",
    ))
    .replace("at=5&computer=yes&level=expert", "at=7&computer=yes&level=easy")
    .replace("under=expert", "under=easy");
    let tab = reloaded_with(&loaded(VERSION_1), &moved);
    let against = |level| tally(&tab, Variant::Classic, ScoreOpponent::Computer(level));
    assert_eq!((against(Level::Expert), against(Level::Easy)), ([0, 4, 1], [0, 0, 1]));
}
