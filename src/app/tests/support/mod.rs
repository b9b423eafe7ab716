//! The means of the tests.

pub mod test_bot;
pub mod tournament;
