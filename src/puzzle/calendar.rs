//! Calendar days, with no time zone: the page supplies the player's local date.

use std::fmt;

/// Days since the first daily puzzle, on Tuesday 2026-12-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

impl Day {
    pub const FIRST: Self = Self(0);

    pub fn from_date(year: i32, month: i32, day: i32) -> Self {
        // Counting from March puts the leap day at the end of the year.
        let count = |year: i32, month: i32, day: i32| {
            let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
            365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
        };
        Self(count(year, month, day) - count(2026, 12, 1))
    }

    fn date(self) -> (i32, i32, i32) {
        let has_begun = |year, month| Self::from_date(year, month, 1) <= self;
        let year = (1..=2028 + self.0.max(0) / 365).rfind(|&year| has_begun(year, 1)).unwrap_or(1);
        let month = (1..=12).rfind(|&month| has_begun(year, month)).unwrap_or(1);
        (year, month, self.0 - Self::from_date(year, month, 1).0 + 1)
    }

    /// From `2026-12-01`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('-').map(|number| number.parse::<u16>().map(i32::from).ok());
        let date = (numbers.next()??, numbers.next()??, numbers.next()??);
        let day = Self::from_date(date.0, date.1, date.2);
        (numbers.next().is_none() && day.date() == date).then_some(day)
    }

    /// 0 is Monday.
    pub fn weekday(self) -> usize {
        (self.0 + 1).rem_euclid(7) as usize
    }

    /// "Tuesday 1 December 2026".
    pub fn name(self) -> String {
        let (year, month, day) = self.date();
        format!("{} {day} {} {year}", WEEKDAYS[self.weekday()], MONTHS[month as usize - 1])
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}
