//! Calendar days, with no time zone: the page supplies the player's local date.

use std::{fmt, ops::Range};

use time::{
    Date, Duration, Month,
    macros::{date, format_description},
};

const FIRST_DATE: Date = date!(2026 - 12 - 01);

/// Days since the first daily puzzle, on Tuesday 2026-12-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub const FIRST: Self = Self(0);

    /// January is month 1. `None` where the calendar has no such date.
    pub fn from_date(year: i32, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok().map(Self::of)
    }

    /// From `2026-12-01` or `2026-12-1`.
    pub fn parse(text: &str) -> Option<Self> {
        Date::parse(text, format_description!("[year]-[month padding:none]-[day padding:none]")).ok().map(Self::of)
    }

    fn of(date: Date) -> Self {
        Self(date.to_julian_day() - FIRST_DATE.to_julian_day())
    }

    /// 0 is Monday.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    /// "Tuesday 1 December 2026".
    pub fn name(self) -> String {
        let date = self.date();
        format!("{} {} {} {}", date.weekday(), date.day(), date.month(), date.year())
    }

    /// "1 December".
    pub fn short_name(self) -> String {
        format!("{} {}", self.date().day(), self.date().month())
    }

    /// The first puzzle is number 1.
    pub fn number(self) -> i32 {
        self.0 + 1
    }

    /// The days of its month.
    pub fn month(self) -> Range<i32> {
        let date = self.date();
        let first = self.0 - i32::from(date.day() - 1);
        first..first + i32::from(date.month().length(date.year()))
    }

    /// "December 2026".
    pub fn month_name(self) -> String {
        format!("{} {}", self.date().month(), self.date().year())
    }

    fn date(self) -> Date {
        FIRST_DATE.saturating_add(Duration::days(self.0.into()))
    }
}

/// "2026-12-01", as links and stored games have it.
impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date();
        let month = u8::from(date.month());
        write!(formatter, "{}-{month:02}-{:02}", date.year(), date.day())
    }
}
