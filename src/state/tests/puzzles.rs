use std::collections::HashSet;

use noughts::Variant;
use noughts_coach::{Goal, Phase};

use super::lessons::pointed;
use super::*;
use crate::learn::{Day, Puzzle, Rating};
use crate::library::{Task, TaskResult};
use crate::state::learn::{Course, earlier_days, puzzle_game, ratings, weakest_ideas};
use crate::testing::learn_content;
use crate::view::Marker;
use crate::words::learn::{new_rating, of_idea};

const BOXING_DAY: Day = Day(20_813);

fn at_puzzle(number: u16) -> Page {
    Page::new().visit(LearnRoute::Puzzle(number, None)).clone()
}

fn puzzle(page: &Page) -> Puzzle {
    page.solving().unwrap().source.puzzle().unwrap().clone()
}

fn rating(page: &Page, variant: Variant) -> Option<Rating> {
    ratings(variant, &learn_content().book, page.library.learning()).pop()
}

#[test]
fn wrong_moves_stay_marked_and_each_is_told_apart() {
    let mut page = at_puzzle(3);
    let first = page.miss().heard();
    assert_ne!(page.miss().heard(), first);
    assert_eq!(pointed(&page, Marker::Tried).len(), 2);
    assert_eq!(
        (page.task().as_str(), page.caption().headline.as_str()),
        ("Win in 3 moves", "Not that one")
    );
}

#[test]
fn a_wrong_cell_is_one_miss_however_often_it_is_tapped() {
    for number in [3, 1523] {
        let mut page = at_puzzle(number);
        let wrong = page.miss().run().unwrap().tried[0];
        page.try_move(wrong).send(Input::Escape).try_move(wrong);
        assert_eq!(page.library.learning().result(&Task::Puzzle(number)).misses, 1);
    }
}

#[test]
fn a_move_that_the_engine_fails_to_judge_is_kept_to_be_tried_again() {
    let mut page = at_puzzle(3);
    let right = page.right_move();
    let job = page.send(Input::Cell(right)).job().unwrap();
    let unjudged = page.send(answer(job, square("a1"), true)).solving().unwrap().unjudged;
    assert_eq!((unjudged, page.run().unwrap().has_begun()), (Some(right), false));
    assert_eq!(page.try_move(right).solving().unwrap().unjudged, None);
    assert!(page.solve().library.learning().result(&Task::Puzzle(3)).is_flawless());
}

#[test]
fn a_nudge_in_misere_finds_the_move() {
    assert!(at_puzzle(1091).send(Input::Hint).caption().detail.ends_with("row 3 from the top."));
}

#[test]
fn a_hint_is_a_nudge_and_then_the_move_and_the_solution_names_the_idea() {
    let mut page = at_puzzle(4);
    let Puzzle { idea, spec, .. } = puzzle(&page);
    assert_eq!(spec.goal, Goal::Win(5));
    let task = page.caption().detail;
    page.send(Input::Hint).analyse();
    let nudge = of_idea(&format!("{idea}.nudge"));
    assert!(page.caption().detail.starts_with(&nudge) && page.heard().starts_with(&nudge));
    assert_eq!(pointed(&page, Marker::Hint), []);
    page.send(Input::Hint).analyse();
    assert_eq!(pointed(&page, Marker::Hint), [page.right_move()]);
    assert_ne!(page.caption().detail, task);

    page.move_rightly().send(Input::Hint).analyse();
    assert_eq!(pointed(&page, Marker::Hint), []);
    let named = format!("Solved! {}.", of_idea(&idea));
    assert!(page.solve().caption().headline.ends_with(&of_idea(&idea)));
    assert!(page.heard().contains(&named));
}

#[test]
fn a_solved_puzzle_opens_in_study_and_back_finds_it_solved() {
    let mut page = at_puzzle(5);
    let start = *page.shown().position();
    page.solve().send(LearnAction::OpenStudy);
    assert_eq!(*page.study().shown().position(), start);
    assert_eq!(page.open("puzzle=5").run().unwrap().phase, Phase::Solved);
    assert!(!page.open("learn").open("puzzle=5").run().unwrap().has_begun());
}

