use fastrand::Rng;

use super::*;
use crate::library::{FriendStatus, Starter};
use crate::rules::{Mark, Outcome, Variant};
use crate::testing::legal_moves;
use crate::words;

fn device(seed: u32) -> Page {
    Page(Rc::new(State::new(Library::new(seed, 0), seed.into())))
}

fn host(seed: u32) -> Page {
    device(seed).set_up(|setup| Setup { opponent: OpponentKind::Friend, ..setup }).clone()
}

fn send(page: &mut Page) -> String {
    page.send(Action::SendMove);
    page.record().link_to_friend(page.settings().link_name()).unwrap().write()
}

/// Plays the cells in turn from `pages[0]`, and returns each link that was sent.
fn exchange(mut pages: [&mut Page; 2], cells: &str) -> Vec<String> {
    let turn = |cell| {
        let link = send(pages[0].play(cell));
        pages[1].open(&link);
        pages.reverse();
        link
    };
    cells.split('-').map(turn).collect()
}

#[test]
fn the_receiver_is_told_who_moved_where_and_their_mark() {
    let (mut ann, mut bo) = (host(1), device(2));
    ann.send(Action::SetLinkName("Ann".into())).send(Action::Rename(Mark::X, "Secret".into()));
    assert!(!exchange([&mut ann, &mut bo], "b2")[0].contains("Secret"));
    assert_eq!(words::spoken(&bo), "You are O. \u{2068}Ann\u{2069} (X) played centre. Your turn.");
}

#[test]
fn the_board_locks_after_a_move_and_undo_works_until_it_is_sent() {
    let mut page = host(1);
    assert_eq!(page.play("b2-a1").mode.event, Event::Refused(ActionError::FriendsTurn));
    send(page.send(Action::Undo).play("c3"));
    assert_eq!(page.send(Action::Undo).mode.event, Event::Refused(ActionError::AlreadySent));
    assert!(page.send(Action::GoTo(0)).play("a1").list().contains(&"c3".to_owned()));
    assert_eq!(page.record().friend(), None);
}

#[test]
fn a_series_is_carried_on_whoever_asks_for_the_rematch() {
    let (mut ann, mut bo) = (host(1), device(2));
    exchange([&mut ann, &mut bo], X_WINS);
    assert_eq!((ann.tally(), bo.tally()), ([1, 0, 0], [0, 0, 1]));

    // Both ask at once. Ann's invitation crosses Bo's first move.
    let invitation = send(ann.send(Action::PlayAgain));
    let opening = send(bo.send(Action::PlayAgain).play("a1"));
    assert_eq!(bo.open(&invitation).mode.event, Event::FriendsLink(Arrival::Old));
    exchange([ann.open(&opening), &mut bo], "a2-b1-b2-c1");
    assert_eq!(
        (ann.tally(), bo.tally(), ann.list().len(), bo.list().len()),
        ([1, 0, 1], [1, 0, 1], 2, 2)
    );
}

#[test]
fn each_unhappy_link_is_named_and_loses_nothing() {
    let (mut ann, mut bo) = (host(1), device(2));
    let links = exchange([&mut ann, &mut bo], "a1-a2-b1");
    let arrival = |page: &mut Page, link: &str| {
        let Event::FriendsLink(arrival) = page.open(link).mode.event else { panic!("{link}") };
        assert!(words::spoken(page).starts_with("You are"));
        let mut list = page.list();
        list.sort();
        (arrival, list.join(" "))
    };
    let whole = "a1-a2-b1".to_owned();
    assert_eq!(arrival(&mut ann, &links[2]), (Arrival::Own, whole.clone()));
    assert_eq!(arrival(&mut bo, &links[2]), (Arrival::Repeated, whole.clone()));
    assert_eq!(arrival(&mut bo, &links[0]), (Arrival::Old, whole.clone()));
    assert_eq!(
        arrival(&mut bo, &links[2].replace("a2-b1", "a2-c3")),
        (Arrival::Different, "a1-a2-b1 a1-a2-c3".into())
    );

    // Bo answers from a chat app's own browser, and then goes on where he began.
    let mut elsewhere = device(3);
    let answer = send(elsewhere.open(&links[2]).play("b2"));
    let last = send(ann.open(&answer).play("c1"));
    for page in [&mut bo, &mut elsewhere] {
        assert_eq!(page.open(&last).open(&last).tally(), [0, 0, 1]);
    }
    assert_eq!(device(4).open(&last).tally(), [0; 3]);
}

#[test]
fn games_that_wait_for_the_player_are_listed_first_and_none_is_abandoned() {
    let (mut ann, mut bo) = (host(1), device(2));
    exchange([&mut ann, &mut bo], "a1-a2");
    send(ann.send(Action::NewGame).play("b1"));
    ann.send(Action::NewGame).play("c1");
    let standings =
        ann.library.listed().into_iter().map(|it| words::standing(&it, it.game.position()));
    assert_eq!(
        standings.collect::<Vec<_>>(),
        ["Your turn", "Not sent yet", "Waiting for your friend"]
    );
    for _ in 0..crate::library::PAST_GAMES_KEPT + 1 {
        ann.send(Action::NewGame).play("c3");
    }
    assert!(["a1-a2", "b1"].iter().all(|moves| ann.list().contains(&moves.to_string())));
}

