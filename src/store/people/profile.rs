//! How a person's row of `profiles` is found and read.

use serde::Deserialize;
use sqlx_macros::FromRow;

use crate::game::{Person, Player, PlayerId, Settings, UserId};
use crate::store::stored_language;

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
            "), json_array(auto_throw, style, pings, challenges, language))
              FROM profiles WHERE player = ",
            $player,
            ")"
        )
    };
}
pub(in crate::store) use profile_json;

#[derive(Deserialize)]
pub(in crate::store) struct Profile {
    discord_id: Option<i64>,
    name: String,
    nickname: Option<String>,
    settings: SettingsRow,
}

#[derive(Deserialize, FromRow)]
pub(super) struct SettingsRow {
    auto_throw: i64,
    style: String,
    pings: i64,
    challenges: i64,
    language: Option<String>,
}

impl Profile {
    pub fn into_player(self, id: PlayerId) -> Player {
        let person = Person::new(self.discord_id.map(UserId), self.name, self.nickname);
        Player { id, person: Some(person), settings: self.settings.into() }
    }
}

impl From<SettingsRow> for Settings {
    fn from(row: SettingsRow) -> Settings {
        Settings {
            auto_throw: row.auto_throw != 0,
            style: row.style.parse().unwrap_or(Settings::default().style),
            pings: row.pings != 0,
            challenges: row.challenges != 0,
            language: stored_language(row.language),
        }
    }
}