#[test]
fn a_board_is_taken_by_force_against_a_defence_that_waits_for_its_pause() {
    let content = learn_content();
    let is_long = |it: &&Puzzle| matches!(it.spec.goal, goal @ Goal::Board(_) if goal.moves() == 3);
    let mut page = at_puzzle(content.book.puzzles().iter().find(is_long).unwrap().number);
    assert!(page.clone().miss().caption().detail.contains("O has a way out."));
    page.send(Input::Cell(page.right_move()));
    assert_eq!((page.run().unwrap().line().len(), page.may_move(), page.job()), (1, false, None));
    assert_eq!(page.send(LearnAction::Reply).task(), "Take a board in 2 moves");
    assert_eq!(page.solve().run().unwrap().line().len(), 5);
}

#[test]
fn puzzles_are_offered_in_the_game_that_was_last_chosen() {
    let offered = |page: &Page| puzzle_game(&learn_content(), &page.library);
    let mut page = Page::new();
    // Nobody chooses the game of a day's puzzle.
    page.wait().visit(LearnRoute::Daily(BOXING_DAY, None)).solve();
    assert_ne!(page.shown().variant(), Variant::Classic);
    assert_eq!(page.go_on().shown().variant(), Variant::Classic);
    assert_eq!(offered(page.wait().visit(LearnRoute::Puzzle(4, None)).miss()), Variant::Ultimate);
    page.wait().send(Action::BACK_TO_GAME).send(PlayAction::ChooseVariant(Variant::Misere));
    assert_eq!(offered(page.play("b2")), Variant::Misere);
}

#[test]
fn next_puzzle_starts_easy_and_follows_how_the_player_does_in_that_game() {
    let mut page = Page::new();
    page.visit(LearnRoute::NextPuzzle(Variant::FiveByFive, None));
    let first = puzzle(&page).rating;
    assert!(first < Rating(450));
    for _ in 0..8 {
        page.solve().go_on();
    }
    let peak = puzzle(&page).rating;
    assert!(peak.0 > first.0 + 250, "{peak:?}");
    for _ in 0..3 {
        page.miss().go_on();
    }
    assert!(puzzle(&page).rating.0 < peak.0 - 150);
    assert_eq!(rating(&page, Variant::Ultimate), None);
    assert_eq!(page.library.learning().first_tries().len(), 11);
}

#[test]
fn only_a_first_try_moves_the_rating_and_a_hint_that_shows_the_move_spoils_it() {
    let rated = |page: &Page| rating(page, Variant::FiveByFive);
    assert_eq!(rated(at_puzzle(3).move_rightly()), None);
    let clean = rated(at_puzzle(1).solve());
    assert!(clean > Some(Rating::NEWCOMER));
    assert_eq!(rated(at_puzzle(1).solve().send(Input::Undo).miss().solve()), clean);

    let mut page = at_puzzle(1);
    let fallen = rated(page.miss());
    assert!(fallen < Some(Rating::NEWCOMER));
    assert_eq!(rated(page.miss().solve().send(Input::Undo).solve()), fallen);
    let mut page = at_puzzle(1);
    assert_eq!(rated(page.send(Input::Hint).clone().solve()), clean);
    let price = Rating::NEWCOMER.0 - fallen.unwrap().0;
    assert!(page.heard().ends_with(&format!("Your rating then falls by {price}.")));
    page.send(Input::Hint).visit(LearnRoute::Menu).visit(LearnRoute::Puzzle(1, None));
    assert!(!page.send(Input::Hint).heard().contains("rating"));
    assert_eq!(rated(page.solve()), fallen);
}

#[test]
fn a_solved_puzzle_shows_what_it_did_to_the_rating_and_does_so_once() {
    let shown = |page: &Page| new_rating(page.solving().unwrap(), page.library.learning());
    let mut page = at_puzzle(1);
    let risen = rating(page.solve(), Variant::FiveByFive).unwrap();
    assert_eq!(shown(&page), Some([Rating::NEWCOMER, risen]));
    assert!(page.heard().ends_with(&format!("Your rating: {}, +{}.", risen.0, risen.0 - 600)));
    assert_eq!(shown(page.send(Input::Undo).solve()), None);
    assert_eq!(shown(page.visit(LearnRoute::Puzzle(1, None)).solve()), None);

    page.visit(LearnRoute::Puzzle(3, None)).miss().visit(LearnRoute::Puzzle(3, None)).solve();
    assert_eq!(shown(&page), Some([risen, rating(&page, Variant::FiveByFive).unwrap()]));
}

