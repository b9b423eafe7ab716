//! Games and challenges.

mod channels;
pub mod columns;
pub mod downtime;
mod events;
pub mod find;
pub mod limits;
pub mod row;
pub mod save;
pub mod set_aside;
mod snapshot;
pub mod unreadable;
