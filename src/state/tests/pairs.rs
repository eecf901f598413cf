//! One invitation, and more than one friend.

use noughts::Mark;

use super::friends::{arrived, claim, device, exchange, host, send};
use super::*;
use crate::state::play::FriendLinkStatus;
use crate::words::play::score_name;

fn named(mut page: Page, name: &str) -> Page {
    page.send(SettingChange::LinkName(name.to_owned())).clone()
}

/// A friend's link without its pair key, as the first ones were sent.
fn without_key(link: &str) -> String {
    let is_known = |pair: &&str| !["pair=", "host=", "for="].iter().any(|it| pair.starts_with(it));
    link.split('&').filter(is_known).collect::<Vec<_>>().join("&")
}

fn friends_name(page: &Page) -> String {
    score_name(&page.library, page.record().setup().person.other())
}

#[test]
fn two_friends_who_answer_alike_each_have_their_own_game_rematch_and_score() {
    let mut ann = named(host(1), "Ann");
    let (mut bo, mut cy) = (named(device(2), "Bo"), named(device(3), "Cy"));
    let invitation = send(ann.play("a1"));
    let answers = [&mut bo, &mut cy].map(|page| send(page.open(&invitation).play("a2")));
    assert_eq!(
        (ann.open(&answers[0]).event(), ann.list().len()),
        (arrived(FriendLinkStatus::New), 1)
    );
    assert_eq!(
        (ann.open(&answers[1]).event(), ann.list().len()),
        (arrived(FriendLinkStatus::New), 2)
    );

    exchange([ann.open(&answers[0]), &mut bo], "b1-b2-c1");
    exchange([ann.open(&answers[1]), &mut cy], "b1-b2-a3-c2");
    let rematches = [&mut bo, &mut cy].map(|it| send(it.send(PlayAction::PlayAgain).play("b2")));
    for (link, name, tally) in [(&rematches[0], "Bo", [1, 0, 0]), (&rematches[1], "Cy", [0, 0, 1])]
    {
        assert_eq!((friends_name(ann.open(link)).as_str(), ann.tally()), (name, tally));
    }
    assert_eq!((bo.tally(), cy.tally(), ann.list().len()), ([0, 0, 1], [1, 0, 0], 4));
    assert_eq!(ann.open(&invitation).list().len(), 4);
}

#[test]
fn an_invitation_with_no_move_is_shared_out_in_the_same_way() {
    let mut ann = host(1);
    let invitation = send(ann.choose(Choice::Mark(Mark::O)));
    for seed in 2..5 {
        let answer = send(device(seed).open(&invitation).play("b2"));
        assert_eq!(ann.open(&answer).event(), arrived(FriendLinkStatus::New));
    }
    assert_eq!(ann.list(), ["b2"; 3]);
}

#[test]
fn whoever_opens_a_keyed_link_plays_for_that_pair_and_both_ways_are_kept() {
    let (mut ann, mut bo) = (host(1), device(2));
    let links = exchange([&mut ann, &mut bo], "a1-a2-b1");
    ann.open(&send(bo.play("b2")));
    let event = ann.open(&send(device(3).open(&links[2]).play("c1"))).event();
    assert_eq!(
        (event, ann.moves().as_str()),
        (arrived(FriendLinkStatus::Different), "a1-a2-b1-c1")
    );
    assert!(ann.list().contains(&"a1-a2-b1-b2".into()));
}

#[test]
fn having_looked_at_anothers_answer_one_can_still_take_up_the_invitation() {
    let (mut ann, mut cy) = (host(1), device(3));
    let links = exchange([&mut ann, &mut device(2)], "a1-a2");
    let answer = send(claim(cy.open(&links[0]).open(&links[1])).open(&links[0]).play("a2"));
    assert_eq!(ann.open(&answer).list(), ["a1-a2"; 2]);
}

#[test]
fn anothers_answer_does_not_take_over_one_that_is_being_made() {
    let links = exchange([&mut host(1), &mut device(2)], "a1-a2");
    for undos in 0..2 {
        let mut cy = device(3);
        cy.open(&links[0]).play("a2");
        (0..undos).for_each(|_| _ = cy.send(Input::Undo));
        let own = cy.record().clone();
        assert_eq!(cy.open(&links[1]).open(&links[0]).record().friend(), own.friend());
    }
}

#[test]
fn a_whole_series_can_be_played_by_links_that_have_lost_their_key() {
    // The guest's device has a key that never comes back, and the host's has none.
    let mut pages = [host(1), device(2)];
    for (game, starter) in [0, 1, 0].into_iter().enumerate() {
        for (index, cell) in X_WINS.split('-').enumerate() {
            let mover = (starter + index) % 2;
            let link = without_key(&send(pages[mover].play(cell)));
            assert_eq!(pages[1 - mover].open(&link).event(), arrived(FriendLinkStatus::New));
        }
        assert_eq!(pages.each_ref().map(|it| it.list().len()), [game + 1; 2]);
        pages[1 - starter].send(PlayAction::PlayAgain);
    }
    assert_eq!(pages.each_ref().map(|it| it.tally()), [[2, 0, 1], [1, 0, 2]]);
}

#[test]
fn a_friend_with_no_key_is_not_mixed_up_with_one_who_has() {
    for is_keyless_first in [false, true] {
        let (mut ann, mut bo, mut cy) = (host(1), device(2), device(3));
        let invitation = send(ann.play("a1"));
        let keyed = send(bo.open(&invitation).play("a2"));
        let keyless = without_key(&send(cy.open(&invitation).play("a2")));
        let order = if is_keyless_first { [&keyless, &keyed] } else { [&keyed, &keyless] };
        ann.open(order[0]).open(order[1]);
        exchange([ann.open(&keyed), &mut bo], "b1");
        cy.open(&send(ann.open(&keyless).play("b1")));
        ann.open(&without_key(&send(cy.play("b2"))));
        assert_eq!((ann.list().len(), ann.record().friend().unwrap().pair), (2, None));
    }
}

