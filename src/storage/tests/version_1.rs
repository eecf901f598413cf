use fastrand::Rng;
use noughts::{Level, Mark, Variant};
use noughts_testing::mutated;

use super::*;
use crate::library::{OpponentKind, ScoreKey, ScoreOpponent, Setup, Starter, Switch};
use crate::state::Unreadable;

const KEY: &str = "noughts:save";
const LISTED: [&str; 4] = ["b2-b1-a1-c3-a2", "e5-d4", "c3", "a1-b1"];

fn loaded(text: &str) -> Tab {
    reloaded_with(&Tab::new(), text)
}

/// Loads the page with `text` as the version 1 save.
fn reloaded_with(tab: &Tab, text: &str) -> Tab {
    tab.device.set(KEY, text).unwrap();
    tab.another()
}

fn tally(tab: &Tab, variant: Variant, opponent: ScoreOpponent) -> [u32; 3] {
    let tally = tab.library.tally(ScoreKey { variant, against: opponent });
    [tally.wins, tally.draws, tally.losses]
}

fn between_people(tab: &Tab) -> [u32; 3] {
    tally(tab, Variant::Classic, ScoreOpponent::Person)
}

#[test]
fn a_version_1_save_opens_whole_and_is_converted_once() {
    let mut tab = loaded(SAVE_1).another();
    assert_eq!((tab.notice(), tab.list()), (None, LISTED.map(String::from).into()));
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
    assert_eq!(tab.stored().get(KEY), None);
}

#[test]
fn a_save_that_is_written_again_adds_nothing_and_is_set_aside_if_it_has_changed() {
    let mut tab = loaded(SAVE_1);
    tab.on_listed(3, GamesAction::Remove);
    let changed = SAVE_1.replace("wins=3", "wins=4");
    for (text, kept) in [(SAVE_1, ""), (&changed, &changed)] {
        let later = reloaded_with(&tab, text).another();
        assert_eq!((later.list().len(), between_people(&later)), (3, [3, 12, 1]));
        assert_eq!(later.autosave.unreadable_text(), kept);
    }
}

#[test]
fn damage_to_one_line_costs_no_other_and_is_told_once() {
    let text = SAVE_1.replace("b2-b1-a1", "b2-b2-a1");
    let tab = loaded(&text);
    assert_eq!((tab.notice(), tab.moves().as_str()), (Some(Notice::Damaged), "e5-d4"));
    assert_eq!(
        (tab.list(), between_people(&tab)),
        (LISTED[1..].iter().map(|&it| it.into()).collect(), [3, 12, 1])
    );
    let later = tab.another();
    assert_eq!((later.notice(), &later.tab.storage_status.unreadable), (None, &Unreadable::Kept));
    assert_eq!(later.autosave.unreadable_text(), text);
    later.autosave.discard_unreadable();
    // Version 3 has taken such a save in, and left it where it was.
    assert_eq!(reloaded_with(&later, &text).autosave.unreadable_text(), text);
}

#[test]
fn every_truncation_is_noticed() {
    for length in 1..SAVE_1.len() {
        assert_eq!(loaded(&SAVE_1[..length]).notice(), Some(Notice::Damaged), "{length}");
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
        assert_eq!(loaded(&SAVE_1.replace(sound, spoilt)).notice(), Some(Notice::Damaged));
    }
}

#[test]
fn whatever_is_made_of_mutated_text_survives_a_reload() {
    let mut rng = Rng::with_seed(1);
    let mut damaged = 0;
    for _ in 0..1500 {
        let tab = loaded(&mutated(SAVE_1, &mut rng));
        let later = tab.another();
        assert_eq!((later.contents(), later.tally()), (tab.contents(), tab.tally()));
        damaged += usize::from(tab.notice() == Some(Notice::Damaged));
    }
    assert!(damaged > 1400, "{damaged}");
}

#[test]
fn a_full_count_stays_full() {
    let mut tab = loaded("score game=classic&wins=4294967295&draws=0&losses=0\n");
    assert_eq!(tab.play(X_WINS).tally(), [u32::MAX, 0, 0]);
}
