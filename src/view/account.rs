//! A player's settings, and being forgotten.

use strum::VariantArray;

use super::screen::words;
use super::{Button, Emphasis, Press, Reader, Screen};
use crate::game::{Setting, Settings, Style};
use crate::language::{Language, say};

/// Says how each setting is now, with a button that changes it.
pub fn settings(reader: Reader<'_>, settings: Settings, changed: bool) -> Screen {
    let heading = match changed {
        true => say!(reader, "settings-saved"),
        false => say!(reader, "settings-heading"),
    };
    let key = |setting: Setting| setting.to_string().replace(':', "-");
    let line = |setting: Setting| match setting {
        Setting::Language(Some(_)) => say!(reader, "settings-language-chosen"),
        Setting::Language(None) => say!(reader, "settings-language-automatic"),
        _ => reader.keyed("settings", &key(setting)),
    };
    let lines: Vec<String> =
        [reader.bold(&heading)].into_iter().chain(settings.each().map(line)).collect();
    let language = Button::quiet(say!(reader, "button-language"), Press::Languages);
    let button = |setting: Setting| {
        Button::quiet(reader.keyed("button", &key(setting)), Press::Set(setting))
    };
    let switches = settings.each().filter_map(Setting::switched);
    let styles = Style::VARIANTS.iter().filter(|&&style| style != settings.style);
    Screen::private(lines.join("\n"))
        .with_row(switches.map(button))
        .with_row(styles.map(|&style| button(Setting::Style(style))).chain([language]))
}

pub fn auto_throw_switched(reader: Reader<'_>, is_on: bool) -> Screen {
    let (text, undo) = match is_on {
        true => (say!(reader, "auto-throw-switched-on"), say!(reader, "button-auto-throw-off")),
        false => (say!(reader, "auto-throw-switched-off"), say!(reader, "button-auto-throw-on")),
    };
    Screen::private(text).with_row([Button::quiet(undo, Press::Set(Setting::AutoThrow(!is_on)))])
}

pub fn languages(reader: Reader<'_>) -> Screen {
    let button = |choice: Option<Language>| {
        Button::quiet(words::language(reader, choice), Press::Set(Setting::Language(choice)))
    };
    let choices = [None].into_iter().chain(Language::all().map(Some));
    Screen::private(say!(reader, "language-choose")).with_row(choices.map(button))
}

pub fn confirm_forgetting(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "forget-confirm")).with_row([
        Button::new(say!(reader, "button-forget-me"), Press::ForgetMe, Emphasis::Danger),
        Button::quiet(say!(reader, "button-go-back"), Press::Cancel),
    ])
}

pub fn forgotten(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "forgotten"))
}

pub fn cancelled(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "cancelled"))
}
