//! A server's life: its lobby, standings, tournaments and admins.

mod admin;
mod lobby;
mod standings;
mod tournaments;
