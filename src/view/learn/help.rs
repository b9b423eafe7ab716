//! The way in, and the list of commands.

use crate::engine;
use crate::language::say;
use crate::rules::RuleSet;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

const COMMANDS_PER_PAGE: usize = 9;

pub fn help(reader: Reader<'_>) -> Screen {
    let (shortest, longest) = engine::minutes(RuleSet::Quick);
    let mut lines = vec![
        say!(reader, "help-senet"),
        say!(reader, "help-new", shortest = shortest, longest = longest),
    ];
    let link = |url: &String| reader.small(&format!("[{}](<{url}>)", say!(reader, "help-privacy")));
    lines.extend(reader.markup.privacy_policy.get().map(link));
    Screen::private(lines.join("\n"))
        .with_row([Button::main(say!(reader, "button-learn"), Press::Learn(None))])
        .with_pairs(ways_to_play(reader))
        .with_row([Button::quiet(say!(reader, "button-try-puzzles"), Press::Puzzle(None))])
        .with_row([
            Button::quiet(say!(reader, "button-rules"), Press::RulesPage(RuleSet::Quick, 0)),
            Button::quiet(say!(reader, "button-commands"), Press::Commands(0)),
        ])
}

/// For the help, and for any screen that has nothing to show yet.
pub(in crate::view) fn ways_to_play(reader: Reader<'_>) -> Vec<Button> {
    let anyone = Button::quiet(say!(reader, "button-challenge-anyone"), Press::ChallengeAnyone);
    let anyone = reader.may_challenge.then_some(anyone);
    [Some(play_computer(reader)), play_friend(reader), anyone].into_iter().flatten().collect()
}

pub(in crate::view) fn play_computer(reader: Reader<'_>) -> Button {
    Button::quiet(say!(reader, "button-play-computer"), Press::Practise(None))
}

/// `None` where a challenge could only be refused.
pub(in crate::view) fn play_friend(reader: Reader<'_>) -> Option<Button> {
    reader.may_challenge.then(|| Button::quiet(say!(reader, "button-play-friend"), Press::Friend))
}

/// `commands` are their names after `/senet`, each with what it does.
pub fn commands(reader: Reader<'_>, commands: &[(&str, String)], page: u32) -> Screen {
    let pages: Vec<&[(&str, String)]> = commands.chunks(COMMANDS_PER_PAGE).collect();
    let (page, count) = (page.min(pages.len() as u32 - 1), pages.len() as u32);
    let mut lines = vec![reader.bold(&say!(reader, "help-commands"))];
    for (name, purpose) in pages[page as usize] {
        lines.push(format!("{}\n{}", reader.command(name), reader.small(purpose)));
    }
    lines.push(words::page_of(reader, page, count));
    Screen::private(lines.join("\n")).with_row(Button::paging(
        reader.language,
        page,
        page + 1 < count,
        Press::Commands,
    ))
}
