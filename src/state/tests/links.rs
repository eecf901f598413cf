use super::*;
use crate::state::saved::SHELF_SIZE;

fn go_back(page: &mut Page) -> &mut Page {
    page.send(Action::Resume(page.saved.my_game().unwrap()))
}

#[test]
fn my_game_survives_any_number_of_links_and_a_reload() {
    let mut page = Page::new();
    page.play("a1-c3").send(Action::Undo);
    for cell in Square::all(5) {
        page.open(&format!("game=5x5&moves={cell}"));
    }
    assert_eq!(page.saved.shelf.len(), SHELF_SIZE);
    let mut page = page.reloaded();
    assert_eq!(go_back(&mut page).saved.my_game(), None);
    assert_eq!(page.send(Action::Redo).moves(), "a1-c3");
}

#[test]
fn a_linked_game_that_was_played_on_is_kept_too() {
    let mut page = Page::linked("moves=a1");
    assert_eq!(go_back(page.play("b2").open("moves=c3")).moves(), "a1-b2");
}

#[test]
fn a_game_sent_to_and_fro_stays_one_game() {
    let mut page = Page::new();
    page.play("a1").send(Action::Share).open("moves=a1-a2").play("b1").open("moves=a1-a2-b1-b2");
    assert_eq!((page.saved.shelf.len(), page.play("c1").tally()), (0, [1, 0, 0]));
}

#[test]
fn a_game_that_arrives_finished_never_counts() {
    let mut page = Page::linked("moves=a1-a2-b1-b2-c1");
    assert_eq!(page.send(Action::Undo).play("c1").tally(), [0; 3]);
}

#[test]
fn a_finished_game_that_comes_back_by_link_does_not_count_again() {
    let mut page = Page::new();
    page.play("a1-a2-b1-b2-c1").send(Action::Share).open("moves=a1-a2-b1-b2-c1");
    assert_eq!(page.send(Action::Undo).play("c1").tally(), [1, 0, 0]);
}

#[test]
fn a_bad_link_changes_nothing() {
    let mut page = Page::new();
    let saved = page.play("a1").saved.clone();
    assert!(matches!(page.open("game=5x5&moves=c3-c3").news, News::BadLink(_)));
    assert_eq!(page.saved, saved);
}
