use noughts::Mark;
use noughts_coach::Phase;
use noughts_testing::{LOST, NaiveBoard, legal_moves};

use super::lessons::pointed;
use super::*;
use crate::state::learn::ExerciseSource;
use crate::view::Marker;

/// O gives up the draw at move 2, and X the win at move 3.
pub(crate) const BLUNDERS: &str = "b2-b1-b3-a1-c1-a3-a2-c2-c3";

/// Plays a link's moves on this device, and reviews them.
fn reviewed(link: &str) -> Page {
    let (keys, moves): (Vec<_>, Vec<_>) = link.split('&').partition(|it| !it.starts_with("moves="));
    let mut page = Page::linked(&format!("v=1&{}", keys.join("&")));
    page.play(&moves[0]["moves=".len()..]).review().clone()
}

fn waiting(page: &Page) -> Vec<&str> {
    let games = page.library.learning().mistakes().map(|(_, it, _)| it.game.as_str());
    let mut moves: Vec<_> = games.filter_map(|game| game.split("moves=").nth(1)).collect();
    moves.sort_unstable();
    moves
}

#[test]
fn a_review_leaves_the_players_own_mistakes_once() {
    assert_eq!(
        waiting(reviewed(&format!("moves={BLUNDERS}")).open("").review()),
        ["b2-b1", "b2-b1-b3"]
    );
    assert_eq!(waiting(&reviewed(&format!("moves={BLUNDERS}&computer=o"))), ["b2-b1-b3"]);
    assert_eq!(
        waiting(Page::linked(&format!("view=study&at=mistake&moves={BLUNDERS}")).analyse()),
        [""; 0]
    );
}

#[test]
fn nobody_elses_move_becomes_a_mistake_of_the_players() {
    for link in ["", "&computer=o"].map(|keys| format!("moves={BLUNDERS}{keys}")) {
        assert_eq!(waiting(Page::linked(&link).review()), [""; 0]);
    }
    assert_eq!(waiting(Page::linked("moves=b2-b1").play(&BLUNDERS[6..]).review()), ["b2-b1-b3"]);
    let mut page = Page::linked("computer=o");
    page.play(BLUNDERS);
    assert_eq!(
        waiting(page.open(&format!("view=study&at=mistake&moves={BLUNDERS}")).analyse()),
        ["b2-b1-b3"]
    );
    let mut page = Page::linked("view=study&moves=b2-b1");
    assert_eq!(waiting(page.practise().play("a1-c3-a3-a2-c1").review()), [""; 0]);
}

#[test]
fn just_the_moves_that_are_as_good_as_the_best_are_right_and_the_player_keeps_their_mark() {
    let mut page = reviewed(&format!("moves={BLUNDERS}&computer=x"));
    page.visit(LearnRoute::NextMistake);
    assert!(page.heard().contains("You are O.") && page.view().subject == Mark::O);
    assert_eq!(pointed(&page, Marker::Tried), [square("b1")]);
    let naive = NaiveBoard::of(page.shown());
    for square in legal_moves(page.shown().position()) {
        let is_right = page.clone().try_move(square).run().unwrap().phase == Phase::Solved;
        assert_eq!(is_right, naive.play(naive.index(square)).value() == 0, "{square}");
    }
}

#[test]
fn in_ultimate_the_better_move_is_right_and_the_played_one_is_not() {
    let mut page = reviewed(LOST);
    assert!(!waiting(&page).is_empty());
    for _ in 0..waiting(&page).len() {
        page.visit(LearnRoute::NextMistake);
        let ExerciseSource::Mistake { played, .. } = page.solving().unwrap().source else {
            panic!()
        };
        assert!(page.clone().try_move(played).heard().contains("Try again."));
        assert!(page.solve().caption().detail.contains("leaves"));
    }
    assert_eq!(waiting(&page), [""; 0]);
}
