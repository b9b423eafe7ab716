//! A server's standings, lobby and admins.

pub mod admin;
mod bans;
pub mod daily;
mod lobby;
mod standings;
mod tables;
mod voiding;
