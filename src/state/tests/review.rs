//! Study's Review part: its story, Try again, and the review that Play begins.

use noughts::review::Remark;
use noughts::{Mark, Variant};
use noughts_coach::{Bot, Fault, Phase, Query, Review, write_request};
use noughts_testing::{LOST, NaiveBoard, legal_moves};
use strum::VariantArray;

use super::lessons::pointed;
use super::*;
use crate::learn::{Day, lesson_for};
use crate::state::StudyPart;
use crate::state::study::{Activity, Page as StudyPage, PlayOnOpponent};
use crate::testing::learn_content;
use crate::view::{Highlight, Marker};

/// O allows a fork at move 4, and X makes it.
const FORKED: &str = "a1-b2-c3-c1-a3-a2-b3";
/// Move 47 turns a proven draw into a proven loss.
const LATE_BLUNDER: &str = "view=study&game=ultimate&computer=o&at=46&moves=f9-i8-g4-c3-g8-b4-d2-c5-i5-i6-i7-h2-f5-h4-f2-g6-a9-a8-a6-c8-i4-h3-d7-c2-h5-d6-b9-e8-f4-i3-g9-c7-h1-f1-i2-h6-f8-c1-g3-b8-f6-h7-e1-d3-e9-d8-a5-c4-g1-a4";

fn reviewing(keys: &str) -> Page {
    Page::linked(&format!("view=study&at=mistake&{keys}")).analyse().clone()
}

fn card(page: &Page) -> String {
    format!("{}: {}", page.caption().headline, page.caption().detail)
}

/// Each card, from the one on show to the summary.
fn cards(page: &mut Page) -> Vec<String> {
    let mut cards = vec![card(page)];
    while !matches!(page.study().page(), StudyPage::Summary) {
        cards.push(card(page.send(StudyAction::NextCard)));
    }
    cards
}

/// A game that the player, as O, has just lost to the computer.
fn lost_here() -> Page {
    let mut page = Page::linked("computer=x&level=easy");
    page.play(FORKED);
    page
}

fn phase(page: &Page) -> Phase {
    let Activity::Retry(retry) = &page.study().activity else { panic!("{}", card(page)) };
    retry.run.phase.clone()
}

#[test]
fn the_story_opens_on_the_move_that_lost_and_ends_with_a_summary() {
    assert_eq!(
        cards(lost_here().review()),
        [
            "Move 4 lost the game: It lets X make a fork: two ways to win.",
            "Move 2 was well played: Well found! Every other move would lose.",
            "Review: You lost the game at move 4.",
        ]
    );
}

#[test]
fn a_winner_is_shown_the_move_that_decided_it_and_then_their_own() {
    assert_eq!(
        cards(&mut reviewing(&format!("you=x&moves={FORKED}")))[..2],
        [
            "Move 4 was O's mistake: It lets X make a fork: two ways to win.",
            "Move 5 was well played: It makes a fork: two ways to win at once.",
        ]
    );
}

#[test]
fn each_game_has_its_reasons_and_its_summary() {
    for (keys, expected) in [
        ("moves=a1-b2-b1-a2-c1", "Move 4 lost the game: It lets X win with the next move."),
        (
            "moves=a1-a2-b1-b2-c2-c1",
            "Move 5 was a mistake: X could have won at once by playing on the star.",
        ),
        ("moves=b1-b2-b3-c2-a1-a2", "Move 5 was a mistake: It lets O win with the next move."),
        ("game=misere&moves=a1-b3-b1-c2-c1", "X made three in a row, which loses."),
        ("game=5x5&moves=c3-a1-b2-d4-b3-e5-d3-a3-e3", "force a win later on."),
        ("game=vanishing&moves=b1-b2-a1-a3-c1", "X could force a win from the start, and did."),
        ("moves=b2-a1-c3-a3-a2-c2-b1-b3-c1", "Review: Nobody went wrong."),
        ("you=o&moves=b2-a1-c3", "Review: You made no clear mistake."),
    ] {
        let cards = cards(&mut reviewing(keys));
        assert!(cards.iter().any(|it| it.ends_with(expected)), "{keys}: {cards:?}");
    }
}

