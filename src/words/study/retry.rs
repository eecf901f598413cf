//! What Try again says.

use noughts::{Analysis, Continuation, Verdict};
use noughts_coach::{Fault, Miss, Phase, advise};

use super::fault;
use crate::state::study::{Help, Retry};
use crate::words::coach::explanation;
use crate::words::moves::whose_turn;
use crate::words::{Caption, place, sentences, t};

pub(super) fn caption(Retry { mistake, run, help }: &Retry) -> Caption {
    let (position, better) = (run.exercise.game.position(), &mistake.better);
    let label = t!("review.move", number = run.exercise.game.cursor() + 1);
    let answer = t!("review.answer", square = better.square());
    let is_lost = matches!(better.verdict, Verdict::Loss(_));
    match (&run.phase, help) {
        (Phase::Solved, _) if is_lost => Caption::new(t!("task.solved"), t!("review.holds-out")),
        (Phase::Solved, _) if mistake.is_proven() => {
            Caption::new(t!("task.solved"), t!("task.as-good"))
        }
        (Phase::Solved, _) => Caption::new(t!("task.solved"), t!("task.seems-as-good")),
        (Phase::Missed(Miss { line, verdict: Some(verdict) }), _) => {
            let tried = Continuation::new(*verdict, line.clone());
            let fault = tried.map_or(Fault::Deeper, |tried| Fault::of(position, &tried, better));
            // A chance that was missed would give the answer away.
            let reason = match fault {
                Fault::MissesWinNow | Fault::MissesWin => t!("review.winnable"),
                _ if fault.is_missed_chance() || fault == Fault::Deeper => t!("task.weaker"),
                _ => fault::sentence(fault, position.turn(), true),
            };
            Caption::new(t!("task.missed"), reason)
        }
        (_, Help::None) => Caption::new(label, t!("review.find-better", mark = position.turn())),
        (_, Help::Nudge) => Caption::new(label, t!("task.row", row = better.square().row + 1)),
        (_, Help::Answer) if is_lost => Caption::new(answer, t!("review.holds-out")),
        (_, Help::Answer) => {
            let analysis = Analysis::of_move(better.square(), better.verdict);
            let advice = advise(position, analysis, Some(mistake.played.square()));
            Caption::new(answer, explanation(position, &advice))
        }
    }
}

pub(super) fn spoken(retry: &Retry) -> String {
    let (Caption { headline, detail }, position) = (caption(retry), retry.run.game.position());
    let place = |square| place(position.variant(), square);
    match (&retry.run.phase, retry.help) {
        (Phase::Solved, _) => sentences([headline, detail]),
        (Phase::Missed(miss), _) => {
            sentences([t!("task.not", place = place(miss.line[0])), detail])
        }
        (Phase::Judging | Phase::Replying(_), _) => String::new(),
        (_, Help::None) => sentences([detail, whose_turn(position)]),
        (_, Help::Nudge) => detail,
        (_, Help::Answer) => {
            sentences([t!("hint.move", place = place(retry.mistake.better.square())), detail])
        }
    }
}
