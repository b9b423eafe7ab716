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
mod schemas;
mod screens;
mod standings;
mod test_bot;
