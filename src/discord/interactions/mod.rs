//! Takes interactions in, and answers them.

mod after_answer;
mod answer;
pub mod intake;
mod read;
mod refusals;
mod responder;