#[test]
fn an_idea_is_kept_to_until_it_runs_out_and_needs_work_while_it_is_missed() {
    let weak = |page: &Page| {
        let content = learn_content();
        let courses = [Course::of(Variant::Classic, &content, page.library.learning())];
        Vec::from_iter(weakest_ideas(&courses).into_iter().map(|(_, it)| it.idea.to_owned()))
    };
    let mut page = Page::new();
    page.visit(LearnRoute::NextPuzzle(Variant::Classic, Some("block".to_owned())));
    assert_eq!(weak(page.miss().go_on()), [""; 0]);
    assert_eq!(weak(page.miss().go_on()), ["block"]);
    assert!(page.route().fragment().ends_with("&idea=block"));
    assert!(!page.send(LearnAction::Share(None)).outgoing().contains("idea"));
    let mut solved = 0;
    while puzzle(&page).idea == "block" {
        solved += 1;
        page.solve().go_on();
    }
    let is_block =
        |it: &&Puzzle| (it.spec.variant, it.idea.as_str()) == (Variant::Classic, "block");
    assert_eq!(solved, learn_content().book.puzzles().iter().filter(is_block).count());
    assert_eq!(weak(&page), [""; 0]);

    // An idea with few puzzles has no first tries left to make up for two misses.
    page.visit(LearnRoute::NextPuzzle(Variant::Classic, Some("stop-fork".to_owned())));
    assert_eq!(weak(page.miss().go_on().miss().go_on()), ["stop-fork"]);
    while puzzle(&page).idea == "stop-fork" {
        page.solve().go_on();
    }
    assert_eq!(weak(&page), [""; 0]);
}

#[test]
fn a_day_has_a_result_of_its_own() {
    let (day, mut page) = (Day(BOXING_DAY.0 + 1), at_puzzle(377));
    page.send(Input::Hint).solve();
    assert_eq!(page.library.learning().result(&Task::Day(day)), TaskResult::default());
    assert!(!page.visit(LearnRoute::Daily(day, None)).run().unwrap().has_begun());
    assert_eq!(page.route().fragment(), "puzzle=377&day=2026-12-27");
    let result = page.miss().solve().library.learning().result(&Task::Day(day));
    assert_eq!(result, TaskResult { misses: 1, had_hint: false, is_solved: true });

    // Playing it again changes neither the result nor the solution that is kept.
    let solution = page.shown().clone();
    page.send(Input::Undo).send(Input::Hint).miss().visit(LearnRoute::Daily(day, None));
    assert_eq!(
        (page.shown(), page.library.learning().result(&Task::Day(day))),
        (&solution, result)
    );
    assert!(page.heard().contains("Solved") && page.heard().contains("puzzle of 2026-12-27"));
    assert_eq!(
        [day, Day(day.0 + 1)].map(|today| earlier_days(page.library.learning(), today)),
        [vec![], vec![day]]
    );
}

#[test]
fn a_shared_result_opens_that_days_puzzle_which_counts_for_the_puzzle_too() {
    let mut sender = Page::new();
    sender.visit(LearnRoute::Daily(BOXING_DAY, None)).solve().send(LearnAction::Share(None));
    assert_eq!(sender.outgoing(), "len=11&puzzle=376&day=2026-12-26");
    let mut friend = Page::linked(&sender.outgoing());
    let learning = friend.send(LearnAction::Fetched(learn_content())).solve().library.learning();
    assert!(
        [Task::Day(BOXING_DAY), Task::Puzzle(376)].iter().all(|it| learning.result(it).is_solved)
    );
}

#[test]
fn a_puzzle_that_is_not_the_days_opens_and_says_so() {
    let mut page = Page::new();
    page.visit(LearnRoute::Daily(BOXING_DAY, Some(5)));
    assert!(page.caption().detail.starts_with("This is not the puzzle of 2026-12-26"));
    assert_eq!(page.solve().route().fragment(), "puzzle=5");
    assert!(!page.library.learning().result(&Task::Day(BOXING_DAY)).is_solved);
}

#[test]
fn a_puzzle_that_does_not_exist_is_named() {
    for number in [0, 60_000] {
        assert!(at_puzzle(number).heard().contains(&format!("There is no puzzle {number}.")));
    }
}

#[test]
fn skip_does_not_come_back_to_a_puzzle_while_there_are_others() {
    let mut page = Page::new();
    page.visit(LearnRoute::NextPuzzle(Variant::Ultimate, Some("key-board".to_owned())));
    let numbers: HashSet<_> = (0..20).map(|_| puzzle(page.go_on()).number).collect();
    assert_eq!((numbers.len(), rating(&page, Variant::Ultimate)), (20, None));
}
