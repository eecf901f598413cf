//! The computer's face: a head for its level, and eyes and a mouth for its mood. The drawings are in
//! `index.html`.

use noughts::{Level, Mark, Outcome};
use strum::IntoStaticStr;
use yew::prelude::*;

use crate::library::GameRecord;

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "#mood-")]
pub(super) enum Mood {
    Calm,
    Thinking,
    Winning,
    Losing,
}

impl Mood {
    /// How the computer, which plays `mark`, takes the position on the board.
    pub(super) fn of(record: &GameRecord, mark: Mark) -> Self {
        match record.game.position().outcome() {
            Some(Outcome::Win(winner)) if winner == mark => Self::Winning,
            Some(Outcome::Win(_)) => Self::Losing,
            _ if record.awaits_computer() => Self::Thinking,
            _ => Self::Calm,
        }
    }
}

pub(super) fn face(level: Level, mood: Mood) -> Html {
    let level = <&str>::from(level);
    html! {
        <svg class={classes!("face", level)} aria-hidden="true">
            <use href={format!("#face-{level}")} />
            <use class="mood" href={<&str>::from(mood)} />
        </svg>
    }
}
