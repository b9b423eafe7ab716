//! The means of the tests.

mod front_end;
pub mod test_bot;
pub mod tournament;
