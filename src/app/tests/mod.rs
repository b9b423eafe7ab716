//! The application with scripted sticks, time as a value, and a chat that is only a list.

mod admin;
mod challenges;
mod clocks;
mod computer;
mod delivery;
mod fairness;
mod forgetting;
mod history;
mod outages;
mod play;
mod races;
mod restores;
mod schemas;
mod screens;
mod standings;
mod terms;
mod test_bot;
