use noughts_coach::Branch;

use super::*;
use crate::learn::Day;
use crate::library::Switch;

fn line(page: &Page) -> String {
    write_moves(page.playback().unwrap().played())
}

fn run(page: &mut Page) -> String {
    while page.playback().unwrap().is_running {
        page.send(Input::Advance);
    }
    line(page)
}

#[test]
fn on_a_mistake_it_plays_either_line_and_says_which() {
    let mut page = Page::linked("moves=a1-b2-c3-c1-a3-a2-b3");
    page.review().send(Input::ShowWhy);
    assert_eq!(line(&page), "c1");
    assert_eq!(run(&mut page), "c1-a3-a2-b3");
    assert_eq!(page.caption().headline, "Step 4 of 4");

    assert_eq!(run(page.send(StudyAction::ShowBranch(Branch::Better))), "b1-b3");
    assert_eq!(page.caption().headline, "Step 2 of 2");
    assert!(page.caption().detail.ends_with("From here the game is a draw."));
    assert_eq!(page.send(Input::Escape).shown().cursor(), 4);
}

#[test]
fn for_a_missed_win_too_it_starts_with_the_move_that_was_played() {
    let mut page = Page::linked("view=study&moves=a1-a2-b1-b2-c2&part=review");
    assert_eq!(line(page.analyse().send(Input::ShowWhy)), "c2");
    assert_eq!(run(page.send(StudyAction::ShowBranch(Branch::Better))), "c1");
}

#[test]
fn an_address_may_ask_about_a_move_that_is_no_mistake() {
    let mut page = Page::linked("view=study&moves=a1-b2-c3-c1-a3-a2-b3&at=4&why=move");
    assert_eq!(run(page.analyse()), "a3-a2-b3");
    assert!(page.route().fragment().ends_with("at=4&why=move"));
}

#[test]
fn in_ultimate_each_step_has_its_arrow() {
    let mut page = Page::linked(noughts_testing::LOST);
    let played = *page.review().shown().played().last().unwrap();
    let arrows = page.send(Input::ShowWhy).view().arrows;
    assert!(matches!(arrows[..], [arrow] if (arrow.from, arrow.to) == (played, played.split().1)));
}

#[test]
fn a_hint_that_only_draws_has_nothing_to_show() {
    for fragment in ["moves=a1", "moves=a1-b2-b1", "game=5x5&moves=c3", "game=vanishing&moves=b2"] {
        let mut page = Page::linked(fragment);
        assert!(page.send(Input::Hint).analyse().advice().is_some());
        assert_eq!(page.send(Input::ShowWhy).route(), Route::PLAY, "{fragment}");
    }
}

#[test]
fn a_step_by_hand_stops_it_and_the_game_is_left_alone() {
    let mut page = Page::linked("moves=b2-b1");
    assert_eq!(page.send(Input::ShowWhy).route(), Route::PLAY);
    page.send(Input::Hint).send(Input::ShowWhy).send(Input::Browse(Direction::Forward));
    assert_eq!(line(page.send(Input::Advance)), "a1-c3");
    assert_eq!(page.play("a3").event(), refused(Refusal::PlaybackRunning));
    assert_eq!(page.moves(), "b2-b1");
    assert_eq!(page.send(Input::Escape).advice().unwrap().analysis.best, square("a1"));
}

#[test]
fn a_losing_cell_can_be_asked_about_without_being_played() {
    let mut page = Page::linked("moves=a1-b2-b1");
    page.send(SettingChange::Switch(Switch::Outcomes, true)).send(Input::ShowWhy).play("a2");
    assert_eq!((run(&mut page).as_str(), page.moves().as_str()), ("a2-c1", "a1-b2-b1"));
}

#[test]
fn a_line_that_the_engine_fails_at_leads_back_and_says_so() {
    let mut page = Page::linked("game=5x5&moves=c3");
    page.go(Route::read("view=study&game=5x5&moves=c3&why=hint", Day(0)).unwrap());
    let job = page.job().unwrap();
    assert_eq!(page.send(answer(job, square("a1"), true)).route(), Route::PLAY);
    assert!(page.caption().detail.starts_with("Noughts failed"));
}

#[test]
fn a_line_from_an_address_closes_to_its_own_position_and_not_to_another_game() {
    let mut page = Page::linked("view=study&moves=b2-b1&why=hint");
    assert!(page.send(Input::Escape).route().fragment().ends_with("moves=b2-b1&at=2"));
}
