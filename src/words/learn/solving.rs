//! The status of a lesson or a puzzle, for the eye and for the ear.

use noughts_coach::{Goal, Phase};

use super::task::{goal, nudge, takeaway, task};
use super::{miss, news};
use crate::library::Learning;
use crate::state::learn::{Event, Help, Solving};
use crate::state::{self, AppEvent, Hint};
use crate::words::board::read_out_whole;
use crate::words::{Caption, coach, moves, place, refusal, sentences, t, why};

pub(crate) fn caption(
    solving: &Solving,
    learning: &Learning,
    latest: Option<&state::Event>,
) -> Caption {
    let Solving { run, help, line, .. } = solving;
    let caption = match (&run.phase, line, help) {
        (Phase::Solved, ..) => Caption::new(t!("task.solved"), takeaway(solving, learning)),
        (Phase::Missed(it), Some(_), _) => {
            Caption::new(t!("task.missed"), miss::explanation(run, it))
        }
        (Phase::Missed(it), None, _) => Caption::new(
            goal(solving),
            sentences([miss::explanation(run, it), t!("miss.try-again")]),
        ),
        (Phase::Judging | Phase::Replying(_), ..) => Caption::new(goal(solving), String::new()),
        (_, Some(line), _) => why::caption(&run.game, line, t!("why.possible")),
        (_, None, Some(Help::Nudge)) => Caption::new(goal(solving), offer_of_more(solving)),
        (_, None, Some(Help::Move(hint))) if has_reason(solving) => {
            Caption::new(goal(solving), coach::hint_detail(run.game.position(), hint))
        }
        (_, None, Some(Help::Move(_))) if solving.cue().is_none() => {
            Caption::new(goal(solving), t!("solving.marked"))
        }
        (_, None, _) => Caption::new(goal(solving), task(solving)),
    };
    caption.with_news(latest.map(news).unwrap_or_default())
}

pub(super) fn spoken(
    solving: &Solving,
    title: &str,
    learning: &Learning,
    events: &[state::Event],
) -> String {
    let position = solving.run.game.position();
    let is_help = events.last() == Some(&Event::Helped.into());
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
    let status = || match run.phase {
        Phase::Solved => sentences([t!("task.solved"), takeaway(solving, learning)]),
        Phase::Judging | Phase::Replying(_) => String::new(),
        Phase::AwaitingMove | Phase::Missed(_) => {
            let cue =
                solving.cue().map(|it| t!("hint.move", place = place(position.variant(), it)));
            sentences(
                [t!("goal.spoken", goal = goal(solving)), task(solving)].into_iter().chain(cue),
            )
        }
    };
    let step = |line| why::spoken(&run.game, line, t!("why.possible"));
    let learn_event = match event {
        state::Event::Learn(event) => event,
        state::Event::App(AppEvent::BoardReadOut) => return read_out_whole(position),
        state::Event::App(AppEvent::Reminder) => return status(),
        &state::Event::App(AppEvent::Refused(cause)) => return refusal(cause, position),
        event => return news(event),
    };
    match (learn_event, &run.phase, line) {
        (Event::Opened, ..) => {
            sentences([t!("solving.begun", title, mark), status(), read_out_whole(position)])
        }
        (Event::Moved, ..) => {
            let player = t!("player.mark", mark = position.turn().other());
            sentences([moves::last_move(&run.game, player), status()])
        }
        (Event::Missed, Phase::Missed(it), line) => sentences([
            t!("task.not", place = place(position.variant(), it.line[0])),
            miss::explanation(run, it),
            line.as_ref().filter(|it| it.is_running).map_or_else(|| t!("miss.try-again"), step),
        ]),
        // The steps' announcements have cut off the explanation, so the last one repeats it.
        (Event::LineStepped, Phase::Missed(it), Some(line)) if line.steps == line.line.len() => {
            sentences([step(line), miss::explanation(run, it), t!("miss.try-again")])
        }
        (Event::LineStepped, _, Some(line)) => step(line),
        (Event::Helped, ..) => spoken_help(solving),
        (Event::LineClosed, ..) if solving.hint().is_some() => spoken_help(solving),
        (Event::LineClosed, ..) => status(),
        _ => news(event),
    }
}

fn spoken_help(solving: &Solving) -> String {
    let position = solving.run.game.position();
    match solving.hint() {
        None => offer_of_more(solving),
        Some(Hint::Given { advice, .. }) if !has_reason(solving) => {
            t!("hint.move", place = place(position.variant(), advice.analysis.best))
        }
        Some(hint) => coach::spoken_hint(position, hint),
    }
}

fn offer_of_more(solving: &Solving) -> String {
    sentences([nudge(solving), t!("solving.nudge.more")])
}

/// Whether the hint comes from the engine. Any other only does what is asked, so the coach has no
/// reason to give for it.
fn has_reason(solving: &Solving) -> bool {
    solving.cue().is_none() && !matches!(solving.run.goal(), Goal::Board(_))
}
