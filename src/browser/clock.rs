//! What changes from one run to the next: the date, and chance.

use js_sys::{Date, Math};

use crate::puzzle::Day;

/// By the local date.
pub fn today() -> Day {
    day_of(&Date::new_0())
}

/// Rounded up. A day on which the clocks change is an hour longer or shorter.
pub fn minutes_to_midnight() -> u32 {
    let now = Date::new_0();
    let midnight =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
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
