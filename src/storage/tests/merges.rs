//! Which of two versions wins a restore.

use fastrand::Rng;
use noughts::notation::write_moves;
use noughts::{Level, Mark, Rung, Variant};
use noughts_testing::legal_moves;

use super::random_actions::pick;
use super::*;
use crate::library::{LadderRecord, OpponentKind, ScoreKey, ScoreOpponent, Switch, ladder};
use crate::state::AppEvent;
use crate::state::tests::answer;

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
fn a_restore_never_lowers_a_rung_and_says_when_it_raises_one() {
    let (mut high, mut low) = (on_ladder(), on_ladder());
    high.choose(pick_rung("5")).play(X_WINS).send(PlayAction::PlayAgain).play(X_WINS);
    for _ in 0..4 {
        low.play(O_WINS).send(PlayAction::PlayAgain);
    }
    let files = [high.back_up(), low.back_up()];
    assert!(!high.restore(&files[1]).heard().contains("rung"));
    assert!(low.restore(&files[0]).heard().ends_with("In Classic, you move up to rung 7."));
    for tab in [&mut high, &mut low] {
        assert_eq!(rung(tab.another().send(PlayAction::NewGame)), "7");
    }
    assert_eq!(rung(low.sync().play(O_WINS).send(PlayAction::PlayAgain)), "6");

    let migrated = BACKUP_2_PROGRESS;
    assert_eq!(rung(on_ladder().choose(pick_rung("2")).restore(migrated)), "4");
}

#[test]
fn undo_takes_back_a_step_that_came_in_a_backup() {
    let won = on_ladder().choose(pick_rung("7")).play(X_WINS).back_up();
    let mut tab = Tab::new();
    tab.restore(&won).send(Input::Undo).play("a3-c2").send(AppEvent::Reminder);
    let step = crate::library::ladder::last_step(&tab.library).unwrap();
    assert_eq!((step.to.to_string().as_str(), tab.tally()), ("6", [0, 0, 1]));
}

#[test]
fn the_rung_outlasts_the_games_that_earned_it() {
    let mut tab = on_ladder();
    let earned =
        ladder::current_record(&tab.play(X_WINS).send(PlayAction::PlayAgain).play(X_WINS).library);
    tab.on_current(GamesAction::Remove).on_listed(0, GamesAction::Remove);
    let later = tab.another();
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
    a.restore(BACKUP_2);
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
fn a_game_that_one_device_has_removed_counts_once_by_its_later_ending() {
    let changes: [fn(&mut Tab) -> &mut Tab; 2] = [
        |tab| tab.send(Input::Undo).play("a3-c2"),
        |tab| tab.send(Input::Undo).send(PlayAction::NewGame),
    ];
    for (change, expected) in changes.into_iter().zip([[0, 0, 1], [0; 3]]) {
        for removed_by in [[true, false], [false, true], [true, true]] {
            let mut tabs = [Tab::new(), Tab::new()];
            let file = tabs[0].play(X_WINS).back_up();
            change(tabs[1].restore(&file));
            for (tab, _) in tabs.iter_mut().zip(removed_by).filter(|it| it.1) {
                tab.on_listed(0, GamesAction::Remove);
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
    let LadderRecord { rung, best, .. } = ladder::current_record(&tab.library);
    let score_key = ScoreKey { variant: Variant::Classic, against: ScoreOpponent::Person };
    format!("{games:#?} {:?} {rung} {best:?} {:?}", tab.settings(), tab.library.tally(score_key))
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
                (17, ..) if rng.bool() => _ = tab.send(PlayAction::ResetScore),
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
