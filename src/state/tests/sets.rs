//! Sets of puzzles: their addresses, their results, and making one.

use noughts::Variant;
use noughts_coach::Phase;

use super::*;
use crate::learn::{Day, Difficulty, PuzzleSet};
use crate::library::Task;
use crate::state::learn::{Go, PickerAction, PuzzleFilter};
use crate::testing::learn_content;
use crate::words::document_title;
use crate::words::learn::set::result;

fn open(page: &mut Page, fragment: &str) -> Page {
    page.open(fragment).send(LearnAction::Fetched(learn_content())).clone()
}

fn linked(fragment: &str) -> Page {
    open(&mut Page::new(), fragment)
}

/// A reload keeps the history entry's note, which a link lacks.
fn reloaded(page: &Page) -> Page {
    let mut fresh = Page(Rc::new(State::new(page.library.clone(), 1)), Log::default());
    let route = Route::read(&page.route().fragment(), Day(0)).unwrap();
    fresh.send(Action::Arrive(route.with_note(&page.route().note())));
    fresh.send(LearnAction::Fetched(learn_content())).clone()
}

fn results(page: &Page) -> Vec<String> {
    Go::all(&PuzzleSet::read("3,5,9"), page.library.learning()).iter().map(result).collect()
}

fn is_asking(page: &Page) -> bool {
    page.board().is_none() && page.heard().contains("Somebody has started this set")
}

#[test]
fn a_set_keeps_its_place_and_ends_with_a_result_to_share() {
    let mut page = linked("puzzle=3,5,9");
    assert!(page.heard().contains("1 of 3"), "{}", page.heard());
    assert_eq!(reloaded(page.solve()).run().unwrap().phase, Phase::Solved);
    page.go_on().miss().move_rightly();
    assert_eq!(reloaded(&page).run().unwrap().game, page.run().unwrap().game);
    let mut later = open(&mut page.clone(), "puzzle=3,5,9");
    assert!(is_asking(&later) && is_asking(&reloaded(&later)));
    assert!(document_title(later.send(LearnAction::GoOn)).contains("2 of 3"));

    page.solve().go_on().go_on().send(LearnAction::Name("Ann\u{202e} ".into()));
    let expected = "Ann: 2 of 3 right. Right at once: 1. Right in the end: 2. Not tried: 3.";
    assert!(reloaded(&page).heard().ends_with(expected));
    assert_eq!(page.send(LearnAction::Share(None)).outgoing(), "len=3&puzzle=3,5,9");
}

#[test]
fn three_pupils_in_turn_get_three_true_results_and_only_the_first_is_rated() {
    let mut page = linked("puzzle=3,5,9");
    page.miss().go_on().solve().go_on().go_on().send(LearnAction::Name("Ann".into()));
    let rated = page.library.learning().first_tries().to_vec();

    assert!(!page.send(LearnAction::StartAfresh).run().unwrap().has_begun());
    assert_eq!(page.run().unwrap().tried, []);
    let mut page = reloaded(page.solve().go_on().send(Input::Hint));
    page.solve().go_on().solve().go_on();

    for link in ["puzzle=3,5,9&at=1", "puzzle=3,5,9&at=3", "puzzle=3,5,9"] {
        assert!(is_asking(&open(&mut page, link)), "{link}");
    }
    reloaded(page.send(LearnAction::StartAfresh)).go_on().go_on().solve();
    page.go_on().go_on().solve();
    assert_eq!(
        results(&page),
        [
            "Ann: 1 of 3 right. Right at once: 2. Not solved: 1. Not tried: 3.",
            "Noughts puzzles: 3 of 3 right. Right at once: 1, 3. Right in the end: 2.",
            "Noughts puzzles: 1 of 3 right. Right at once: 3. Not tried: 1, 2.",
        ]
    );
    assert_eq!(page.library.learning().first_tries(), rated);
}

#[test]
fn back_shows_no_earlier_answer_and_a_go_that_was_left_by_a_slip_can_be_taken_up() {
    let mut page = linked("puzzle=3,5,9");
    let earlier = page.solve().route();
    page.go_on().go_on().go_on().send(LearnAction::StartAfresh);
    assert!(page.send(Action::Arrive(earlier)).board().is_none());
    assert!(page.send(LearnAction::GoOn).heard().contains("2 of 3"));
    page.solve();
    assert_eq!(
        results(&page),
        ["Noughts puzzles: 2 of 3 right. Right at once: 1, 2. Not tried: 3."]
    );
    assert_eq!(page.library.learning().first_tries().len(), 2);
}

