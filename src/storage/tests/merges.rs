//! Which of two versions wins a restore.

use fastrand::Rng;
use noughts::notation::write_moves;
use noughts::{Level, Mark, Rung};
use noughts_testing::legal_moves;

use super::random_actions::pick;
use super::*;
use crate::library::{OpponentKind, Switch, ladder};
use crate::state::tests::answer;
use crate::state::{AppEvent, StorageReport};

fn on_ladder() -> Tab {
    let mut tab = Tab::new();
    tab.choose(Choice::Opponent(OpponentKind::Computer)).choose(Choice::Level(Level::Ladder));
    tab
}

fn pick_rung(rung: &str) -> Choice {
    Choice::Rung(rung.parse().unwrap())
}

/// The player's rung in the game that is on the board.
fn rung(tab: &Tab) -> String {
    tab.record().setup().rung.to_string()
}

fn rename(name: &str) -> SettingChange {
    SettingChange::Name(Mark::X, name.to_owned())
}

#[test]
fn an_empty_ladder_game_moves_to_the_rung_that_a_backup_brings() {
    let file = on_ladder().choose(pick_rung("6")).play(X_WINS).back_up();
    let mut tab = on_ladder();
    assert_eq!((rung(tab.restore(&file)).as_str(), tab.moves().as_str()), ("7", ""));
    assert_eq!(rung(tab.play(X_WINS).send(PlayAction::PlayAgain)), "8");
}

#[test]
fn the_rung_with_more_games_behind_it_wins_and_a_tie_takes_the_higher() {
    let mut a = on_ladder();
    let mut b = on_ladder();
    b.restore(&a.choose(pick_rung("9")).back_up()).play(O_WINS).send(PlayAction::PlayAgain);
    assert_eq!(rung(a.restore(&b.back_up())), "8");

    let files = [a.choose(pick_rung("3")).back_up(), b.choose(pick_rung("5")).back_up()];
    assert_eq!([rung(a.restore(&files[1])), rung(b.restore(&files[0]))], ["5", "5"]);

    let migrated = include_str!("../../../tests/fixtures/backup-v2-progress.json");
    assert_eq!(rung(on_ladder().restore(migrated)), "4");
    assert_eq!(rung(on_ladder().choose(pick_rung("2")).restore(migrated)), "2");
}

#[test]
fn a_step_goes_with_its_games_ending_through_a_merge() {
    let (mut a, mut b) = (on_ladder(), Tab::new());
    let won = a.choose(pick_rung("7")).play(X_WINS).back_up();
    let undone = b.restore(&won).send(Input::Undo).back_up();
    assert_eq!(
        ladder::current_record(&b.restore(&won).library),
        ladder::current_record(&a.restore(&undone).library)
    );
    assert_eq!(
        (
            ladder::current_record(&a.library).rung.index() + 1,
            ladder::current_record(&a.library).best
        ),
        (7, None)
    );
    let lost = b.play("a3-c2").restore(&won).back_up();
    for tab in [a.restore(&lost), &mut b] {
        assert_eq!(
            (tab.send(AppEvent::Reminder).caption().detail.as_str(), tab.tally()),
            ("You go down to rung 6.", [0, 0, 1])
        );
    }
}

#[test]
fn the_rung_outlasts_the_games_that_earned_it() {
    let mut tab = on_ladder();
    let earned =
        ladder::current_record(&tab.play(X_WINS).send(PlayAction::PlayAgain).play(X_WINS).library);
    tab.on_current(GamesAction::Remove).on_listed(0, GamesAction::Remove).device.fill();
    let later = tab.send(rename("Ann")).another();
    assert!(later.library.records().all(|record| !record.has_begun()));
    assert_eq!(ladder::current_record(&later.library), earned);
}

