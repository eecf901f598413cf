//! What Show why says in Study: which line it is, and what each of its moves does.

use noughts::{Game, Verdict};
use noughts_coach::Branch;

use crate::state::study::{Why, WhySubject};
use crate::words::why::{last_step, spoken_step, step_number};
use crate::words::{Caption, sentences, t};

/// The caption for a line that starts at the cursor of `game`.
pub(super) fn caption(game: &Game, why: &Why) -> Caption {
    let (verdict, line) = match why {
        Why::Picking => return Caption::new(t!("why.pick"), t!("why.pick.about")),
        Why::Searching(_) => return Caption::new(t!("button.show-why"), t!("why.seeking")),
        Why::Showing { verdict, line, .. } => (*verdict, line),
    };
    let reached = game.followed_by(line.played());
    let stays_drawn =
        verdict == Verdict::Draw && line.steps == line.line.len() && !reached.is_over();
    let ending = stays_drawn.then(|| t!("why.drawn"));
    Caption::new(step_number(line), sentences([last_step(&reached)].into_iter().chain(ending)))
}

pub(super) fn spoken(game: &Game, why: &Why) -> String {
    let detail = caption(game, why).detail;
    let Why::Showing { subject, line, .. } = why else { return detail };
    let whose = match (subject, line.steps) {
        (WhySubject::Mistake(Branch::Played), 1) => t!("why.of-played"),
        (WhySubject::Mistake(Branch::Better), 1) => t!("why.of-better"),
        _ => String::new(),
    };
    sentences([whose, spoken_step(game, line), detail])
}
