//! Takes interactions in, and answers them.

pub mod after_answer;
pub mod age;
mod answer;
pub mod capacity;
pub mod intake;
mod read;
mod responder;
