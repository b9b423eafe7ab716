//! Puts a backup in the database's place, without those who have been forgotten since.

use std::fs;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};

use super::copies::name_before_restore;
use super::file::{
    MIGRATOR, OpenError, ask, beside, has_foreign_log, latest_version, lineage, make_private,
    options, schema_version,
};
use super::lost_ids::LastGameId;
use super::{backup, open};
use crate::game::{GameId, PlayerId, Time};
use crate::store::{self, Store};

pub struct Restored {
    /// The database that was replaced, if there was one.
    pub set_aside: Option<PathBuf>,
    /// How many were erased again. `None` if the database was too damaged to tell, or missing.
    pub forgotten: Option<usize>,
}

/// What the database knows of the time since the backup.
#[derive(Default, serde::Deserialize)]
struct Since {
    forgotten: Vec<i64>,
    last_player: i64,
    last_game: i64,
}

const SINCE: &str = "SELECT json_object(
    'forgotten', json((SELECT json_group_array(id) FROM players
                       WHERE id NOT IN (SELECT player FROM profiles))),
    'last_player', (SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'players'),
    'last_game', (SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'))";

/// Nothing is moved until its replacement is ready.
pub async fn restore(database: &Path, file: &Path, now: Time) -> Result<Restored, OpenError> {
    let database: &Path = &open::real_name(database);
    let last_game_id = LastGameId::new(open::lock(database)?);
    match file.canonicalize() {
        Err(_) => return Err(OpenError::Missing(file.into())),
        Ok(same) if same == database => {
            return Err(OpenError::at(file)("it is the database itself"));
        }
        Ok(_) => {}
    }
    match schema_version(file).await? {
        0 => return Err(OpenError::NotOurs(file.into())),
        version if version > latest_version(&MIGRATOR) => {
            return Err(OpenError::Newer(file.into()));
        }
        _ => {}
    }
    let folder = database.with_file_name("");
    let workshop =
        tempfile::Builder::new().prefix("senet.db.").suffix(".partial").tempdir_in(&folder);
    let workshop = workshop.map_err(OpenError::at(database))?;
    let ready = workshop.path().join("senet.db");
    backup::copy(file, &ready).await?;

    let since = since(database, &ready).await;
    let (store, _) = Store::open(&ready).await?;
    let forgotten = match &since {
        Some(since) => forget_again(&store, since).await.map(Some),
        None => Ok(None),
    };
    store.close().await;
    let forgotten = forgotten.map_err(OpenError::at(file))?;
    // This folds the log into the file, and tells the next start that it is a backup.
    let finishing = options(&ready).pragma("journal_mode", "DELETE").connect().await;
    finishing.map_err(OpenError::at(file))?.close().await.map_err(OpenError::at(file))?;

    last_game_id.note(GameId(since.map_or(0, |since| since.last_game)));
    let set_aside = swap(database, &ready, now).map_err(OpenError::at(database))?;
    Ok(Restored { set_aside, forgotten })
}

/// Another bot's database knows nothing of the backup's people, whatever numbers they share.
async fn since(database: &Path, backup: &Path) -> Option<Since> {
    if has_foreign_log(database) {
        return None;
    }
    match lineage(database).await.ok()? == lineage(backup).await.ok()? {
        true => serde_json::from_str(&ask(database, SINCE).await.ok()?).ok(),
        false => Some(Since::default()),
    }
}

async fn forget_again(store: &Store, since: &Since) -> store::Result<usize> {
    // With these numbers taken, a later restore of any backup can still tell who is who.
    let keep = sqlx::query(
        "INSERT OR IGNORE INTO players SELECT value FROM json_each(?1);
         INSERT INTO sqlite_sequence SELECT 'players', 0 WHERE 'players' NOT IN (SELECT name FROM sqlite_sequence);
         UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = 'players'",
    );
    let numbers = serde_json::json!(since.forgotten).to_string();
    store.writer.execute(keep.bind(numbers).bind(since.last_player)).await?;
    let mut erased: usize = 0;
    for &player in &since.forgotten {
        if let Some(person) = store.person_of(PlayerId(player)).await? {
            store.forget(&person, store.last_running.unwrap_or_else(Time::now)).await?;
            erased += 1;
        }
    }
    Ok(erased)
}

fn swap(database: &Path, ready: &Path, now: Time) -> std::io::Result<Option<PathBuf>> {
    let (aside, had_one) = (name_before_restore(database, now), database.exists());
    for suffix in ["", "-wal", "-shm"] {
        if beside(database, suffix).exists() {
            fs::rename(beside(database, suffix), beside(&aside, suffix))?;
            make_private(&beside(&aside, suffix));
        }
    }
    fs::rename(ready, database)?;
    let folder = database.with_file_name("");
    // Under sudo, the files would otherwise be closed to the bot's own user.
    #[cfg(unix)]
    if let Ok(model) = aside.metadata().or_else(|_| folder.metadata()) {
        let owner = std::os::unix::fs::MetadataExt::uid(&model);
        for suffix in ["", ".lock"] {
            std::os::unix::fs::chown(beside(database, suffix), Some(owner), None).ok();
        }
    }
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(had_one.then_some(aside))
}
