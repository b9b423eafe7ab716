//! The rules of Senet: pure functions, with no I/O and no randomness.
//!
//! A throw is an argument, and text becomes a position only under a rule set:
//!
//! ```
//! use senet::rules::RuleSet;
//!
//! let rules = RuleSet::Classic;
//! let position = rules.parse_position("........../.........L/....D.....:D")?;
//! let plays = rules.plays(position, rules.parse_throw("2")?);
//!
//! // The only move is into the water, which sends the piece back to 15.
//! assert_eq!(plays[0].to_string(), "25-27");
//! assert_eq!(plays[0].after().to_string(), "........../....D....L/..........:L");
//! # Ok::<(), senet::rules::NotationError>(())
//! ```

mod board;
mod illegal;
mod notation;
mod position;
mod rule_set;
mod side;
pub(crate) mod squares;
mod step;
mod throw;
mod turn;
mod variant;
mod variants;
mod why_not;

pub(crate) use illegal::{Bar, Illegal};
pub use notation::NotationError;
pub use position::Position;
pub use rule_set::RuleSet;
pub(crate) use side::BySide;
pub use side::Side;
pub(crate) use step::{Effect, Place};
pub use step::{Play, Step};
pub(crate) use throw::Fall;
pub use throw::Throw;
pub(crate) use turn::Turn;
