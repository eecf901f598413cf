//! Soft notes, made with Web Audio.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};
use yew::platform::spawn_local;

use super::clock;

const VOLUME: f32 = 0.12;
/// In seconds: from one note's start to the next, to a note's peak, and to its end.
const BEAT: f64 = 0.11;
const ATTACK: f64 = 0.012;
const LENGTH: f64 = 0.35;
/// A browser holds sound back until the first tap. Notes that have waited this long are stale.
const TIMEOUT_MS: u64 = 400;
/// The audio device is released after this long, which is longer than any tune and the wait before
/// it.
const IDLE_MS: u32 = 2000;

thread_local! {
    /// Made for the first note, so a page with its sound off never touches the audio device.
    static CONTEXT: Cell<Option<AudioContext>> = const { Cell::new(None) };
    static IDLE_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Plays these pitches, in hertz, one after another. Without audio it does nothing.
pub(crate) fn play(pitches: Vec<f32>) {
    if pitches.is_empty() {
        return;
    }
    let Some(context) = usable_context() else { return };
    CONTEXT.set(Some(context.clone()));
    IDLE_TIMER.set(Some(clock::timeout(IDLE_MS, release)));
    let Ok(resumed) = context.resume() else { return };
    let deadline = clock::now() + TIMEOUT_MS;
    spawn_local(async move {
        if resumed.await.is_ok() && clock::now() <= deadline {
            for (&pitch, beat) in pitches.iter().zip(0..) {
                let _ = play_note(&context, pitch, context.current_time() + BEAT * f64::from(beat));
            }
        }
    });
}

/// The current context, or a new one. On iOS a context can stay `interrupted` after the player has
/// been away, and only a new one works.
fn usable_context() -> Option<AudioContext> {
    if let Some(context) = CONTEXT.take() {
        if matches!(context.state(), AudioContextState::Running | AudioContextState::Suspended) {
            return Some(context);
        }
        close(&context);
    }
    AudioContext::new().ok()
}

/// Releases the audio device. A context that has run is only suspended, since it can then resume
/// for the computer's move without a tap.
fn release() {
    let Some(context) = CONTEXT.take() else { return };
    if context.state() == AudioContextState::Running {
        let _ = context.suspend();
        CONTEXT.set(Some(context));
    } else {
        close(&context);
    }
}

/// Closes a context unless it is closed, since closing twice is an error.
fn close(context: &AudioContext) {
    if context.state() != AudioContextState::Closed {
        let _ = context.close();
    }
}

fn play_note(context: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch);
    // A note that starts or stops at once would click.
    let gain = envelope.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(VOLUME, start + ATTACK)?;
    gain.exponential_ramp_to_value_at_time(VOLUME / 500.0, start + LENGTH)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + LENGTH)
}
