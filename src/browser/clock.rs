//! What changes from one run to the next: the date, and chance.

use js_sys::{Date, Math};

use crate::puzzle::Day;

/// By the local date.
pub fn today() -> Day {
    let now = Date::new_0();
    let month = now.get_month() + 1;
    Day::from_date(now.get_full_year() as i32, month as u8, now.get_date() as u8).unwrap_or(Day::FIRST)
}

pub fn random_seed() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}
