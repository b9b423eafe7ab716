//! Our own drawings, embedded as PNGs and shown as application emoji. `art/render.sh` makes them.

use std::borrow::Cow;
use std::collections::HashMap;

use rust_embed::RustEmbed;

use crate::view::{Icon, Screen};

#[derive(RustEmbed)]
#[folder = "src/view/board/art/tiles"]
struct Pictures;

pub struct Tile {
    /// The file's name, such as `dark3-sand`.
    key: String,
    /// The emoji's name. It holds a checksum, so a redrawn tile is a missing one.
    pub name: String,
    pub png: Cow<'static, [u8]>,
}

pub fn all() -> impl Iterator<Item = Tile> {
    Pictures::iter().filter_map(|file| {
        let (key, png) = (file.strip_suffix(".png")?, Pictures::get(&file)?.data);
        // Thirty of these must fit in a message, so the name is short.
        let name = format!("{}_{:04x}", key.split('-').next()?, crc32fast::hash(&png) as u16);
        Some(Tile { key: key.into(), name, png })
    })
}

/// Every tile, with the id that Discord gave it.
pub struct TileSet(HashMap<String, (String, u64)>);

impl TileSet {
    /// `None` unless every tile is among the uploaded emoji, given by name.
    pub fn complete(uploaded: &HashMap<String, u64>) -> Option<TileSet> {
        let entry = |tile: Tile| Some((tile.key, (tile.name.clone(), *uploaded.get(&tile.name)?)));
        all().map(entry).collect::<Option<_>>().map(TileSet)
    }

    pub(in crate::view) fn icon(&self, key: &str) -> Option<Icon> {
        self.0.get(key).map(|(name, id)| Icon::Tile { name: name.clone(), id: *id })
    }
}

/// The screen with each tile replaced by its Unicode twin; `None` if it has no tiles.
pub fn in_unicode(screen: &Screen) -> Option<Screen> {
    let keys: HashMap<String, String> = all().map(|tile| (tile.name, tile.key)).collect();
    let twin_of = |name: &str| keys.get(name).map(|key| twin(key));
    let mut parts = screen.text.split("<:");
    let mut text: String = parts.next().unwrap_or_default().into();
    for part in parts {
        let replaced = || Some(twin_of(part.split_once(':')?.0)? + part.split_once('>')?.1);
        text += &replaced().unwrap_or_else(|| format!("<:{part}"));
    }
    let mut plain = Screen { text, ..screen.clone() };
    for button in plain.rows.iter_mut().flatten() {
        if let Some(Icon::Tile { name, .. }) = &button.icon {
            button.icon = twin_of(name).map(Icon::Text);
        }
    }
    (plain != *screen).then_some(plain)
}

/// The emoji that stands for a tile in the Unicode style.
pub(in crate::view) fn twin(key: &str) -> String {
    match key.split('-').collect::<Vec<&str>>()[..] {
        ["stick", .., "up"] => "⚪",
        ["stick", ..] => "🟤",
        ["dark", ..] | ["side", "dark"] => "🔴",
        ["light", ..] | ["side", "light"] => "🔶",
        [piece, ..] if piece.ends_with(|c: char| c.is_ascii_digit()) => {
            return format!("{}\u{fe0f}\u{20e3}", piece.trim_start_matches(char::is_alphabetic));
        }
        [_, "15", ..] => "🌱",
        [_, "26", ..] => "🌸",
        [_, "27", ..] => "🌊",
        [_, "28", ..] => "🦆",
        [_, "29", ..] => "👁\u{fe0f}",
        [_, "30", ..] => "🦅",
        [.., "marked"] => "🔳",
        [_, square] if square.ends_with(['0', '2', '4', '6', '8']) => "⬛",
        _ => "⬜",
    }
    .into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn every_tile_has_a_name_of_its_own_that_discord_accepts() {
        let names: HashSet<String> = super::all().map(|tile| tile.name).collect();
        assert_eq!(names.len(), super::Pictures::iter().count());
        for name in names {
            assert!(
                name.len() <= 32 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            );
        }
    }
}
