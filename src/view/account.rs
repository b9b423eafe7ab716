//! A player's settings, and being forgotten.

use strum::VariantArray;

use super::club::calls;
use super::learn::puzzles;
use super::screen::words;
use super::{Button, Calls, Emphasis, Press, Reader, Screen};
use crate::game::{Setting, Settings, Style, Subscriptions};
use crate::language::{Language, say};

/// Says how each setting is now, with a button that changes it.
pub fn settings(
    reader: Reader<'_>,
    settings: Settings,
    asked: Subscriptions,
    changed: bool,
) -> Screen {
    let heading = match changed {
        true => say!(reader, "settings-saved"),
        false => say!(reader, "settings-heading"),
    };
    let is_shown = |setting: &Setting| match setting {
        // Few people ever meet this one, and those who do can turn it off where they meet it.
        Setting::CallBacks(true) => false,
        Setting::Pings(_) | Setting::Challenges(_) => !reader.is_terminal(),
        _ => true,
    };
    let shown = || settings.each().filter(is_shown);
    let key = |setting: Setting| setting.to_string().replace(':', "-");
    let line = |setting: Setting| match setting {
        Setting::Language(Some(_)) => say!(reader, "settings-language-chosen"),
        Setting::Language(None) if reader.is_terminal() => say!(reader, "settings-language-system"),
        Setting::Language(None) => say!(reader, "settings-language-automatic"),
        _ => reader.keyed("settings", &key(setting)),
    };
    let mut lines: Vec<String> =
        [reader.bold(&heading)].into_iter().chain(shown().map(line)).collect();
    let language = Button::quiet(say!(reader, "button-language"), Press::Languages);
    let button = |setting: Setting| {
        Button::quiet(reader.keyed("button", &key(setting)), Press::Set(setting))
    };
    let switches = shown().filter_map(Setting::switched);
    let styles = Style::VARIANTS.iter().filter(|&&style| style != settings.style);
    let (said, buttons): (Vec<Option<String>>, Vec<Button>) =
        subscriptions(reader, asked).into_iter().unzip();
    lines.extend(said.into_iter().flatten());
    Screen::private(lines.join("\n"))
        .with_row(switches.map(button))
        .with_row(styles.map(|&style| button(Setting::Style(style))).chain([language]))
        .with_row(buttons)
}

/// A sentence and a switch for each kind of ping that is asked for.
fn subscriptions(reader: Reader<'_>, asked: Subscriptions) -> Vec<(Option<String>, Button)> {
    if reader.is_terminal() {
        return Vec::new();
    }
    // The button alone says enough, and the screen must fit a phone.
    let here = asked.is_called_here.map(|is_on| {
        (is_on.then(|| say!(reader, "settings-calls-on")), calls::switch(reader, is_on))
    });
    let elsewhere = (asked.called_elsewhere > 0).then(|| {
        let stop = Button::quiet(
            say!(reader, "button-stop-all-calls"),
            Press::Calls(Calls::OffEverywhere),
        );
        (Some(say!(reader, "settings-calls-elsewhere", count = asked.called_elsewhere)), stop)
    });
    let reminder = (
        Some(reader.keyed("settings-reminders", if asked.is_reminded { "on" } else { "off" })),
        puzzles::reminder_switch(reader, asked.is_reminded),
    );
    here.into_iter().chain(elsewhere).chain([reminder]).collect()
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
