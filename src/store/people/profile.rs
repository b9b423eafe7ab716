//! How a person's row of `profiles` is found and read.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::game::{Person, Player, PlayerId, Setting, Settings, UserId};

/// Selects the profile of the Discord user `?1`. The migration fills `bucket` in the same way.
macro_rules! is_user {
    () => {
        "bucket = ?1 % 65521 AND discord_id = ?1"
    };
}
pub(super) use is_user;

/// A subquery for a player's [`Profile`] in a server, as JSON.
macro_rules! profile_json {
    ($player:literal, $server:literal) => {
        concat!(
            "(SELECT json_array(discord_id, name,
                (SELECT nickname FROM nicknames WHERE player = profiles.player AND server = ",
            $server,
            "), settings)
              FROM profiles WHERE player = ",
            $player,
            ")"
        )
    };
}
pub(in crate::store) use profile_json;

#[derive(Deserialize)]
struct Profile {
    discord_id: Option<i64>,
    name: String,
    nickname: Option<String>,
    settings: String,
}

/// Reads what [`profile_json`] gives. The parser's own error is not passed on, since it could quote the name.
pub(in crate::store) fn read_player(id: PlayerId, json: &str) -> Result<Player, &'static str> {
    let Profile { discord_id, name, nickname, settings } =
        serde_json::from_str(json).map_err(|_| "a player's record makes no sense")?;
    let person = Person::new(discord_id.map(UserId), name, nickname);
    Ok(Player { id, person: Some(person), settings: read_settings(&settings) })
}

/// A setting that is not stored, or that makes no sense, is as usual.
pub(super) fn read_settings(json: &str) -> Settings {
    let stored: BTreeMap<&str, &str> = serde_json::from_str(json).unwrap_or_default();
    let mut settings = Settings::default();
    for setting in stored.into_iter().filter_map(|(name, value)| Setting::parse(name, value)) {
        settings.set(setting);
    }
    settings
}
