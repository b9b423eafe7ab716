//! The public rules: worked cases, and properties of every rule set.

mod cases;
mod properties;
