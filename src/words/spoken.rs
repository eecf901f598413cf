//! The announcement for the ear: what has happened, whose turn it is, and then the details.

use super::board::{complete_lines, regions};
use super::event::{name, side};
use super::{
    coach, event, friend, ladder, learn, place, read_out, region, review, sentences, t, unscored,
    why,
};
use crate::game::Game;
use crate::library::{OpponentKind, Switch};
use crate::rules::{Mark, Outcome, Position};
use crate::state::{Coaching, Event, State};

pub(crate) fn spoken(state: &State) -> String {
    if let Some(learning) = &state.mode.learning {
        return learn::spoken(state, learning);
    }
    let position = state.shown().position();
    let news = match state.mode.event {
        Event::Coach | Event::ReviewReady => coaching(state),
        Event::Why => why::spoken(state).unwrap_or_default(),
        Event::EngineDelayed if state.is_waiting_for_engine() => return event(state),
        Event::BoardReadOut => read_out(position),
        Event::NewGame | Event::StartSwapped | Event::LevelChosen => {
            sentences([t!("event.new-game"), event(state)])
        }
        Event::Undone { .. } => sentences([event(state), standing_move(state.game())]),
        _ if shows_new_position(state) => sentences([event(state), last_move(state)]),
        _ => event(state),
    };
    if state.mode.coaching.review().is_some() || state.mode.why.is_some() {
        return news;
    }
    let warns = state.settings().is_on(Switch::Threats) && state.check_turn().is_ok();
    let threats = if warns { coach::threats(position) } else { String::new() };
    let has_come_up = !matches!(state.mode.event, Event::Moved | Event::Redone | Event::Jumped)
        && (shows_new_position(state) || !state.record().has_begun());
    let you_are = if has_come_up { friend::you_are(state.record()) } else { String::new() };
    let next_step = friend::next_step(state.record()).unwrap_or_default();
    sentences([you_are, news, turn(state), details(state), next_step, threats])
}

fn shows_new_position(state: &State) -> bool {
    let event = &state.mode.event;
    event.is_move()
        || matches!(
            event,
            Event::Shown
                | Event::Redone
                | Event::Jumped
                | Event::Resumed
                | Event::LinkOpened
                | Event::LinkAnswered
                | Event::FriendsLink(_)
        )
}

/// What follows from the position. It is said when the position comes up, and not again.
fn details(state: &State) -> String {
    let (event, position) = (&state.mode.event, state.game().position());
    let mut parts = Vec::new();
    if shows_new_position(state) || matches!(event, Event::Undone { .. }) {
        parts.extend([complete_lines(position), moves_left(position).unwrap_or_default()]);
        if let Some(reason) = why_free(state.game()).filter(|_| state.check_turn().is_ok()) {
            let is_open = |board| position.ultimate().is_some_and(|it| !it.is_closed(board));
            parts.extend([reason, t!("turn.open-boards", boards = regions(is_open))]);
        }
        parts.extend(state.can_play_out().then(|| t!("turn.nobody-can-win.spoken")));
    }
    let stops_counting = matches!(
        event,
        Event::OpponentChanged
            | Event::TryAgain
            | Event::PlayingOn
            | Event::MovedInCopy
            | Event::Resumed
    );
    if stops_counting || (event.is_move() && state.game().is_over()) {
        parts.extend(unscored(state.record()));
        parts.extend(ladder::news(state));
    }
    sentences(parts)
}

/// Ultimate: why the next move may be in any board.
pub(super) fn why_free(game: &Game) -> Option<String> {
    let ultimate =
        game.position().ultimate().filter(|it| it.sent_to().is_none() && !game.is_over())?;
    let closed = game.played().last()?.split().1;
    Some(match ultimate.winner_of(closed) {
        Some(_) => t!("turn.free.won", board = region(closed)),
        None => t!("turn.free.full", board = region(closed)),
    })
}

pub(super) fn last_move(state: &State) -> String {
    let (game, position) = (state.shown(), state.shown().position());
    let Some(&square) = game.played().last() else {
        return String::new();
    };
    let (player, place) = (side(state, position.turn().other()), place(game.variant(), square));
    if position.outcome() == Some(Outcome::Win(position.turn())) {
        t!("event.played-and-lost", player, place)
    } else if position.ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some()) {
        t!("event.played-and-took", player, place)
    } else {
        sentences([t!("event.played", player, place)].into_iter().chain(vanished(game)))
    }
}

/// Vanishing: the mark that the last move took off the board.
pub(super) fn vanished(game: &Game) -> Option<String> {
    game.position().vanishing()?;
    let square = game.moves()[game.cursor().checked_sub(7)?];
    Some(t!(
        "event.vanished",
        mark = game.position().turn().other(),
        place = place(game.variant(), square)
    ))
}

/// Vanishing: a warning that the move limit is near, or that it has been reached.
pub(super) fn moves_left(position: &Position) -> Option<String> {
    const WARNED_FROM: u8 = 10;
    match (position.vanishing()?.moves_left, position.outcome()) {
        (_, Some(Outcome::Draw)) => Some(t!("end.move-limit")),
        (left @ ..=WARNED_FROM, None) => Some(t!("turn.moves-left", count = left.into())),
        _ => None,
    }
}

/// The last move, in words that do not make it sound as if it had just been played.
fn standing_move(game: &Game) -> String {
    let mark: Mark = game.position().turn().other();
    let describe = |&square| t!("event.last-move", mark, place = place(game.variant(), square));
    game.played().last().map(describe).unwrap_or_default()
}

pub(super) fn coaching(state: &State) -> String {
    let you = state.record().setup().you();
    match &state.mode.coaching {
        Coaching::Off => String::new(),
        Coaching::SeekingHint => t!("hint.seeking"),
        Coaching::Hinting { advice, is_stand_in } => {
            let warning = is_stand_in.then(|| t!("engine.guessed"));
            sentences(warning.into_iter().chain([coach::hint(state.shown().position(), advice)]))
        }
        Coaching::Judging(_) => t!("review.working"),
        Coaching::Reviewing { review, shown } if state.mode.event == Event::ReviewReady => {
            sentences([review::summary(review, shown, you), review::step(review, shown, you)])
        }
        Coaching::Reviewing { review, shown } => review::step(review, shown, you),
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
        // Its reply follows at once, so this is kept short.
        return if record.awaits_computer() {
            t!("turn.computer")
        } else {
            t!("turn.computer.waiting")
        };
    }
    if record.setup().opponent == OpponentKind::Friend && mark != record.setup().person {
        return name(state, mark)
            .map_or_else(|| t!("turn.friend"), |name| t!("turn.named", name, mark));
    }
    match (record.setup().you().is_some(), name(state, mark), board) {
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
    let setup = state.record().setup();
    match (setup.opponent, name(state, mark)) {
        _ if setup.you() == Some(mark) => t!("end.you"),
        (OpponentKind::Computer, _) => t!("end.computer"),
        (OpponentKind::Person, Some(name)) => t!("end.named", mark, name),
        (OpponentKind::Person, None) | (OpponentKind::Friend, _) => t!("end.mark", mark),
    }
}
