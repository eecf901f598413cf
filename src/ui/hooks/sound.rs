use yew::prelude::*;

use crate::learn::Phase;
use crate::library::Switch;
use crate::platform::audio;
use crate::rules::{Mark, Outcome};
use crate::state::{Event, State};
use crate::ui::store::Store;

// In hertz, from the scale of C major. Phone speakers lose anything much lower.
const X_MOVED: &[f32] = &[659.3];
const O_MOVED: &[f32] = &[523.3];
const REFUSED: &[f32] = &[261.6, 261.6];
const WON: &[f32] = &[523.3, 659.3, 784.0, 1046.5];
const LOST: &[f32] = &[440.0, 392.0, 329.6];
const DRAWN: &[f32] = &[587.3, 587.3];
pub(crate) const SWITCHED_ON: &[f32] = &[523.3, 784.0];

/// Plays each event's sound, once.
#[hook]
pub(crate) fn use_sound(store: &Store) {
    let notes = notes_for(store).filter(|_| store.settings().is_on(Switch::Sound));
    use_effect_with(store.mode.events, move |_| {
        if let Some(notes) = notes {
            audio::play(notes);
        }
    });
}

/// A position that is only shown, as after a reload or from another tab, makes no sound.
fn notes_for(state: &State) -> Option<&'static [f32]> {
    let position = state.shown().position();
    match &state.mode.event {
        Event::Refused(_) | Event::Mistyped(_) | Event::Missed => Some(REFUSED),

        Event::Moved if state.attempt().is_some_and(|it| it.phase == Phase::Solved) => Some(WON),
        event if event.is_move() => Some(match position.outcome() {
            Some(Outcome::Draw) => DRAWN,
            Some(Outcome::Win(winner)) if state.record().setup().you() == Some(winner.other()) => {
                LOST
            }
            Some(Outcome::Win(_)) => WON,
            None if position.turn() == Mark::O => X_MOVED,
            None => O_MOVED,
        }),
        _ => None,
    }
}
