//! All wording and layout: data in, a [`Screen`] out.

pub mod account;
pub mod admin;
pub mod board;
pub mod challenge;
mod chart;
pub mod games;
mod grid;
pub mod guide;
pub mod leaderboard;
mod look;
mod press;
pub mod refusal;
pub mod replay;
pub mod review;
mod screen;
pub mod stats;
mod tale;
pub mod tiles;
pub mod trouble;
pub mod words;

pub use look::{Look, Medium};
pub use press::{BoardPress, Press};
pub use screen::{Attachment, Button, Choice, Emphasis, Icon, Screen, Shown};
