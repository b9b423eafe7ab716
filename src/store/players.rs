//! People: finding them, enrolling them, and their settings.

use serde::Deserialize;
use sqlx::{FromRow, SqliteConnection, SqliteExecutor};

use super::{Result, Store, key};
use crate::game::{Person, Player, PlayerId, Settings, UserId};

/// A row of `profiles`, read directly or as a JSON array in this order.
#[derive(Deserialize, FromRow)]
pub(super) struct Profile {
    discord_id: Option<i64>,
    name: String,
    auto_throw: i64,
    style: String,
    pings: i64,
    challenges: i64,
}

#[derive(FromRow)]
struct PlayerRow {
    player: i64,
    #[sqlx(flatten)]
    profile: Profile,
}

impl Profile {
    pub fn into_player(self, id: PlayerId) -> Player {
        let settings = Settings {
            auto_throw: self.auto_throw != 0,
            style: self.style.parse().unwrap_or(Settings::default().style),
            pings: self.pings != 0,
            challenges: self.challenges != 0,
        };
        let person = Person { user: self.discord_id.map(UserId), name: self.name };
        Player { id, person: Some(person), settings }
    }
}

impl PlayerRow {
    fn into_player(self) -> Player {
        self.profile.into_player(PlayerId(self.player))
    }
}

impl Store {
    /// The person's record, if they have one. Looking stores nothing.
    pub async fn player(&self, person: &Person) -> Result<Option<Player>> {
        find(&self.readers, person).await
    }

    /// The person's record under their present name, made if they have none.
    pub async fn enrol(&self, person: &Person) -> Result<Player> {
        match self.player(person).await? {
            Some(known) if known.person.as_ref() == Some(person) => Ok(known),
            _ => self.change_settings(person, |_| ()).await,
        }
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
                    let old = match find(&mut *db, &person).await? {
                        Some(known) => known,
                        None => insert(db, &person).await?,
                    };
                    let mut new = Player { person: Some(person), ..old.clone() };
                    change(&mut new.settings);
                    update(db, &old, &new).await?;
                    Ok(new)
                })
            })
            .await
    }
}

pub(super) async fn find(db: impl SqliteExecutor<'_>, person: &Person) -> Result<Option<Player>> {
    let query = match person.user {
        Some(user) => sqlx::query_as("SELECT * FROM profiles WHERE discord_id = ?").bind(user.0),
        None => sqlx::query_as("SELECT * FROM profiles WHERE discord_id IS NULL AND name = ?")
            .bind(&person.name),
    };
    Ok(query.fetch_optional(db).await?.map(PlayerRow::into_player))
}

async fn insert(db: &mut SqliteConnection, person: &Person) -> Result<Player> {
    let id = sqlx::query("INSERT INTO players DEFAULT VALUES")
        .execute(&mut *db)
        .await?
        .last_insert_rowid();
    let row: PlayerRow = sqlx::query_as(
        "INSERT INTO profiles (player, discord_id, name) VALUES (?, ?, ?) RETURNING *",
    )
    .bind(id)
    .bind(person.user.map(|user| user.0))
    .bind(&person.name)
    .fetch_one(db)
    .await?;
    Ok(row.into_player())
}

/// Writes only what differs, so that a setting changed elsewhere meanwhile is kept.
pub(super) async fn update(db: &mut SqliteConnection, old: &Player, new: &Player) -> Result<()> {
    fn changed<T: PartialEq>(old: T, new: T) -> Option<T> {
        (old != new).then_some(new)
    }
    if old == new {
        return Ok(());
    }
    let (before, after) = (old.settings, new.settings);
    sqlx::query(
        "UPDATE profiles SET name = ifnull(?, name), auto_throw = ifnull(?, auto_throw),
            style = ifnull(?, style), pings = ifnull(?, pings), challenges = ifnull(?, challenges)
         WHERE player = ?",
    )
    .bind(new.person.as_ref().map(|person| &person.name))
    .bind(changed(before.auto_throw, after.auto_throw))
    .bind(changed(before.style, after.style).map(key))
    .bind(changed(before.pings, after.pings))
    .bind(changed(before.challenges, after.challenges))
    .bind(new.id.0)
    .execute(db)
    .await?;
    Ok(())
}
