//! Every screen, in every language.

mod languages;
pub mod limits;
mod tour;
