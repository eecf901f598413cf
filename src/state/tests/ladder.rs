use noughts::Variant;

use super::*;
use crate::library::{Offer, ladder};

const DRAWN: &str = "b2-a1-c3-a3-a2-c2-b1-b3-c1";

fn rung(page: &Page) -> String {
    page.record().setup().rung.to_string()
}

fn own_rung(page: &Page) -> String {
    ladder::current_record(&page.library).rung.to_string()
}

fn on_rung(rung: &str) -> Page {
    Page::against(Level::Ladder).choose(Choice::Rung(rung.parse().unwrap())).clone()
}

#[test]
fn a_win_climbs_a_loss_falls_and_a_draw_stays() {
    let mut page = Page::against(Level::Ladder);
    for (moves, next) in [(O_WINS, "1"), (X_WINS, "2"), (X_WINS, "3"), (DRAWN, "3"), (O_WINS, "2")]
    {
        assert_eq!(rung(page.play(moves).send(PlayAction::PlayAgain)), next);
    }
    assert_eq!(ladder::current_record(&page.library).best, "2".parse().ok());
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
    assert_eq!((rung(&page).as_str(), ladder::current_record(&page.library).best), ("12", None));
    assert_eq!(rung(page.send(PlayAction::ChooseVariant(Variant::Ultimate))), "1");
    page.send(PlayAction::ChooseVariant(Variant::Classic))
        .set_up(|it| Setup { level: Level::Easy, ..it });
    assert_eq!(rung(page.set_up(|it| Setup { level: Level::Ladder, ..it })), "12");
    assert_eq!(rung(page.play(X_WINS).send(PlayAction::PlayAgain)), "12");
}

#[test]
fn undo_takes_the_step_back_and_redo_makes_it_again() {
    for (moves, after, best) in [(X_WINS, "6", Some("5")), (O_WINS, "4", None), (DRAWN, "5", None)]
    {
        let mut page = on_rung("5");
        let before = ladder::current_record(&page.library);
        let earned = ladder::current_record(&page.play(moves).library);
        assert_eq!(
            (own_rung(&page).as_str(), earned.best),
            (after, best.map(|it| it.parse().unwrap()))
        );
        assert_eq!(ladder::current_record(&page.send(Input::Undo).library), before);
        assert_eq!(page.heard().contains("You are back on rung 5."), after != "5");
        assert_eq!(rung(page.clone().send(PlayAction::NewGame)), "5");
        assert_eq!(ladder::current_record(&page.send(PlayAction::Redo).library), earned);
        assert!(page.heard().ends_with(&format!("rung {after}.")), "{}", page.heard());
    }
}

#[test]
fn another_ending_replaces_the_step_even_after_a_reset_of_the_score() {
    let mut page = on_rung("5");
    page.play(X_WINS).send(PlayAction::ResetScore).send(PlayAction::PlayAgain);
    assert_eq!(own_rung(page.send(Input::Undo).send(Input::Undo).play("a3-c2")), "4");
}

#[test]
fn a_practice_copy_leaves_the_rung_that_was_earned() {
    let mut page = on_rung("5");
    page.play(X_WINS).review().send(StudyAction::GoTo(4)).practise();
    assert_eq!(rung(page.clone().send(PlayAction::NewGame)), "6");
    assert!(page.play("a3-c2").heard().ends_with("not scored. You stay on rung 6."));
    assert_eq!(rung(page.send(PlayAction::PlayAgain)), "6");
}

#[test]
fn a_game_that_the_ladder_took_over_moves_nobody() {
    let mut page = Page::against(Level::Easy);
    page.play("a1-a2").choose(Choice::Level(Level::Ladder)).play("b1-b2-c1");
    assert!(!ladder::has_been_tried(&page.library));
}

#[test]
fn an_old_game_from_another_rung_leaves_it_alone_and_says_why() {
    let mut page = on_rung("2");
    page.play("a1-a2-b1-b2").send(PlayAction::NewGame).choose(Choice::Rung("7".parse().unwrap()));
    let why = "This game is from rung 2, so it does not count on your Ladder.";
    assert!(page.on_listed(0, GamesAction::Resume).heard().ends_with(why));
    assert_eq!(rung(page.clone().send(PlayAction::NewGame)), "7");
    page.choose(Choice::Level(Level::Easy)).choose(Choice::Level(Level::Ladder)).play("c1");
    assert_eq!(page.caption().detail, format!("{why} You stay on rung 7."));
    assert_eq!((rung(page.send(PlayAction::PlayAgain)).as_str(), page.tally()), ("7", [1, 0, 0]));
}

#[test]
fn a_game_that_has_counted_does_not_again_when_the_player_is_back_on_its_rung() {
    let mut page = on_rung("5");
    page.play(X_WINS).send(PlayAction::PlayAgain).play(O_WINS);
    page.on_listed(1, GamesAction::Resume).send(Input::Undo).play("c1");
    assert!(page.heard().ends_with("already counted on your Ladder. You stay on rung 5."));
}

#[test]
fn somebody_elses_link_leaves_the_rung_alone_and_says_why() {
    for (linked, moves) in
        [("1&moves=a1-a2-b1-b2", "c1"), ("9&moves=a1-a2-b1-b2", "c1"), ("1", X_WINS)]
    {
        let mut page = on_rung("9");
        page.open(&format!("computer=o&level=ladder&rung={linked}"));
        assert_eq!(rung(page.clone().send(PlayAction::NewGame)), "9");
        assert_eq!(
            page.play(moves).caption().detail,
            "This game came in a link, so it does not count on your Ladder. You stay on rung 9."
        );
        assert_eq!(rung(page.send(PlayAction::PlayAgain)), "9");
    }
    assert_eq!(own_rung(Page::linked("computer=o&level=ladder").play(X_WINS)), "2");
}

#[test]
fn removing_the_game_in_play_starts_the_next_on_the_players_rung() {
    assert_eq!(rung(on_rung("5").play(X_WINS).on_current(GamesAction::Remove)), "6");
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