#[test]
fn a_sets_result_is_its_own_and_also_counts_for_the_puzzle() {
    let mut page = linked("puzzle=3");
    page.solve();
    assert!(open(&mut page, "puzzle=3,5&at=end").heard().contains("0 of 2"));
    let mut page = open(&mut page, "puzzle=3,5&at=2");
    page.solve();
    assert!(page.library.learning().result(&Task::Puzzle(5)).is_solved);
    assert!(open(&mut page, "puzzle=5,9&at=end").heard().contains("0 of 2"));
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
    for puzzle in set
        .numbers()
        .iter()
        .filter(|it| ![9, 5].contains(it))
        .map(|&it| content.book.get(it).unwrap())
    {
        assert_eq!((puzzle.spec.variant, puzzle.idea.as_str()), (Variant::FiveByFive, "forcing"));
        assert!(puzzle.rating.0 >= 1000);
    }
    let sizes = (0..9).map(|_| pick(&mut page, PickerAction::AddSheet).numbers().len());
    assert_eq!(sizes.max(), Some(PuzzleSet::LIMIT));
    assert_eq!(page.heard(), "A set holds at most 50 puzzles.");
}

#[test]
fn a_random_set_has_varied_ideas_and_the_easiest_first() {
    let content = learn_content();
    for seed in 0..20 {
        let mut page = open(&mut Page::on_device(seed), "learn&set=");
        for sheets in 1..=2 {
            let set = page.send(LearnAction::Pick(PickerAction::AddSheet)).settings().set_draft();
            let puzzles = Vec::from_iter(set.numbers().iter().flat_map(|&it| content.book.get(it)));
            let ideas: std::collections::HashSet<_> = puzzles.iter().map(|it| &it.idea).collect();
            assert_eq!((puzzles.len(), ideas.len()), (6 * sheets, 5));
            assert!(puzzles.is_sorted_by_key(|it| it.rating));
        }
    }
}

#[test]
fn make_a_set_keeps_its_draft_and_the_sets_that_were_handed_out_or_put_aside() {
    let kept = |page: &Page| {
        let sets = [vec![page.settings().set_draft()], page.settings().recent_sets()].concat();
        Vec::from_iter(sets.iter().map(PuzzleSet::to_string))
    };
    let mut page = linked("learn&set=3,5");
    page.send(LearnAction::Share(None)).send(LearnAction::Pick(PickerAction::Toggle(9)));
    assert_eq!(kept(page.visit(LearnRoute::Menu)), ["3,5,9", "3,5"]);
    assert_eq!(kept(&open(&mut page, "learn&set=")), ["", "3,5,9", "3,5"]);
    open(&mut page, "learn&set=7,8");
    page.send(LearnAction::HandOut(Route::QrCode("puzzle=7,8".into())));
    assert_eq!(kept(&page), ["7,8", "7,8", "3,5,9", "3,5"]);
}

#[test]
fn make_a_set_takes_a_sets_link_however_it_comes() {
    let pasted = |text: &str| {
        linked("learn&set=1").send(LearnAction::Pick(PickerAction::Paste(text.into()))).clone()
    };
    for text in [
        "https://example.org/noughts/#len=3&puzzle=3,5,9",
        "Ann: 2 of 3 right. Not tried: 3. https://example.org/#len=3&puzzle=3,5,9 \n",
        "<https://example.org/?lang=de#puzzle=3%2C5%2C9&at=2>",
        "https://example.org/%23puzzle=3,5,9",
        "https://example.org/#learn&set=3,5,9&at=answers",
        "https://example.org/#qr&len=3&puzzle=3,5,9",
        "#puzzle=3,5,9",
        " 3, 5, 9",
    ] {
        assert_eq!(pasted(text).route().fragment(), "learn&set=3,5,9", "{text}");
    }
    for (text, cause) in [
        ("https://example.org/#len=4&puzzle=3,5,9", "cut off"),
        ("https://example.org/#moves=b2", "no set"),
        ("hello", "no set"),
        ("https://example.org/#learn&set=", "no set"),
        ("#puzzle=daily", "daily"),
        ("9998 9999", "9998, 9999"),
        (&"1,".repeat(100_000), "at most 50"),
    ] {
        let page = pasted(text);
        assert!(page.heard().contains(cause), "{}", page.heard());
        assert_eq!(page.route().fragment(), "learn&set=1", "{cause}");
    }
}
