use fastrand::Rng;
use noughts::{Mark, Outcome, Variant};
use noughts_testing::legal_moves;

use super::*;
use crate::library::{FriendStatus, Starter, Switch};
use crate::state::play::FriendLinkStatus;
use crate::words;

pub(super) fn device(seed: u32) -> Page {
    Page::on_device(seed)
}

pub(super) fn host(seed: u32) -> Page {
    device(seed).set_up(|setup| Setup { opponent: OpponentKind::Friend, ..setup }).clone()
}

pub(super) fn send(page: &mut Page) -> String {
    page.send(PlayAction::SendMove).outgoing()
}

pub(super) fn arrived(link_status: FriendLinkStatus) -> Event {
    PlayEvent::FriendsLink { link_status, has_your_moves: false }.into()
}

/// Says "It is my game" of the link that has just been held back.
pub(super) fn claim(page: &mut Page) -> &mut Page {
    let Event::Play(PlayEvent::OthersLink { link, may_claim: true }) = page.event() else {
        panic!("{:?}", page.event())
    };
    page.go(Route::Play(PlayRoute::Claim(link)))
}

/// Plays the cells in turn from `pages[0]`, and returns each link that was sent.
pub(super) fn exchange(mut pages: [&mut Page; 2], cells: &str) -> Vec<String> {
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
    ann.send(SettingChange::LinkName("Ann".into()))
        .send(SettingChange::Name(Mark::X, "Secret".into()));
    assert!(!exchange([&mut ann, &mut bo], "b2")[0].contains("Secret"));
    assert_eq!(bo.heard(), "You are O. \u{2068}Ann\u{2069} (X) played centre. Your turn.");
}

#[test]
fn the_board_locks_after_a_move_and_undo_works_until_it_is_sent() {
    let mut page = host(1);
    assert_eq!(page.play("b2-a1").event(), refused(Refusal::FriendsTurn));
    send(page.send(Input::Undo).play("c3"));
    assert_eq!(page.send(Input::Undo).event(), refused(Refusal::AlreadySent));
    assert!(page.send(PlayAction::GoTo(0)).play("a1").list().contains(&"c3".to_owned()));
    assert_eq!(page.record().friend(), None);
}

#[test]
fn a_series_is_carried_on_whoever_asks_for_the_rematch() {
    let (mut ann, mut bo) = (host(1), device(2));
    exchange([&mut ann, &mut bo], X_WINS);
    assert_eq!((ann.tally(), bo.tally()), ([1, 0, 0], [0, 0, 1]));

    // Both ask at once. Ann's invitation crosses Bo's first move.
    let invitation = send(ann.send(PlayAction::PlayAgain));
    let opening = send(bo.send(PlayAction::PlayAgain).play("a1"));
    assert_eq!(bo.open(&invitation).event(), arrived(FriendLinkStatus::Old));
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
    let link_status = |page: &mut Page, link: &str| {
        let Event::Play(PlayEvent::FriendsLink { link_status, .. }) = page.open(link).event()
        else {
            panic!("{link}")
        };
        assert!(page.heard().starts_with("You are"));
        let mut list = page.list();
        list.sort();
        (link_status, list.join(" "))
    };
    let whole = "a1-a2-b1".to_owned();
    assert_eq!(link_status(&mut ann, &links[2]), (FriendLinkStatus::Own, whole.clone()));
    assert_eq!(link_status(&mut bo, &links[2]), (FriendLinkStatus::Repeated, whole.clone()));
    assert_eq!(link_status(&mut bo, &links[0]), (FriendLinkStatus::Old, whole.clone()));
    assert_eq!(
        link_status(&mut bo, &links[2].replace("a2-b1", "a2-c3")),
        (FriendLinkStatus::Different, "a1-a2-b1 a1-a2-c3".into())
    );

    // Bo answers from a chat app's own browser, and then goes on where he began.
    let mut elsewhere = device(3);
    let answer = send(elsewhere.open(&links[2]).play("b2"));
    let last = send(ann.open(&answer).play("c1"));
    for page in [&mut bo, &mut elsewhere] {
        assert_eq!(page.open(&last).open(&last).tally(), [0, 0, 1]);
    }
    assert_eq!(device(4).open(&last).tally(), [0, 0, 1]);
}

#[test]
fn games_that_wait_for_the_player_are_listed_first_and_none_is_abandoned() {
    let (mut ann, mut bo) = (host(1), device(2));
    exchange([&mut ann, &mut bo], "a1-a2");
    send(ann.send(PlayAction::NewGame).play("b1"));
    ann.send(PlayAction::NewGame).play("c1");
    let standings =
        ann.library.listed().into_iter().map(|it| words::games::status_of(&it, it.game.position()));
    assert_eq!(standings.collect::<Vec<_>>(), ["Your turn", "Not sent yet", "Friend's turn"]);
}

