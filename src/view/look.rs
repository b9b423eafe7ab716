//! The markup of a front end, and the one place where people's names enter a text.

use std::sync::{Arc, PoisonError, RwLock};

use super::tiles::TileSet;
use super::words;
use crate::game::{Game, Occupant, Person, Style, Time};

/// Keeps a page of ten names within a message, in UTF-16 units after escaping.
const LONGEST_NAME: usize = 40;
/// Clients drop what follows the 199th emoji of a message.
const MOST_EMOJI_IN_NAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Discord,
    Terminal { colour: bool },
}

pub struct Look {
    pub medium: Medium,
    /// Set while Discord has every tile.
    tiles: RwLock<Option<Arc<TileSet>>>,
}

impl Look {
    pub fn new(medium: Medium) -> Look {
        Look { medium, tiles: RwLock::default() }
    }

    /// Returns the tiles that were in use until now.
    pub fn set_tiles(&self, tiles: Option<TileSet>) -> Option<Arc<TileSet>> {
        let mut in_use = self.tiles.write().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut in_use, tiles.map(Arc::new))
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.medium != Medium::Discord
    }

    pub(super) fn tiles_for(&self, style: Style) -> Option<Arc<TileSet>> {
        let tiles = self.tiles.read().unwrap_or_else(PoisonError::into_inner).clone();
        tiles.filter(|_| style == Style::Tiles)
    }

    /// A name that can neither ping, nor format, nor break a line.
    pub(super) fn text(&self, name: &str) -> String {
        safe_name(name, !self.is_terminal())
    }

    pub(super) fn name(&self, occupant: &Occupant) -> String {
        self.text(&words::occupant(occupant))
    }

    pub(super) fn mention(&self, occupant: &Occupant) -> String {
        match occupant.person() {
            Some(Person { user: Some(user), .. }) => format!("<@{user}>"),
            _ => self.bold(&self.name(occupant)),
        }
    }

    pub(super) fn bold(&self, text: &str) -> String {
        match self.medium {
            Medium::Discord => format!("**{text}**"),
            Medium::Terminal { .. } => self.paint("1", text),
        }
    }

    /// Wraps text in an ANSI style, at a terminal that shows them.
    pub(super) fn paint(&self, style: &str, text: &str) -> String {
        match self.medium {
            Medium::Terminal { colour: true } => format!("\x1b[{style}m{text}\x1b[0m"),
            _ => text.into(),
        }
    }

    /// Lines in which columns line up.
    pub(super) fn table(&self, lines: &str) -> String {
        if self.is_terminal() { lines.into() } else { format!("```\n{lines}\n```") }
    }

    pub(super) fn command(&self, name: &str) -> String {
        if self.is_terminal() { format!("`{name}`") } else { format!("`/senet {name}`") }
    }

    /// "in 2 minutes" or "3 days ago", kept current by Discord.
    pub(super) fn relative(&self, time: Time) -> String {
        if self.is_terminal() { words::date(time) } else { format!("<t:{}:R>", time.0) }
    }

    pub(super) fn link(&self, game: &Game) -> Option<String> {
        let server = game.site.server.map_or("@me".into(), |server| server.to_string());
        let place = match game.board {
            Some(board) => format!("{}/{}", board.channel, board.id),
            None => game.site.channel.to_string(),
        };
        (!self.is_terminal()).then(|| format!("https://discord.com/channels/{server}/{place}"))
    }
}

/// A name on one line, for places that show no markup.
pub(super) fn plain(name: &str) -> String {
    safe_name(name, false)
}

fn safe_name(name: &str, markdown: bool) -> String {
    let mut safe = String::new();
    let (mut length, mut emoji) = (0, 0);
    let visible = name.chars().filter(|&c| !turns_text(c));
    for c in visible.map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c }) {
        // A dot after digits would begin a numbered list.
        let is_markup = "\\*_~`|>#-[]()<:/".contains(c)
            || c == '.' && safe.ends_with(|c: char| c.is_ascii_digit());
        let piece: String = match c {
            '@' if markdown => "@\u{200b}".into(),
            _ if markdown && is_markup => format!("\\{c}"),
            _ => c.into(),
        };
        length += piece.encode_utf16().count();
        emoji += usize::from(
            !c.is_ascii() && !c.is_alphanumeric() && c >= '\u{20e3}' && c != '\u{fe0f}',
        );
        if length > LONGEST_NAME || emoji > MOST_EMOJI_IN_NAME {
            safe.push('…');
            break;
        }
        safe.push_str(&piece);
    }
    match safe.trim() {
        "" => "(no name)".into(),
        trimmed => trimmed.into(),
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
        let look = Look::new(Medium::Discord);
        for (name, shown) in [
            ("Ana María", "Ana María"),
            ("@everyone", "@\u{200b}everyone"),
            ("<@12>", "\\<@\u{200b}12\\>"),
            ("**a**`b`", "\\*\\*a\\*\\*\\`b\\`"),
            ("# a\n> b", "\\# a \\> b"),
            ("1. http://a.b", "1\\. http\\:\\/\\/a.b"),
            ("⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜", "⬜⬜⬜⬜…"),
            ("\u{202e} ", "(no name)"),
        ] {
            assert_eq!(look.text(name), shown);
        }
    }

    #[test]
    fn a_name_cannot_steer_the_terminal() {
        assert_eq!(Look::new(Medium::Terminal { colour: true }).text("a\x1b[2J*"), "a [2J*");
    }
}
