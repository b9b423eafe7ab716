//! The board: its squares, sticks, story and buttons.

pub mod controls;
pub mod grid;
pub mod in_play;
pub mod narration;
pub mod obstacle;
pub mod steps;
pub mod sticks;
mod story;
pub mod tiles;
