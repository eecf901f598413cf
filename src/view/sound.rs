//! Which sound goes with an event.

use noughts::Mark;

use super::{learn, play};
use crate::library::Switch;
use crate::state::{AppEvent, Event, Screen, State, editor, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Moved(Mark),
    Refused,
    Won,
    Lost,
    Drawn,
    SwitchedOn,
}

impl Sound {
    /// The sound's notes in hertz, from the scale of C major. Phone speakers lose anything much
    /// lower.
    pub(crate) fn pitches(self) -> &'static [f32] {
        match self {
            Self::Moved(Mark::X) => &[659.3],
            Self::Moved(Mark::O) => &[523.3],
            Self::Refused => &[261.6, 261.6],
            Self::Won => &[523.3, 659.3, 784.0, 1046.5],
            Self::Lost => &[440.0, 392.0, 329.6],
            Self::Drawn => &[587.3, 587.3],
            Self::SwitchedOn => &[523.3, 784.0],
        }
    }
}

/// The sounds of one step, in order. None, while the sound is off.
pub(crate) fn sounds(state: &State, events: &[Event]) -> Vec<Sound> {
    if !state.library.settings().is_on(Switch::Sound) {
        return Vec::new();
    }
    let sound = |event: &Event| match (event, &state.screen) {
        (Event::App(AppEvent::Refused(_) | AppEvent::Mistyped(_)), _) => Some(Sound::Refused),
        (Event::Play(event), _) => play::sound(&state.library, event),
        (Event::Learn(event), Screen::Learn(screen)) => learn::sound(screen.solving()?, event),
        (Event::Study(study::Event::Tried), Screen::Study(screen)) => {
            Some(Sound::Moved(screen.shown().position().turn().other()))
        }
        (
            Event::Study(study::Event::PasteRefused) | Event::Editor(editor::Event::Refused(_)),
            _,
        ) => Some(Sound::Refused),
        _ => None,
    };
    events.iter().filter_map(sound).collect()
}
