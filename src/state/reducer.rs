//! From an action to the one place that handles it.

use std::mem;
use std::rc::Rc;

use noughts_coach::{Query, solve_in_page};

use super::context::Context;
use super::screen::ScreenCache;
use super::step::Effects;
use super::{
    Action, Answer, AppEvent, Command, Refusal, Route, Screen, State, Step, play, release,
};
use crate::library::{SettingChange, Switch, Timestamp, merging};

impl State {
    /// The state after `action`, and what has happened. An action that comes too late gives the
    /// same `Rc`, so nothing renders.
    pub(crate) fn step(self: Rc<Self>, action: Action, now: Timestamp) -> Step {
        if let Action::Answer(job, _) | Action::ReviewReply(job, _) | Action::EngineDelayed(job) =
            &action
            && self.job().as_ref() != Some(job)
        {
            return Step::idle(self);
        }
        let mut state = Rc::unwrap_or_clone(self);
        let (mut effects, mut destination) = (Effects::default(), None);
        let Self { screen, library, tab, cache } = &mut state;
        library.set_time(now);
        let cx =
            &mut Context { library, tab, effects: &mut effects, destination: &mut destination };

        let is_tap = matches!(action, Action::Input(_) | Action::Play(_) | Action::Games(_));
        if release::moves_on(&action) {
            cx.tab.link_refusal = None;
        }
        let mut handled = handle(action, screen, cx);
        loop {
            while let Some(route) = cx.destination.take() {
                open(route, screen, cache, cx);
            }
            // A refusal is announced after any screen has opened, so that it stays in view there.
            if let Err(refusal) = handled {
                cx.announce(AppEvent::Refused(refusal));
            }
            let Some(answer) = solve_at_once(screen, cx) else { break };
            handled = take_answer(answer, screen, cx);
        }
        if is_tap {
            cx.ask_to_persist();
        }
        release::follow_up_refusal(cx);
        cx.tab.relay.follow(cx.library);
        effects.edits = state.library.take_edits();
        Step { state: Rc::new(state), effects }
    }
}

fn handle(action: Action, screen: &mut Screen, cx: &mut Context) -> Result<(), Refusal> {
    match (action, screen) {
        (Action::Play(action), Screen::Play(play)) => Rc::make_mut(play).act(action, cx)?,
        (Action::Study(action), Screen::Study(study)) => Rc::make_mut(study).act(action, cx),
        (Action::Learn(action), Screen::Learn(learn)) => Rc::make_mut(learn).act(action, cx),
        (Action::Games(action), Screen::Games(games)) => Rc::make_mut(games).act(action, cx)?,
        (Action::Editor(action), Screen::Editor(editor)) => Rc::make_mut(editor).act(action, cx),
        (
            Action::Play(_)
            | Action::Study(_)
            | Action::Learn(_)
            | Action::Games(_)
            | Action::Editor(_),
            _,
        ) => {}
        (Action::Input(input), screen) => screen.behaviour_mut().input(input, cx)?,

        (Action::Start { route, is_wide, relay }, screen) => {
            if screen.is_opened_by(&route) {
                cx.announce(AppEvent::ScreenOpened);
            }
            (cx.tab.is_wide, cx.tab.relay.name, *cx.destination) = (is_wide, relay, Some(route));
        }
        (Action::Go(navigation, route), _) => cx.go(navigation, route),
        (Action::Arrive(route), _) => *cx.destination = Some(route),
        (Action::Resize { is_wide, focused }, screen) => {
            cx.tab.is_wide = is_wide;
            screen.behaviour_mut().resize(focused, cx);
        }

        (Action::Answer(_, answer), screen) => take_answer(answer, screen, cx)?,
        (Action::ReviewReply(_, review), screen) => {
            close_job(cx);
            screen.behaviour_mut().take_review(review, cx);
        }
        // Play makes a review ahead of time, so nobody waits for it.
        (Action::EngineDelayed(job), Screen::Play(_)) if job.request.query == Query::Review => {}
        (Action::EngineDelayed(_), _) => {
            cx.tab.is_engine_delayed = true;
            cx.announce(AppEvent::EngineDelayed);
        }

        (Action::RelayReport(secret, report), screen) => {
            let events = play::take_report(secret, report, cx);
            let has_joined = events.iter().any(|it| matches!(it, play::Event::Joined { .. }));
            match screen {
                Screen::Play(play) => Rc::make_mut(play).follow_friend(events, cx),
                // The code on show is most likely the invitation.
                Screen::QrCode(_) if has_joined => cx.announce(AppEvent::Reminder),
                // Play finds the game as it stands when the player returns.
                _ => {}
            }
        }

        (Action::ChangeSetting(change), _) => change_setting(change, cx),
        (Action::Language(event), _) => {
            cx.tab.language_revision += 1;
            cx.announce(event);
        }
        (Action::ReleaseReport(report), _) => report.handle(cx),
        (Action::ShareAction(action), _) => action.handle(cx),
        (Action::StorageAction(action), _) => action.handle(cx),
        (Action::Announce(event), _) => cx.announce(event),

        (Action::OtherTabSaved { values, conflicts }, screen) => {
            cx.library.load(values);
            merging::merge(cx.library, conflicts);
            screen.behaviour_mut().follow_library(cx);
        }
        (Action::StorageReport(report), _) => report.handle(cx),
    }
    Ok(())
}

fn open(route: Route, screen: &mut Screen, cache: &mut ScreenCache, cx: &mut Context) {
    if !screen.is_opened_by(&route) {
        screen.behaviour_mut().leave();
        cx.cancel_job();
        cx.tab.link_offer = None;
        cx.announce(AppEvent::ScreenOpened);
    }
    cache.keep(screen.clone());
    *screen = cache.open(route, cx);
}

fn take_answer(answer: Answer, screen: &mut Screen, cx: &mut Context) -> Result<(), Refusal> {
    close_job(cx);
    screen.behaviour_mut().answer(answer, cx)
}

fn close_job(cx: &mut Context) {
    // Some answers announce nothing, which would leave the message about the delay on the screen.
    if mem::take(&mut cx.tab.is_engine_delayed) {
        cx.announce(AppEvent::Reminder);
    }
    cx.cancel_job();
}

/// Answers the screen's request at once, if it has no pause and the solver takes less than a frame.
fn solve_at_once(screen: &Screen, cx: &Context) -> Option<Answer> {
    let request = screen.behaviour().request(cx.library).filter(|it| it.pause_ms == 0)?;
    let analysis = solve_in_page(&request.game, request.query)?;
    Some(Answer { analysis, is_fallback: false })
}

fn change_setting(change: SettingChange, cx: &mut Context) {
    match change {
        SettingChange::Language(_) => cx.run(Command::DropQuery),
        // A screen reader's user learns of threats only from an announcement.
        SettingChange::Switch(Switch::Threats, true) => cx.announce(AppEvent::Reminder),
        SettingChange::Switch(Switch::Sound, true) => cx.run(Command::Chime),
        _ => {}
    }
    cx.library.change_setting(change);
}
