//! The application with scripted sticks, time as a value, and a chat that is only a list.

mod clocks;
mod club;
mod company;
mod learn;
mod outbox;
mod people;
mod play;
mod screens;
mod storage;
mod support;
mod tournament;
