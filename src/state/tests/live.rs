//! Live games, through a relay that is a list of messages.

use fastrand::Rng;
use noughts::Mark;
use noughts_testing::legal_moves;

use super::*;
use crate::library::{LiveStage, OpponentKind, SettingChange, Switch};
use crate::notation::{Secret, fingerprint};
use crate::state::{AppEvent, RelayReport, Route, Trouble};
use crate::view::{self, Sound};

const SECRET: Secret = Secret(*b"sixteen bytes...");

fn player(name: &str) -> Page {
    let mut page = Page::on_device(fingerprint(name));
    page.send(Action::Start {
        route: Route::PLAY,
        is_wide: false,
        relay: Some("relay.test".into()),
    });
    page.send(SettingChange::LinkName(name.to_owned()));
    page
}

/// Ann, who plays X and begins, with her invitation.
fn inviter() -> (Page, String) {
    let mut ann = player("Ann");
    ann.choose(Choice::Opponent(OpponentKind::Friend));
    let invitation = ann.send(PlayAction::PlayLive(SECRET)).outgoing();
    (ann, invitation)
}

fn guest(name: &str, invitation: &str) -> Page {
    let mut page = player(name);
    page.open(invitation).send(PlayAction::Join);
    page
}

/// Ann and Bo, who has joined.
fn friends() -> (Page, Page, Topic) {
    let (mut ann, invitation) = inviter();
    let (mut bo, mut topic) = (guest("Bo", &invitation), Topic::default());
    topic.settle(&mut [&mut ann, &mut bo]);
    (ann, bo, topic)
}

/// Ann and Bo, who have each sent a move by hand.
fn by_links() -> (Page, Page) {
    let (mut ann, mut bo) = (player("Ann"), player("Bo at home"));
    ann.choose(Choice::Opponent(OpponentKind::Friend)).play("b2");
    bo.open(&ann.send(PlayAction::SendMove).outgoing()).play("a1");
    ann.open(&bo.send(PlayAction::SendMove).outgoing());
    (ann, bo)
}

fn stage(page: &Page) -> Option<LiveStage> {
    page.tab.relay.stage(page.record())
}

fn to_post(page: &Page) -> Option<String> {
    page.subscription()?.outgoing
}

fn hear<'a>(page: &'a mut Page, message: &str) -> &'a mut Page {
    page.send(Action::RelayReport(SECRET, RelayReport::Messages(message.to_owned())))
}

#[derive(Default)]
struct Topic(Vec<String>);

impl Topic {
    /// A page connects, and posts what the relay lacks. Says whether there was anything.
    fn connect(&mut self, page: &mut Page) -> bool {
        page.send(Action::RelayReport(SECRET, RelayReport::History(self.0.concat())));
        let Some(message) = to_post(page) else { return false };
        hear(page, &message);
        self.0.push(message);
        true
    }

    fn settle(&mut self, pages: &mut [&mut Page]) {
        let mut posts = || pages.iter_mut().map(|page| self.connect(page)).filter(|&it| it).count();
        assert!((0..8).any(|_| posts() == 0), "the pages never stop posting");
    }

    /// Each cell is tapped by whoever is to move.
    fn play(&mut self, ann: &mut Page, bo: &mut Page, cells: &str) {
        for cell in cells.split('-') {
            if ann.may_move() {
                ann.play(cell)
            } else {
                bo.play(cell)
            };
            self.settle(&mut [ann, bo]);
        }
    }
}

#[test]
fn nothing_goes_to_the_relay_before_play_live_or_join() {
    let mut page = player("Cy");
    page.choose(Choice::Opponent(OpponentKind::Friend)).play("b2").send(PlayAction::SendMove);
    assert_eq!(page.subscription(), None);
    assert_eq!(page.open(&inviter().1).subscription(), None);
    assert!(
        page.heard().contains("invites you to play live. Moves go through the relay relay.test")
    );
    assert!(page.send(PlayAction::Join).subscription().is_some());
}

