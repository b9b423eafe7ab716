//! What the bot has yet to send unprompted.

pub mod causes;
mod queue;

pub(super) use self::queue::{AT_ONCE, enqueue, enqueue_in};
pub use self::queue::{Entry, Task, TaskKind};
