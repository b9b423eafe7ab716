//! Deadlines, reminders and outages.

mod deadlines;
mod outages;
mod reach;
mod whole_round;
