//! The page's colours. `assets/boot.js` sets them, so that it can do so before the first paint.

use wasm_bindgen::prelude::*;

use crate::library::Theme;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = useTheme)]
    fn use_theme(choice: &str) -> Result<(), JsValue>;
}

pub(crate) fn show(theme: Theme) {
    // This fails only in a page that has no such script, and so keeps its own colours.
    let _ = use_theme(theme.into());
}
