//! What a front end says when it cannot give the real answer.

use super::{Reader, Screen};
use crate::language::say;

pub fn busy(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "trouble-busy"))
}

pub fn not_shown(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "trouble-not-shown", command = reader.command("board")))
}

pub fn stopping(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "trouble-stopping"))
}

/// The reader has too many requests unanswered.
pub fn still_busy(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "refused-still-busy"))
}
