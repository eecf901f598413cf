//! Play's announcement for the ear: what has happened, whose turn it is, and then the details.

use noughts::{Game, Outcome};

use super::news::{early_toss, news};
use super::{friend, ladder, last_move, name, unscored};
use crate::library::{GameRecord, Library, OpponentKind, Switch};
use crate::state::play::{Event, Play, can_play_out, check_turn};
use crate::state::{self, AppEvent, Hint, State};
use crate::words::board::{complete_lines, sub_boards};
use crate::words::moves::{moves_left, why_free, your_turn};
use crate::words::{Conjunction, coach, live, place, read_out, refusal, sentences, sub_board, t};

pub(in crate::words) fn spoken(play: &Play, state: &State, events: &[state::Event]) -> String {
    let (library, relay) = (&state.library, &state.tab.relay);
    let record = library.current();
    let has_own = |wanted: fn(&Event) -> bool| {
        events.iter().any(|event| matches!(event, state::Event::Play(own) if wanted(own)))
    };
    let has_opened =
        events.iter().any(|it| matches!(it, state::Event::App(AppEvent::ScreenOpened)));
    let is_new_game = has_own(|it| it.begins_game() || matches!(it, Event::Practising));
    let shows_position = has_own(shows_new_position) || (has_opened && !is_new_game);
    let mut parts = Vec::new();

    let has_come_up = shows_position || !record.has_begun();
    let is_step = has_own(|it| matches!(it, Event::Moved | Event::Redone | Event::Jumped));
    let mut own_mark = (has_come_up && !is_step).then(|| friend::you_are(record));
    // The player's mark is said first, except in a new game, where it follows that news.
    parts.extend(own_mark.take_if(|_| !is_new_game));
    let has_only_opened = has_opened && events.len() == 1;
    if has_only_opened {
        parts.push(early_toss(library));
    }
    // A suggestion is the least of the news, and so comes last.
    let (suggestions, happenings): (Vec<_>, Vec<_>) =
        events.iter().partition(|it| matches!(it, state::Event::App(AppEvent::BackupSuggested)));
    parts.extend(happenings.into_iter().map(|event| describe(play, library, event)));
    parts.extend(own_mark);
    // `LevelChosen` is not listed here, since its own message names the rung.
    if has_only_opened || has_own(|it| matches!(it, Event::NewGame | Event::Resumed)) {
        parts.extend(ladder::rung(record));
    }
    if shows_position {
        parts.push(last_move(library));
    }
    if let Some(hint) = play.hint.as_ref().filter(|_| has_only_opened) {
        parts.push(coach::spoken_hint(record.game.position(), hint));
    }
    parts.push(turn(play, library));
    // A refusal may have said whose turn it is.
    parts.dedup();

    // What follows from a position is said when that comes up, and not again.
    if shows_position || has_own(|it| matches!(it, Event::Undone { .. })) {
        parts.push(about_position(record));
    }
    let has_ended =
        record.game.is_over() && has_own(|it| it.is_move() || matches!(it, Event::Redone));
    if has_ended || has_own(may_stop_counting) {
        parts.extend(unscored(library));
        parts.extend(ladder::news(play, library));
    }
    parts.push(live::status(record, relay));
    parts.extend(live::relay_note(record, relay));
    parts.extend(friend::next_step(record, relay));
    if library.settings().is_on(Switch::Threats) && check_turn(record).is_ok() {
        parts.push(coach::threats(record.game.position()));
    }
    parts.extend(suggestions.into_iter().map(|event| describe(play, library, event)));
    sentences(parts)
}

