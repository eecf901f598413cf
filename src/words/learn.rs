//! What is said in a lesson or a puzzle.

use super::board::read_out_whole;
use super::spoken::{coaching, last_move};
use super::{coach, event, game_name, lesson, place, region, rule, sentences, t, why};
use crate::learn::{Attempt, Goal, Miss, Phase, Subject};
use crate::library::PuzzleRecord;
use crate::state::{Coaching, Event, Learning, State};

pub(crate) fn attempt_title(attempt: &Attempt) -> String {
    let game = game_name(attempt.game.variant());
    match attempt.subject {
        Subject::Lesson(it) => t!("lesson.title", game, title = lesson(it).title),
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

/// For the eye: a headline, and a line below it.
pub(super) fn caption(state: &State, learning: &Learning) -> (String, String) {
    let attempt = match learning {
        Learning::Menu(None) => return (t!("learn.name"), t!("learn.about")),
        Learning::Menu(Some(_)) => return (t!("learn.name"), t!("puzzle.loading")),
        Learning::Attempt(attempt) => attempt,
    };
    let headline = match (&attempt.phase, attempt.subject) {
        (Phase::Solved, _) => t!("learn.solved.shown"),
        (Phase::Missed { .. }, Subject::Puzzle(..)) if state.mode.event == Event::Missed => {
            t!("learn.missed")
        }
        (_, Subject::Lesson(_)) => t!("headline.your-turn"),
        (_, Subject::Puzzle(..)) => goal(attempt),
    };
    match (why::caption(state), &state.mode.coaching, &attempt.phase) {
        (Some(_), Coaching::Off, &Phase::Missed { miss, .. }) => {
            (t!("learn.missed"), miss_text(miss))
        }
        (Some(caption), ..) => caption,
        (None, Coaching::SeekingHint, _) => (headline, t!("hint.seeking")),
        (None, Coaching::Hinting { is_stand_in: true, .. }, _) => (headline, t!("engine.guessed")),
        (None, Coaching::Hinting { advice, .. }, _) if advice.analysis.verdict.is_proven() => {
            (headline, coach::explanation(attempt.game.position(), advice))
        }
        (None, ..) => (headline, situation(state, attempt)),
    }
}

pub(super) fn spoken(state: &State, learning: &Learning) -> String {
    let Learning::Attempt(attempt) = learning else {
        let (name, about) = caption(state, learning);
        let news = event(state);
        return if news.is_empty() { t!("learn.opened", name, about) } else { news };
    };
    let (position, situation) = (attempt.game.position(), situation(state, attempt));
    let turn = match (&attempt.phase, state.digit_board().map(region)) {
        (Phase::Judging | Phase::Solved, _) => String::new(),
        (_, Some(board)) => t!("turn.you.in", board),
        (_, None) if position.ultimate().is_some() => t!("turn.you.anywhere"),
        (_, None) => t!("turn.you"),
    };
    let goal = match attempt.subject {
        Subject::Puzzle(..) => t!("puzzle.goal", goal = goal(attempt)),
        Subject::Lesson(_) => situation.clone(),
    };
    let step = why::spoken(state).unwrap_or_default();
    sentences(match (&state.mode.event, &attempt.phase, &state.mode.coaching) {
        (Event::Why, &Phase::Missed { miss, .. }, Coaching::Off)
            if state.demonstration().is_some_and(|it| it.steps == 1) =>
        {
            vec![miss_text(miss), step]
        }
        (Event::Why, ..) => vec![step],
        (Event::Shown, ..) => {
            vec![
                t!("learn.begun", title = attempt_title(attempt)),
                goal,
                read_out_whole(position),
                turn,
            ]
        }
        (Event::Moved, Phase::Solved, _) => vec![last_move(state), t!("learn.solved"), situation],
        (Event::Moved, Phase::Judging, _) => vec![last_move(state)],
        (Event::Moved, ..) => vec![last_move(state), situation, turn],
        (Event::Missed, ..) => vec![situation, turn],
        (Event::Coach, _, Coaching::Off) => vec![goal, turn],
        (Event::Coach, _, Coaching::Hinting { advice, is_stand_in: false })
            if !advice.analysis.verdict.is_proven() =>
        {
            vec![t!("hint.move", place = place(position.variant(), advice.analysis.best))]
        }
        (Event::Coach, ..) => vec![coaching(state)],
        (Event::BoardReadOut, ..) => vec![read_out_whole(position), turn],
        _ => vec![event(state), turn],
    })
}

fn goal(attempt: &Attempt) -> String {
    match attempt.goal() {
        Goal::Win(moves) => t!("puzzle.win", count = moves.into()),
        _ => t!("puzzle.hold"),
    }
}

/// What there is to say beyond the goal.
fn situation(state: &State, attempt: &Attempt) -> String {
    match (&attempt.phase, attempt.subject) {
        (Phase::Solved, Subject::Lesson(it)) => lesson(it).reply,
        (Phase::Solved, Subject::Puzzle(..)) if attempt.exercise.goal == Goal::Hold => {
            t!("puzzle.held")
        }
        (Phase::Solved, Subject::Puzzle(..)) => t!("puzzle.won"),
        (&Phase::Missed { miss, .. }, Subject::Puzzle(..)) if state.mode.event == Event::Missed => {
            miss_text(miss)
        }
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
