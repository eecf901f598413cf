//! The language in use. `assets/language.js` picks and fetches it, so it loads beside the wasm.

use std::cell::LazyCell;

use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Intl, JsString, Number, Object, Promise, Reflect};

use super::is_true;
use crate::words::{Conjunction, Grammar, set_language};

#[wasm_bindgen]
extern "C" {
    /// Gives the packed messages, an empty text for English, or `null` if they cannot be loaded.
    #[wasm_bindgen(js_name = useLanguage)]
    fn use_language(choice: Option<&str>) -> Promise;

    /// Gives `null` if the language cannot be loaded.
    #[wasm_bindgen(js_name = fetchLanguage)]
    fn fetch_language(choice: Option<&str>) -> Promise;

    /// js-sys has this only among its unstable APIs.
    #[wasm_bindgen(js_namespace = Intl)]
    type ListFormat;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locales: &Array, options: &Object) -> ListFormat;

    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

/// Sets the language of the page and of its words. Returns `false`, and changes nothing, if it
/// cannot be loaded.
pub(crate) async fn load(choice: Option<&str>) -> bool {
    let file = use_language(choice).await.ok().and_then(|file| file.as_string());
    file.map(|file| set_language(&file, IntlGrammar::new())).is_some()
}

/// Fetches a language without showing it, and says whether it came.
pub(crate) async fn fetch(choice: Option<&str>) -> bool {
    is_true(fetch_language(choice)).await
}

/// The page's language tag, as in `pt-BR`.
pub(crate) fn tag() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// The name of the language's file, as in `pt`.
pub(crate) fn code() -> String {
    document_element().get_attribute("data-language").unwrap_or_default()
}

/// Whether the address names a language, which overrides any other choice.
pub(crate) fn is_in_address() -> bool {
    let query = window().location().search().unwrap_or_default();
    query.split(['?', '&']).any(|pair| pair.starts_with("lang="))
}

/// The language of a tag, less its region or script.
fn language_of(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// Lower-cases `text` in the browser, which spares the page Unicode's tables.
pub(crate) fn lower_case(text: &str) -> String {
    JsString::from(text).to_lower_case().into()
}

/// Formats a number with the language's thousands separator, in Latin digits.
pub(crate) fn format_number(number: u32) -> String {
    Number::from(number).to_locale_string(&format!("{}-u-nu-latn", tag())).into()
}

/// For `Intl`: the page's language, in the browser's own variety if it has one.
pub(super) fn locales() -> Array {
    let tag = tag();
    let own = window().navigator().language().filter(|own| language_of(own) == language_of(&tag));
    // `Intl` throws on a malformed tag, and some browsers have one, such as `en-US@posix`.
    let is_valid = |tag: &String| {
        !tag.is_empty() && tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    own.into_iter().chain([tag]).filter(is_valid).map(JsValue::from).collect()
}

/// The locale of the language's file, for plurals and lists. The browser's variety may count
/// differently: Portugal's zero is plural, and Brazil's is not.
fn own_locale() -> Array {
    Some(tag()).into_iter().filter(|tag| !tag.is_empty()).map(JsValue::from).collect()
}

pub(super) fn options(pairs: &[(&str, &str)]) -> Object {
    let options = Object::new();
    for &(name, value) in pairs {
        // This fails only on a frozen object.
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    options
}

/// The rules of the page's language. Each takes a while to make, and the first screen needs none.
struct IntlGrammar {
    plurals: LazyCell<Intl::PluralRules>,
    and_lists: LazyCell<ListFormat>,
    or_lists: LazyCell<ListFormat>,
}

impl IntlGrammar {
    fn new() -> Self {
        Self {
            plurals: LazyCell::new(|| Intl::PluralRules::new(&own_locale(), &Object::new())),
            and_lists: LazyCell::new(|| list_format("conjunction")),
            or_lists: LazyCell::new(|| list_format("disjunction")),
        }
    }
}

fn list_format(kind: &str) -> ListFormat {
    ListFormat::new(&own_locale(), &options(&[("type", kind)]))
}

impl Grammar for IntlGrammar {
    fn plural(&self, count: usize) -> String {
        self.plurals.select(count as f64).into()
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        let format = match conjunction {
            Conjunction::And => &self.and_lists,
            Conjunction::Or => &self.or_lists,
        };
        format.format(&items.iter().map(JsValue::from).collect())
    }
}