/// One event, with what only the ear needs to be told of it.
fn describe(play: &Play, library: &Library, event: &state::Event) -> String {
    let (game, news) = (&library.current().game, news(library, event));
    match (event, &play.hint) {
        (state::Event::App(AppEvent::BoardReadOut), _) => read_out(game.position()),
        (&state::Event::App(AppEvent::Refused(cause)), _) => refusal(cause, game.position()),
        (state::Event::Play(Event::HintRequested), Some(hint @ Hint::Requested))
        | (state::Event::Play(Event::Hint), Some(hint)) => {
            coach::spoken_hint(game.position(), hint)
        }
        (state::Event::Play(Event::Undone { .. }), _) => sentences([news, earlier_move(game)]),
        (state::Event::Play(own), _) if own.begins_game() => {
            sentences([t!("event.new-game"), news])
        }
        _ => news,
    }
}

fn shows_new_position(event: &Event) -> bool {
    event.is_move()
        || matches!(
            event,
            Event::ChangedInOtherTab
                | Event::Redone
                | Event::Jumped
                | Event::Resumed
                | Event::LinkOpened
                | Event::LinkAnswered
                | Event::FriendsLink { .. }
        )
}

fn may_stop_counting(event: &Event) -> bool {
    matches!(
        event,
        Event::OpponentChanged
            | Event::Practising
            | Event::PlayingOn
            | Event::MovedInCopy
            | Event::Resumed
            | Event::LinkOpened
    )
}

fn about_position(record: &GameRecord) -> String {
    let position = record.game.position();
    let mut parts = vec![complete_lines(position), moves_left(position).unwrap_or_default()];
    if let Some(reason) = why_free(&record.game).filter(|_| check_turn(record).is_ok()) {
        let is_open = |board| position.ultimate().is_some_and(|it| !it.is_closed(board));
        parts.push(reason);
        parts.extend(
            sub_boards(is_open, Conjunction::And).map(|boards| t!("turn.open-boards", boards)),
        );
    }
    parts.extend(can_play_out(record).then(|| t!("turn.nobody-can-win.spoken")));
    sentences(parts)
}

/// The last move, in words that do not make it sound as if it had just been played.
fn earlier_move(game: &Game) -> String {
    let mark = game.position().turn().other();
    let describe = |&square| t!("event.last-move", mark, place = place(game.variant(), square));
    game.played().last().map(describe).unwrap_or_default()
}

fn turn(play: &Play, library: &Library) -> String {
    let record = library.current();
    let (position, setup) = (record.game.position(), record.setup());
    if let Some(outcome) = position.outcome() {
        return ending(library, outcome);
    }
    let (mark, board) = (position.turn(), play.pad.board(position));
    let is_nested = position.ultimate().is_some();
    match (setup.opponent, name(library, mark), board.map(sub_board)) {
        _ if setup.you() == Some(mark) => your_turn(position, board),
        // Its reply follows at once, so this is kept short.
        (OpponentKind::Computer, ..) if record.awaits_computer() => t!("turn.computer"),
        (OpponentKind::Computer, ..) => t!("turn.computer.waiting"),
        (OpponentKind::Friend, None, _) => t!("turn.friend"),
        (OpponentKind::Person, Some(name), Some(board)) => t!("turn.named.in", name, mark, board),
        (OpponentKind::Person, Some(name), None) if is_nested => {
            t!("turn.named.anywhere", name, mark)
        }
        (_, Some(name), _) => t!("turn.named", name, mark),
        (_, None, Some(board)) => t!("turn.mark.in", mark, board),
        (_, None, None) if is_nested => t!("turn.mark.anywhere", mark),
        (_, None, None) => t!("turn.mark", mark),
    }
}

fn ending(library: &Library, outcome: Outcome) -> String {
    let Outcome::Win(mark) = outcome else {
        return t!("end.draw");
    };
    let setup = library.current().setup();
    match (setup.opponent, name(library, mark)) {
        _ if setup.you() == Some(mark) => t!("end.you"),
        (OpponentKind::Computer, _) => t!("end.computer"),
        (_, Some(name)) => t!("end.named", mark, name),
        (_, None) => t!("end.mark", mark),
    }
}
