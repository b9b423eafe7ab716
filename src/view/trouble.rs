//! What a front end says when it cannot give the real answer.

use super::Screen;

pub fn busy() -> Screen {
    Screen::private("I am too busy just now, and nothing was played. Please try again in a moment.")
}

pub fn not_shown() -> Screen {
    Screen::private(
        "Discord would not show my answer. `/senet board` shows where your game stands.",
    )
}

pub fn stopping() -> Screen {
    Screen::private(
        "I had to stop for a restart before I could finish. Please try again in a minute.",
    )
}
