//! The application with scripted sticks, time as a value, and a chat that is only a list.

mod admin;
mod challenges;
mod clocks;
mod club;
mod computer;
mod forgetting;
mod history;
mod play;
mod schemas;
mod screens;
mod standings;
