//! Time: what happens unprompted, and what outages do to deadlines.

pub mod health;
mod tick;
