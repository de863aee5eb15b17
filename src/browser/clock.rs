//! What changes from one run to the next: the date, and chance.

use js_sys::Date;

use crate::puzzle::Day;

/// By the local date.
pub fn today() -> Day {
    let now = Date::new_0();
    Day::from_date(now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
