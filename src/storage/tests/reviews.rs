//! Finished reviews in storage.

use noughts_testing::mutated;

use super::*;

fn stored(tab: &Tab) -> Vec<String> {
    tab.device.texts.borrow().keys().filter(|key| key.starts_with(keys::REVIEW)).cloned().collect()
}

fn reviewed() -> Tab {
    let mut tab = Tab::new();
    tab.play(X_WINS).review().send(Action::BACK_TO_GAME);
    assert_eq!(stored(&tab), [format!("noughts:review:game=classic&first=x&moves={X_WINS}")]);
    tab
}

#[test]
fn after_a_reload_a_review_opens_in_the_same_step_and_on_the_same_move() {
    let mut tab = reviewed();
    let mut later = tab.another();
    later.send(PlayAction::Review);
    assert_eq!((later.study().review(), later.job()), (tab.review().study().review(), None));
    assert_eq!(later.route(), tab.route());
}

#[test]
fn a_review_goes_before_a_move_is_lost() {
    let mut tab = reviewed();
    tab.send(PlayAction::NewGame).play("a1").device.fill();
    tab.play("b2");
    assert_eq!((tab.notice(), stored(&tab).len()), (None, 0));
    assert_eq!(tab.another().moves(), "a1-b2");
}

#[test]
fn with_no_room_a_review_is_shown_and_not_kept_and_only_lost_mistakes_are_spoken_of() {
    let faultless = "b2-a1-c1-a3-a2-c2-b1-b3-c3";
    for (moves, notice) in [(faultless, None), (X_WINS, Some(Notice::Full))] {
        let mut tab = Tab::new();
        tab.play(moves).device.fill();
        assert!(tab.review().study().review().is_some());
        assert_eq!((tab.notice(), stored(&tab).len()), (notice, 0));
    }
}

#[test]
fn another_engines_review_or_a_damaged_one_is_made_again_and_replaced() {
    let tab = reviewed();
    let key = &stored(&tab)[0];
    let sound = tab.device.get(key).unwrap();
    for text in [&sound.replace("edition=", "edition=9"), &sound[..40], "", "{}"] {
        tab.device.set(key, text).unwrap();
        let mut later = tab.another();
        assert!(later.send(PlayAction::Review).study().review().is_none(), "{text}");
        assert_eq!((later.analyse().device.get(key), later.notice()), (Some(sound.clone()), None));
    }
}

#[test]
fn no_stored_text_makes_a_review_panic() {
    use crate::state::tests::StudyAction;

    let (tab, mut rng) = (reviewed(), fastrand::Rng::with_seed(1));
    let key = &stored(&tab)[0];
    let sound = tab.device.get(key).unwrap();
    for _ in 0..2000 {
        tab.device.set(key, &mutated(&sound, &mut rng)).unwrap();
        let mut later = tab.another();
        later.send(PlayAction::Review);
        for moves in 0..=5 {
            assert!(
                !later
                    .send(StudyAction::GoTo(moves))
                    .send(Input::ShowWhy)
                    .caption()
                    .headline
                    .is_empty()
            );
        }
    }
}

#[test]
fn only_kept_games_have_one() {
    let mut tab = reviewed();
    assert_eq!(stored(tab.open("view=study&moves=a1&at=mistake").analyse()).len(), 1);
    // The tab itself has any other.
    tab.open("view=study").open("view=study&moves=a1&at=mistake");
    assert!(tab.study().review().is_some());
    assert_eq!(stored(tab.on_current(GamesAction::Remove)).len(), 0);
}
