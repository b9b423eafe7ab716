//! What the bot has yet to send unprompted.

pub(super) mod causes;
mod queue;
mod task;

pub(super) use self::queue::{AT_ONCE, assume_tried, enqueue, record_try};
pub use self::queue::{Entry, Lane};
pub(super) use self::task::Subject;
pub use self::task::{NewEntry, Task, Urgency};