#[test]
fn a_site_with_no_relay_plays_an_invitation_by_links() {
    let (mut ann, _) = inviter();
    let mut bo = Page::new();
    bo.open(&ann.play("b2").send(PlayAction::SendMove).outgoing()).send(PlayAction::Join);
    assert!(!bo.heard().contains("live") && !bo.tab.relay.can_invite(bo.record()));
    assert_eq!(bo.subscription(), None);
    assert_eq!(ann.open(&bo.play("a1").send(PlayAction::SendMove).outgoing()).moves(), "b2-a1");
}

#[test]
fn a_move_is_one_message_and_arrives_with_its_sound_and_its_announcement() {
    let (mut ann, mut bo, _) = friends();
    bo.send(SettingChange::Switch(Switch::Sound, true));
    let message = to_post(ann.play("b2")).unwrap();
    assert_eq!((ann.caption().detail, ann.can_undo()), (String::new(), false));
    assert_eq!(to_post(hear(&mut ann, &message)), None);

    assert!(hear(&mut bo, &message).heard().ends_with("(X) played centre. Your turn."));
    assert_eq!(view::sounds(&bo, &bo.log().effects.events), [Sound::Moved(Mark::X)]);
    assert_eq!(to_post(&bo), None);
    let effects = &hear(&mut bo, &message).log().effects;
    assert!(effects.events.is_empty() && effects.edits.is_empty());
}

#[test]
fn a_guest_who_is_new_to_the_game_gets_its_rule_and_its_lesson_until_they_move() {
    let (mut ann, mut bo, mut topic) = friends();
    topic.play(&mut ann, &mut bo, "b2");
    assert_eq!(bo.caption().detail, "You are O. Three in a row wins.");
    assert!(bo.play_screen().offers_lesson(&bo.library));
    topic.play(&mut ann, &mut bo, "a1-c3");
    assert!(bo.caption().detail.is_empty() && !bo.play_screen().offers_lesson(&bo.library));
}

#[test]
fn the_secret_is_only_in_the_invitation() {
    let (mut ann, mut bo, mut topic) = friends();
    topic.play(&mut ann, &mut bo, "b2");
    let links = [PlayAction::Share, PlayAction::SendMove].map(|it| ann.send(it).outgoing());
    let before_joining = inviter().0.play("b2").send(PlayAction::Share).outgoing();
    assert!(inviter().1.contains(&SECRET.to_string()));
    for link in links.iter().chain(&topic.0).chain([&before_joining]) {
        assert!(!link.contains(&SECRET.to_string()), "{link}");
    }
}

#[test]
fn the_longest_message_fits_the_relay() {
    let name = "🙂".repeat(60);
    let mut ann = player(&name);
    ann.open("game=ultimate").choose(Choice::Opponent(OpponentKind::Friend));
    let mut bo = guest(&"🙃".repeat(60), &ann.send(PlayAction::PlayLive(SECRET)).outgoing());
    Topic::default().settle(&mut [&mut ann, &mut bo]);
    let first = to_post(ann.play("e5")).unwrap();
    // Two full boards, of which only the second has names, and a long series.
    let longest = first.len() + (first.len() - 2 * 3 * name.len()) + 2 * (81 * 3 + 40);
    assert!((longest.next_multiple_of(512) + 28).div_ceil(3) * 4 <= 4096, "{longest}");
}

#[test]
fn a_second_guest_is_told_that_it_is_taken_even_while_the_inviter_is_away() {
    let (mut ann, invitation) = inviter();
    let ([mut bo, mut cy], mut topic) =
        (["Bo", "Cy"].map(|it| guest(it, &invitation)), Topic::default());
    topic.settle(&mut [&mut bo, &mut cy]);
    assert!(cy.heard().contains("This invitation is taken") && cy.subscription().is_none());
    assert_eq!((topic.0.len(), stage(&bo)), (1, Some(LiveStage::Asking)));
    topic.connect(&mut ann);
    assert!(ann.heard().contains("Bo\u{2069} has joined"));
}

