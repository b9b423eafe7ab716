//! What a front end shows: text, labelled buttons and files.

use super::Press;
use crate::game::{GameId, UserId};

/// Discord's limit on a message, which it counts in UTF-16 units.
const MOST_TEXT: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub files: Vec<Attachment>,
    /// Only the caller sees it.
    pub private: bool,
    /// The only people whom the text's mentions may notify.
    pub pings: Vec<UserId>,
    /// Set when this is a game's one live message.
    pub shows: Option<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub game: GameId,
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub press: Press,
    pub emphasis: Emphasis,
    pub icon: Option<Icon>,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Main,
    Quiet,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Icon {
    Text(String),
    Tile { name: String, id: u64 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A suggestion for an option that is being typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

impl Screen {
    pub fn public(text: impl Into<String>) -> Screen {
        Screen { text: text.into(), ..Screen::default() }
    }

    pub fn private(text: impl Into<String>) -> Screen {
        Screen { private: true, ..Screen::public(text) }
    }

    /// Adds buttons five to a row, leaving out any that repeats another, which Discord refuses.
    pub(super) fn with_row(mut self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        let mut distinct: Vec<Button> = Vec::new();
        for button in buttons {
            if !self.buttons().chain(&distinct).any(|other| other.press == button.press) {
                distinct.push(button);
            }
        }
        self.rows.extend(distinct.chunks(5).map(<[Button]>::to_vec));
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }
}

impl Button {
    pub(super) fn new(label: impl Into<String>, press: Press, emphasis: Emphasis) -> Button {
        Button { label: label.into(), press, emphasis, icon: None, enabled: true }
    }

    pub(super) fn quiet(label: impl Into<String>, press: Press) -> Button {
        Button::new(label, press, Emphasis::Quiet)
    }

    /// `Previous` and `Next`, where there are such pages.
    pub(super) fn paging(page: u32, has_next: bool, press: impl Fn(u32) -> Press) -> Vec<Button> {
        let previous = page.checked_sub(1).map(|page| Button::quiet("Previous", press(page)));
        previous
            .into_iter()
            .chain(has_next.then(|| Button::quiet("Next", press(page + 1))))
            .collect()
    }
}

pub(super) fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= MOST_TEXT
}
