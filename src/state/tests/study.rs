//! Study's lines, Best moves, the Moves field, and the controls that leave Study.

use noughts::{Mark, Variant, Verdict};
use noughts_coach::{Bot, Query};

use super::*;
use crate::library::Switch;
use crate::state::study::{BestMovesState, PlayOnOpponent};
use crate::view::CellView;

const GAME: &str = "view=study&moves=a1-b2-b1-a2-c1";

fn studying(fragment: &str) -> Page {
    Page::linked(fragment).analyse().clone()
}

fn board(page: &Page) -> String {
    write_moves(page.shown().played())
}

fn lines(page: &Page) -> Vec<String> {
    page.study().lines().map(|line| write_moves(line.moves())).collect()
}

fn paste(page: &mut Page, text: &str) -> String {
    page.paste(text).heard()
}

#[test]
fn a_cell_starts_a_line_from_a_review_and_touches_nothing_else() {
    let mut page = Page::new();
    let before = page.play("a1-b2-b1-a2-c1").library.listed();
    let review = page.review().route().fragment();
    assert_eq!(board(page.play("c3-a3")), "a1-b2-b1-a2-c3-a3");
    assert_eq!(page.clone().send(StudyAction::LeaveLine).route().fragment(), review);
    assert_eq!(page.send(Input::Escape).route().fragment(), review);
    assert_eq!(page.library.listed(), before);
}

#[test]
fn lines_branch_grow_and_are_stepped_through() {
    let mut page = studying(&format!("{GAME}&at=3"));
    assert!(page.play("a2").study().line.is_none() && lines(&page).is_empty());
    page.send(Input::Undo).play("c1-a3-a2").send(Input::Undo).play("c3");
    assert_eq!(lines(&page), ["a1-b2-b1-c1-a3-a2", "a1-b2-b1-c1-a3-c3"]);
    let back = Input::Browse(Direction::Back);
    assert_eq!(
        board(page.send(back).send(back).play("a3").send(Input::Browse(Direction::Forward))),
        lines(&page)[1]
    );
    assert_eq!(board(page.send(back).play("a2-c2")), "a1-b2-b1-c1-a3-a2-c2");
    assert_eq!(lines(&page).len(), 2);
    (0..4).for_each(|_| _ = page.send(back));
    assert_eq!(board(page.send(Input::Browse(Direction::Forward))), "a1-b2-b1-a2");
}

#[test]
fn lines_belong_to_their_game_and_are_there_on_the_way_back() {
    let mut page = studying(&format!("{GAME}&at=1"));
    let route = page.play("c3").route();
    assert!(lines(page.go(Route::empty_study(Variant::Classic))).is_empty());
    assert_eq!(
        board(
            page.play("b2-a1")
                .send(Input::Undo)
                .send(Input::Undo)
                .send(Input::Browse(Direction::Forward))
        ),
        "b2"
    );
    assert_eq!(lines(page.send(Action::BACK_TO_GAME).send(Action::Arrive(route))), ["a1-c3"]);
}

#[test]
fn a_line_survives_a_reload_and_is_shared_as_its_own_position() {
    for (start, cells) in
        [(&*format!("{GAME}&at=1"), "c3-c1"), ("view=study&game=ultimate", "e5-d4")]
    {
        let mut page = Page::linked(start);
        let reloaded = Page::linked(&page.play(cells).route().fragment());
        assert_eq!((reloaded.route(), board(&reloaded)), (page.route(), board(&page)));
        let link = page.send(StudyAction::Share).outgoing();
        assert_eq!(Page::linked(&link).study().game().position(), page.shown().position());
    }
    assert!(
        Page::linked(&format!("{GAME}&at=1&line=c3-a1"))
            .heard()
            .contains("Move 3 (a1) is on a taken cell")
    );
    assert!(
        studying(&format!("{GAME}&at=2")).send(StudyAction::Share).outgoing().ends_with("c1&at=2")
    );
}

#[test]
fn every_line_comes_back_from_the_note_and_none_is_shared() {
    for start in [&*format!("{GAME}&at=1"), "view=study", "v=2&view=study&board=100-000-000"] {
        let mut page = studying(start);
        page.play("c3-c1").send(Input::Undo).play("a3").send(StudyAction::LeaveLine);
        let route = page.play("b3-c2").send(Input::Undo).route();
        let reread = Route::read(&route.fragment(), crate::learn::Day(0)).unwrap();
        let mut reloaded = Page::new();
        reloaded.send(Action::Arrive(reread.with_note(&(route.note() + "b2-b2\n?"))));
        assert_eq!((reloaded.route(), reloaded.shown()), (route, page.shown()));
        assert_eq!(lines(&reloaded).len(), 3);
        assert!(lines(&Page::linked(&page.send(StudyAction::Share).outgoing())).is_empty());
    }
}

