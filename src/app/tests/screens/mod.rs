//! Every screen, in every language.

mod languages;
pub mod limits;
mod suggestions;
mod tour;
