//! What changes from one run to the next: the date, and chance.

use js_sys::{Date, Math};

use crate::puzzle::Day;

/// By the local date.
pub fn today() -> Day {
    day_of(&Date::new_0())
}

/// "16:05" for a moment of today, and otherwise its date. It takes milliseconds since 1970.
pub fn short_time(moment: f64) -> String {
    let date = Date::new(&moment.into());
    match day_of(&date) {
        day if day == today() => format!("{:02}:{:02}", date.get_hours(), date.get_minutes()),
        day => day.to_string(),
    }
}

fn day_of(date: &Date) -> Day {
    let month = date.get_month() + 1;
    Day::from_date(date.get_full_year() as i32, month as u8, date.get_date() as u8).unwrap_or(Day::FIRST)
}

pub fn random_seed() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}
