//! Time: the players' clocks, a game's deadlines, and the calendar.

pub mod calendar;
pub mod clock;
pub mod deadlines;
pub mod typed_time;
