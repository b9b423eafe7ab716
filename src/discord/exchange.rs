//! One interaction, and the calls that its token allows.

pub(super) use super::answer::Exchange;
