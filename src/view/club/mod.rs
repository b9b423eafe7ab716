//! A server's lobby, tables and lists, and the answers to its admins.

pub mod admin;
pub mod calls;
pub mod daily;
pub mod games;
pub mod leaderboard;
pub mod lobby;
pub mod season;
pub mod stats;
pub mod times;
