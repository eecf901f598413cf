use noughts::{Mark, Place, Rung, Square, Variant};
use noughts_coach::Phase;
use noughts_testing::NaiveBoard;

use super::*;
use crate::learn::LearnRouteError;
use crate::library::{Offer, Switch, Task};
use crate::state::learn::{Milestone, easiest_puzzle, next_lesson, own_game, resume, solved_steps};
use crate::testing::learn_content;
use crate::view::{Highlight, Marker, Tint};
use crate::words::Caption;

fn at_step(name: &str, step: u8) -> Page {
    Page::new().visit(LearnRoute::Step(name.to_owned(), step)).clone()
}

pub(super) fn pointed(page: &Page, marker: Marker) -> Vec<Square> {
    let cells = page.view().cells.into_iter().map(|cell| cell.content);
    cells.filter(|cell| cell.marker == Some(marker)).map(|cell| cell.square).collect()
}

/// Where Go on leads. `None` once the player's own course is done.
fn next(page: &Page) -> Option<String> {
    let (content, learning) = (learn_content(), page.library.learning());
    let lesson = next_lesson(own_game(&content, &page.library), &content, learning)?;
    Some(resume(lesson, learning).to_string())
}

fn milestone(page: &Page) -> Option<Milestone> {
    page.solving().unwrap().milestone(page.library.learning())
}

fn tinted(page: &Page, tint: Tint) -> Vec<Place> {
    page.view().sub_boards.iter().filter(|it| it.tint == Some(tint)).map(|it| it.place).collect()
}

fn threats(page: &Page, wanted: Mark) -> Vec<String> {
    let lines = page.view().highlights.into_iter().filter_map(|highlight| match highlight {
        Highlight::Threat(mark, line) if mark == wanted => Some(write_moves(&[line.from, line.to])),
        _ => None,
    });
    lines.collect()
}

#[test]
fn learn_leaves_the_game_and_the_score_alone_and_keeps_the_computer_waiting() {
    let mut page = Page::against(Level::Easy);
    let before = page.play("b2").record().clone();
    assert_eq!(page.visit(LearnRoute::lesson("win")).job(), None);
    page.solve().send(Input::Undo).send(Input::Browse(Direction::Back)).send(Action::BACK_TO_GAME);
    assert_eq!((page.record(), page.tally(), page.move_job().is_some()), (&before, [0; 3], true));
}

#[test]
fn every_course_can_be_followed_to_its_end_with_words_for_every_wrong_and_right_move() {
    let content = learn_content();
    let mut page = Page::new();
    let has_one_sentence = |page: &Page| {
        let Caption { headline, detail } = page.caption();
        let is_one = detail.ends_with('.') && !detail.contains(". ");
        assert!(!headline.is_empty() && is_one, "{:?}: {detail}", page.route());
    };
    for lesson in &content.lessons {
        let course = content.course(lesson.variant);
        if course[0] == lesson {
            page.visit(LearnRoute::lesson(&lesson.name));
        }
        for step in 1..=lesson.steps.len() as u8 {
            let task = Task::Step(lesson.name.clone(), step);
            assert_eq!((page.solving().unwrap().source.task(), milestone(&page)), (task, None));
            let view = page.view();
            assert_eq!(view.highlights.len() + view.arrows.len() > 0, step == 1, "{}", lesson.name);
            for square in page.clone().shown().position().legal_moves() {
                has_one_sentence(page.clone().try_move(square));
            }
            while page.run().unwrap().phase != Phase::Solved {
                assert!(!page.task().is_empty());
                assert!(!page.clone().send(Input::Hint).caption().detail.is_empty());
                has_one_sentence(page.move_rightly());
            }
            assert!(page.heard().contains("Solved"));
            let ending =
                if course.last() == Some(&lesson) { Milestone::Course } else { Milestone::Lesson };
            assert_eq!(
                milestone(&page),
                (usize::from(step) == lesson.steps.len()).then_some(ending)
            );
            page.go_on();
        }
    }
    assert_eq!(page.route().fragment(), "learn&course=vanishing");
}

#[test]
fn a_first_step_draws_its_own_idea() {
    use Place::*;
    let arrows = |page: &Page| Vec::from_iter(page.view().arrows.iter().map(|it| (it.from, it.to)));
    assert_eq!(arrows(&at_step("sending", 1)), [(square("f4"), TopRight)]);
    assert_eq!(threats(&at_step("fork", 1), Mark::X), ["a1-a3", "c1-a3"]);
    assert_eq!(threats(&at_step("block", 1), Mark::O), ["a3-c3"]);
    assert_eq!(threats(&at_step("two-threats", 1), Mark::X), ["d3-f3", "d6-f6"]);

    let page = at_step("safe-send", 1);
    assert_eq!(tinted(&page, Tint::Danger), [TopLeft, TopMiddle, TopRight, BottomRight]);
    assert_eq!((pointed(&page, Marker::Hint), arrows(&page)), (vec![], vec![]));
    let warned = page.view().cells.iter().filter(|it| it.content.danger.is_some()).count();
    assert_eq!(warned, 4);
    assert!(page.heard().contains("O can take a board if sent to the top left board"));
}

