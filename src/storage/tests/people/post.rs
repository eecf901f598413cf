//! The friends' links. Each stays in the post for good, and anybody may open it.

use noughts::Square;

use super::model::{Line, Score, outcome, with_outcome};
use super::*;
use crate::library::{FriendStatus, GameRecord, LiveStage};
use crate::notation::{FriendGameId, Link, PairKey, Secret, Series};
use crate::state::tests::PlayEvent;
use crate::state::{Event, PlayRoute};

/// The link that has not been opened, and whether the player may say that it is theirs.
fn held_back(event: &Event) -> Option<(Box<Link>, bool)> {
    let Event::Play(PlayEvent::OthersLink { link, may_claim }) = event else { return None };
    Some((link.clone(), *may_claim))
}

#[derive(Default)]
pub(super) struct Post {
    /// Each link, with what the model says that it holds, and its sender.
    links: Vec<(String, Line, Mark)>,
    /// The invitations in order of appearance, which gives the model's numbers for them.
    invitations: Vec<FriendGameId>,
    hosts: Vec<Mark>,
    pairs: Vec<PairKey>,
}

impl Post {
    pub(super) fn invite(&mut self, gadget: &mut ModelledDevice, rng: &mut Rng) {
        gadget.new_game(OpponentKind::Friend);
        gadget.tab.choose(Choice::Mark(rng.choice(Mark::BOTH).unwrap()));
        let (invitation, moves) = (self.invitations.len(), String::new());
        self.invitations.push(gadget.tab.record().friend().unwrap().id);
        self.hosts.push(gadget.tab.record().setup().person);
        self.answer(gadget, Line { invitation, pair: None, round: 0, before: [0; 3], moves }, rng);
    }

    /// Opens a link, most often a recent one, and perhaps goes on from it. Says what came of that.
    pub(super) fn open_any(
        &mut self,
        gadget: &mut ModelledDevice,
        rng: &mut Rng,
        context: &str,
    ) -> &'static str {
        let oldest = if rng.u8(..5) == 0 { 0 } else { self.links.len().saturating_sub(3) };
        let Some((link, line, sender)) = rng.choice(&self.links[oldest..]).cloned() else {
            return "turns";
        };
        let is_stranger = gadget.model.lines.iter().all(|it| it.invitation != line.invitation);
        let has_seat = gadget.model.has_seat_in(&line, self.hosts[line.invitation]);
        match gadget.tab.open(&link).log().effects.events.iter().find_map(held_back) {
            None => assert_ne!(has_seat, Some(false), "{context}"),
            Some((link, may_claim)) => {
                assert_eq!(has_seat, (!may_claim).then_some(false), "{context}");
                if !may_claim || rng.bool() {
                    return "links of other pairs";
                }
                gadget.tab.go(Route::Play(PlayRoute::Claim(link)));
            }
        }
        gadget.model.lines.insert(line.clone());

        let shown = self.line_of(gadget.tab.record());
        let mark = gadget.tab.record().setup().person;
        let pair = line.pair.or(shown.pair);
        // A live invitation leads on to the latest game that came of it.
        if link.contains("live=") && shown.round > line.round {
            return "turns";
        }
        assert!(shown.goes_on_from(&Line { pair, ..line }), "{context}: {link} opens {shown:?}");
        let has_sent = |pair, round, mark| {
            gadget.model.sides.contains(&(shown.invitation, pair, round, mark == Mark::X))
        };
        let is_own_side =
            (0..=shown.round).any(|it| has_sent(pair, it, mark) || has_sent(None, it, mark));
        // The host plays in every pair.
        let is_host = mark == self.hosts[shown.invitation]
            && (0..self.pairs.len()).any(|it| has_sent(Some(it), 0, mark));
        assert!(is_own_side || is_host || !has_sent(pair, shown.round, mark.other()), "{context}");
        assert!(!is_stranger || mark != sender, "{context}");

