//! The card below a lesson or a puzzle, and what is said for the ear.

use noughts_coach::{Goal, Phase};

use super::task::{background, forced_reply, goal, nudge, takeaway, task};
use super::{miss, news, of_idea, rating_change};
use crate::learn::Rating;
use crate::library::{Learning, Task};
use crate::state::learn::{Event, Help, Milestone, Solving};
use crate::state::{self, AppEvent, Hint, Refusal};
use crate::words::board::read_out_whole;
use crate::words::{Caption, coach, moves, place, refusal, sentences, t, why};

/// The card's label and its sentence.
pub(crate) fn caption(
    solving: &Solving,
    learning: &Learning,
    latest: Option<&state::Event>,
) -> Caption {
    let Solving { run, help, line, .. } = solving;
    let hint = |sentence| Caption::new(t!("button.hint"), sentence);
    let caption = match (&run.phase, line, help) {
        _ if solving.unjudged.is_some() => Caption::new(String::new(), t!("engine.failed")),
        (Phase::Solved, ..) => Caption::new(praise(solving, learning), takeaway(solving, learning)),
        (Phase::Judging | Phase::Replying(_), ..) => Caption::new(String::new(), String::new()),
        (_, Some(line), _) => Caption::new(
            why::step_number(line),
            why::last_step(&run.game.followed_by(line.played())),
        ),
        (Phase::Missed(it), ..) => Caption::new(t!("task.missed"), miss::explanation(run, it)),
        (_, None, Some(Help::Nudge)) => hint(nudge(solving)),
        (_, None, Some(Help::Move(given))) if has_reason(solving) => {
            hint(coach::hint_detail(run.game.position(), given))
        }
        (_, None, Some(Help::Move(_))) => hint(t!("solving.marked")),
        _ if run.has_begun() => Caption::new(t!("solving.good"), forced_reply(&run.game)),
        _ => Caption::new(String::new(), background(solving)),
    };
    match latest {
        // A stray tap must not wipe out what there is to learn.
        Some(state::Event::App(AppEvent::Refused(Refusal::NothingToSolve))) | None => caption,
        // News takes the place of a hint's sentence, and must not be labelled as one.
        Some(event) if help.is_some() && !news(event).is_empty() => {
            Caption::new(String::new(), news(event))
        }
        Some(event) => caption.with_news(news(event)),
    }
}

/// What a second Hint does, and what that costs.
pub(crate) fn price_of_move(solving: &Solving, learning: &Learning) -> String {
    let stake = solving.stake.filter(|_| first_try(solving, learning).is_none());
    let points = stake.map(|it| it.before.0 - it.if_failed.0).filter(|&points| points > 0);
    let price = points.map(|points| t!("solving.price", points));
    sentences([t!("solving.nudge.more"), price.unwrap_or_default()])
}

/// The player's rating before and after the puzzle that has just been solved, if that has moved it.
pub(crate) fn new_rating(solving: &Solving, learning: &Learning) -> Option<[Rating; 2]> {
    let stake = solving.stake.filter(|_| solving.run.is_solved())?;
    let after = if first_try(solving, learning)? { stake.if_solved } else { stake.if_failed };
    Some([stake.before, after])
}

fn first_try(solving: &Solving, learning: &Learning) -> Option<bool> {
    let attempt = learning.attempt(&Task::Puzzle(solving.source.puzzle()?.number))?;
    Some(attempt.first_try?.is_solved)
}

/// "Solved!", with what that has finished or with the puzzle's idea.
fn praise(solving: &Solving, learning: &Learning) -> String {
    let more = match solving.milestone(learning) {
        Some(Milestone::Lesson) => t!("solving.lesson-done"),
        Some(Milestone::Course) => t!("course.finished"),
        None => solving.source.puzzle().map(|it| of_idea(&it.idea)).unwrap_or_default(),
    };
    sentences([t!("task.solved"), more])
}

