//! Who meets whom, in each format.

pub(super) mod arena;
pub(super) mod knockout;
mod lookahead;
pub(super) mod round_robin;
pub(super) mod swiss;
