//! People: finding them, enrolling them, and their settings.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::profile::{SettingsRow, is_user};
use super::pseudonyms;
use crate::game::{Person, Player, PlayerId, Settings, UserId};
use crate::language::Language;
use crate::store::{Result, Store, key, stored_language};

#[derive(sqlx_macros::FromRow)]
struct PlayerRow {
    player: i64,
    #[sqlx(flatten)]
    settings: SettingsRow,
}

impl Store {
    /// The person's record, if they have one. Looking stores nothing.
    pub async fn player(&self, person: &Person) -> Result<Option<Player>> {
        find(&self.pool, person).await
    }

    /// The language that someone has chosen, or else the one that their Discord last had.
    pub async fn known_language(&self, person: &Person) -> Result<Option<Language>> {
        let Some(user) = person.user else { return Ok(None) };
        let query = sqlx::query_scalar(concat!(
            "SELECT ifnull(language, (SELECT locale FROM accounts WHERE player = p.player))
             FROM profiles AS p WHERE ",
            is_user!()
        ));
        Ok(stored_language(query.bind(user.0).fetch_optional(&self.pool).await?.flatten()))
    }

    /// Keeps the language of a known player's Discord. Unless that has changed, it only reads.
    pub async fn refresh_locale(&self, user: UserId, language: Language) -> Result<()> {
        let outdated = sqlx::query_scalar(concat!(
            "SELECT player FROM profiles AS p WHERE ",
            is_user!(),
            " AND ?2 IS NOT (SELECT locale FROM accounts WHERE player = p.player)"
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
            sqlx::query_as(concat!("SELECT * FROM profiles WHERE ", is_user!())).bind(user.0)
        }
        None => sqlx::query_as("SELECT * FROM profiles WHERE bucket IS NULL AND name = ?")
            .bind(&person.name),
    };
    Ok(query.fetch_optional(db).await?.map(|row: PlayerRow| Player {
        id: PlayerId(row.player),
        person: Some(person.clone()),
        settings: row.settings.into(),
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
    pseudonyms::give_up(db, person, PlayerId(id)).await?;
    Ok(Player { id: PlayerId(id), person: Some(person.clone()), settings: Settings::default() })
}

/// Writes only the settings that differ, so that one changed elsewhere meanwhile is kept.
pub(in crate::store) async fn update(
    db: &mut SqliteConnection,
    old: &Player,
    new: &Player,
) -> Result<()> {
    fn changed<T: PartialEq>(old: T, new: T) -> Option<T> {
        (old != new).then_some(new)
    }
    let (before, after) = (old.settings, new.settings);
    if before == after {
        return Ok(());
    }
    sqlx::query(
        "UPDATE accounts SET auto_throw = ifnull(?, auto_throw), style = ifnull(?, style),
            pings = ifnull(?, pings), challenges = ifnull(?, challenges),
            language = iif(?, ?, language)
         WHERE player = ?",
    )
    .bind(changed(before.auto_throw, after.auto_throw))
    .bind(changed(before.style, after.style).map(key))
    .bind(changed(before.pings, after.pings))
    .bind(changed(before.challenges, after.challenges))
    .bind(before.language != after.language)
    .bind(after.language.map(|language| language.tag()))
    .bind(new.id.0)
    .execute(db)
    .await?;
    Ok(())
}
