//! The engine as a wasm module of its own, for the web worker and for outside programs. It also
//! draws QR codes and reads pasted games, so that the page need not load the code for those.
//!
//! It is a package of its own, so that a change to the app does not rebuild it.

use std::cell::{Cell, RefCell};

use noughts::Engine;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(time_awake));
    /// The time when the clock was last read, and what it gave.
    static LAST_READING: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
}

/// A clock that stops while the device sleeps, so that a search still gets all its time. A search
/// reads it every few milliseconds, so a long gap can only be a sleep.
fn time_awake() -> f64 {
    const LONGEST_GAP_MS: f64 = 100.0;
    let ((then, awake), now) = (LAST_READING.get(), now());
    let awake = awake + (now - then).min(LONGEST_GAP_MS);
    LAST_READING.set((now, awake));
    awake
}

/// Answers one request; see `docs/engine.md`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    ENGINE.with_borrow_mut(|engine| engine.answer(request))
}

/// An SVG `viewBox`, a line break, and a path for the dark squares. `None` if the text is too long.
#[wasm_bindgen]
pub fn qr_code(text: &str) -> Option<String> {
    /// Scanners need so many light squares around a code.
    const MARGIN: i32 = 4;
    // The least correction gives the largest squares, which matters most from the back of a room.
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(format!("-{MARGIN} -{MARGIN} {width} {width}\n{path}", width = code.size() + 2 * MARGIN))
}

/// Answers a request about a pasted game. `None` if it is malformed.
#[wasm_bindgen]
pub fn read_paste(request: &str) -> Option<String> {
    noughts_text::paste::answer(request)
}

fn main() {}
