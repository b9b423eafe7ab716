//! People: finding them, enrolling them, and their settings.

use std::collections::BTreeMap;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::profile::{is_user, read_settings};
use super::pseudonyms;
use crate::game::{Person, Player, PlayerId, Settings, UserId};
use crate::language::Language;
use crate::store::{Result, Store, stored_language};

impl Store {
    /// The person's record, if they have one. Looking stores nothing.
    pub async fn player(&self, person: &Person) -> Result<Option<Player>> {
        find(&self.pool, person).await
    }

    /// Who a player is, by their account's name; `None` once they have been forgotten.
    pub async fn person_of(&self, player: PlayerId) -> Result<Option<Person>> {
        let query = sqlx::query_as("SELECT discord_id, name FROM profiles WHERE player = ?");
        let found: Option<(Option<i64>, String)> =
            query.bind(player.0).fetch_optional(&self.pool).await?;
        Ok(found.map(|(id, name)| Person::new(id.map(UserId), name, None)))
    }

    /// The language that someone has chosen, or else the one that their Discord last had.
    pub async fn known_language(&self, person: &Person) -> Result<Option<Language>> {
        let Some(user) = person.user else { return Ok(None) };
        let query =
            sqlx::query_as(concat!("SELECT settings, locale FROM profiles WHERE ", is_user!()));
        let known: Option<(String, Option<String>)> =
            query.bind(user.0).fetch_optional(&self.pool).await?;
        Ok(known.and_then(|(settings, locale)| {
            read_settings(&settings).language.or(stored_language(locale))
        }))
    }

    /// Keeps the language of a known player's Discord. Unless that has changed, it only reads.
    pub async fn refresh_locale(&self, user: UserId, language: Language) -> Result<()> {
        let outdated = sqlx::query_scalar(concat!(
            "SELECT player FROM profiles WHERE locale IS NOT ?2 AND ",
            is_user!()
        ));
        let outdated: Option<i64> =
            outdated.bind(user.0).bind(language.tag()).fetch_optional(&self.pool).await?;
        if let Some(player) = outdated {
            let update = sqlx::query("UPDATE accounts SET locale = ? WHERE player = ?");
            self.writer.execute(update.bind(language.tag()).bind(player)).await?;
        }
        Ok(())
    }

    pub async fn change_settings(
        &self,
        person: &Person,
        change: impl FnOnce(&mut Settings) + Send + 'static,
    ) -> Result<Player> {
        let person = person.clone();
        self.writer
            .write(|db| {
                Box::pin(async move {
                    let old = enrol(db, &person).await?;
                    let mut new = old.clone();
                    change(&mut new.settings);
                    update(db, &old, &new).await?;
                    Ok(new)
                })
            })
            .await
    }
}

pub(in crate::store) async fn find(
    db: impl SqliteExecutor<'_>,
    person: &Person,
) -> Result<Option<Player>> {
    let query = match person.user {
        Some(user) => {
            sqlx::query_as(concat!("SELECT player, settings FROM profiles WHERE ", is_user!()))
                .bind(user.0)
        }
        None => sqlx::query_as(
            "SELECT player, settings FROM profiles WHERE bucket IS NULL AND name = ?",
        )
        .bind(&person.name),
    };
    Ok(query.fetch_optional(db).await?.map(|(id, settings): (i64, String)| Player {
        id: PlayerId(id),
        person: Some(person.clone()),
        settings: read_settings(&settings),
    }))
}

/// The person's record, made if they have none. A new one takes on what outlasted the old.
pub(in crate::store) async fn enrol(db: &mut SqliteConnection, person: &Person) -> Result<Player> {
    if let Some(known) = find(&mut *db, person).await? {
        return Ok(known);
    }
    let id: i64 = sqlx::query_scalar("INSERT INTO players DEFAULT VALUES RETURNING id")
        .fetch_one(&mut *db)
        .await?;
    sqlx::query("INSERT INTO profiles (player, discord_id, name) VALUES (?, ?, ?)")
        .bind(id)
        .bind(person.user.map(|user| user.0))
        .bind(person.account_name())
        .execute(&mut *db)
        .await?;
    pseudonyms::move_to_player(db, person, PlayerId(id)).await?;
    Ok(Player { id: PlayerId(id), person: Some(person.clone()), settings: Settings::default() })
}

/// Writes only the settings that differ, so that one changed elsewhere meanwhile is kept.
pub(in crate::store) async fn update(
    db: &mut SqliteConnection,
    old: &Player,
    new: &Player,
) -> Result<()> {
    let changed = old.settings.each().zip(new.settings.each()).filter(|(old, new)| old != new);
    let changed: BTreeMap<&str, &str> = changed.map(|(_, new)| new.spelling()).collect();
    if !changed.is_empty() {
        let update =
            sqlx::query("UPDATE accounts SET settings = json_patch(settings, ?) WHERE player = ?");
        update.bind(serde_json::json!(changed).to_string()).bind(new.id.0).execute(db).await?;
    }
    Ok(())
}
