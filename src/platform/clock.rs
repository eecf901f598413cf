use std::cell::Cell;

use gloo::timers::callback::{Interval, Timeout};
use wasm_bindgen::JsValue;
use web_sys::js_sys::{Date, Intl};

use super::language;

use crate::learn::Day;
use crate::library::Timestamp;

pub(crate) fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// Calls `on_timeout` after so long, unless the result is dropped first.
pub(crate) fn timeout(ms: u32, on_timeout: impl FnOnce() + 'static) -> Timeout {
    // gloo's code is generic, and with a box the wasm holds only one copy of it.
    Timeout::new(ms, Box::new(on_timeout) as Box<dyn FnOnce()>)
}

/// Calls `on_timeout` once the page has been awake for so long, unless the result is dropped first.
///
/// A locked phone freezes the page, and a plain timer then fires as it wakes, before the work that
/// it waits for can go on. This counts ticks, and a sleep of any length makes only one.
pub(crate) fn awake_timeout(seconds: u32, on_timeout: Box<dyn Fn()>) -> Interval {
    let mut ticks = 0;
    Interval::new(1000, move || {
        ticks += 1;
        if ticks == seconds {
            on_timeout();
        }
    })
}

/// The day, in the device's time zone and the page's language.
pub(crate) fn format_date(time: Timestamp) -> String {
    thread_local! {
        // Making a formatter takes far longer than using one, so one is kept, with its language.
        static FORMAT: Cell<Option<(String, Intl::DateTimeFormat)>> = const { Cell::new(None) };
    }
    let tag = language::tag();
    let kept = FORMAT.take().filter(|(kept_for, _)| *kept_for == tag);
    let format = kept.map_or_else(date_format, |(_, format)| format);
    let formatted = format.format().call1(&JsValue::NULL, &(time as f64).into());
    FORMAT.set(Some((tag, format)));
    formatted.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A medium date format with Latin digits, which the rest of the page, the keys and the links use.
fn date_format() -> Intl::DateTimeFormat {
    let options = language::options(&[("dateStyle", "medium"), ("numberingSystem", "latn")]);
    Intl::DateTimeFormat::new(&language::locales(), &options)
}

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

/// Today, in the device's time zone.
pub(crate) fn day() -> Day {
    let now = Date::new_0();
    Day(((now.get_time() - now.get_timezone_offset() * MINUTE_MS) / DAY_MS) as u32)
}

pub(crate) fn format_day(Day(day): Day) -> String {
    let noon = Date::new(&((f64::from(day) + 0.5) * DAY_MS).into());
    format_date((noon.get_time() + noon.get_timezone_offset() * MINUTE_MS) as Timestamp)
}
