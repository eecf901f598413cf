//! What Show why says in Study: which line it is, and what that comes to.

use noughts::Verdict;
use noughts_coach::{Branch, Consequence, Gain};

use super::mistake::{consequence, remedy};
use crate::state::Playback;
use crate::state::study::{Study, Why, WhySubject};
use crate::words::why::{effect, gain, kind, spoken_step};
use crate::words::{Caption, sentences, t};

pub(super) fn caption(study: &Study, why: &Why) -> Caption {
    let (subject, verdict, line) = match why {
        Why::Picking => return Caption::new(t!("why.pick"), t!("why.pick.about")),
        Why::Searching(_) => return Caption::new(t!("button.show-why"), t!("why.seeking")),
        Why::Showing { subject, verdict, line } => (*subject, *verdict, line),
    };
    let (step, total) = (line.steps, line.line.len());
    let headline = match subject {
        WhySubject::Mistake(Branch::Played) | WhySubject::TurningPoint => {
            t!("why.step.played", step, total)
        }
        WhySubject::Mistake(Branch::Better) => t!("why.step.better", step, total),
        WhySubject::Hint | WhySubject::Cell(_) => t!("why.step", step, total),
    };
    Caption::new(
        headline,
        sentences([point(study, subject, verdict, line), kind(line, t!("why.likely"))]),
    )
}

pub(super) fn spoken(study: &Study, why: &Why) -> String {
    let Why::Showing { subject, verdict, line } = why else { return caption(study, why).detail };
    let whose = match (subject, line.steps) {
        (WhySubject::Mistake(Branch::Played) | WhySubject::TurningPoint, 1) => t!("why.of-played"),
        (WhySubject::Mistake(Branch::Better), 1) => t!("why.of-better"),
        _ => String::new(),
    };
    let step = spoken_step(study.game(), line, t!("why.likely"));
    sentences([whose, step, point(study, *subject, *verdict, line)])
}

/// What the step on show has done. At the last one, that is why the line was shown.
fn point(study: &Study, subject: WhySubject, verdict: Verdict, line: &Playback) -> String {
    let (position, reached) = (study.game().position(), study.game().followed_by(line.played()));
    if line.steps < line.line.len() || reached.is_over() {
        return effect(&reached);
    }
    let (WhySubject::Mistake(branch), Some(mistake)) = (subject, study.mistake()) else {
        return if verdict == Verdict::Draw { t!("why.drawn") } else { effect(&reached) };
    };
    let comes_now =
        |it: &Consequence| (it.branch, it.plies) == (branch, line.steps) && it.gain != Gain::Game;
    match (mistake.consequence.filter(comes_now), branch) {
        (Some(it), Branch::Played) => gain(position.turn().other(), it.gain),
        (Some(it), Branch::Better) => gain(position.turn(), it.gain),
        _ if verdict == Verdict::Draw => t!("why.drawn"),
        (None, Branch::Played) => consequence(position, mistake),
        (None, Branch::Better) => remedy(position, mistake),
    }
}
