//! What a front end can show.

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use crate::language::Language;
use crate::view::Icon;
use crate::view::board::tiles::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Discord,
    Terminal { colour: bool, language: Language },
}

pub struct Markup {
    pub medium: Medium,
    /// Where its operator's privacy policy is, if there is one.
    pub privacy_policy: OnceLock<String>,
    /// Set while Discord has every tile.
    tiles: RwLock<Option<Arc<TileSet>>>,
}

impl Markup {
    pub const fn new(medium: Medium) -> Markup {
        Markup { medium, privacy_policy: OnceLock::new(), tiles: RwLock::new(None) }
    }

    /// Returns the tiles that were in use until now.
    pub fn set_tiles(&self, tiles: Option<TileSet>) -> Option<Arc<TileSet>> {
        let mut in_use = self.tiles.write().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut in_use, tiles.map(Arc::new))
    }

    pub(in crate::view) fn tile(&self, key: &str) -> Option<Icon> {
        self.tiles.read().unwrap_or_else(PoisonError::into_inner).as_ref()?.icon(key)
    }
}