#[test]
fn one_game_on_two_of_a_players_devices_merges_into_one() {
    let link = send(host(1).play("b2"));
    let backup = device(2).open(&link).play("a1").library.clone();
    assert_eq!(device(3).open(&link).restore_backup(backup).list(), ["b2-a1"]);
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
            let page = pages[pair[0]].send(PlayAction::ChooseVariant(
                *rng.choice(&[Variant::Classic, Variant::Misere]).unwrap(),
            ));
            page.send(PlayAction::NewGame)
                .set_up(|setup| Setup { starter: Starter::Random, ..setup });
            if page.may_move() {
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
            assert_ne!(page.event(), arrived(FriendLinkStatus::Different));
            if page.record().friend_status() == Some(FriendStatus::Over)
                && page.library.score().games() < GAMES_IN_A_SERIES
            {
                page.send(PlayAction::PlayAgain);
            }
            if page.may_move() {
                let square = rng.choice(legal_moves(page.game().position())).unwrap();
                page.send(Input::Cell(square));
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
    assert!(claim(strange.open(&links[0]).open(&links[1])).heard().starts_with("You are X"));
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
    assert_eq!(bo.restore_backup(spare.library.clone()).tally(), [0, 0, 1]);
}

#[test]
fn a_rematch_waits_for_the_last_move_to_be_sent() {
    let (mut ann, mut bo) = (host(1), device(2));
    let links = exchange([&mut ann, &mut bo], "a1-a2-b1-b2");
    assert_eq!(ann.play("c1").open(&links[3]).event(), arrived(FriendLinkStatus::Repeated));
    let [Command::Share(outgoing)] =
        &ann.send(PlayAction::SendMove).log().effects.commands.clone()[..]
    else {
        panic!("no link")
    };
    ann.send(ShareAction::SheetCancelled(outgoing.clone()));
    assert_eq!(ann.send(PlayAction::PlayAgain).event(), refused(Refusal::EndingUnsent));
    assert_eq!(ann.send(PlayAction::Share).event(), AppEvent::SnapshotShared.into());
    assert_eq!(ann.send(PlayAction::SendMove).send(PlayAction::PlayAgain).moves(), "");
}

#[test]
fn back_to_my_game_leads_to_a_friends_game_whoever_began_it() {
    let invitation = send(host(1).play("b2"));
    for (own_move, expected) in [(None, "b2"), (Some("a1"), "b2-a1")] {
        let mut bo = device(2);
        bo.play("c3").open(&invitation);
        own_move.into_iter().for_each(|cell| _ = bo.play(cell));
        bo.open("game=5x5&moves=c3").open("game=misere&moves=a1");
        assert_eq!(bo.send(PlayAction::BackToMyGame).moves(), expected);
    }
}

#[test]
fn choosing_a_game_never_turns_the_opponent_into_a_friend_or_from_one() {
    let choose = |page: &mut Page, variant| {
        page.send(PlayAction::ChooseVariant(variant));
        (page.record().setup().opponent, page.moves())
    };
    for opponent in [OpponentKind::Computer, OpponentKind::Person] {
        let mut page = host(1);
        send(page.play("b2"));
        choose(&mut page, Variant::Misere);
        page.set_up(|setup| Setup { opponent, ..setup }).play("a1");
        assert_eq!(choose(&mut page, Variant::Classic), (opponent, String::new()));

        page.set_up(|setup| Setup { opponent: OpponentKind::Friend, ..setup });
        assert_eq!(choose(&mut page, Variant::Misere), (OpponentKind::Friend, String::new()));
        assert_eq!(choose(&mut page, Variant::Classic), (OpponentKind::Friend, "b2".into()));
    }
}

#[test]
fn the_warning_for_a_friends_snapshot_goes_with_the_next_share() {
    let mut page = Page::new();
    page.play("a1").set_up(|setup| Setup { opponent: OpponentKind::Friend, ..setup }).play("b2");
    let games = page.go(Route::Games).library.listed();
    for record in [&games[..], &games[..]].concat() {
        page.send(GamesAction::Share(record.id));
        let warnings =
            [page.heard(), page.caption().detail].map(|it| it.contains("only shows the game"));
        assert_eq!(warnings, [record.friend().is_some(); 2]);
    }
}

#[test]
fn the_engine_helps_against_a_friend_only_after_the_game() {
    let (mut ann, mut ben) = (host(1), device(2));
    exchange([&mut ann, &mut ben], "a1-a2-b1-b2");
    ann.send(SettingChange::Switch(Switch::Outcomes, true));
    for cursor in [2, 4] {
        ann.send(PlayAction::GoTo(cursor)).send(Input::Hint);
        assert_eq!(ann.event(), refused(Refusal::HelpAgainstFriend));
        assert!(ann.job().is_none(), "nor are the outcomes worked out");
    }
    ann.play("c1").send(PlayAction::GoTo(4)).send(Input::Hint).analyse();
    assert_eq!(ann.advice().unwrap().analysis.best.to_string(), "c1");
}