#[test]
fn the_later_change_of_a_setting_wins_even_by_a_slow_clock_and_back_to_the_default() {
    let (mut a, mut b) = (Tab::new(), Tab::new());
    a.device.clock.set(1_000_000);
    a.send(rename("Ann"))
        .send(SettingChange::Switch(Switch::Threats, true))
        .send(SettingChange::Language(Some("de".into())));
    b.restore(&a.back_up())
        .send(rename(r#"{"version":"#))
        .send(SettingChange::Switch(Switch::Threats, false))
        .send(SettingChange::Language(None));
    let settings = b.settings().clone();
    assert_eq!(*b.restore(&a.back_up()).settings(), settings);
    assert_eq!(*a.restore(&b.back_up()).settings(), settings);
    a.restore(include_str!("../../../tests/fixtures/backup-v2.json"));
    assert_eq!(a.settings().name(Mark::X), Some(r#"{"version":"#));
}

#[test]
fn the_later_ending_wins_and_the_earlier_stays_as_a_copy() {
    let (mut a, mut b) = (Tab::new(), Tab::new());
    a.device.clock.set(1_000_000);
    b.restore(&a.play(X_WINS).back_up()).send(Input::Undo);
    let reopened = b.back_up();
    b.play("a3-c2");
    a.send(PlayAction::PlayAgain);
    assert_eq!((a.restore(&reopened).tally(), a.list().len()), ([0; 3], 1));
    assert_eq!((a.restore(&b.back_up()).tally(), a.list().len()), ([0, 0, 1], 2));
}

#[test]
fn a_game_that_one_device_has_dropped_counts_once_by_its_later_ending() {
    let changes: [fn(&mut Tab) -> &mut Tab; 2] = [
        |tab| tab.send(Input::Undo).play("a3-c2"),
        |tab| tab.send(Input::Undo).send(PlayAction::NewGame),
    ];
    for (change, expected) in changes.into_iter().zip([[0, 0, 1], [0; 3]]) {
        for dropped_by in [[true, false], [false, true], [true, true]] {
            let mut tabs = [Tab::new(), Tab::new()];
            let file = tabs[0].play(X_WINS).back_up();
            change(tabs[1].restore(&file));
            for (tab, _) in tabs.iter_mut().zip(dropped_by).filter(|it| it.1) {
                tab.on_listed(0, GamesAction::Remove)
                    .send(Action::StorageReport(StorageReport::NeedsRoom));
            }
            let files = tabs.each_ref().map(Tab::back_up);
            for tab in &mut tabs {
                assert_eq!(tab.restore(&files[0]).restore(&files[1]).another().tally(), expected);
            }
        }
    }
}

#[test]
fn an_invitation_that_was_answered_on_one_device_is_not_listed_again() {
    let (mut phone, mut laptop) = (Tab::new(), Tab::new());
    phone.choose(Choice::Opponent(OpponentKind::Friend)).play("a1");
    let invitation = phone.send(PlayAction::SendMove).outgoing();
    laptop.restore(&phone.back_up());
    let answer =
        |cell| Tab::new().open(&invitation).play(cell).send(PlayAction::SendMove).outgoing();
    let unanswered = laptop.back_up();
    assert_eq!(phone.open(&answer("b2")).restore(&unanswered).list(), ["a1-b2"]);
    assert_eq!(laptop.open(&answer("b2")).restore(&phone.back_up()).list(), ["a1-b2"; 2]);
}

/// All that a restore can change, less which game is on the board and when each last was.
fn contents(tab: &Tab) -> String {
    let mut games: Vec<_> = (tab.library.listed().iter())
        .map(|it| {
            format!(
                "{} {:?} {:?} {:?}",
                write_moves(it.game.moves()),
                it.result(),
                it.friend(),
                it.ladder_effect
            )
        })
        .collect();
    games.sort();
    format!(
        "{games:#?} {:?} {:?}",
        tab.settings(),
        (tab.library.progress(), ladder::current_record(&tab.library))
    )
}

#[test]
fn backups_give_the_same_library_in_any_order_and_when_restored_twice() {
    let mut copies = 0;
    for seed in 100..160 {
        let rng = &mut Rng::with_seed(seed);
        let mut tabs = [on_ladder(), Tab::new(), Tab::new()];
        let mut files = Vec::new();
        for _ in 0..150 {
            let tab = &mut tabs[rng.usize(..3)];
            let listed = rng.choice(tab.library.listed()).map(|it| it.id);
            match (rng.u8(..32), listed, rng.choice(legal_moves(tab.game().position()))) {
                (0..=2, ..) => files.push(tab.back_up()),
                (3..=5, ..) => _ = rng.choice(&files).map(|file| tab.restore(file)),
                (6..=9, ..) => _ = tab.send(Input::Undo),
                (10, ..) => _ = tab.send(PlayAction::Redo),
                (11, ..) => _ = tab.send(PlayAction::NewGame),
                (12, ..) => _ = tab.send(rename(&rng.u8(..).to_string())),
                (13, ..) => _ = tab.send(SettingChange::Switch(pick(rng), rng.bool())),
                (14, ..) => _ = tab.choose(Choice::Rung(Rung::LOWEST.moved(rng.i8(0..12)))),
                (15 | 16, Some(id), _) => _ = tab.in_games(GamesAction::Resume(id)),
                (.., Some(cell)) => {
                    tab.send(
                        tab.move_job()
                            .map_or(Input::Cell(cell).into(), |it| answer(it, cell, false)),
                    );
                }
                _ => {}
            }
        }
        files.extend(tabs.iter().map(Tab::back_up));
        let mut restored = || {
            let mut tab = Tab::new();
            rng.shuffle(&mut files);
            files.iter().for_each(|file| _ = tab.restore(file));
            let once = contents(&tab);
            assert_eq!(contents(tab.restore(&files[0])), once, "seed {seed}");
            assert_eq!(tab.event(), GamesEvent::Restored(Default::default()).into(), "seed {seed}");
            copies += tab.library.listed().iter().filter(|it| it.is_practice()).count();
            once
        };
        assert_eq!(restored(), restored(), "seed {seed}");
    }
    assert!(copies > 50, "{copies}");
}