#[test]
fn of_two_who_ask_at_once_the_inviter_takes_one_also_in_a_game_that_began_by_links() {
    let (mut ann, _) = by_links();
    let later = ann.send(PlayAction::PlayLive(SECRET)).outgoing();

    for (mut ann, invitation) in [inviter(), (ann, later)] {
        let [mut bo, mut cy] = ["Bo", "Cy"].map(|it| guest(it, &invitation));
        let [mut topic, mut elsewhere] = [Topic::default(), Topic::default()];
        assert!(topic.connect(&mut cy) && elsewhere.connect(&mut bo));
        topic.0.extend(elsewhere.0);
        topic.settle(&mut [&mut bo, &mut cy, &mut ann]);
        let [joined, taken] = [LiveStage::Joined, LiveStage::Taken].map(Some);
        assert_eq!([&ann, &bo, &cy].map(stage), [joined, taken, joined]);
    }
}

#[test]
fn of_two_invitations_that_cross_both_friends_take_the_same() {
    let (mut ann, mut bo) = by_links();
    let bos = bo.send(PlayAction::PlayLive(Secret([0xff; 16]))).outgoing();
    bo.open(&ann.send(PlayAction::PlayLive(SECRET)).outgoing());
    assert!(bo.caption().detail.ends_with("invites you to play live."));
    assert!(!bo.heard().contains("Nothing has changed"));
    ann.open(&bos).send(PlayAction::Join);
    Topic::default().play(&mut ann, bo.send(PlayAction::Join), "c3-b1");
    assert_eq!(ann.moves(), "b2-a1-c3-b1");
}

#[test]
fn a_friend_who_has_changed_browser_claims_the_game_and_invites_back() {
    let (mut ann, mut bo, mut topic) = friends();
    topic.play(&mut ann, &mut bo, "b2-a1-c3");
    let mut elsewhere = guest("Bo in another browser", &inviter().1);
    topic.connect(&mut elsewhere);
    let refusal = elsewhere.open(&ann.send(PlayAction::SendMove).outgoing()).event();
    let Event::Play(PlayEvent::OthersLink { link, may_claim: true }) = refusal else {
        panic!("{refusal:?}")
    };
    elsewhere.go(Route::Play(PlayRoute::Claim(link)));
    ann.open(&elsewhere.send(PlayAction::PlayLive(Secret([0xff; 16]))).outgoing());
    assert_eq!(
        ann.send(PlayAction::Join).subscription(),
        elsewhere.subscription().map(|it| Subscription { outgoing: None, ..it })
    );
}

#[test]
fn while_the_friend_answers_by_link_each_move_asks_to_be_sent() {
    let (mut ann, _) = inviter();
    let mut bo = player("Bo");
    bo.open(&ann.play("b2").send(PlayAction::SendMove).outgoing()).play("a1");
    Topic::default().connect(ann.open(&bo.send(PlayAction::SendMove).outgoing()).play("c3"));
    assert_eq!(ann.caption().headline, "Send your move");
}

#[test]
fn a_rematch_brings_the_ending_that_was_lost() {
    let (mut ann, mut bo, mut topic) = friends();
    topic.play(&mut ann, &mut bo, "a1-a2-b1-b2");
    hear(&mut bo, &to_post(ann.play("c1").send(PlayAction::PlayAgain)).unwrap());
    assert_eq!(bo.list(), ["", X_WINS]);
    assert_eq!(bo.tally(), [0, 0, 1]);
    assert_eq!(bo.caption().detail, "Your friend won the last game. O starts this time.");
    assert!(bo.may_move());
}

#[test]
fn the_invitation_leads_back_to_the_latest_game_and_a_removed_one_stays_removed() {
    let (mut ann, mut bo, mut topic) = friends();
    topic.play(&mut ann, &mut bo, X_WINS);
    bo.wait().send(PlayAction::PlayAgain);
    topic.play(&mut ann, &mut bo, "c3");
    assert_eq!(bo.open(&inviter().1).moves(), "c3");
    topic.connect(bo.on_listed(1, GamesAction::Remove));
    assert_eq!(bo.list(), ["c3"]);
}

#[test]
fn a_move_that_comes_on_another_screen_says_nothing_and_is_there_on_the_way_back() {
    let (mut ann, mut bo, _) = friends();
    let message = to_post(ann.play("b2")).unwrap();
    assert_eq!(hear(bo.go(Route::Games), &message).route(), Route::Games);
    assert_eq!(bo.log().effects.events, []);
    assert!(bo.send(Action::BACK_TO_GAME).heard().ends_with("played centre. Your turn."));
}

