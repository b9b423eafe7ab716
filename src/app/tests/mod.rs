//! The application with scripted sticks, time as a value, and a chat that is only a list.

mod admin;
mod challenges;
mod clocks;
mod computer;
mod delivery;
mod fairness;
mod fast_clocks;
mod forgetting;
mod history;
mod languages;
mod lessons;
mod limits;
mod lobby;
mod names;
mod outages;
mod play;
mod puzzles;
mod races;
mod restores;
mod schemas;
mod screens;
mod standings;
mod tables;
mod terms;
mod test_bot;
mod tour;