#[test]
fn a_review_that_arrives_leaves_a_player_who_has_moved_on_where_they_are() {
    let mut page = Page::new();
    page.play("a1-b2-b1-a2-c1").send(PlayAction::Review).send(StudyAction::GoTo(1)).play("c3");
    assert_eq!(board(page.analyse()), "a1-c3");
    assert!(page.study().review().is_some());
}

#[test]
fn a_review_that_is_reloaded_on_its_way_still_opens_on_its_first_card() {
    let mut page = Page::new();
    let address = page.play("a1-b2-b1-a2-c1").send(PlayAction::Review).route().fragment();
    assert_eq!(board(&studying(&address)), "a1-b2-b1-a2");
}

#[test]
fn best_moves_deepen_and_stop() {
    let (mut page, mut player) =
        (Page::linked("view=study&game=ultimate&moves=e5-d4"), Bot::new(1));
    let mut queries = Vec::new();
    while let Some(job) = page.job() {
        queries.push(job.request.query);
        page.work(&mut player);
        assert_eq!(page.study().best_moves_state().analysis().unwrap().top.len(), 3);
    }
    assert_eq!(queries, [Query::Top; 30]);
    assert!(matches!(page.study().best_moves_state(), BestMovesState::Settled(_)));
}

#[test]
fn hidden_best_moves_leave_nothing_on_the_board() {
    let mut page = studying("view=study&moves=b2-b1");
    page.send(SettingChange::Switch(Switch::Outcomes, true));
    for (is_hidden, signs) in [(false, 7), (true, 0)] {
        let view = page.send(SettingChange::Switch(Switch::HideBestMoves, is_hidden)).view();
        let has_sign = |it: &&CellView| it.content.marker.is_some() || it.content.outcome.is_some();
        assert_eq!(view.cells.iter().filter(has_sign).count(), signs);
    }
}

#[test]
fn a_proven_win_has_the_whole_bar_however_long_it_takes() {
    for (moves, share) in [("b2-b1", 100), ("b1-b2-b3", 0), ("b2", 50)] {
        assert_eq!(
            studying(&format!("view=study&moves={moves}")).study().share_of_x(),
            Some(share)
        );
    }
    assert_eq!([Verdict::Win(21), Verdict::Loss(20)].map(Verdict::chances), [100, 0]);
}

#[test]
fn going_down_the_tree_keeps_no_line_even_after_a_reload() {
    let mut page = studying("view=study");
    for cell in ["b2", "a1"] {
        let branch = page.shown().followed_by(&[square(cell)]);
        page.send(StudyAction::Show(branch.into()));
    }
    let route = page.send(Input::Browse(Direction::Back)).route();
    let reread = Route::read(&route.fragment(), crate::learn::Day(0)).unwrap();
    page.send(Action::Arrive(reread.with_note(&route.note())));
    assert_eq!((board(&page).as_str(), lines(&page).len()), ("b2", 0));
}

#[test]
fn a_late_list_is_never_shown_for_another_position() {
    let mut page = Page::linked("view=study&game=ultimate");
    let late = page.work(&mut Bot::new(1)).job().unwrap();
    let analysis = Bot::new(1).rank(&late.request.game, 1000);
    page.play("e5").send(Action::Answer(late, Answer { analysis, is_fallback: false }));
    assert!(
        matches!(page.study().best_moves_state(), BestMovesState::Pending)
            && page.study().verdict().is_none()
    );
}

#[test]
fn a_failed_engine_lists_no_guess_and_can_be_tried_again() {
    let mut page = Page::linked("view=study&game=5x5");
    let job = page.job().unwrap();
    page.send(answer(job, square("a1"), true));
    assert!(
        matches!(page.study().best_moves_state(), BestMovesState::Failed) && page.job().is_none()
    );
    assert!(
        page.send(StudyAction::RestartEngine)
            .analyse()
            .study()
            .best_moves_state()
            .analysis()
            .is_some()
    );
}

