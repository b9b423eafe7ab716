//! A [`Variant`](super::variant::Variant) for each rule set, and what some of them share.

pub mod classic;
pub mod kendall;
pub mod quick;
pub mod race;
pub mod valentino;