pub(super) fn spoken(
    solving: &Solving,
    title: &str,
    learning: &Learning,
    events: &[state::Event],
) -> String {
    let position = solving.run.game.position();
    let is_help = matches!(events.last(), Some(state::Event::Learn(Event::Helped)));
    let awaits_move = solving.run.awaits_move() && solving.line.is_none();
    let turn =
        (awaits_move && !is_help).then(|| moves::your_turn(position, solving.pad.board(position)));
    let describe = |event| describe(solving, title, learning, event);
    // A hint that is found at once is sought and given in one step, and is said once.
    let events = if is_help { &events[events.len() - 1..] } else { events };
    sentences(events.iter().map(describe).chain(turn))
}

fn describe(solving: &Solving, title: &str, learning: &Learning, event: &state::Event) -> String {
    let Solving { run, line, .. } = solving;
    let (position, mark) = (run.game.position(), run.exercise.game.position().turn());
    let status = || spoken_status(solving, learning);
    let learn_event = match event {
        state::Event::Learn(event) => event,
        // While the reply is awaited there is no status, and the move is all that there is to tell.
        state::Event::App(AppEvent::Reminder) if status().is_empty() => &Event::Moved,
        state::Event::App(AppEvent::BoardReadOut) => return read_out_whole(position),
        state::Event::App(AppEvent::Reminder) => return status(),
        &state::Event::App(AppEvent::Refused(cause)) => return refusal(cause, position),
        event => return news(event),
    };
    match (learn_event, &run.phase, line) {
        (Event::Opened, ..) => {
            let opened = t!("screen.opened", name = title, about = t!("friend.you-are", mark));
            sentences([opened, status(), read_out_whole(position)])
        }
        (Event::Moved, ..) => {
            let player = t!("player.mark", mark = position.turn().other());
            sentences([moves::last_move(&run.game, player), status()])
        }
        (Event::Missed, Phase::Missed(it), _) => sentences([
            t!("task.not", place = place(position.variant(), it.line[0])),
            miss::explanation(run, it),
            t!("miss.try-again"),
        ]),
        (Event::LineStepped, _, Some(line)) => why::spoken(&run.game, line),
        (Event::Helped, ..) => spoken_help(solving, learning),
        (Event::LineClosed, ..) if solving.hint().is_some() => spoken_help(solving, learning),
        (Event::LineClosed, ..) => status(),
        _ => news(event),
    }
}

/// The task and the card together.
fn spoken_status(solving: &Solving, learning: &Learning) -> String {
    let (run, stop) = (&solving.run, |goal: String| t!("goal.spoken", goal));
    match run.phase {
        Phase::Solved => {
            // On the card, an idea's name is a label with no full stop.
            let praise = praise(solving, learning);
            let praise = if solving.source.puzzle().is_some() { stop(praise) } else { praise };
            let rating = new_rating(solving, learning).map(|it| stop(rating_change(it)));
            sentences([praise, takeaway(solving, learning), rating.unwrap_or_default()])
        }
        Phase::Judging | Phase::Replying(_) => String::new(),
        _ if run.has_begun() => sentences([forced_reply(&run.game), stop(goal(solving))]),
        _ if solving.cue().is_none() => sentences([stop(goal(solving)), background(solving)]),
        _ => {
            let hint = |it| t!("hint.move", place = place(run.game.variant(), it));
            // With no move to point at, the drawing is of the dangers.
            let drawn =
                solving.pointed_move().map_or_else(|| coach::threats(run.game.position()), hint);
            sentences([task(solving), drawn])
        }
    }
}

fn spoken_help(solving: &Solving, learning: &Learning) -> String {
    let position = solving.run.game.position();
    match solving.hint() {
        None => sentences([nudge(solving), price_of_move(solving, learning)]),
        Some(Hint::Given { advice, .. }) if !has_reason(solving) => {
            t!("hint.move", place = place(position.variant(), advice.analysis.best))
        }
        Some(hint) => coach::spoken_hint(position, hint),
    }
}

/// Whether the hint comes from the engine. Any other only does what is asked, so the coach has no
/// reason to give for it.
fn has_reason(solving: &Solving) -> bool {
    solving.cue().is_none() && !matches!(solving.run.goal(), Goal::Board(_) | Goal::NoLine)
}