#[test]
fn a_proven_loss_in_ultimate_is_named_first_and_show_why_plays_that_win() {
    let mut page = Page::linked(LATE_BLUNDER);
    page.send(StudyAction::ChoosePart(StudyPart::Review)).analyse();
    assert!(card(&page).starts_with("Move 47 lost the game: It lets O force a win"));
    page.send(Input::ShowWhy);
    assert_eq!(write_moves(page.playback().unwrap().played()), "a5");
    while page.playback().unwrap().is_running {
        assert!(!page.caption().detail.is_empty());
        page.send(Input::Advance);
    }
    assert_eq!(page.caption().detail, "O wins!");
    assert_eq!(page.send(Input::Escape).shown().cursor(), 47);
}

#[test]
fn a_card_is_short_and_has_no_figure_or_cell_and_the_ear_gets_its_sentence() {
    let mut page = Page::linked(LOST);
    assert_eq!(page.review().study().moment().unwrap().remark, Remark::Turning);
    while let StudyPage::Move = page.study().page() {
        let (detail, heard) = (page.caption().detail, page.heard());
        assert!(detail.split(' ').count() <= 13 && !detail.contains(char::is_numeric), "{detail}");
        assert!(heard.contains(&detail) && heard.starts_with("Move "), "{heard}");
        // No one move lost this game, so none is said to have.
        assert!(!heard.contains("lost the game"), "{heard}");
        page.send(StudyAction::NextCard);
    }
    assert_eq!(page.caption().detail, "X lost the game, a little at a time.");
}

#[test]
fn the_board_has_the_badge_and_the_reason() {
    let view = reviewing(&format!("moves={FORKED}")).view();
    let cells = || view.cells.iter().map(|it| it.content);
    let badged: Vec<_> = cells().filter_map(|it| Some((it.square, it.remark?))).collect();
    let pale: Vec<_> = cells().filter(|it| it.ghost.is_some()).map(|it| it.square).collect();
    assert_eq!((badged, pale), (vec![(square("c1"), Remark::Losing)], vec![square("a3")]));
    assert!(matches!(view.highlights[..], [Highlight::Threat(Mark::X, _), Highlight::Threat(..)]));
}

#[test]
fn only_the_person_who_played_is_you() {
    let mut page = lost_here();
    cards(page.review());
    let route = page.route();
    let address = Route::read(&route.fragment(), Day(0)).unwrap();
    let mut reloaded = Page::new();
    reloaded.send(Action::Arrive(address.with_note(&route.note()))).analyse();
    assert!(card(&reloaded).contains("You lost"));

    let mut by_link = Page::linked(&format!("computer=x&moves={FORKED}"));
    cards(by_link.review());
    let [shared, copied] = [page.send(StudyAction::Share).outgoing(), route.fragment()];
    for mut other in [by_link, Page::linked(&shared), Page::linked(&copied)] {
        assert_eq!(other.analyse().caption().detail, "O lost the game at move 4.");
    }
}

#[test]
fn the_address_keeps_the_part_and_choosing_one_leaves_the_board_after_the_first_time() {
    let mut page = Page::linked(&format!("view=study&moves={FORKED}"));
    assert_eq!(page.analyse().study().part, StudyPart::Analyse);
    assert_eq!(page.send(StudyAction::ChoosePart(StudyPart::Review)).analyse().shown().cursor(), 4);
    page.send(StudyAction::GoTo(2));
    for part in [StudyPart::Analyse, StudyPart::Review] {
        let reloaded = Page::linked(&page.send(StudyAction::ChoosePart(part)).route().fragment());
        assert_eq!((reloaded.study().part, reloaded.shown().cursor()), (part, 2));
    }
}

#[test]
fn try_again_takes_just_the_moves_that_are_as_good_as_the_best() {
    // In the second game every move loses, and only one that blocks holds out.
    for (keys, card) in [(FORKED, 0), ("b1-b2-b3-c2-a1-a2", 1)] {
        let mut page = reviewing(&format!("moves={keys}"));
        (0..card).for_each(|_| _ = page.send(StudyAction::NextCard));
        let naive = NaiveBoard::of(page.send(StudyAction::TryAgain).shown());
        for square in legal_moves(page.shown().position()) {
            let after = naive.play(naive.index(square));
            let is_right = after.value() == naive.value() && !after.forces_win(-1, 1);
            let mut tried = page.clone();
            assert_eq!(
                phase(tried.send(Input::Cell(square))) == Phase::Solved,
                is_right,
                "{square}"
            );
            assert_eq!(tried.heard().starts_with("Solved"), is_right, "{}", tried.heard());
            assert_eq!(pointed(&tried, Marker::Tried).contains(&square), !is_right);
        }
    }
}

