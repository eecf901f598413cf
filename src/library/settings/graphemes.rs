//! Grapheme clusters: what is seen as one character, such as a joined emoji. The page asks the
//! browser for them, which spares its first load 9 kB of Unicode's tables.

/// `text` without its last grapheme cluster.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn without_last(text: &str) -> &str {
    let last = unicode_segmentation::UnicodeSegmentation::graphemes(text, true).next_back();
    text.strip_suffix(last.unwrap_or_default()).unwrap_or(text)
}

#[cfg(target_arch = "wasm32")]
pub(super) use in_browser::without_last;

#[cfg(target_arch = "wasm32")]
mod in_browser {
    use wasm_bindgen::prelude::*;

    // js-sys has these only among its unstable APIs.
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Intl)]
        type Segmenter;
        type Segments;
        type Segment;

        #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
        fn new() -> Result<Segmenter, JsValue>;
        #[wasm_bindgen(method)]
        fn segment(this: &Segmenter, text: &str) -> Segments;
        #[wasm_bindgen(method)]
        fn containing(this: &Segments, index: usize) -> Option<Segment>;
        #[wasm_bindgen(method, getter, js_name = segment)]
        fn text(this: &Segment) -> String;
    }

    /// `text` without its last grapheme cluster. Before Firefox 125 there is no segmenter, so only
    /// the last code point goes.
    pub(in crate::library) fn without_last(text: &str) -> &str {
        let end = text.encode_utf16().count().saturating_sub(1);
        let last = Segmenter::new().ok().and_then(|it| it.segment(text).containing(end));
        last.map_or(text.strip_suffix(|_| true), |it| text.strip_suffix(&it.text())).unwrap_or(text)
    }
}
