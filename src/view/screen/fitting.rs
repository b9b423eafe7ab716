//! Holds a text to what Discord takes, and to what its clients show.

use std::borrow::Cow;

use textwrap::core::display_width;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

/// In UTF-16 units, as Discord counts.
const MOST_TEXT: usize = 2000;
/// Clients drop what follows so many emoji, mentions, timestamps and bold runs.
const MOST_ORNAMENTS: usize = 199;

/// What a narrow phone shows of a line in fixed-width letters.
pub(in crate::view) const COLUMNS: usize = 28;

/// Invisible, and counts as a letter that runs from left to right.
const RIGHTWARD: char = '\u{200e}';

/// Digits count as emoji characters, but are drawn as emoji only in a keycap.
pub(super) fn is_emoji(letter: &str) -> bool {
    letter.chars().any(|c| !c.is_ascii() && (c.is_emoji_char() || c == '\u{20e3}'))
}

fn ornaments(line: &str) -> usize {
    line.graphemes(true).filter(|letter| is_emoji(letter)).count()
        + line.matches('<').count()
        + line.matches("**").count().div_ceil(2)
}

/// As many whole lines as fit in a message. Screens are laid out to fit, so this seldom cuts any.
pub fn fitted(text: &str) -> Cow<'_, str> {
    let could_be_ornaments = text.bytes().filter(|&byte| byte >= 0xc0 || b"<*".contains(&byte));
    if text.len() <= MOST_TEXT && could_be_ornaments.count() <= MOST_ORNAMENTS {
        return text.into();
    }
    let (mut length, mut count) = (0, 0);
    let kept = text.split_inclusive('\n').take_while(|line| {
        length += line.encode_utf16().count();
        count += ornaments(line);
        length <= MOST_TEXT && count <= MOST_ORNAMENTS
    });
    match kept.map(str::len).sum::<usize>() {
        0 => shortened(text, MOST_ORNAMENTS).into(),
        end => text[..end].into(),
    }
}

/// At most so many UTF-16 units, in whole letters, with an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.into();
    }
    let mut length: usize = 0;
    let kept = text.graphemes(true).take_while(|letter| {
        length += letter.encode_utf16().count();
        length < most
    });
    kept.chain(["…"]).collect()
}

/// Keeps a text that runs from right to left from turning round the figures that follow it.
pub(in crate::view) fn isolated(text: String) -> String {
    let runs_leftward = |c: char| {
        !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN)
    };
    if text.chars().any(runs_leftward) { format!("{RIGHTWARD}{text}{RIGHTWARD}") } else { text }
}

/// The text, cut or padded to so many columns.
pub(in crate::view) fn padded(text: &str, columns: usize) -> String {
    let text = &text.replace(RIGHTWARD, "");
    let is_cut = display_width(text) > columns;
    let mut room = columns.saturating_sub(is_cut.into());
    let mut kept = String::new();
    for letter in text.graphemes(true) {
        let Some(left) = room.checked_sub(display_width(letter)) else { break };
        kept += letter;
        room = left;
    }
    format!("{}{}{:room$}", isolated(kept), if is_cut { "…" } else { "" }, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_loses_only_the_lines_that_would_not_show() {
        for (line, fitting) in [
            ("x".repeat(99), 20),
            ("я".repeat(99), 20),
            ("👨‍👩‍👧🇪🇬1️⃣<@1>**a**".into(), 39),
            ("12 · 30".into(), 250),
        ] {
            assert_eq!(fitted(&format!("{line}\n").repeat(300)).lines().count(), fitting, "{line}");
        }
        assert_eq!(fitted(&"🌊".repeat(300)), "🌊".repeat(99) + "…");
    }
}
