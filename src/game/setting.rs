//! A player's settings. Each is one line of the list below, which gives it all but its words.

use std::fmt::{self, Display, Formatter};

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::language::Language;

/// Makes [`Settings`] with a field for each line, and [`Setting`] with a variant for each.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:literal, $variant:ident, $field:ident: $kind:ty = $usual:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $kind),*
        }

        /// One setting with a value. It displays as buttons spell it, such as `pings:off`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($variant($kind)),*
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($field: $usual),* }
            }
        }

        impl Settings {
            pub fn each(self) -> impl Iterator<Item = Setting> {
                [$(Setting::$variant(self.$field)),*].into_iter()
            }

            pub fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = value),*
                }
            }
        }

        impl Setting {
            pub fn parse(name: &str, value: &str) -> Option<Setting> {
                match name {
                    $($name => Spelled::read(value).map(Setting::$variant),)*
                    _ => None,
                }
            }

            /// Its name and its value.
            pub fn spelling(self) -> (&'static str, &'static str) {
                match self {
                    $(Setting::$variant(value) => ($name, value.spelling())),*
                }
            }
        }
    };
}

settings! {
    "auto-throw", AutoThrow, auto_throw: bool = false;
    "pings", Pings, pings: bool = true;
    /// Whether others may challenge them by name.
    "challenges", Challenges, challenges: bool = true;
    /// Whether a tournament that repeats may call them to the next, once they have played in one.
    "call-backs", CallBacks, call_backs: bool = true;
    "style", Style, style: Style = Style::Tiles;
    /// `None` follows their Discord.
    "language", Language, language: Option<Language> = None;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// Our own drawings, once Discord has them all.
    Tiles,
    Unicode,
    /// Words, for screen readers.
    Text,
}

impl Settings {
    /// Whether they may be pinged for an open challenge, should they volunteer.
    pub fn allows_calls(self) -> bool {
        self.pings && self.challenges
    }
}

/// The pings that a player has asked for, as seen from one channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subscriptions {
    /// Whether open challenges here call them; `None` where none can.
    pub is_called_here: Option<bool>,
    pub called_elsewhere: u32,
    /// They get a direct message about each day's puzzles.
    pub is_reminded: bool,
}

impl Setting {
    /// The other position of a switch; `None` for a setting that is no switch.
    pub fn switched(self) -> Option<Setting> {
        let (name, value) = self.spelling();
        Setting::parse(name, (!bool::read(value)?).spelling())
    }
}

impl Display for Setting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, value) = self.spelling();
        write!(f, "{name}:{value}")
    }
}

/// A setting's value, as buttons, options and the database spell it.
trait Spelled: Sized {
    fn spelling(self) -> &'static str;
    fn read(text: &str) -> Option<Self>;
}

impl Spelled for bool {
    fn spelling(self) -> &'static str {
        if self { "on" } else { "off" }
    }

    fn read(text: &str) -> Option<bool> {
        [true, false].into_iter().find(|it| it.spelling() == text).or(text.parse().ok())
    }
}

impl Spelled for Style {
    fn spelling(self) -> &'static str {
        self.into()
    }

    fn read(text: &str) -> Option<Style> {
        text.parse().ok()
    }
}

impl Spelled for Option<Language> {
    fn spelling(self) -> &'static str {
        Language::key_of(self)
    }

    fn read(text: &str) -> Option<Option<Language>> {
        Language::choice_from(text)
    }
}