#[test]
fn h_reads_out_the_best_moves() {
    let heard = studying("view=study&moves=a1-a2-b1-b2").send(Input::Hint).heard();
    assert!(
        heard.starts_with(
            "Choice 1: c1, top right, win in 1. Choice 2: c2, middle right, draw, then c1 a3"
        ),
        "{heard}"
    );
}

#[test]
fn moves_takes_cells_for_the_game_on_the_board_and_any_games_link() {
    let mut page = Page::linked("view=study&game=ultimate");
    paste(&mut page, "1. E5 d4");
    assert_eq!((board(&page).as_str(), page.shown().variant()), ("e5-d4", Variant::Ultimate));
    for (link, moves) in [
        ("Look: https://example.org/noughts/#v=1&game=5x5&moves=c3-a1 !", "c3-a1"),
        ("https://example.org/#view=study&moves=a1-b2-b1&at=1", "a1"),
        ("https://example.org/#id=0123456789ab&me=x&count=1&moves=b2", "b2"),
    ] {
        paste(&mut page, link);
        assert_eq!((board(&page).as_str(), page.list().len()), (moves, 0));
    }
}

#[test]
fn a_wrong_paste_is_refused_with_its_cause_and_changes_nothing() {
    let mut page = studying(&format!("{GAME}&at=1"));
    let route = page.play("c3").route();
    for (text, cause) in [
        ("b2 a1 b2", "Move 3 (b2) is on a taken cell"),
        ("#game=ultimate&moves=e5-a1", "Move 2 (a1) had to be in the centre board"),
        ("https://example.org/#puzzle=3", "There is no game in it"),
        ("X b2 X a1", "Move 2 is given to X"),
        ("b2-a1-…", "It was cut off"),
        ("first=o\n1. b2 a1", "not clear what “b2” means"),
        ("5 1 9 3 7", "could mean different cells. Write cells as b2"),
        ("e5 d4", "off the board. For another game, choose its empty board first."),
        (&"b2 ".repeat(2000), "over 4,096 characters"),
    ] {
        assert!(paste(&mut page, text).contains(cause), "{}", page.heard());
        assert_eq!(page.route(), route);
    }
}

#[test]
fn pasted_moves_follow_a_set_up_position_and_a_refusal_says_so() {
    let mut page = Page::linked("v=2&view=study&board=100-000-000");
    assert!(paste(&mut page, "a1 b2").contains("taken cell. The moves go on from the position"));
    paste(&mut page, "b2 c3");
    assert_eq!(*page.shown(), noughts_testing::game("board=100-000-000&moves=b2-c3"));
}

#[test]
fn playing_on_makes_a_practice_game_against_the_computer_or_a_person() {
    for (players, opponent, computer) in [
        ("", PlayOnOpponent::Person, None),
        ("", PlayOnOpponent::Computer, Some(Mark::X)),
        ("&you=x", PlayOnOpponent::Computer, Some(Mark::O)),
        ("&computer=o&level=easy", PlayOnOpponent::Computer, Some(Mark::O)),
        ("&computer=o&level=easy", PlayOnOpponent::Person, None),
    ] {
        let mut page = Page::linked(&format!("{GAME}{players}&at=2"));
        page.play("c3").send(StudyAction::PlayOn(opponent));
        assert_eq!(
            (page.moves().as_str(), page.record().setup().computer()),
            ("a1-b2-c3", computer)
        );
        assert!(page.record().is_practice());
    }
}

#[test]
fn the_move_list_opens_study_at_its_position() {
    let mut page = Page::new();
    page.play("a1-b2-b1").send(PlayAction::GoTo(1)).send(PlayAction::Study).analyse();
    assert_eq!((board(&page).as_str(), page.shown().moves().len()), ("a1", 3));
}

#[test]
fn the_limit_of_a_paste_is_4096_characters() {
    for (spaces, is_refused) in [(4094, false), (4095, true)] {
        let mut page = Page::linked("view=study");
        page.paste(&format!("b2{}", "\u{3000}".repeat(spaces)));
        assert_eq!(page.heard().contains("too long"), is_refused);
    }
}

#[test]
fn a_paste_that_the_worker_fails_at_is_kept_and_a_late_reply_is_dropped() {
    let mut page = Page::linked("view=study");
    page.send(StudyAction::Paste("b2".into())).send(StudyAction::PasteRead(None));
    assert!(page.heard().starts_with("Noughts failed") && page.study().pastes_opened == 0);
    page.send(StudyAction::Paste("b2".into())).play("a1");
    assert_eq!(board(page.send(StudyAction::PasteRead(Some("moves=b2".into())))), "a1");
}
