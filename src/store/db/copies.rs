//! The copies that the bot makes by itself, and how long it keeps them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::backup;
use super::file::{OpenError, beside, lineage, make_private, schema_version};
use super::open::real_name;
use crate::game::Time;
use crate::game::puzzles::Day;
/// A little under a day, so that a look every hour does not make them later each day.
const BACK_UP_AFTER: i64 = Day::SECONDS - 30 * 60;
const BACKUP_KEPT: i64 = 7 * Day::SECONDS;
const SET_ASIDE_KEPT: i64 = 30 * Day::SECONDS;
const STAMP: &str = "%Y%m%dT%H%M%SZ";
const BEFORE_RESTORE: &str = ".before-restore-";

/// A database's daily backups.
///
/// Each is named `senet-TIME-SEAL.db`. The seal is a checksum of the time and of which database it
/// is, so no other file in the folder is ever taken for one.
pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
}

impl Backups {
    /// Makes one if it is due, and only then deletes the old ones. Returns the time of the newest.
    pub async fn keep_up(&self, now: Time) -> Result<Time, OpenError> {
        let lineage = lineage(&self.database).await?;
        let name = |at: Time| {
            let seal = crc32fast::hash(format!("{lineage} {}", at.0).as_bytes());
            self.folder.join(format!("senet-{}-{seal:08x}.db", stamp(at)))
        };
        let mut ours = self.all();
        ours.retain(|(at, file)| *file == name(*at));
        if let Some((at, _)) = ours.iter().find(|(at, _)| (0..BACK_UP_AFTER).contains(&(now - *at)))
        {
            return Ok(*at);
        }
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder).map_err(OpenError::at(&self.folder))?;
        // Always the same name, so that a bot which is killed again and again leaves only one.
        let partial = format!("senet-{:08x}.partial", crc32fast::hash(lineage.as_bytes()));
        fs::remove_file(self.folder.join(&partial)).ok();
        let mut unfinished = tempfile::Builder::new();
        backup::copy_by(&self.database, &name(now), unfinished.prefix(&partial).rand_bytes(0))
            .await?;
        tracing::info!("backed the database up to {}", name(now).display());
        ours.iter().filter(|(at, _)| now - *at > BACKUP_KEPT).for_each(|(_, file)| delete(file));
        Ok(now)
    }

    /// It goes by names alone, since the database may be gone.
    pub fn newest(&self) -> Option<PathBuf> {
        Some(self.all().into_iter().max()?.1)
    }

    fn all(&self) -> Vec<(Time, PathBuf)> {
        let dated = |(name, file): (String, PathBuf)| {
            Some((read_stamp(name.strip_suffix(".db")?.split_once('-')?.0)?, file))
        };
        files_starting(&self.folder.join("senet-")).into_iter().filter_map(dated).collect()
    }
}

/// Where a restore puts the database that it replaces.
pub(super) fn name_before_restore(database: &Path, now: Time) -> PathBuf {
    let names =
        (0..).map(|later| beside(database, &(BEFORE_RESTORE.to_owned() + &stamp(now + later))));
    let mut free =
        names.filter(|name| !backup::is_taken(name) && !backup::is_taken(&beside(name, "-wal")));
    free.next().unwrap_or_default()
}

/// Deletes what a migration or a restore set aside long ago, since it keeps forgotten people.
pub async fn expire_old_copies(database: &Path, now: Time) {
    let database = real_name(database);
    let mut copies: Vec<(Time, PathBuf)> = Vec::new();
    for (name, file) in files_starting(&beside(&database, BEFORE_RESTORE)) {
        let name = name.strip_suffix("-wal").or(name.strip_suffix("-shm")).unwrap_or(&name);
        copies.extend(read_stamp(name).map(|at| (at, file)));
    }
    for (name, file) in files_starting(&beside(&database, ".before-v")) {
        if is_copy_before_migration(&name, &file, &database).await {
            let made = file.metadata().and_then(|file| file.modified()).ok();
            let made = made.and_then(|at| at.duration_since(UNIX_EPOCH).ok());
            copies.extend(made.map(|at| (Time(at.as_secs() as i64), file)));
        }
    }
    for (at, file) in copies {
        if now - at > SET_ASIDE_KEPT { delete(&file) } else { make_private(&file) }
    }
}