        match gadget.tab.record().friend_status() {
            _ if rng.u8(..6) == 0 => "links that were only looked at",
            _ if gadget.tab.tab.relay.stage(gadget.tab.record()) == Some(LiveStage::Invited)
                && rng.u8(..4) != 0 =>
            {
                gadget.tab.send(PlayAction::Join);
                self.note_own_line(gadget);
                "joins"
            }
            Some(FriendStatus::YourMove) => {
                let is_first = shown.pair.is_none();
                self.answer(gadget, Line { pair: pair.or(Some(self.pairs.len())), ..shown }, rng);
                if is_first { "first answers" } else { "later answers" }
            }
            Some(FriendStatus::Over) => {
                let game = gadget.tab.game().clone();
                let before = with_outcome(shown.before, outcome(game.first(), game.moves()));
                let next = Line { round: shown.round + 1, before, moves: String::new(), ..shown };
                assert_eq!(
                    gadget.tab.send(PlayAction::PlayAgain).game().first(),
                    game.first().other()
                );
                assert!(self.line_of(gadget.tab.record()).goes_on_from(&next), "{context}");
                if !gadget.tab.record().has_begun() {
                    self.answer(gadget, next, rng);
                } else if gadget.tab.record().live().is_some() {
                    self.note_own_line(gadget);
                }
                "rematches"
            }
            _ => "links that wait for the other side",
        }
    }

    pub(super) fn assert_series_agree(&self, gadget: &ModelledDevice, context: &str) {
        let held = self.held(gadget);
        let answers = |it: &Line, line: &Line| {
            line.pair.is_none()
                && it.pair.is_some()
                && (it.invitation, it.round) == (line.invitation, 0)
        };
        // Nothing is lost, but for an invitation whose place an answer has taken.
        for line in gadget.model.fullest_lines() {
            assert!(
                held.iter().any(|(_, it)| *it == line || answers(it, &line)),
                "{context}: {line:?}"
            );
        }
        // Nothing is made up, and no side has a game twice.
        for (index, (mark, line)) in held.iter().enumerate() {
            let doubles = |(other, (side, it)): (usize, &(Mark, Line))| {
                // A live inviter's first move may be on only one of their devices.
                let replaces = answers(it, line) && it.moves.starts_with(&line.moves);
                other != index && side == mark && (it.goes_on_from(line) || replaces)
            };
            assert!(gadget.model.lines.contains(line), "{context}: {line:?}");
            assert!(!held.iter().enumerate().any(doubles), "{context}: {line:?}");
        }
    }

    /// Moves if it is this device's turn, and posts the link. `line` is the game before that move.
    fn answer(&mut self, gadget: &mut ModelledDevice, line: Line, rng: &mut Rng) {
        if gadget.tab.may_move() {
            gadget.make_move(rng);
        }
        let action = match gadget.tab.tab.relay.can_invite(gadget.tab.record()) {
            true if rng.u8(..if line.pair.is_none() { 2 } else { 20 }) == 0 => {
                PlayAction::PlayLive(Secret(rng.u128(..).to_le_bytes()))
            }
            _ => PlayAction::SendMove,
        };
        let link = gadget.tab.send(action).outgoing();
        let line = Line { moves: gadget.tab.moves(), ..line };
        assert_eq!(self.note_own_line(gadget), line);
        self.links.push((link, line, gadget.tab.record().setup().person));
    }

    /// Tells the model that this device plays its side of the game that is on its board.
    pub(super) fn note_own_line(&mut self, gadget: &mut ModelledDevice) -> Line {
        let friend = gadget.tab.record().friend().unwrap();
        self.pairs.extend(friend.pair.filter(|key| !self.pairs.contains(key)));
        let line = self.line_of(gadget.tab.record());
        gadget.model.sides.insert((line.invitation, line.pair, line.round, friend.mark == Mark::X));
        gadget.model.lines.insert(line.clone());
        line
    }

    /// A device's games with friends, each with the player's mark.
    pub(super) fn held(&self, gadget: &ModelledDevice) -> Vec<(Mark, Line)> {
        let games = gadget.tab.library.listed().into_iter();
        games.filter_map(|it| Some((it.friend()?.mark, self.line_of(&it)))).collect()
    }

    pub(super) fn line_of_link(&self, link: &Link) -> Line {
        let friend = link.friend.as_ref().unwrap();
        let Series { wins, draws } = friend.series;
        self.line(friend.id, friend.pair, [wins.x, draws, wins.o], link.game.moves())
    }

    fn line(
        &self,
        id: FriendGameId,
        pair: Option<PairKey>,
        before: Score,
        moves: &[Square],
    ) -> Line {
        let rounds = self.invitations.iter().map(|first| id.bits().wrapping_sub(first.bits()));
        let (invitation, round) = rounds.enumerate().min_by_key(|&(_, round)| round).unwrap();
        let pair = pair.map(|key| self.pairs.iter().position(|&it| it == key).unwrap());
        Line { invitation, pair, round, before, moves: write_moves(moves) }
    }

    /// A game in the model's terms, with its score taken from what the page would show.
    pub(super) fn line_of(&self, record: &GameRecord) -> Line {
        let (friend, game) = (record.friend().unwrap(), &record.game);
        let tally = record.series_tally().unwrap();
        let mut before = [tally.wins, tally.draws, tally.losses];
        if friend.mark == Mark::O {
            before.reverse();
        }
        let this_game = with_outcome([0; 3], outcome(game.first(), game.moves()));
        before.iter_mut().zip(this_game).for_each(|(count, more)| *count -= more);
        self.line(friend.id, friend.pair, before, game.moves())
    }
}
