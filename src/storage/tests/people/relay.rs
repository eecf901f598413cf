//! A relay that delays, repeats and drops the messages of live games.

use super::model::Line;
use super::*;
use crate::library::{GameStatus, LiveStage, friends};
use crate::notation::{Link, Secret};
use crate::state::{RelayReport, Subscription};

/// Every message that has been posted and not dropped, with its topic's secret.
#[derive(Default)]
pub(super) struct FaultyRelay(Vec<(Secret, String)>);

impl FaultyRelay {
    /// Lets a device play live for a while. Says what came of that.
    pub(super) fn connect(
        &mut self,
        gadget: &mut ModelledDevice,
        post: &mut Post,
        rng: &mut Rng,
        context: &str,
    ) -> &'static str {
        if gadget.tab.subscription().is_none() {
            let games = gadget.tab.library.records().filter(|it| it.is_live());
            let Some(id) = games.max_by_key(|it| it.date).map(|it| it.id) else { return "turns" };
            gadget.tab.in_games(GamesAction::Resume(id));
        }
        let Some(Subscription { secret, .. }) = gadget.tab.subscription() else { return "turns" };
        let before = post.line_of(gadget.tab.record());
        let topic: Vec<_> = self.0.iter().filter(|it| it.0 == secret).map(|it| &it.1).collect();
        // Any message may come, in any order, and so some come twice and others late or never.
        for _ in 0..=topic.len().min(5) {
            let oldest = if rng.u8(..4) == 0 { 0 } else { topic.len().saturating_sub(3) };
            let message = rng.choice(&topic[oldest..]).map_or("", |it| it.as_str());
            deliver(gadget, post, secret, message, rng.u8(..3) == 0, context);
        }
        let has_news = post.line_of(gadget.tab.record()) != before;

        if gadget.tab.record().is_live() && gadget.tab.may_move() {
            gadget.make_move(rng);
        } else if gadget.tab.record().is_live()
            && gadget.tab.record().status == GameStatus::Finished
        {
            gadget.tab.send(PlayAction::PlayAgain);
        }
        let line = post.note_own_line(gadget);
        // A guest who is turned away before moving has no seat.
        let pair = gadget.tab.record().friend().unwrap().pair;
        let mut games = friends::all_games(&gadget.tab.library);
        if games.all(|(it, friend)| friend.pair != pair || it.was_only_opened()) {
            gadget.model.sides.retain(|it| (it.0, it.1) != (line.invitation, line.pair));
        }
        let outgoing = gadget.tab.subscription().and_then(|it| it.outgoing);
        self.0.extend(outgoing.filter(|_| rng.u8(..5) != 0).map(|message| (secret, message)));
        if has_news { "live turns with news" } else { "live turns with none" }
    }
}

/// Hands over one message. A friend's line must then be held, and another pair's must not be taken.
fn deliver(
    gadget: &mut ModelledDevice,
    post: &Post,
    secret: Secret,
    message: &str,
    is_history: bool,
    context: &str,
) {
    let (ours, live) = (post.line_of(gadget.tab.record()), gadget.tab.record().live());
    let (is_listening, held_before) = (gadget.tab.subscription().is_some(), post.held(gadget));
    let report = if is_history { RelayReport::History } else { RelayReport::Messages };
    gadget.tab.send(Action::RelayReport(secret, report(message.to_owned())));

    let held = post.held(gadget);
    for link in message.lines().map(|line| Link::read(line).unwrap().unwrap()) {
        let theirs = post.line_of_link(&link);
        let line = Line { pair: theirs.pair.or(ours.pair), ..theirs };
        let guests = live.and_then(|it| it.guest).zip(link.friend.unwrap().guest);
        let is_strangers = ours.pair.is_some_and(|it| Some(it) != line.pair)
            || guests.is_some_and(|(a, b)| a != b);
        if is_strangers || !is_listening {
            assert_eq!(held, held_before, "{context}");
        } else if held.iter().any(|(_, it)| it.goes_on_from(&line)) {
            gadget.model.lines.insert(line);
        } else {
            assert!(line.round < ours.round, "{context}: {line:?}");
        }
    }
    // An inviter who has moved since the invitation keeps that move in the pair's game.
    if live.is_some_and(|it| it.stage == LiveStage::Inviting) {
        let now = post.line_of(gadget.tab.record());
        gadget.model.lines.extend((now.moves == ours.moves).then_some(now));
    }
}