/// `name` is what follows `.before-v`, such as `5` or `5.2`.
async fn is_copy_before_migration(name: &str, file: &Path, database: &Path) -> bool {
    let numbers: Result<Vec<i64>, _> = name.splitn(2, '.').map(str::parse).collect();
    let Ok(&[version, ..]) = numbers.as_deref() else { return false };
    schema_version(file).await.is_ok_and(|found| found < version)
        && lineage(file).await.ok() == lineage(database).await.ok()
}

/// The plain files whose paths start so, each with the rest of its name.
fn files_starting(start: &Path) -> Vec<(String, PathBuf)> {
    let (Some(folder), Some(start)) =
        (start.parent(), start.file_name().and_then(|it| it.to_str()))
    else {
        return Vec::new();
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    files
        .filter_map(|it| Some((it.file_name().to_str()?.strip_prefix(start)?.into(), it.path())))
        .collect()
}

fn delete(file: &Path) {
    match fs::remove_file(file) {
        Ok(()) => tracing::info!("deleted the old copy {}", file.display()),
        Err(error) => tracing::warn!("cannot delete the old copy {}: {error}", file.display()),
    }
}

fn stamp(at: Time) -> String {
    at.in_zone(&TimeZone::UTC).strftime(STAMP).to_string()
}

fn read_stamp(text: &str) -> Option<Time> {
    Some(Time(TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, text).ok()?).ok()?.as_second()))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::store::Store;

    async fn backups(folder: &TempDir, database: &str) -> Backups {
        let database = folder.path().join(database);
        Store::open(&database).await.unwrap().0.close().await;
        Backups { database, folder: folder.path().join("backups") }
    }

    #[tokio::test]
    async fn one_is_made_a_day_and_only_its_own_go_after_a_week() {
        let (folder, start) = (TempDir::new().unwrap(), Time(1_800_000_000));
        let (ours, another_bots) =
            (backups(&folder, "senet.db").await, backups(&folder, "other.db").await);
        another_bots.keep_up(start).await.unwrap();
        let theirs = another_bots.newest().unwrap();
        let lookalike = ours.folder.join("senet-20200101T000000Z-00000000.db");
        fs::copy(&ours.database, &lookalike).unwrap();

        for hour in (0..10 * 24).step_by(6) {
            let newest = ours.keep_up(start + hour * 3600).await.unwrap();
            assert_eq!(newest, start + hour / 24 * Day::SECONDS);
        }
        assert!(theirs.exists() && lookalike.exists());
        assert_eq!(fs::read_dir(&ours.folder).unwrap().count(), 2 + 8);
    }

    #[tokio::test]
    async fn a_damaged_database_costs_no_old_backup_and_leaves_no_file() {
        let (folder, start) = (TempDir::new().unwrap(), Time(1_800_000_000));
        let backups = backups(&folder, "senet.db").await;
        backups.keep_up(start).await.unwrap();
        let mut bytes = fs::read(&backups.database).unwrap();
        bytes[3 * 4096..20 * 4096].fill(7);
        fs::write(&backups.database, bytes).unwrap();

        assert!(backups.keep_up(start + 20 * Day::SECONDS).await.is_err());
        assert_eq!(fs::read_dir(&backups.folder).unwrap().count(), 1);
    }

    #[tokio::test]
    async fn what_a_migration_or_a_restore_set_aside_goes_after_30_days_and_nothing_else() {
        let (folder, now) = (TempDir::new().unwrap(), Time::now());
        let database = backups(&folder, "senet.db").await.database;
        let aside = name_before_restore(&database, now);
        let ours = [beside(&database, ".before-v99.2"), beside(&aside, "-wal"), aside];
        let others = [".before-v99.mine", ".before-v2", ".before-restore-mine"]
            .map(|it| beside(&database, it));
        for file in ours.iter().chain(&others) {
            backup::copy(&database, file).await.unwrap();
        }
        expire_old_copies(&database, now + 29 * Day::SECONDS).await;
        assert!(ours.iter().all(|file| file.exists()));
        expire_old_copies(&database, now + 31 * Day::SECONDS).await;
        assert!(ours.iter().all(|file| !file.exists()) && others.iter().all(|file| file.exists()));
    }
}