#[test]
fn try_again_gives_a_hint_and_then_the_answer_and_leads_on() {
    let mut page = Page::linked(LOST);
    let first = card(page.review());
    let mistake = page.study().moment().unwrap().mistake.clone().unwrap();
    page.send(StudyAction::TryAgain).send(Input::Cell(mistake.played.square())).analyse();
    assert!(matches!(phase(&page), Phase::Missed(_)) && page.heard().starts_with("Not "));
    assert!(page.send(Input::Hint).heard().starts_with("Look in row"));
    assert!(pointed(&page, Marker::Hint).is_empty());
    assert_eq!(pointed(page.send(Input::Hint), Marker::Hint), [mistake.better.square()]);
    assert_eq!(card(page.clone().send(Input::Escape)), first);
    assert_eq!(phase(page.send(Input::Cell(mistake.better.square()))), Phase::Solved);
    page.send(StudyAction::NextCard);
    assert_eq!(page.study().moment(), page.study().story().get(1));
    assert_eq!(page.study().lines().count(), 0);
}

#[test]
fn every_way_out_of_try_again_and_show_why_returns_to_their_card() {
    let page = reviewing(&format!("moves={FORKED}"));
    for start in [Action::from(StudyAction::TryAgain), Input::ShowWhy.into()] {
        let mut left = page.clone();
        let shared = left.send(start).clone().send(StudyAction::Share).outgoing();
        assert_eq!(card(Page::linked(&shared).analyse()), card(&page));
        left.send(StudyAction::ChoosePart(StudyPart::Analyse));
        assert_eq!(card(left.send(StudyAction::ChoosePart(StudyPart::Review))), card(&page));
    }
    let mut solved = page.clone();
    let task = card(solved.send(StudyAction::TryAgain));
    assert_eq!(card(solved.play("b1").clone().send(Input::Undo)), task);
    assert_eq!(card(solved.play("b3").send(StudyAction::LeaveLine)), card(&page));
}

#[test]
fn try_again_says_when_a_win_is_still_to_be_found_and_when_the_game_is_lost_anyway() {
    let mut page = reviewing("game=vanishing&moves=b1-a3-c1-a1-b3-a2");
    page.send(StudyAction::TryAgain).play("b3").analyse();
    assert_eq!(page.caption().detail, "There is a better move, which wins.");

    let mut page = reviewing("moves=b1-b2-b3-c2-a1-a2");
    page.send(StudyAction::NextCard).send(StudyAction::TryAgain).send(Input::Hint);
    let holds_out = "It still loses, but not as soon.";
    assert_eq!(card(page.send(Input::Hint)), format!("The answer: a2: {holds_out}"));
    assert_eq!(page.play("a2").caption().detail, holds_out);
}

#[test]
fn a_step_names_a_mistake_that_the_story_leaves_out() {
    let mut page = reviewing("moves=a1-a2-b1-b2-c3-a3-c1");
    assert!(page.study().story().iter().all(|it| it.index != 4));
    assert_eq!(
        card(page.send(StudyAction::GoTo(5))),
        "Move 5 was X's mistake: X could have won at once by playing on the star."
    );
}

#[test]
fn a_step_in_ultimate_says_what_the_move_does_in_its_board_or_else_where_it_sends() {
    for (moves, words) in [
        ("e5", "X sends O to the centre board."),
        ("e5-d4-b2-e4", "O makes two in a row."),
        ("e5-d4-b2-e4-e2-f4", "O takes that board."),
        ("e5-d4-b2-e4-d1-b1-e1-f1-g1-a1-a2-a4-a3-b8-f4", "X blocks O's line."),
    ] {
        let page = Page::linked(&format!("view=study&part=review&game=ultimate&moves={moves}"));
        assert_eq!(page.caption().detail, words, "{moves}");
    }
}

#[test]
fn a_try_that_the_engine_fails_to_judge_is_taken_back() {
    let mut page = reviewing("game=5x5&moves=a1-a5-b1-b5-c1-e3-d1");
    let cursor = page.send(StudyAction::TryAgain).shown().cursor();
    let job = page.play("e5").job().unwrap();
    assert_eq!(page.send(answer(job, square("e4"), true)).event(), refused(Refusal::NoEngine));
    assert_eq!((phase(&page), page.shown().cursor()), (Phase::AwaitingMove, cursor));
}

