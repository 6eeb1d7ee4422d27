//! The player's time zone.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use js_sys::Date;

/// Asks the browser for the offset at `when`, which keeps a table of zones out of the download.
pub fn time_zone_at(when: Timestamp) -> TimeZone {
    let minutes_behind = Date::new(&(when.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((minutes_behind * -60.0) as i32).map_or(TimeZone::UTC, TimeZone::fixed)
}
