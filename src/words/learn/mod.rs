//! What Learn says.

mod lessons;

pub(crate) use lessons::lesson;

use super::board::read_out_whole;
use super::{Caption, coach, game_name, general, moves, place, rule, sentences, t, why};
use crate::learn::{Attempt, Goal, LearnRouteError, Miss, Phase, Subject};
use crate::library::PuzzleRecord;
use crate::state::learn::{Event, Learn, Page, Solving};
use crate::state::{self, General, Hint};

pub(crate) fn attempt_title(attempt: &Attempt) -> String {
    let game = game_name(attempt.game.variant());
    match attempt.subject {
        Subject::Lesson(it) => t!("screen.title", game, title = lesson(it).title),
        Subject::Puzzle(number, None) => t!("puzzle.title", game, number),
        Subject::Puzzle(_, Some(_)) => t!("puzzle.title.daily", game),
    }
}

/// It says how the day's puzzle went, and nothing of its moves.
pub(crate) fn daily_result(
    date: &str,
    PuzzleRecord { misses, had_hint, .. }: PuzzleRecord,
) -> String {
    let result = t!("puzzle.result", count = usize::from(misses) + 1, date);
    sentences([result].into_iter().chain(had_hint.then(|| t!("puzzle.result.hint"))))
}

/// The line below the menu's title.
pub(crate) fn menu_status(learn: &Learn, latest: Option<&state::Event>) -> String {
    latest.map(news).filter(|news| !news.is_empty()).unwrap_or_else(|| match learn.page {
        Page::Awaiting(_) => t!("puzzle.loading"),
        Page::Menu | Page::Solving(_) => t!("learn.about"),
    })
}

pub(crate) fn caption(solving: &Solving, latest: Option<&state::Event>) -> Caption {
    let Solving { attempt, hint, line, .. } = solving;
    let miss = if let Phase::Missed { miss, .. } = attempt.phase { Some(miss) } else { None };
    let has_just_missed = latest == Some(&Event::Missed.into());
    let headline = match (&attempt.phase, attempt.subject) {
        (Phase::Solved, _) => t!("learn.solved.shown"),
        (_, Subject::Lesson(_)) => t!("headline.your-turn"),
        (_, Subject::Puzzle(..)) => goal(attempt),
    };
    let caption = match (line, hint, miss) {
        (_, None, Some(miss)) if line.is_some() || has_just_missed => {
            Caption::new(t!("learn.missed"), miss_text(miss))
        }
        (Some(line), ..) => why::caption(&attempt.game, line, t!("why.possible")),
        (None, Some(hint), _) if !is_by_rule(hint) => {
            Caption::new(headline, coach::hint_detail(attempt.game.position(), hint))
        }
        (None, ..) => Caption::new(headline, situation(attempt)),
    };
    caption.with_news(latest.map(news).unwrap_or_default())
}

pub(super) fn spoken(learn: &Learn, events: &[state::Event]) -> String {
    let Some(solving) = learn.solving() else {
        let news = sentences(events.iter().map(news));
        let about = menu_status(learn, None);
        return if news.is_empty() {
            t!("screen.opened", name = t!("learn.name"), about)
        } else {
            news
        };
    };
    let attempt = &solving.attempt;
    let is_hint =
        matches!(events.last(), Some(state::Event::Learn(Event::HintSought | Event::Hint)));
    let awaits_move = solving.check_turn().is_ok() && solving.line.is_none();
    let turn = (awaits_move && !is_hint).then(|| {
        moves::your_turn(attempt.game.position(), solving.pad.board(attempt.game.position()))
    });
    sentences(events.iter().map(|event| tell(solving, event)).chain(turn))
}

