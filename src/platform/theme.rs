//! The page's colours. `assets/boot.js` sets them, so that it can do so before the first paint.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = useTheme)]
    pub(crate) fn show(theme: &str);
}
