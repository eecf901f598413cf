use std::fmt;
use std::str::FromStr;

use time::{Date, Month};

/// The Julian day number of 1 January 1970.
const EPOCH: i32 = 2_440_588;

/// A date on the device's calendar, in days from 1 January 1970. It prints as `2026-12-26`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(pub(crate) u32);

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = Date::from_julian_day(EPOCH.saturating_add_unsigned(self.0));
        let (year, month, day) = date.unwrap_or(Date::MAX).to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = ();

    /// Every part must have all its digits, so that a link which is cut short names no other day.
    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            (date.to_julian_day() - EPOCH).try_into().ok().map(Self)
        };
        read().filter(|day| day.to_string() == text).ok_or(())
    }
}
