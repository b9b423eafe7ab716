//! What every screen is made of.

mod button_ids;
pub mod elements;
pub mod fitting;
pub mod markup;
pub mod names;
pub mod press;
pub mod reader;
pub mod words;
