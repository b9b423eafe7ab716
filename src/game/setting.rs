//! One change to a player's settings.

use std::fmt::{self, Display, Formatter};

use super::{Settings, Style};
use crate::language::Language;

/// It displays as its name and value, such as `pings:off`, which posted buttons hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    AutoThrow(bool),
    Style(Style),
    Pings(bool),
    Challenges(bool),
    Language(Option<Language>),
}

impl Setting {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Setting::AutoThrow(on) => settings.auto_throw = on,
            Setting::Style(style) => settings.style = style,
            Setting::Pings(on) => settings.pings = on,
            Setting::Challenges(on) => settings.challenges = on,
            Setting::Language(language) => settings.language = language,
        }
    }

    pub fn parse(name: &str, value: &str) -> Option<Setting> {
        let on = ["off", "on"].iter().position(|&word| word == value).map(|place| place == 1);
        match name {
            "auto-throw" => on.map(Setting::AutoThrow),
            "style" => value.parse().ok().map(Setting::Style),
            "pings" => on.map(Setting::Pings),
            "challenges" => on.map(Setting::Challenges),
            "language" => Language::choice_from(value).map(Setting::Language),
            _ => None,
        }
    }
}

impl Display for Setting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let switch = |on: bool| if on { "on" } else { "off" };
        match *self {
            Setting::AutoThrow(on) => write!(f, "auto-throw:{}", switch(on)),
            Setting::Style(style) => write!(f, "style:{}", <&str>::from(style)),
            Setting::Language(choice) => write!(f, "language:{}", Language::key_of(choice)),
            Setting::Pings(on) => write!(f, "pings:{}", switch(on)),
            Setting::Challenges(on) => write!(f, "challenges:{}", switch(on)),
        }
    }
}
