//! Names, limits on people, and being forgotten.

mod forgetting;
mod limits;
pub mod names;
mod visibility;
