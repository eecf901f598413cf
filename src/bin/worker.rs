//! The engine as a wasm module of its own, for the web worker and for outside programs.

use std::cell::RefCell;

use noughts::Engine;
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
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(now));
}

/// Answers one request; see `docs/engine.md`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    ENGINE.with_borrow_mut(|engine| engine.answer(request))
}

fn main() {}
