//! Keeps what people call themselves as text.

use unicode_segmentation::UnicodeSegmentation;

use super::fitting::{is_emoji, isolated};

/// Keeps a page of ten names within a message, in UTF-16 units after escaping.
const LONGEST: usize = 40;
const LONGEST_TITLE: usize = 100;
/// Fewer than a row of the board, and few enough for ten names to stay within a message's emoji.
const MOST_EMOJI: usize = 4;

/// What the place where a name goes would take for markup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum Escaping {
    None,
    Markdown,
    CodeBlock,
}

/// The name on one line and of a bounded length; `None` if nothing of it shows.
pub(in crate::view) fn safe(name: &str, escaping: Escaping) -> Option<String> {
    safe_within(name, escaping, LONGEST)
}

/// A tournament's name, which stands alone and so may be longer than a person's.
pub(in crate::view) fn safe_title(title: &str) -> Option<String> {
    safe_within(title, Escaping::Markdown, LONGEST_TITLE).map(isolated)
}

fn safe_within(name: &str, escaping: Escaping, longest: usize) -> Option<String> {
    let mut safe = String::new();
    let (mut length, mut emoji) = (0, 0);
    for letter in name.graphemes(true) {
        let before = safe.len();
        letter.chars().for_each(|c| push_escaped(&mut safe, c, escaping));
        length += safe[before..].encode_utf16().count();
        emoji += usize::from(is_emoji(letter));
        if length > longest || emoji > MOST_EMOJI {
            safe.replace_range(before.., "…");
            break;
        }
    }
    Some(safe.trim().to_owned()).filter(|safe| !safe.is_empty())
}

fn push_escaped(safe: &mut String, c: char, escaping: Escaping) {
    // A dot after digits would begin a numbered list.
    let is_markup =
        "\\*_~`|>#-[]()<:/".contains(c) || c == '.' && safe.ends_with(|c: char| c.is_ascii_digit());
    match (c, escaping) {
        _ if turns_text(c) => {}
        _ if c.is_control() || c.is_whitespace() => safe.push(' '),
        ('@', Escaping::Markdown | Escaping::CodeBlock) => safe.push_str("@\u{200b}"),
        ('`', Escaping::CodeBlock) => safe.push('\''),
        (_, Escaping::Markdown) if is_markup => safe.extend(['\\', c]),
        _ => safe.push(c),
    }
}

/// The controls that would reverse the rest of the line.
fn turns_text(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (name, shown) in [
            ("Ana María", "Ana María"),
            ("@everyone", "@\u{200b}everyone"),
            ("<@12>", "\\<@\u{200b}12\\>"),
            ("**a**`b`", "\\*\\*a\\*\\*\\`b\\`"),
            ("# a\n> b", "\\# a \\> b"),
            ("1. http://a.b", "1\\. http\\:\\/\\/a.b"),
            ("⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜", "⬜⬜⬜⬜…"),
            ("©️©️©️©️©️", "©️©️©️©️…"),
            ("小林、「さ」・。ん", "小林、「さ」・。ん"),
        ] {
            assert_eq!(safe(name, Escaping::Markdown).unwrap(), shown);
        }
        assert_eq!(safe("\u{202e} ", Escaping::Markdown), None);
        assert_eq!(safe("```a*", Escaping::CodeBlock).unwrap(), "'''a*");
    }

    #[test]
    fn a_name_cannot_steer_the_terminal() {
        assert_eq!(safe("a\x1b[2J*", Escaping::None).unwrap(), "a [2J*");
    }
}
