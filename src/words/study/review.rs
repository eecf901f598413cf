//! What a review says.

use noughts::{Game, Mark, Remark, Verdict};
use noughts_coach::{Branch, Gain, Review, own_moves};

use super::mistake::{consequence, cost, remedy, spoken_remedy};
use crate::layout::Layout;
use crate::state::study::Study;
use crate::words::coach::leader;
use crate::words::{Caption, place, sentences, t};

/// What there is to say about the game's move from the position on show.
pub(super) fn step(review: &Review, study: &Study) -> String {
    let (game, you) = (study.game(), study.you);
    let (index, mark, variant) = (game.cursor(), game.position().turn(), game.variant());
    let (number, played) = (index + 1, place(variant, game.moves()[index]));
    let mut parts = vec![
        if you == Some(mark) {
            t!("review.you.move", number, place = played)
        } else {
            t!("review.move", number, mark, place = played)
        },
        remark(review, game),
    ];
    if study.is_disputed() {
        parts.push(t!("review.disputed"));
    } else if let Some(mistake) = review.mistake(index) {
        parts.push(t!("review.better", place = place(variant, mistake.better.square())));
        parts.push(spoken_remedy(game.position(), mistake));
    }
    sentences(parts)
}

/// What the review says of the move for the eye, which sees both moves on the board.
pub(super) fn caption(review: &Review, study: &Study) -> Caption {
    let (game, you) = (study.game(), study.you);
    let (index, number, position) = (game.cursor(), game.cursor() + 1, game.position());
    let headline = match (review.remark(index), you == Some(position.turn())) {
        (Remark::Slip, true) => t!("review.you.shown.slip", number),
        (Remark::Slip, false) => t!("review.shown.slip", number),
        (Remark::Mistake, true) => t!("review.you.shown.mistake", number),
        (Remark::Mistake, false) => t!("review.shown.mistake", number),
        (Remark::Losing, _) if review.has_surely_lost(index) => t!("review.shown.losing", number),
        (Remark::Losing, _) => t!("review.shown.likely-losing", number),
        (_, true) => t!("review.you.shown.move", number),
        (_, false) => t!("review.shown.move", number),
    };
    let Some(mistake) = review.mistake(index) else {
        return Caption::new(headline, remark(review, game));
    };
    if study.is_disputed() {
        return Caption::new(headline, t!("review.disputed"));
    }
    let (cost, consequence) = (cost(position, mistake), consequence(position, mistake));
    let is_now_proven =
        study.best_moves_state().analysis().is_some_and(|it| it.verdict.is_proven());
    let harm = match (mistake.better.verdict, mistake.played.verdict) {
        _ if mistake.consequence.is_some_and(|it| matches!(it.gain, Gain::Game | Gain::Fork)) => {
            consequence
        }
        (Verdict::Win(_), _) | (_, Verdict::Loss(_)) => sentences([cost, consequence]),
        // Figures would add nothing to a losing move's headline, and would clash with a proof.
        _ if review.remark(index) == Remark::Losing || is_now_proven => consequence,
        // The remedy's "that" is the sentence before it.
        _ if mistake.consequence.is_some_and(|it| it.branch == Branch::Better) => {
            sentences([cost, consequence])
        }
        _ => sentences([consequence, cost]),
    };
    let cell = match Layout::of(game.variant()) {
        Layout::Nested => format!("★\u{a0}{}", mistake.better.square()),
        Layout::ThreeByThree | Layout::FiveByFive => mistake.better.square().to_string(),
    };
    let detail = [harm, t!("review.shown.better", cell), remedy(position, mistake)];
    Caption::new(headline, sentences(detail))
}

/// What a list of the moves says of one, if anything.
pub(crate) fn review_tag(review: &Review, game: &Game, index: usize) -> Option<String> {
    (review.is_key_move(index) || review.remark(index).is_praise())
        .then(|| remark(review, &game.at(index)))
}

fn remark(review: &Review, game: &Game) -> String {
    let (index, variant) = (game.cursor(), game.variant());
    let summary = match review.remark(index) {
        Remark::Slip => t!("review.slip"),
        Remark::Mistake => t!("review.mistake"),
        Remark::Losing if review.has_surely_lost(index) => t!("review.losing"),
        Remark::Losing => t!("review.likely-losing"),
        Remark::Slide => t!("review.slide"),
        Remark::Suspect => t!("review.suspect"),
        Remark::Slower => t!("review.slower"),
        Remark::AlreadyLost => t!("review.already-lost"),
        Remark::Sound if review.is_proven(index) => t!("review.sound"),
        Remark::Sound => t!("review.seems-sound"),
        Remark::OnlyMove => t!("review.praise.only-move"),
        Remark::Fork => t!("review.praise.fork"),
        Remark::WinningIdea => winning_idea(review.verdict_at(index + 1), variant.is_solved()),
        Remark::Won => t!("review.won"),
    };
    let details = review
        .mistake(index)
        .map(|it| [cost(game.position(), it), consequence(game.position(), it)]);
    sentences([summary].into_iter().chain(details.into_iter().flatten()))
}

/// Praises the move that began a forced win. `after` is the verdict for the other side.
fn winning_idea(after: Verdict, is_solved: bool) -> String {
    let Verdict::Win(plies) = after.for_previous_mover() else { return String::new() };
    if is_solved {
        t!("review.praise.idea", count = own_moves(plies).into())
    } else {
        t!("review.praise.idea-within", count = own_moves(plies).into())
    }
}

/// The review's graph in words: each point at which the lead changed hands.
pub(crate) fn graph_description(review: &Review, moves: usize) -> String {
    let mut leaders: Vec<_> =
        (0..=moves).map(|played| (played, leader(review.lean_for_x(played), Mark::X))).collect();
    leaders.dedup_by_key(|(_, leader)| *leader);
    let changes = leaders.into_iter().map(|(played, leader)| match leader {
        Some(mark) => t!("review.graph.ahead", count = played, mark),
        None => t!("review.graph.even", count = played),
    });
    sentences([t!("review.graph"), sentences(changes)])
}
