//! Opening a link. One without an id is a snapshot of a game, which may be played on and sent back.

use noughts::{Game, Variant};

use super::friends::open_friends_link;
use super::{Event, Play};
use crate::library::{
    GameId, GameRecord, GameStatus, LadderEffect, Library, OpponentKind, Origin, Seat, Setup,
    Unscored, friends, ladder,
};
use crate::notation::{Link, LinkError};
use crate::state::context::Context;
use crate::state::sharing::tag_of;

/// Where "Back to my game" leads, while a practice copy, or a game that a link has brought, is in
/// play.
pub(super) fn my_game(library: &Library) -> Option<GameId> {
    if library.current().is_practice() {
        let games = library.records().filter(|it| it.has_begun() && !it.is_practice());
        let interrupted = games.max_by_key(|it| it.touched)?;
        return (interrupted.status == GameStatus::InProgress).then_some(interrupted.id);
    }
    if !matches!(library.current().origin, Origin::Received | Origin::Answered) {
        return None;
    }
    // A link becomes the player's own game with their first move, and a friend's is so at once.
    (library.last_paused(|record| !record.was_only_opened() || record.friend().is_some()))
        .or_else(|| library.last_paused(|_| true))
}

impl Play {
    pub(super) fn open_link(&mut self, link: Result<Link, LinkError>, cx: &mut Context) {
        let link = match link {
            Ok(link) => link,
            Err(error) => return cx.announce(Event::BadLink(error)),
        };
        let seat = link.friend.as_ref().map(|it| friends::seat_in(cx.library, &link.game, it));
        match seat.unwrap_or(Seat::Own) {
            Seat::Own => self.claim_link(link, cx),
            seat => cx
                .announce(Event::OthersLink { link: link.into(), may_claim: seat == Seat::Unsure }),
        }
    }

    /// Opens a link, without asking whose game it is.
    pub(super) fn claim_link(&mut self, link: Link, cx: &mut Context) {
        let event = match &link.friend {
            Some(friend) => open_friends_link(cx.library, &link.game, friend),
            None => open_snapshot(cx.library, &link),
        };
        // The invitation is how a guest finds the way back, so it opens the series where it stands.
        let is_invitation = link.friend.is_some_and(|it| it.secret.is_some());
        match friends::latest_rematch(cx.library).filter(|_| is_invitation) {
            Some(id) => self.resume(id, cx),
            None => self.leave_position(event, cx),
        }
    }

    /// Follows the browser's Back or Forward over a link that was opened.
    pub(super) fn return_to(&mut self, id: GameId, variant: Variant, cx: &mut Context) {
        match cx.library.get(id) {
            _ if id == cx.library.current().id => {}
            Some(record) if record.has_begun() => self.resume(id, cx),
            _ => {
                let setup = Setup { opponent: OpponentKind::Person, ..cx.library.choices() };
                self.open_empty_board(variant, setup, cx);
            }
        }
    }
}

/// Plays on the game in play as far as `theirs` goes. The two must agree until then.
pub(super) fn add_new_moves(library: &mut Library, theirs: &Game) {
    let now = library.now();
    let record = library.edit_current();
    record.game = record.as_listed();
    let new_moves = theirs.moves().get(record.game.cursor()..).unwrap_or_default();
    // A friend's game is scored by its series, which is the same wherever its link is opened.
    let is_from_stranger = record.origin == Origin::Received && record.friend().is_none();
    if is_from_stranger && theirs.is_over() && !new_moves.is_empty() {
        record.scoring.stop_counting(Unscored::ArrivedFinished);
    }
    for &square in new_moves {
        let played = library.edit_board(|record| record.play(square, now));
        debug_assert!(played.is_ok(), "the link has been played through once already");
    }
}

fn open_snapshot(library: &mut Library, link: &Link) -> Event {
    match game_of(library, link) {
        Some(id) => library.open(id),
        None => {
            let players = library.choices().for_link(link).local();
            let record = library.new_record(link.game.without_moves(), players);
            // An empty board at the player's own rung is no different from New game.
            let own_rung = ladder::record_for(library, link.game.variant()).rung;
            let is_own = link.game.moves().is_empty() && link.strength.rung == own_rung;
            let is_linked = !is_own && record.ladder_rung().is_some();
            let ladder_effect =
                if is_linked { LadderEffect::FromLink } else { LadderEffect::Pending };
            library.add_and_open(GameRecord { origin: Origin::Received, ladder_effect, ..record });
        }
    }
    add_new_moves(library, &link.game);
    let (record, moves) = (library.edit_current(), link.game.cursor());
    // The player's own link, opened again, does not count as received.
    if record.links.known() < Some(moves) {
        record.links.received = Some(moves);
    }
    // A move from the link's position then goes into a practice copy, so the ending counts once.
    if record.status == GameStatus::Finished && record.links.received != Some(moves) {
        record.go_to(moves);
    }
    if moves < record.game.cursor() { Event::LinkAnswered } else { Event::LinkOpened }
}

/// Finds the game that best matches a link with no id: the same game, the one that the link
/// continues, the one that it was shared from, or one in which it has been answered.
fn game_of(library: &Library, link: &Link) -> Option<GameId> {
    let moves = link.game.moves();
    let may_match = |it: &GameRecord| it.origin != Origin::Own || it.id == library.current().id;
    let candidates = library.records().filter(|it| may_match(it) && it.friend().is_none());
    let matches = candidates.filter(|it| it.has_begun()).filter_map(|record| {
        let ours = record.link(record.as_listed().cursor());
        let (played, all) = (ours.game.played(), record.game.moves());
        let is_between_people = record.origin != Origin::Own && link.computer.is_none();
        // The link may replace a single undone last move, but no more of the game than that.
        let kept = &all[..played.len().max(all.len().saturating_sub(1))];

        let is_same = played == moves;
        let is_source = all.starts_with(moves)
            && link
                .tag
                .map_or(record.links.sent == Some(moves.len()), |it| it == tag_of(record.id));
        // With more than one new move, somebody else has played for this side too.
        let goes_on =
            is_between_people && moves.starts_with(kept) && moves.len() == played.len() + 1;
        let is_answered = is_between_people
            && record.links.received == Some(moves.len())
            && played.starts_with(moves);
        let shared = played.len().min(moves.len());
        // An empty board matches every game, so it identifies none.
        let has_marks = shared > 0 || link.game.is_set_up();
        let is_match = (is_same || is_source || goes_on || is_answered)
            && has_marks
            && ours.has_players_of(link);
        let is_tagged = is_source && link.tag.is_some();
        is_match.then_some((is_tagged, shared, is_same, record.touched, record.id))
    });
    matches.max().map(|(.., id)| id)
}
