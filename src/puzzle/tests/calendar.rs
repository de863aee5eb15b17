use crate::puzzle::Day;

#[test]
fn days_follow_the_calendar() {
    assert_eq!(Day::from_date(2026, 12, 1), Some(Day::FIRST));
    assert_eq!(Day::FIRST.weekday(), 1);
    assert_eq!(Day::from_date(2028, 2, 29).unwrap().name(), "Tuesday 29 February 2028");
    assert_eq!(Day::from_date(2027, 2, 29), None);
}

#[test]
fn a_day_is_read_as_it_is_written() {
    assert_eq!(Day(35).to_string(), "2027-01-05");
    for day in (-800..3000).map(Day) {
        assert_eq!(Day::parse(&day.to_string()), Some(day));
    }
}

#[test]
fn a_link_may_leave_out_leading_zeros() {
    assert_eq!(Day::parse("2026-12-1"), Some(Day::FIRST));
    assert_eq!(Day::parse("2027-1-5"), Some(Day(35)));
}

#[test]
fn text_that_is_not_a_date_is_refused() {
    for text in ["2027-02-29", "2026-13-01", "2026-12", "2026-12-01-01", "0-01-01", "soon", ""] {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}