#[test]
fn a_wrong_move_is_drawn_with_its_reply_and_stays_marked() {
    let mut page = at_step("safe-send", 1);
    page.try_move(square("h7"));
    assert_eq!(tinted(&page, Tint::Danger), [Place::TopMiddle]);
    let ghosts = page.view().cells.into_iter().filter(|it| it.content.ghost.is_some());
    assert_eq!(Vec::from_iter(ghosts.map(|it| it.content.square)), [square("e3")]);

    let mut page = at_step("block", 1);
    assert!(page.try_move(square("a1")).heard().contains("O win with the next move. Try again."));
    page.send(Input::Escape).try_move(square("c1")).send(Input::Escape);
    assert_eq!(pointed(&page, Marker::Tried), [square("a1"), square("c1")]);
    assert_eq!(page.try_move(square("c3")).run().unwrap().phase, Phase::Solved);
    assert_eq!(pointed(&page, Marker::Tried), []);
}

#[test]
fn after_a_miss_a_tap_on_a_cell_that_cannot_be_played_is_try_again() {
    for (mut page, wrong) in [(at_step("safe-send", 2), "a1"), (at_step("stop-fork", 1), "c1")] {
        let position = *page.shown().position();
        page.try_move(square(wrong)).send(Input::ShowWhy);
        for cell in position.squares().filter(|&it| position.check(it).is_err()) {
            let mut page = page.clone();
            assert_eq!(page.send(Input::Cell(cell)).event(), LearnEvent::LineClosed.into());
            assert_eq!((&page.run().unwrap().phase, page.playback()), (&Phase::AwaitingMove, None));
        }
    }
}

#[test]
fn a_wrong_move_is_told_what_it_did() {
    for (lesson, step, cell, expected) in [
        ("sending", 1, "d4", "It sends O to the top left board."),
        ("vanishing", 1, "c1", "That line needs your fading mark, which goes when you move."),
        ("block", 1, "a1", "It lets O win with the next move."),
        ("stop-fork", 1, "c1", "It lets O make a fork: two ways to win."),
        ("misere", 1, "a3", "X made three in a row, which loses."),
        ("fork", 1, "c1", "You can win here, but that move only draws."),
        ("take-board", 1, "d6", "It takes no board."),
        ("no-free-move", 1, "a6", "It gives O a free move."),
        ("safe-send", 1, "h7", "It lets O take the top middle board."),
        ("key-board", 2, "i3", "It does not give you two boards in a line that you can finish."),
    ] {
        let mut page = at_step(lesson, step);
        assert_eq!(page.try_move(square(cell)).caption().detail, expected, "{lesson} {cell}");
        assert!(page.heard().contains(expected), "{}", page.heard());
    }
}

#[test]
fn a_task_has_one_reading() {
    assert!(at_step("misere", 1).try_move(square("c1")).heard().contains("Solved"));
    assert_eq!(
        at_step("key-board", 2).task(),
        "Get two boards in a line that you can still finish"
    );
    let mut page = Page::new();
    assert_eq!(
        page.visit(LearnRoute::Puzzle(1083, None)).task(),
        "Find the only move that does not lose"
    );
}

