//! The status line: what has just happened, then whose turn it is.

use super::names::player;
use super::{coach, errors, game_name, level_name, place, read_out, region, sentences, t};
use crate::library::{Starter, Switch};
use crate::rules::{Mark, Outcome};
use crate::state::{Coaching, Event, State};

/// An announcement, in the order that it is read. Any part may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub(crate) news: String,
    pub(crate) turn: String,
    /// For the ear only: what the eye gets from the board itself. It may be long, so it comes last.
    pub(crate) unseen: String,
}

pub(crate) fn status(state: &State) -> Status {
    let position = state.shown().position();
    let board = (state.mode.event == Event::BoardReadOut).then(|| read_out(position));
    let warns = state.settings().is_on(Switch::Threats) && state.check_turn().is_ok();
    let threats = warns.then(|| coach::threats(position));
    let is_reviewing = state.mode.coaching.review().is_some();
    // The reason stays in view under the board. The ear gets it when it starts to matter.
    let is_turning_point = (state.game().is_over() && state.mode.event == Event::Moved)
        || matches!(
            state.mode.event,
            Event::OpponentChanged
                | Event::TryAgain
                | Event::PlayingOn
                | Event::MovedInCopy
                | Event::Resumed
        );
    let unscored = super::unscored(state.record()).filter(|_| is_turning_point);
    Status {
        news: news(state),
        turn: if is_reviewing { String::new() } else { turn(state) },
        unseen: sentences([unscored, board, threats].into_iter().flatten()),
    }
}

fn news(state: &State) -> String {
    let (game, setup) = (state.game(), state.record().setup);
    let then_last_move = |lead| sentences([lead, last_move(state)]);
    match &state.mode.event {
        Event::PlayingOn | Event::BoardUnpicked => String::new(),
        Event::NewGame => sentences([t!("event.new-game"), toss(state)]),
        // The computer opens so soon after the toss that its result would be missed.
        Event::Shown | Event::Moved if state.record().undo_target().is_none() => {
            then_last_move(toss(state))
        }
        Event::Shown | Event::Moved | Event::MovedInCopy | Event::Redone => last_move(state),
        Event::Undone => then_last_move(t!("event.undone")),
        Event::Jumped if game.cursor() == 0 => t!("event.at-start"),
        Event::Jumped => {
            then_last_move(t!("event.at-move", number = game.cursor(), total = game.moves().len()))
        }
        Event::Resumed => then_last_move(t!("event.resumed", game = game_name(game.variant()))),
        Event::OpponentChanged => match setup.computer() {
            Some(mark) => t!("event.computer-takes-over", mark, level = level_name(setup.level)),
            None => t!("event.people-take-over"),
        },
        Event::Refused(error) => errors::action(*error, game.variant()),
        Event::Mistyped(error) => errors::typing(*error, game.variant().size()),
        Event::Coach | Event::ReviewReady => coaching(state),
        Event::TryAgain => t!("event.try-again", number = game.cursor() + 1),
        Event::BoardReadOut => t!("event.reading-board"),
        Event::BoardPicked => t!("event.board-picked"),
        Event::ScoreReset => t!("event.score-reset"),
        Event::LinkOpened => {
            then_last_move(t!("event.link-opened", game = game_name(game.variant())))
        }
        Event::ScoreRestored => t!("event.score-restored"),
        Event::GameRemoved => t!("event.game-removed"),
        Event::GameRestored => t!("event.game-restored"),
        Event::BackedUp => t!("event.backed-up"),
        Event::BackupRestored(merged) => super::games::restored(*merged),
        Event::BadBackup(error) => errors::backup(*error),
        Event::DamageDiscarded => t!("event.damage-discarded"),
        Event::BadLink(error) => errors::link(error),
        Event::LinkCopied => t!("event.link-copied"),
        Event::LinkOffered => t!("event.link-offered"),
    }
}

fn toss(state: &State) -> String {
    match state.record().setup.starter {
        Starter::Random => t!("event.toss", player = side(state, state.game().first())),
        Starter::X | Starter::O => String::new(),
    }
}

/// A mark, with its player's name if two people play and have given one.
fn side(state: &State, mark: Mark) -> String {
    name(state, mark).map_or_else(|| mark.to_string(), |name| t!("player.named", name, mark))
}

fn name(state: &State, mark: Mark) -> Option<String> {
    player(state.settings(), mark).filter(|_| !state.record().setup.against_computer)
}

fn last_move(state: &State) -> String {
    let (game, position) = (state.game(), state.game().position());
    let Some(&square) = game.played().last() else {
        return String::new();
    };
    let (player, place) = (side(state, position.turn().other()), place(game.variant(), square));
    if position.outcome() == Some(Outcome::Win(position.turn())) {
        t!("event.played-and-lost", player, place)
    } else if position.ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some()) {
        t!("event.played-and-took", player, place)
    } else {
        t!("event.played", player, place)
    }
}

fn coaching(state: &State) -> String {
    match &state.mode.coaching {
        Coaching::Off => String::new(),
        Coaching::SeekingHint => t!("hint.seeking"),
        Coaching::Hinting(advice) => coach::hint(state.game().position(), advice),
        Coaching::Judging(_) => t!("review.working"),
        Coaching::Reviewing { review, shown } if state.mode.event == Event::ReviewReady => {
            let summary = coach::review_summary(review, shown.variant());
            sentences([summary, coach::review_step(review, shown)])
        }
        Coaching::Reviewing { review, shown } => coach::review_step(review, shown),
    }
}

fn turn(state: &State) -> String {
    let (record, position) = (state.record(), state.game().position());
    if let Some(outcome) = position.outcome() {
        return ending(state, outcome);
    }
    let mark = position.turn();
    let is_nested = position.ultimate().is_some();
    let board = state.digit_board().map(region);
    if record.is_computers_turn() {
        return match board {
            _ if !record.awaits_computer() => t!("turn.computer.waiting"),
            Some(board) => t!("turn.computer.in", board),
            None if is_nested => t!("turn.computer.anywhere"),
            None => t!("turn.computer"),
        };
    }
    match (record.setup.against_computer, name(state, mark), board) {
        (true, _, Some(board)) => t!("turn.you.in", board),
        (true, _, None) if is_nested => t!("turn.you.anywhere"),
        (true, _, None) => t!("turn.you"),
        (false, Some(name), Some(board)) => t!("turn.named.in", name, mark, board),
        (false, Some(name), None) if is_nested => t!("turn.named.anywhere", name, mark),
        (false, Some(name), None) => t!("turn.named", name, mark),
        (false, None, Some(board)) => t!("turn.mark.in", mark, board),
        (false, None, None) if is_nested => t!("turn.mark.anywhere", mark),
        (false, None, None) => t!("turn.mark", mark),
    }
}

fn ending(state: &State, outcome: Outcome) -> String {
    let Outcome::Win(mark) = outcome else {
        return t!("end.draw");
    };
    match (state.record().setup.computer(), name(state, mark)) {
        (Some(computer), _) if computer == mark => t!("end.computer"),
        (Some(_), _) => t!("end.you"),
        (None, Some(name)) => t!("end.named", mark, name),
        (None, None) => t!("end.mark", mark),
    }
}
