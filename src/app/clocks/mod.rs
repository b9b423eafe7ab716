//! Time: what happens unprompted, and what outages do to deadlines.

mod downtime;
mod health;
mod reach;
mod tick;

pub(super) use self::downtime::Downtime;
pub use self::health::{Dependency, Health, Trouble};
pub use self::reach::{Finding, Question};
