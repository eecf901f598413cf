//! Sets of puzzles: their addresses, their results, and making one.

use noughts::Variant;
use noughts_coach::Phase;

use super::*;
use crate::learn::{Difficulty, PuzzleSet};
use crate::library::Task;
use crate::state::learn::{PickerAction, PuzzleFilter};
use crate::testing::learn_content;
use crate::words::document_title;

fn open(page: &mut Page, fragment: &str) -> Page {
    page.open(fragment).send(LearnAction::Fetched(learn_content())).clone()
}

fn linked(fragment: &str) -> Page {
    open(&mut Page::new(), fragment)
}

fn reloaded(page: &Page) -> Page {
    let mut fresh = Page(Rc::new(State::new(page.library.clone(), 1)), Log::default());
    open(&mut fresh, &page.route().fragment())
}

#[test]
fn a_set_keeps_its_place_and_ends_with_a_result_to_share() {
    let mut page = linked("puzzle=3,5,9");
    assert!(page.heard().contains("puzzle 3 (1 of 3)"), "{}", page.heard());
    assert_eq!(reloaded(page.solve()).run().unwrap().phase, Phase::Solved);
    page.go_on().miss().move_rightly();
    assert_eq!(reloaded(&page).run().unwrap().game, page.run().unwrap().game);
    assert!(document_title(&open(&mut page.clone(), "puzzle=3,5,9")).unwrap().contains("2 of 3"));

    page.solve().go_on().go_on();
    assert_eq!(reloaded(&page).caption().detail, "You have solved 2 of 3. At the first try: 1.");
    assert_eq!(page.send(LearnAction::Share(None)).outgoing(), "len=3&puzzle=3,5,9");
}

#[test]
fn a_sets_result_is_its_own_and_also_counts_for_the_puzzle() {
    let mut page = linked("puzzle=3");
    page.solve();
    assert!(open(&mut page, "puzzle=3,5&at=end").caption().detail.contains("0 of 2"));
    let mut page = open(&mut page, "puzzle=3,5&at=2");
    page.solve();
    assert!(page.library.learning().result(&Task::Puzzle(5)).is_solved);
    assert!(open(&mut page, "puzzle=5,9&at=end").caption().detail.contains("0 of 2"));
}

#[test]
fn a_list_is_read_however_it_is_typed_or_passed_on() {
    for link in [
        "puzzle=3,5,9",
        "puzzle=3%2C5%2C9",
        "PUZZLE=3, 5, 9.",
        "puzzle=3;5;9,",
        "puzzle=3，5、9",
        "puzzle=3,5,3,9&utm_source=mail",
        "puzzle=3,5,9, see you at 4",
        "puzzle=3 5 9",
        "puzzle=3%205+9 by 4 o'clock",
        "puzzle=3, 5  9. 10 minutes",
        "puzzle=3/5 | 9/",
        "puzzle=3.5.9",
        "len=3&puzzle=3,5,9 10 minutes...",
    ] {
        assert_eq!(linked(link).route().fragment(), "puzzle=3,5,9&at=1", "{link}");
    }
    assert_eq!(linked("puzzle=3, good luck...").route().fragment(), "puzzle=3");
}

#[test]
fn what_is_no_puzzle_is_named_and_the_rest_open() {
    let page = linked("puzzle=3,9999,70000,x7,0,9");
    assert_eq!(page.route().fragment(), "puzzle=3,9&at=1");
    assert_eq!(page.caption().detail, "Left out, as there is no such puzzle: 70000, x7, 9999, 0.");
    assert!(page.heard().contains("9999") && page.heard().contains("1 of 2"));
    assert!(reloaded(&linked("puzzle=9999,3")).heard().contains("1 of 1"));
}

#[test]
fn a_set_that_cannot_be_opened_says_why() {
    let list = |count| Vec::from_iter((1..=count).map(|it: usize| it.to_string())).join(",");
    assert!(linked(&format!("puzzle={}", list(50))).heard().contains("1 of 50"));
    for (link, cause) in [
        (format!("puzzle={}", list(51)), "at most 50"),
        (format!("puzzle={}", list(100_000)), "at most 50"),
        ("puzzle=9998,9999".into(), "9998, 9999"),
        ("puzzle=a,b".into(), "number: a, b."),
        ("puzzle=3,5,…".into(), "cut off"),
        ("puzzle=3 5...".into(), "cut off"),
        ("puzzle=3,5&at=3".into(), "“3” for “at”"),
        ("puzzle=3,5&at=0".into(), "“0” for “at”"),
    ] {
        let page = linked(&link);
        assert!(page.route() == Route::LEARN && page.heard().contains(cause), "{}", page.heard());
    }
}

#[test]
fn a_set_is_picked_by_hand_or_by_filter_up_to_its_limit() {
    let pick = |page: &mut Page, picking| match page.send(LearnAction::Pick(picking)).route() {
        Route::Learn(Ok(LearnRoute::Set { set, .. })) => set,
        route => panic!("{route:?}"),
    };
    let (mut page, content) = (linked("learn&set="), learn_content());
    for number in [9, 3, 5, 3] {
        pick(&mut page, PickerAction::Toggle(number));
    }
    assert_eq!(reloaded(&page).send(LearnAction::Share(None)).outgoing(), "len=2&puzzle=9,5");

    let filter = PuzzleFilter {
        variant: Variant::FiveByFive,
        idea: Some("forcing".into()),
        difficulty: Some(Difficulty::Hard),
    };
    pick(&mut page, PickerAction::Filter(filter));
    let set = pick(&mut page, PickerAction::AddSheet);
    assert_eq!(set.numbers().len(), 8);
    for puzzle in set.numbers()[2..].iter().map(|&it| content.book.get(it).unwrap()) {
        assert_eq!((puzzle.spec.variant, puzzle.idea.as_str()), (Variant::FiveByFive, "forcing"));
        assert!(puzzle.rating.0 >= 1000);
    }
    let sizes = (0..9).map(|_| pick(&mut page, PickerAction::AddSheet).numbers().len());
    assert_eq!(sizes.max(), Some(PuzzleSet::LIMIT));
    assert_eq!(page.heard(), "The set is full: it holds at most 50 puzzles.");
}
