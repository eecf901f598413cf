use noughts::{Mark, Variant};
use strum::VariantArray;

use super::*;
use crate::library::Starter;

const COMPUTER: Choice = Choice::Opponent(OpponentKind::Computer);
const FRIEND: Choice = Choice::Opponent(OpponentKind::Friend);
const TWO_PLAYERS: Choice = Choice::Opponent(OpponentKind::Person);

/// Whatever a player may do between choosing who starts and the next game.
const DETOURS: [fn(&mut Page) -> &mut Page; 6] = [
    |page| page.play(X_WINS).send(PlayAction::PlayAgain),
    |page| page.play(X_WINS).review().practise(),
    |page| page.open("first=x&moves=b2"),
    |page| page.open("id=0123456789ab&me=x&count=1&moves=b2"),
    |page| page.send(PlayAction::ChooseVariant(Variant::Misere)),
    |page| page.choose(FRIEND),
];

#[test]
fn who_goes_first_stands_until_the_player_changes_it() {
    for (&starter, detour) in
        Starter::VARIANTS.iter().flat_map(|it| DETOURS.map(|navigation| (it, navigation)))
    {
        let mut page = Page::linked("game=misere&first=o&moves=a1");
        page.send(PlayAction::ChooseVariant(Variant::Classic)).choose(Choice::Starter(starter));
        assert_eq!(detour(&mut page).send(PlayAction::NewGame).record().starter(), starter);
    }
}

#[test]
fn play_again_tosses_if_that_is_the_choice() {
    let mut page = Page::new();
    page.choose(Choice::Starter(Starter::Random));
    let firsts = [(); 30].map(|()| page.play(X_WINS).send(PlayAction::PlayAgain).game().first());
    assert!(firsts.windows(2).any(|pair| pair[0] == pair[1]));
    assert!(page.heard().contains("won the toss"));
}

#[test]
fn a_swapped_start_is_shown_but_is_not_the_players_choice() {
    let mut page = Page::new();
    assert_eq!(page.play(X_WINS).send(PlayAction::PlayAgain).record().starter(), Starter::O);
    for choice in [COMPUTER, Choice::Starter(Starter::X)] {
        assert!(page.clone().choose(choice).may_move());
        assert_eq!(page.clone().choose(choice).game().first(), Mark::X);
    }
}

#[test]
fn looking_at_other_opponents_and_coming_back_returns_the_game() {
    let looks: [(Choice, &[Choice]); 6] = [
        (COMPUTER, &[FRIEND]),
        (COMPUTER, &[FRIEND, Choice::Mark(Mark::O), TWO_PLAYERS]),
        (TWO_PLAYERS, &[COMPUTER, FRIEND, COMPUTER]),
        (TWO_PLAYERS, &[COMPUTER, Choice::Level(Level::Easy)]),
        (FRIEND, &[COMPUTER, Choice::Starter(Starter::O)]),
        (FRIEND, &[COMPUTER, TWO_PLAYERS, COMPUTER]),
    ];
    for (moves, (own, others)) in
        ["a1", X_WINS].into_iter().flat_map(|it| looks.map(|look| (it, look)))
    {
        let mut page = Page::new();
        let before = page.choose(own).play(moves).clone();
        others.iter().for_each(|&other| _ = page.choose(other));
        page.choose(own);
        assert_eq!(
            (page.record().id, page.moves(), page.list()),
            (before.record().id, before.moves(), before.list())
        );
        assert_eq!(
            (page.tally(), page.record().opponent_strength()),
            (before.tally(), page.record().setup().opponent_strength())
        );
    }
}

#[test]
fn a_game_that_was_left_on_purpose_does_not_come_back_by_itself() {
    let mut page = Page::against(Level::Easy);
    page.play("a1-a2");
    assert_eq!(page.clone().send(PlayAction::NewGame).choose(FRIEND).choose(COMPUTER).moves(), "");
    assert_eq!(page.choose(FRIEND).play("b2").choose(COMPUTER).moves(), "");
}

#[test]
fn passing_a_game_that_waits_with_another_opponent_changes_no_choice() {
    let mut page = Page::linked("game=5x5&moves=c3");
    page.send(PlayAction::ChooseVariant(Variant::Classic)).choose(COMPUTER);
    let chosen = page.choose(Choice::Level(Level::Easy)).record().setup();
    assert_eq!(page.send(PlayAction::ChooseVariant(Variant::FiveByFive)).moves(), "c3");
    assert_eq!(page.send(PlayAction::ChooseVariant(Variant::Classic)).record().setup(), chosen);
}

#[test]
fn a_link_for_two_players_leaves_the_mark_against_the_computer() {
    let mut page = Page::against(Level::Easy);
    page.choose(Choice::Mark(Mark::O)).open("moves=b2").send(PlayAction::NewGame);
    assert_eq!(page.choose(COMPUTER).record().setup().person, Mark::O);
}
