use super::*;
use crate::library::Switch;

fn line(page: &Page) -> String {
    write_moves(page.demonstration().unwrap().shown())
}

fn run(page: &mut Page) -> String {
    while page.demonstration().unwrap().is_running {
        page.send(Action::AdvanceWhy);
    }
    line(page)
}

#[test]
fn on_a_mistake_it_plays_the_punishment_and_not_the_better_move() {
    let mut page = Page::linked("moves=a1-b2-c3-c1-a3-a2-b3");
    page.on_current(Action::Review).send(Action::ShowWhy);
    assert_eq!(line(&page), "c1");
    assert_eq!(run(&mut page), "c1-a3-a2-b3");
    assert_eq!(page.send(Action::CloseWhy).shown().cursor(), 3);
}

#[test]
fn a_step_by_hand_stops_it_and_the_game_is_left_alone() {
    let mut page = Page::linked("moves=b2-b1");
    assert_eq!(page.send(Action::ShowWhy).mode.why, None);
    page.send(Action::Hint).send(Action::ShowWhy).send(Action::Step(Direction::Forward));
    assert_eq!(line(page.send(Action::AdvanceWhy)), "a1-c3");
    assert_eq!(page.play("a3").mode.event, Event::Refused(ActionError::Demonstrating));
    assert_eq!(page.moves(), "b2-b1");
    assert_eq!(page.send(Action::NewGame).mode.why, None);
}

#[test]
fn a_losing_cell_can_be_asked_about_without_being_played() {
    let mut page = Page::linked("moves=a1-b2-b1");
    page.send(Action::Set(Switch::Outcomes, true)).send(Action::ShowWhy).play("a2");
    assert_eq!((run(&mut page).as_str(), page.moves().as_str()), ("a2-c1", "a1-b2-b1"));
}