#[test]
fn trouble_is_said_until_the_move_has_gone_and_links_carry_the_game_meanwhile() {
    let (mut ann, mut bo, mut topic) = friends();
    for trouble in [Trouble::Limit, Trouble::Slow] {
        ann.play("b2").send(Action::RelayReport(SECRET, RelayReport::Trouble(trouble)));
    }
    hear(ann.send(AppEvent::Reminder), "");
    assert_eq!(ann.caption().headline, "Send your move");
    assert_eq!(ann.caption().detail, "The relay is over its limit just now.");

    bo.open(&ann.send(PlayAction::SendMove).outgoing()).play("a1");
    topic.settle(&mut [&mut bo, &mut ann]);
    assert_eq!((ann.moves(), ann.tab.relay.trouble), ("b2-a1".to_owned(), None));
}

#[test]
fn only_a_game_that_waits_listens() {
    let (mut ann, mut bo, mut topic) = friends();
    let message = to_post(ann.play("a1")).unwrap();
    assert_eq!(bo.choose(Choice::Opponent(OpponentKind::Person)).subscription(), None);
    assert_eq!(hear(&mut bo, &message).moves(), "");
    topic.connect(hear(bo.choose(Choice::Opponent(OpponentKind::Friend)), &message));

    topic.play(&mut ann, &mut bo, "a2-b1-b2");
    assert!(!ann.play("c1").subscription().unwrap().is_over);
    topic.connect(&mut ann);
    assert!(ann.subscription().unwrap().is_over);
    assert_eq!(
        ann.wait().send(PlayAction::PlayAgain).on_listed(1, GamesAction::Resume).subscription(),
        None
    );
}

#[test]
fn whatever_the_relay_does_both_end_with_the_same_games_and_score() {
    let mut games = 0;
    for seed in 0..60 {
        let (rng, (ann, invitation)) = (&mut Rng::with_seed(seed), inviter());
        let mut pages = [ann, guest("Bo", &invitation), guest("Cy", &invitation)];
        let mut topic = Topic::default();
        for _ in 0..400 {
            let index = rng.usize(..3);
            let page = &mut pages[index];
            match rng.u8(..20) {
                0 => topic.0.clear(),
                1 => {
                    _ = page.send(Action::RelayReport(SECRET, RelayReport::Trouble(Trouble::Down)))
                }
                2 | 3 => _ = topic.connect(page),
                4..=7 => topic.0.extend(to_post(page)),
                8..=12 => {
                    _ = hear(page, rng.choice(topic.0.iter().rev().take(4)).map_or("", |it| it))
                }
                _ if !page.record().is_live() => {}
                13 if page.record().is_friends_next() && stage(page) == Some(LiveStage::Joined) => {
                    let (link, pair) = (
                        page.send(PlayAction::SendMove).outgoing(),
                        page.record().friend().unwrap().pair,
                    );
                    let is_friend = |it: &usize| {
                        *it != index && pages[*it].record().friend().unwrap().pair == pair
                    };
                    if let Some(friend) = (0..3).find(is_friend) {
                        pages[friend].open(&link);
                    }
                }
                _ if page.may_move() => {
                    page.send(Input::Cell(
                        rng.choice(legal_moves(page.game().position())).unwrap(),
                    ));
                }
                _ => _ = page.send(PlayAction::PlayAgain),
            }
        }
        topic.settle(&mut pages.each_mut());

        let [ann, bo, cy] = pages;
        let (friend, other) =
            if stage(&bo) == Some(LiveStage::Joined) { (bo, cy) } else { (cy, bo) };
        let [joined, taken] = [LiveStage::Joined, LiveStage::Taken].map(Some);
        assert_eq!([&ann, &friend, &other].map(stage), [joined, joined, taken], "seed {seed}");
        let ([wins, draws, losses], [mut ours, mut theirs]) =
            (ann.tally(), [ann.list(), friend.list()]);
        ours.sort();
        theirs.sort();
        assert_eq!(
            (friend.moves(), friend.tally(), &theirs),
            (ann.moves(), [losses, draws, wins], &ours),
            "seed {seed}"
        );
        games += ours.len();
    }
    assert!(games > 120, "{games}");
}
