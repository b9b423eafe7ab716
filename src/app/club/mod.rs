//! A server's life: its lobby, standings, tournaments and admins.

mod admin;
mod daily;
mod lobby;
mod organising;
mod standings;
mod tournaments;
