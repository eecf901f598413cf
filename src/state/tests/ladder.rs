use super::*;
use crate::library::Offer;
use crate::rules::Variant;

const DRAWN: &str = "b2-a1-c3-a3-a2-c2-b1-b3-c1";

fn rung(page: &Page) -> String {
    page.record().setup().rung.to_string()
}

#[test]
fn a_win_climbs_a_loss_falls_and_a_draw_stays() {
    let mut page = Page::against(Level::Ladder);
    for (moves, next) in [(O_WINS, "1"), (X_WINS, "2"), (X_WINS, "3"), (DRAWN, "3"), (O_WINS, "2")]
    {
        assert_eq!(rung(page.play(moves).send(PlayAction::PlayAgain)), next);
    }
    assert_eq!(page.library.ladder().best, "2".parse().ok());
}

#[test]
fn a_game_moves_the_player_once_however_often_it_ends() {
    let mut page = Page::against(Level::Ladder);
    page.play(X_WINS).send(Input::Undo).play("c1");
    assert_eq!(rung(page.send(PlayAction::NewGame)), "2");
}

#[test]
fn each_game_remembers_its_rung_and_picking_one_is_no_best() {
    let mut page = Page::against(Level::Ladder);
    page.set_up(|setup| Setup { rung: "12".parse().unwrap(), ..setup });
    assert_eq!((rung(&page).as_str(), page.library.ladder().best), ("12", None));
    assert_eq!(rung(page.send(PlayAction::ChooseVariant(Variant::Ultimate))), "1");
    page.send(PlayAction::ChooseVariant(Variant::Classic))
        .set_up(|it| Setup { level: Level::Easy, ..it });
    assert_eq!(rung(page.set_up(|it| Setup { level: Level::Ladder, ..it })), "12");
    assert_eq!(rung(page.play(X_WINS).send(PlayAction::PlayAgain)), "12");
}

#[test]
fn a_game_that_is_not_scored_moves_nobody() {
    let mut page = Page::against(Level::Ladder);
    page.play("a1-a2")
        .set_up(|setup| Setup { rung: "5".parse().unwrap(), ..setup })
        .play("b1-b2-c1");
    assert_eq!(
        (rung(page.send(PlayAction::PlayAgain)).as_str(), page.library.ladder().best),
        ("5", None)
    );
}

#[test]
fn a_link_carries_the_rung() {
    let page = Page::linked("computer=o&level=ladder&rung=7");
    assert!(page.record().link(0).write().ends_with("level=ladder&rung=7"));
    for fragment in [
        "computer=o&level=ladder&rung=0",
        "computer=o&level=ladder&ru",
        "computer=o&level=ladder&rung=1…",
    ] {
        assert!(
            matches!(Page::linked(fragment).event(), Event::Play(PlayEvent::BadLink(_))),
            "{fragment}"
        );
    }
}

#[test]
fn three_straight_wins_bring_the_offer_once() {
    let mut page = Page::against(Level::Easy);
    let offers = [X_WINS, X_WINS, DRAWN, X_WINS, X_WINS, X_WINS, X_WINS]
        .map(|moves| page.send(PlayAction::NewGame).play(moves).clone());
    assert_eq!(
        offers.each_ref().map(|it| it.play_screen().offer == Some(Offer::Ladder)),
        [0, 0, 0, 0, 0, 1, 0].map(|it| it == 1)
    );
    assert_eq!(rung(offers[5].clone().send(PlayAction::TryLadder)), "2");
}