#[test]
fn what_is_said_of_a_forced_reply_is_so() {
    let (content, mut said) = (learn_content(), std::collections::HashSet::new());
    let steps = content.lessons.iter().flat_map(|lesson| {
        (1..=lesson.steps.len() as u8).map(|step| LearnRoute::Step(lesson.name.clone(), step))
    });
    let is_quick =
        |it: &&crate::learn::Puzzle| it.spec.variant.size() == 3 && it.number.is_multiple_of(3);
    let puzzles = content.book.puzzles().iter().filter(is_quick);
    for route in steps.chain(puzzles.map(|it| LearnRoute::Puzzle(it.number, None))) {
        let mut page = Page::new();
        page.visit(route.clone());
        while page.move_rightly().run().unwrap().phase != Phase::Solved {
            let (game, sentence) = (page.shown(), page.caption().detail);
            // Side 1 is the defender, who is about to reply.
            let before = NaiveBoard::of(&game.at(game.cursor() - 1));
            let reply = before.index(*game.played().last().unwrap());
            let mut others =
                before.moves().into_iter().filter(|&it| it != reply).map(|it| before.play(it));
            let is_so = match sentence.as_str() {
                "O had no other move." => others.count() == 0,
                "O takes a board, since no move could stop you." => before.takes(reply, 1),
                "Every reply gave you a board or a free move." => {
                    others.chain([before.play(reply)]).all(|it| it.has_free_move_or_capture())
                }
                "Every other cell would have given O a line." => others.all(|it| it.has_line(1)),
                "O could block only one of your lines." => {
                    before.has_fork(-1) && before.winning_cells(-1).contains(&reply)
                }
                "O had to block your line." => others.all(|it| it.wins_now().contains(&reply)),
                "O could not block, because O's own fading mark was there." => {
                    before.play(reply).wins_now().iter().any(|&it| before.side_at(it) == 1)
                }
                other => other == "O cannot stop you, and can only slow you down.",
            };
            assert!(is_so && page.heard().contains(&sentence), "{route}: {sentence}");
            said.insert(sentence);
        }
    }
    assert!(said.len() >= 7, "{said:?}");
}

#[test]
fn a_slower_win_is_not_a_miss_and_is_asked_for_again_once() {
    let mut page = at_step("win", 1);
    assert!(page.try_move(square("a2")).caption().detail.contains("quicker"));
    assert_eq!(page.heard().matches("Try").count(), 1);
    assert_eq!(page.library.learning().result(&Task::Step("win".to_owned(), 1)).misses, 0);
}

#[test]
fn a_lesson_opens_on_its_first_task_however_it_was_left() {
    let mut page = at_step("sacrifice", 1);
    let first = page.task();
    assert_eq!(page.try_move(square("g7")).task(), "Win in 1 move");
    page.visit(LearnRoute::Menu).visit(LearnRoute::lesson("sacrifice"));
    assert_eq!((page.task(), page.run().unwrap().has_begun()), (first, false));
}

#[test]
fn a_lesson_ends_with_the_step_that_was_skipped() {
    let (mut page, content) = (at_step("fork", 1), learn_content());
    page.go_on().solve().go_on().solve().go_on().solve();
    let steps = solved_steps(content.lesson("fork").unwrap(), page.library.learning());
    assert_eq!((steps, milestone(&page)), (vec![false, true, true, true], None));
    assert_eq!(page.go_on().route().fragment(), "lesson=fork");
    assert_eq!(milestone(page.solve()), Some(Milestone::Lesson));
    page.send(Input::Cell(square("a1")));
    assert_eq!(page.caption().detail, "A fork makes two threats, and only one can be blocked.");
    assert_eq!(page.go_on().route().fragment(), "lesson=stop-fork");
}

#[test]
fn go_on_follows_the_game_that_is_being_learnt_and_its_course_leads_to_the_ladder() {
    let mut page = Page::new();
    assert_eq!(next(&page).unwrap(), "lesson=win");
    page.send(PlayAction::ChooseVariant(Variant::Ultimate)).play("e5");
    assert_eq!(next(&page).unwrap(), "lesson=sending");
    page.wait().visit(LearnRoute::lesson("spare-cell")).solve();
    assert_eq!(next(&page).unwrap(), "lesson=spare-cell&step=2");
    while milestone(&page) != Some(Milestone::Course) {
        page.wait().go_on().solve();
    }
    assert!(page.heard().contains("Course done!") && next(&page).is_none());

    let ladder = Route::Play(PlayRoute::Ladder(Variant::Misere));
    let rung = |page: &Page| page.record().ladder_rung();
    assert_eq!(rung(page.wait().go(ladder.clone())), Some(Rung::LOWEST.moved(2)));
    assert_eq!((page.game().variant(), page.list()), (Variant::Misere, vec!["e5".to_owned()]));
    page.choose(Choice::Rung(Rung::LOWEST)).visit(LearnRoute::Menu);
    assert_eq!(rung(page.go(ladder)), Some(Rung::LOWEST));
    page.send(PlayAction::ChooseVariant(Variant::Ultimate));
    assert_eq!(next(&page).unwrap(), "lesson=sending");
}

#[test]
fn a_lesson_leads_to_the_easiest_puzzle_on_its_idea() {
    let content = learn_content();
    for lesson in &content.lessons {
        let mut page = Page::new();
        page.visit(easiest_puzzle(lesson, &content.book, page.library.learning()));
        let found = page.solving().unwrap().source.puzzle().unwrap();
        assert_eq!((found.spec.variant, &found.idea), (lesson.variant, &lesson.idea));
        assert!(
            content.book.of_idea(lesson.variant, &lesson.idea).all(|it| it.rating >= found.rating)
        );
    }
}