#[test]
fn the_first_card_comes_before_the_rest_and_next_waits_for_that() {
    let (mut page, mut engine) = (Page::linked(LOST), noughts::Engine::new(|| 0.0));
    let mut slice = |page: &mut Page| {
        let job = page.job().unwrap();
        let request = write_request(&job.request.game, Query::Review, 0).replace("ms=30", "ms=0");
        let review = Review::read(&engine.answer(&request), &job.request.game);
        page.send(Action::ReviewReply(job, review.map(Into::into)));
    };
    page.send(PlayAction::Review);
    while page.study().moment().is_none() {
        slice(&mut page);
    }
    let (first, view, mut hurried) = (card(&page), page.view(), page.clone());
    assert!(!page.study().is_reviewed());
    while page.job().is_some() {
        slice(&mut page);
        assert!(
            card(&page) == first && page.view() == view && page.log().effects.events.is_empty()
        );
    }
    assert_eq!(hurried.send(StudyAction::NextCard).caption().detail, "Reviewing the game.");
    assert_eq!(card(hurried.analyse()), card(page.send(StudyAction::NextCard)));
}

#[test]
fn play_begins_a_slow_review_silently_unless_the_player_has_won_and_stops_for_the_next_game() {
    let asks = |page: &Page| page.job().is_some_and(|job| job.request.query == Query::Review);
    let game = "game=5x5&moves=a1-a5-b1-b5-c1-e3-d1";
    assert!(!asks(&Page::linked(&format!("{game}&computer=o"))) && !asks(&lost_here()));
    let mut page = Page::linked(&format!("{game}&computer=x"));
    assert!(asks(&page) && !asks(page.clone().send(PlayAction::PlayAgain)));

    let job = page.job().unwrap();
    assert!(page.send(Action::EngineDelayed(job.clone())).log().effects.events.is_empty());
    assert!(!asks(page.clone().send(Action::ReviewReply(job, None))));
    let effects = &page.work(&mut Bot::new(1)).log().effects;
    assert!(effects.events.is_empty() && effects.edits.is_empty() && effects.review.is_none());
    assert!(!asks(&page));
}

#[test]
fn a_game_that_is_tapped_into_an_empty_board_can_be_reviewed_and_a_slip_removed() {
    let mut page = Page::linked("view=study");
    page.play("a1-b1").send(Input::Undo).play("b2-c3-c1-a3-a2-b3");
    let slip = page.study().lines().next().unwrap().clone();
    assert_eq!(page.send(StudyAction::RemoveLine(slip)).study().lines().count(), 1);
    for action in [StudyAction::ReviewLine, StudyAction::ChoosePart(StudyPart::Review)] {
        assert!(card(page.clone().send(action).analyse()).starts_with("Move 4 lost the game"));
    }
    let shown = page.study().lines().next().unwrap().clone();
    assert_eq!(page.send(StudyAction::RemoveLine(shown)).shown().cursor(), 0);
}

#[test]
fn playing_on_at_the_end_of_a_loss_leaves_the_player_a_move_to_try() {
    for players in ["computer=x", "you=o", ""] {
        let mut page = Page::linked(&format!("view=study&{players}&moves={FORKED}"));
        page.send(StudyAction::PlayOn(PlayOnOpponent::Computer));
        assert!(page.may_move() && page.moves() == "a1-b2-c3-c1-a3", "{players}");
    }
}

#[test]
fn the_lesson_for_each_fault_is_one_of_that_game() {
    use Fault::*;
    let faults = [
        [MissesWinNow, MakesLine, AllowsWinNow, AllowsFork, AllowsWin, AllowsWinByBoard],
        [AllowsWinByFreeMove, AllowsDeepWin, MissesWin, GivesBoard, MissesBoard, GivesFreeMove],
        [AllowsTrap, MissesTrap, MissesBlock, AllowsThreat, SendsToCentre, Deeper],
    ];
    let content = learn_content();
    for &variant in Variant::VARIANTS {
        for name in faults.as_flattened().iter().map(|&fault| lesson_for(variant, fault)) {
            assert!(content.lessons.iter().any(|it| it.name == name && it.variant == variant));
            assert!(!crate::words::lesson_name(name).is_empty());
        }
    }
}