#[test]
fn a_link_alone_gives_the_score_and_both_names() {
    let (mut ann, mut bo) = (named(host(1), "Ann"), named(device(2), "B2 & Zoë"));
    let last = exchange([&mut ann, &mut bo], X_WINS).pop().unwrap();
    let mut elsewhere = device(3);
    assert_eq!(
        (elsewhere.open(&last).tally(), friends_name(&elsewhere)),
        ([0, 0, 1], "Ann".into())
    );
    let rematch = send(elsewhere.send(PlayAction::PlayAgain).play("b2"));
    assert_eq!(elsewhere.tally(), [0, 0, 1]);
    assert_eq!(friends_name(device(4).open(&rematch)), "B2 & Zoë");

    // A name that has been cleared on purpose stays out.
    assert!(!send(&mut named(elsewhere, "")).contains("by="));
}

#[test]
fn a_link_says_when_it_holds_moves_of_mine_that_were_not_made_here() {
    let mut ann = host(1);
    let id = send(ann.play("a1")).split('&').next().unwrap().to_owned();
    let forged = format!("{id}&me=o&count=6&moves=a1-a2-b1-b2-c3-c2");
    let warning = "That link has moves of yours that this device has not seen.";
    assert_eq!((ann.open(&forged).caption().detail.as_str(), ann.list().len()), (warning, 1));
    assert!(ann.heard().contains(warning));
    assert_eq!(ann.open(&forged).event(), arrived(FriendLinkStatus::Repeated));
}

#[test]
fn a_friends_link_leaves_the_players_choice_of_mark_alone() {
    let mut bo = device(2);
    bo.open(&send(host(1).play("a1"))).choose(Choice::Opponent(OpponentKind::Computer));
    assert_eq!((bo.record().setup().person, bo.may_move()), (Mark::X, true));
}

#[test]
fn share_in_a_friends_game_opens_in_study_and_is_no_move() {
    let (mut ann, mut bo) = (host(1), device(2));
    exchange([&mut ann, &mut bo], "a1-a2");
    let id = ann.play("b1").record().id;
    let links = [
        ann.clone().send(PlayAction::Share).outgoing(),
        ann.clone().go(Route::Games).send(GamesAction::Share(id)).outgoing(),
        ann.review().send(StudyAction::GoTo(3)).send(StudyAction::Share).outgoing(),
    ];
    for link in links {
        assert_eq!(write_moves(bo.open(&link).study().game().played()), "a1-a2-b1");
        assert_eq!(bo.list(), ["a1-a2"]);
    }
}

/// Ann's invitation, and all the links of her first game and a rematch with Cy.
fn links_of_another_pair() -> (Page, String, Vec<String>) {
    let (mut ann, mut cy) = (host(1), device(3));
    let invitation = send(ann.play("a1"));
    let mut links = exchange([cy.open(&invitation), &mut ann], "a2-b1-b2-c1");
    links.extend(exchange([cy.send(PlayAction::PlayAgain), &mut ann], "a1-a2"));
    (ann, invitation, links)
}

#[test]
fn a_guest_is_never_given_a_seat_in_another_pair() {
    let (_, invitation, links) = links_of_another_pair();
    for answer in ["a2", "c3"] {
        let mut bo = device(2);
        send(bo.open(&invitation).play(answer));
        let own = bo.library.listed();
        // Without its key, a link can be told from Bo's own only by its moves.
        let keyless = (answer != "a2").then(|| without_key(&links[2]));
        for link in links.iter().cloned().chain(keyless) {
            let event = bo.open(&link).event();
            assert!(matches!(event, Event::Play(PlayEvent::OthersLink { may_claim: false, .. })));
            assert!(bo.caption().detail.contains("somebody else's game"));
            assert_eq!(bo.library.listed(), own);
        }
    }
}

#[test]
fn whoever_has_only_opened_the_invitation_is_asked_before_taking_a_seat() {
    let (_, invitation, links) = links_of_another_pair();
    for link in &links {
        let mut bo = device(2);
        assert_eq!(bo.open(&invitation).open(link).list(), ["a1"]);
        assert!(claim(&mut bo).may_move() || bo.game().is_over());
    }
}

#[test]
fn the_host_plays_in_every_pair_on_any_device_and_keeps_the_hosts_side() {
    let (_, invitation, links) = links_of_another_pair();
    let answer = send(device(2).open(&invitation).play("c3"));
    let mut tablet = device(4);
    assert_eq!(tablet.open(&answer).clone().open(&links[0]).list().len(), 2);
    tablet.play("b2");
    for link in &links {
        let mut tablet = tablet.clone();
        assert_eq!((tablet.open(link).record().setup().person, tablet.list().len()), (Mark::X, 2));
    }
}

#[test]
fn friends_with_no_name_or_the_same_one_can_be_told_apart() {
    use crate::words::games::{dated, game_title};
    for name in ["", "Bo"] {
        let mut ann = host(1);
        let invitation = send(ann.play("a1"));
        let rows = [2, 3].map(|seed| {
            let record =
                ann.open(&send(named(device(seed), name).open(&invitation).play("a2"))).record();
            (game_title(record), dated(record, String::new()))
        });
        assert!(rows[0] != rows[1] && (rows[0].0 != rows[1].0) == name.is_empty());
    }
}
