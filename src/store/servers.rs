//! What a server's admins decide.

use sqlx::{SqliteConnection, SqliteExecutor};

use super::outbox::{self, Task};
use super::{Result, Store, key, server_key, stored_language};
use crate::game::calendar::Zone;
use crate::game::{ChannelId, ServerId, ServerSettings};
use crate::language::Language;

impl Store {
    pub async fn server_settings(&self, server: Option<ServerId>) -> Result<ServerSettings> {
        read(&self.pool, server).await
    }

    /// Returns what `change` does, once the settings that it leaves are stored.
    pub async fn change_server<T: Send + 'static>(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings) -> T + Send + 'static,
    ) -> Result<T> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let mut settings = read(&mut *db, Some(server)).await?;
                    let language = settings.language;
                    let outcome = change(&mut settings);
                    write(db, server, &settings).await?;
                    if settings.language != language {
                        super::tournaments::row::redraw_all(db, server).await?;
                    }
                    Ok(outcome)
                })
            })
            .await
    }

    /// Starts the season if it is the next, and queues the old one's podium for the channel.
    pub async fn start_season(
        &self,
        server: ServerId,
        season: u32,
        channel: Option<ChannelId>,
        language: Language,
    ) -> Result<bool> {
        self.writer
            .write(move |db| {
                Box::pin(async move {
                    let old = read(&mut *db, Some(server)).await?;
                    if old.season + 1 != season {
                        return Ok(false);
                    }
                    write(db, server, &ServerSettings { season, ..old.clone() }).await?;
                    let podium = channel
                        .map(|it| Task::SeasonPodium(server, old.season, language).in_channel(it));
                    outbox::enqueue(db, podium.as_slice(), outbox::AT_ONCE).await?;
                    Ok(true)
                })
            })
            .await
    }
}

async fn write(
    db: &mut SqliteConnection,
    server: ServerId,
    settings: &ServerSettings,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO servers (id, rules, clock, season, language, zone) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET rules = ?2, clock = ?3, season = ?4, language = ?5, zone = ?6",
    )
        .bind(server.0)
        .bind(settings.rules.map(|rules| rules.key()))
        .bind(key(settings.clock))
        .bind(settings.season)
        .bind(settings.language.map(|language| language.tag()))
        .bind(settings.zone.as_ref().map(Zone::name))
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn read(
    db: impl SqliteExecutor<'_>,
    server: Option<ServerId>,
) -> Result<ServerSettings> {
    type Row = (Option<String>, String, u32, Option<String>, Option<String>);
    let row: Option<Row> =
        sqlx::query_as("SELECT rules, clock, season, language, zone FROM servers WHERE id = ?")
            .bind(server_key(server))
            .fetch_optional(db)
            .await?;
    let defaults = ServerSettings::default();
    Ok(row.map_or(defaults.clone(), |(rules, clock, season, language, zone)| ServerSettings {
        rules: rules.and_then(|rules| rules.parse().ok()),
        clock: clock.parse().unwrap_or(defaults.clock),
        season,
        language: stored_language(language),
        zone: zone.as_deref().and_then(Zone::named),
    }))
}