#[test]
fn one_game_on_two_of_a_players_devices_merges_into_one() {
    let link = send(host(1).play("b2"));
    let backup = device(2).open(&link).play("a1").library.back_up();
    assert_eq!(device(3).open(&link).send(Action::Restore(backup.into())).list(), ["b2-a1"]);
}

/// Four devices, each with a series against each of the others, and a post that keeps no order.
#[test]
fn links_that_come_late_twice_and_out_of_order_lose_and_double_nothing() {
    const GAMES_IN_A_SERIES: u64 = 3;
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed.into());
        let mut pages: Vec<_> = (0..4).map(|index| host(4 * seed + index)).collect();
        // Every link stays in the post for good, with the two devices that may open it.
        let mut post: Vec<([usize; 2], String)> = Vec::new();
        for pair in (0..4).flat_map(|from| (0..from).map(move |to| [from, to])) {
            let page = pages[pair[0]].send(Action::ChooseVariant(
                *rng.choice(&[Variant::Classic, Variant::Misere]).unwrap(),
            ));
            page.send(Action::NewGame).set_up(|setup| Setup { starter: Starter::Random, ..setup });
            if page.check_turn().is_ok() {
                page.play("b2");
            }
            post.push((pair, send(page)));
        }
        let mut endings = Vec::new();
        let mut unread: Vec<_> = (0..post.len()).collect();
        while !unread.is_empty() {
            let is_first_reading = rng.bool();
            let index = if is_first_reading {
                unread.swap_remove(rng.usize(..unread.len()))
            } else {
                rng.usize(..post.len())
            };
            let ([from, to], link) = post[index].clone();
            let (reader, other) =
                if is_first_reading || rng.u8(..4) > 0 { (to, from) } else { (from, to) };
            let page = pages[reader].open(&link);
            assert_ne!(page.mode.event, Event::FriendsLink(Arrival::Different));
            if page.record().friend_status() == Some(FriendStatus::Over)
                && page.score().games() < GAMES_IN_A_SERIES
            {
                page.send(Action::PlayAgain);
            }
            if page.check_turn().is_ok() {
                let square = rng.choice(legal_moves(page.game().position())).unwrap();
                page.send(Action::Play(square));
                if let Some(outcome) = page.game().position().outcome() {
                    let has_won = outcome == Outcome::Win(page.record().setup().person);
                    endings.push((
                        reader,
                        other,
                        (outcome != Outcome::Draw).then_some(if has_won { reader } else { other }),
                    ));
                }
            }
            if page.record().friend_status() == Some(FriendStatus::Unsent) {
                unread.push(post.len());
                post.push(([reader, other], send(page)));
            }
        }
        assert_eq!(endings.len() as u64, 6 * GAMES_IN_A_SERIES, "seed {seed}");
        for (me, page) in pages.iter().enumerate() {
            let games = page.library.listed();
            assert!(
                games.len() == 9
                    && games.iter().all(|it| it.friend_status() == Some(FriendStatus::Over)),
                "seed {seed}"
            );
            let finals = games
                .iter()
                .filter_map(|it| it.series_tally())
                .filter(|it| it.games() == GAMES_IN_A_SERIES);
            let mut shown: Vec<_> = finals.map(|it| [it.wins, it.draws, it.losses]).collect();
            let against = |friend: usize| {
                let played = endings
                    .iter()
                    .filter(|&&(a, b, _)| [a, b].contains(&me) && [a, b].contains(&friend));
                [Some(me), None, Some(friend)]
                    .map(|winner| played.clone().filter(|it| it.2 == winner).count() as u32)
            };
            let mut expected: Vec<_> = (0..4).filter(|&friend| friend != me).map(against).collect();
            shown.sort_unstable();
            expected.sort_unstable();
            assert_eq!(shown, expected, "seed {seed}");
        }
    }
}

#[test]
fn ones_own_link_in_a_strange_browser_does_not_fix_the_wrong_mark() {
    let links = exchange([&mut host(1), &mut device(2)], "a1-a2");
    let mut strange = device(3);
    assert!(words::spoken(strange.open(&links[0]).open(&links[1])).starts_with("You are X"));
    assert_eq!((strange.play("b1").moves().as_str(), strange.list().len()), ("a1-a2-b1", 1));
}

#[test]
fn a_result_survives_a_backup_from_a_device_that_only_saw_the_end() {
    let mut bo = device(2);
    let links = exchange([&mut host(1), &mut bo], X_WINS);
    let mut spare = device(3);
    for _ in 0..20 {
        spare.open(&links[4]);
    }
    assert_eq!(bo.send(Action::Restore(spare.library.back_up().into())).tally(), [0, 0, 1]);
}

#[test]
fn a_rematch_waits_for_the_last_move_to_be_sent() {
    let (mut ann, mut bo) = (host(1), device(2));
    let links = exchange([&mut ann, &mut bo], "a1-a2-b1-b2");
    assert_eq!(ann.play("c1").open(&links[3]).mode.event, Event::FriendsLink(Arrival::Repeated));
    ann.send(Action::SendMove).on_current(|id| Action::CancelSend(id, 5));
    assert_eq!(ann.send(Action::PlayAgain).mode.event, Event::Refused(ActionError::EndingUnsent));
    assert_eq!(ann.on_current(Action::Share).mode.event, Event::SnapshotShared);
    assert_eq!(ann.send(Action::SendMove).send(Action::PlayAgain).moves(), "");
}
