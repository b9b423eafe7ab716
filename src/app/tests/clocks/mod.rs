//! Deadlines, reminders and outages.

mod deadlines;
mod outages;
mod whole_round;
