use fastrand::Rng;

use super::*;
use crate::rules::{Mark, Variant};
use crate::testing::mutated;

const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.txt");

fn loaded(text: &str) -> Page {
    Page::new().send(Action::Load(text.to_owned())).clone()
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut page = loaded(VERSION_1);
    assert_eq!((page.notice, page.edits), (None, 0));
    assert_eq!(Mark::BOTH.map(|mark| page.settings().name(mark)), [Some("Zoë & co"), None]);
    let switches = [Switch::Shortcuts, Switch::Outcomes, Switch::Threats];
    assert_eq!(switches.map(|switch| page.settings().is_on(switch)), [false, true, true]);
    assert_eq!(page.saved.score.tally(Variant::Classic, None), [3, 12, 1]);
    assert_eq!(page.saved.score.tally(Variant::Ultimate, Some(Level::Easy)), [1, 0, 0]);
    let setup = Setup {
        against_computer: true,
        level: Level::Expert,
        person: Mark::X,
        starter: Starter::Random,
    };
    assert_eq!((page.record().setup, page.game().first()), (setup, Mark::O));
    assert_eq!(page.moves(), "b2-b1-a1-c3-a2");
    assert_eq!(page.send(Action::Redo).moves(), "b2-b1-a1-c3-a2-c2-a3");
    assert_eq!(page.send(Action::Undo).play("c2-a3").tally(), [0, 4, 2]);
    for (variant, moves) in
        [(Variant::Misere, "a1-b1"), (Variant::FiveByFive, "c3"), (Variant::Ultimate, "e5-d4")]
    {
        assert_eq!(page.send(Action::ChooseVariant(variant)).moves(), moves);
    }
}

#[test]
fn damage_to_one_line_costs_no_other() {
    let page = loaded(&VERSION_1.replace("b2-b1-a1", "b2-b2-a1"));
    assert_eq!((page.notice, page.moves().as_str()), (Some(Notice::Damaged), ""));
    assert_eq!(
        page.saved,
        Saved { table: page.record().clone(), ..loaded(VERSION_1).saved.clone() }
    );
}

#[test]
fn a_newer_save_gives_what_it_can() {
    let page = loaded(&VERSION_1.replace("noughts 1", "noughts 2\nsounds on"));
    assert_eq!(
        (page.notice, &page.saved),
        (Some(Notice::FromNewerVersion), &loaded(VERSION_1).saved)
    );
}

/// Every line that came through is one that the text held whole, or else a default.
fn assert_nothing_is_half_loaded(text: &str) {
    let reading = save::read(text);
    let (kept, defaults) = (save::write(&reading.saved), save::write(&Saved::default()));
    for line in kept.split_inclusive('\n') {
        assert!(text.contains(line) || defaults.contains(line), "{line:?} from {text:?}");
    }
    assert_eq!(reading.trouble.is_none(), kept == text);
}

#[test]
fn every_truncation_is_noticed() {
    for length in 0..VERSION_1.len() {
        assert_eq!(save::read(&VERSION_1[..length]).trouble, Some(Notice::Damaged));
        assert_nothing_is_half_loaded(&VERSION_1[..length]);
    }
}

#[test]
fn mutated_or_arbitrary_text_never_half_loads() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        assert_nothing_is_half_loaded(&mutated(VERSION_1, &mut rng));
        assert_nothing_is_half_loaded(
            &(0..rng.usize(..40)).map(|_| rng.char(..)).collect::<String>(),
        );
    }
}

#[test]
fn a_full_count_stays_full() {
    let mut page = loaded("score game=classic&wins=4294967295&draws=0&losses=0\n");
    assert_eq!(page.play("a1-a2-b1-b2-c1").tally(), [u32::MAX, 0, 0]);
}

#[test]
fn another_tabs_save_is_taken_over_but_not_saved_again() {
    let other = Page::against(Level::Easy).play("b2").clone();
    let mut page = Page::new();
    page.send(Action::Mirror(save::write(&other.saved)));
    assert_eq!((&page.saved, page.edits, page.is_mirroring), (&other.saved, 0, true));
    page.send(Action::Mirror("rubbish".to_owned()));
    assert_eq!((&page.saved, page.notice), (&other.saved, Some(Notice::Damaged)));
}
