//! What a front end shows: text, labelled buttons and files.

use std::fmt::{self, Display, Formatter};

use crate::game::{Game, GameId, Occupant, Seat, UserId, Version};
use crate::language::{Language, say};
use crate::view::Press;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub files: Vec<Attachment>,
    /// Only the caller sees it.
    pub private: bool,
    /// The only people whom the text's mentions may notify.
    pub pings: Vec<UserId>,
    /// Unless it pings someone, it notifies nobody, even those who follow the whole channel.
    pub is_quiet: bool,
    /// Set when this is a game's one live message.
    pub shows: Option<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub game: GameId,
    pub version: Version,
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
    /// A switch that is on.
    On,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Icon {
    Text(String),
    Tile { name: String, id: u64 },
}

/// As it is written in a text.
impl Display for Icon {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Icon::Text(text) => f.write_str(text),
            Icon::Tile { name, id } => write!(f, "<:{name}:{id}>"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub name: String,
    /// What a picture shows, for someone who cannot see it.
    pub description: Option<String>,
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
    pub(in crate::view) fn with_row(mut self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        let mut distinct: Vec<Button> = Vec::new();
        for button in buttons {
            if !self.buttons().chain(&distinct).any(|other| other.press == button.press) {
                distinct.push(button);
            }
        }
        self.rows.extend(distinct.chunks(5).map(<[Button]>::to_vec));
        self
    }

    /// Adds buttons two to a row, which is as many of the longer labels as a phone fits.
    pub(in crate::view) fn with_pairs(self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        buttons.chunks(2).map(<[Button]>::to_vec).fold(self, Screen::with_row)
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }
}

impl Button {
    pub(in crate::view) fn new(
        label: impl Into<String>,
        press: Press,
        emphasis: Emphasis,
    ) -> Button {
        Button { label: label.into(), press, emphasis, icon: None, enabled: true }
    }

    pub(in crate::view) fn quiet(label: impl Into<String>, press: Press) -> Button {
        Button::new(label, press, Emphasis::Quiet)
    }

    pub(in crate::view) fn main(label: impl Into<String>, press: Press) -> Button {
        Button::new(label, press, Emphasis::Main)
    }

    /// `Previous` and `Next`, where there are such pages.
    pub(in crate::view) fn paging(
        language: Language,
        page: u32,
        has_next: bool,
        press: impl Fn(u32) -> Press,
    ) -> Vec<Button> {
        let pages = page.saturating_add(1 + u32::from(has_next));
        Button::steady_paging(language, page, pages, press)
            .filter(|button| button.enabled)
            .collect()
    }

    /// Both stay even where they lead nowhere, so that `Next` never moves from under a thumb.
    pub(in crate::view) fn steady_paging(
        language: Language,
        page: u32,
        pages: u32,
        press: impl Fn(u32) -> Press,
    ) -> impl Iterator<Item = Button> {
        let previous = (say!(language, "button-previous"), page.saturating_sub(1));
        let next = (say!(language, "button-next"), page.saturating_add(1).min(pages - 1));
        [previous, next].into_iter().map(move |(label, target)| Button {
            enabled: target != page,
            ..Button::quiet(label, press(target))
        })
    }
}

/// Those of the seats' people who want to be pinged.
pub(in crate::view) fn pings(game: &Game, seats: impl IntoIterator<Item = Seat>) -> Vec<UserId> {
    pings_for(seats.into_iter().map(|seat| &game.seats[seat]))
}

pub(in crate::view) fn pings_for<'a>(
    people: impl IntoIterator<Item = &'a Occupant>,
) -> Vec<UserId> {
    let willing = people.into_iter().filter(|who| who.settings().pings);
    willing.filter_map(|who| who.person()?.user).collect()
}