fn tell(solving: &Solving, event: &state::Event) -> String {
    let Solving { attempt, hint, line, .. } = solving;
    let position = attempt.game.position();
    let task = || match attempt.subject {
        Subject::Puzzle(..) => t!("puzzle.goal", goal = goal(attempt)),
        Subject::Lesson(_) => situation(attempt),
    };
    let last_move =
        || moves::last_move(&attempt.game, t!("player.mark", mark = position.turn().other()));
    let event = match event {
        state::Event::Learn(event) => event,
        state::Event::General(General::BoardReadOut) => return read_out_whole(position),
        state::Event::General(General::Reminder) => return task(),
        event => return general::news(event),
    };
    match (event, &attempt.phase, hint, line) {
        (Event::Opened, ..) => sentences([
            t!("learn.begun", title = attempt_title(attempt)),
            task(),
            read_out_whole(position),
        ]),
        (Event::Moved, Phase::Solved, ..) => {
            sentences([last_move(), t!("learn.solved"), situation(attempt)])
        }
        (Event::Moved, Phase::Judging, ..) => last_move(),
        (Event::Moved, ..) => sentences([last_move(), situation(attempt)]),
        // A line that starts at once says this itself.
        (Event::Missed, &Phase::Missed { miss, .. }, _, None) => miss_text(miss),
        (Event::LineStepped, phase, _, Some(line)) => {
            let cause = match (phase, hint, line.steps) {
                (&Phase::Missed { miss, .. }, None, 1) => miss_text(miss),
                _ => String::new(),
            };
            sentences([cause, why::spoken(&attempt.game, line, t!("why.possible"))])
        }
        (Event::HintSought, _, Some(Hint::Sought), _) => t!("hint.seeking"),
        (Event::Hint | Event::LineClosed, _, Some(hint), _) => match hint.advice() {
            Some(advice) if is_by_rule(hint) => {
                t!("hint.move", place = place(position.variant(), advice.analysis.best))
            }
            _ => coach::spoken_hint(position, hint),
        },
        (Event::LineClosed, ..) => task(),
        _ => String::new(),
    }
}

fn news(event: &state::Event) -> String {
    match event {
        state::Event::Learn(Event::BadRoute(error)) => bad_route(error),
        event => general::news(event),
    }
}

/// Such a hint only does what the lesson asks, so the coach has no reason to give for it.
fn is_by_rule(hint: &Hint) -> bool {
    matches!(hint, Hint::Given { advice, is_stand_in: false } if !advice.analysis.verdict.is_proven())
}

fn goal(attempt: &Attempt) -> String {
    match attempt.goal() {
        Goal::Win(moves) => t!("puzzle.win", count = moves.into()),
        _ => t!("puzzle.hold"),
    }
}

/// What there is to say beyond the goal.
fn situation(attempt: &Attempt) -> String {
    match (&attempt.phase, attempt.subject) {
        (Phase::Solved, Subject::Lesson(it)) => lesson(it).reply,
        (Phase::Solved, Subject::Puzzle(..)) if attempt.exercise.goal == Goal::Hold => {
            t!("puzzle.held")
        }
        (Phase::Solved, Subject::Puzzle(..)) => t!("puzzle.won"),
        (Phase::Judging, Subject::Puzzle(..)) => String::new(),
        (Phase::Thinking, _) if attempt.has_begun() => t!("learn.go-on"),
        (_, Subject::Lesson(it)) => lesson(it).task,
        (_, Subject::Puzzle(..)) => rule(attempt.game.variant()),
    }
}

fn miss_text(miss: Miss) -> String {
    match miss {
        Miss::Slower => t!("miss.slower"),
        Miss::Draws => t!("miss.draws"),
        Miss::Loses => t!("miss.loses"),
        Miss::NotInTime => t!("miss.not-in-time"),
        Miss::Elsewhere => t!("miss.elsewhere"),
        Miss::GivesBoard => t!("miss.gives-board"),
    }
}

fn bad_route(error: &LearnRouteError) -> String {
    let cause = match error {
        LearnRouteError::NotLoaded => return t!("puzzle.not-loaded"),
        LearnRouteError::CutOff => t!("link.cut-off"),
        LearnRouteError::NotANumber(value) => t!("link.not-a-puzzle", value),
        LearnRouteError::NoSuchLesson(value) => t!("link.unknown.lesson", value),
        LearnRouteError::NoSuchPuzzle { number, last } => t!("link.no-such-puzzle", number, last),
    };
    sentences([t!("link.refused"), cause])
}
