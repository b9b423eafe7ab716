//! A player's settings, and being forgotten.

use super::{Button, Emphasis, Look, Press, Screen, words};
use crate::game::Settings;

pub fn settings(look: &Look, settings: Settings, changed: bool) -> Screen {
    let switch = |on: bool| if on { "on" } else { "off" };
    let lines = [
        look.bold(if changed { "Your settings are saved" } else { "Your settings" }),
        format!("`auto-throw` {}: the sticks are thrown for you", switch(settings.auto_throw)),
        format!("`style` {}", words::style(settings.style)),
        format!("`pings` {}: for challenges, your turn and a lost clock", switch(settings.pings)),
        format!("`challenges` {}: others may challenge you by name", switch(settings.challenges)),
        format!("Change one by giving it as an option of {}.", look.command("settings")),
    ];
    Screen::private(lines.join("\n"))
}

pub fn confirm_forgetting() -> Screen {
    Screen::private(
        "This resigns your games, withdraws your challenges, and erases your id, name, settings, \
         ratings and statistics in every server. Your opponents keep their results, against \
         \"a former player\". Messages already posted stay. It cannot be undone.",
    )
    .with_row([
        Button::new("Forget me", Press::ForgetMe, Emphasis::Danger),
        Button::quiet("Cancel", Press::Cancel),
    ])
}

pub fn forgotten() -> Screen {
    Screen::private(
        "Done: I no longer know who you are. You are welcome to start afresh at any time.",
    )
}

pub fn cancelled() -> Screen {
    Screen::private("Nothing was changed.")
}