#[test]
fn a_lesson_or_a_step_that_does_not_exist_is_named() {
    for (route, cause) in [
        (LearnRoute::lesson("chess"), "Unknown value “chess” for “lesson”."),
        (LearnRoute::Step("fork".to_owned(), 0), "Unknown value “0” for “step”."),
        (LearnRoute::Step("fork".to_owned(), 9), "Unknown value “9” for “step”."),
    ] {
        let mut page = Page::new();
        assert!(page.visit(route).heard().ends_with(cause), "{}", page.heard());
        assert_eq!(page.route(), Route::LEARN);
    }
    let mut page = Page::linked("lesson=");
    let event = page.send(LearnAction::Fetched(learn_content())).event();
    assert_eq!(event, LearnEvent::BadRoute(LearnRouteError::CutOff).into());
}

#[test]
fn a_download_that_fails_says_so_and_a_late_one_still_opens() {
    let mut page = Page::linked("lesson=fork");
    assert!(page.heard().contains("Loading"));
    assert!(page.send(LearnAction::FetchFailed).heard().contains("could not be loaded"));
    assert_eq!(page.route().fragment(), "lesson=fork");
    assert!(page.clone().send(LearnAction::FetchAgain).heard().contains("Loading"));
    assert!(
        page.send(LearnAction::Fetched(learn_content())).heard().starts_with("Classic: Fork, 1 of")
    );
}

#[test]
fn another_language_has_learns_words_fetched_again() {
    let mut page = at_step("fork", 2);
    let change = Action::Language(AppEvent::LanguageChanged);
    let is_fetching = |page: &Page| matches!(&page.screen, Screen::Learn(learn) if learn.wanted_download(&page.tab).is_some());
    let mut open = page.solve().clone();
    assert!(!is_fetching(&open) && is_fetching(open.send(change.clone())));
    assert!(!is_fetching(open.send(LearnAction::Fetched(learn_content()))));
    assert_eq!(open.run(), page.run());

    page.send(Action::BACK_TO_GAME).send(change).open("lesson=fork&step=2");
    assert!(
        page.solving().is_none()
            && page.send(LearnAction::Fetched(learn_content())).solving().is_some()
    );
}

#[test]
fn ultimates_first_lesson_is_offered_once() {
    let mut page = Page::new();
    assert_eq!(
        page.send(PlayAction::ChooseVariant(Variant::Ultimate)).play_screen().offer,
        Some(Offer::UltimateLesson)
    );
    assert_eq!(page.clone().play("e5").play_screen().offer, None);
    page.send(PlayAction::ChooseVariant(Variant::Classic))
        .send(PlayAction::ChooseVariant(Variant::Ultimate));
    assert_eq!(page.play_screen().offer, None);
}

#[test]
fn an_invitation_to_a_game_that_is_new_to_the_player_offers_its_first_lesson() {
    let is_offered = |page: &Page| page.play_screen().offers_lesson(&page.library);
    for variant in <Variant as strum::VariantArray>::VARIANTS {
        let invitation =
            format!("id=0123456789ab&me=x&game={}&count=1&moves=b2", <&str>::from(variant));
        let mut newcomer = Page::linked(&invitation);
        assert!(is_offered(&newcomer), "{invitation}");
        assert!(!is_offered(newcomer.clone().play(if *variant == Variant::Ultimate {
            "d4"
        } else {
            "a1"
        })));

        newcomer.visit(LearnRoute::lesson(crate::learn::first_lesson(*variant)));
        while !newcomer.library.learning().has_done(crate::learn::first_lesson(*variant)) {
            newcomer.solve().go_on();
        }
        assert!(!is_offered(newcomer.send(Action::BACK_TO_GAME)));

        let mut player = Page::new();
        player.send(PlayAction::ChooseVariant(*variant)).play("a1").open(&invitation);
        assert!(!is_offered(&player));
    }
}

#[test]
fn a_wrong_move_has_the_same_sound_in_a_lesson_as_in_a_puzzle() {
    use crate::view::{Sound, sounds};
    for route in
        [LearnRoute::lesson("block"), LearnRoute::lesson("sending"), LearnRoute::Puzzle(1, None)]
    {
        let mut page = Page::new();
        page.send(SettingChange::Switch(Switch::Sound, true)).visit(route.clone());
        let wrong = page.clone().miss().run().unwrap().tried[0];
        page.send(Input::Cell(wrong)).analyse();
        assert_eq!(sounds(&page, &page.log().effects.events), [Sound::Refused], "{route}");
    }
}
