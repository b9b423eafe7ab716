//! The one door for writes. Callers who wait together share a commit, and so one sync to disk.

use futures_util::future::BoxFuture;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Connection, Executor, Sqlite, SqliteConnection};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::timeout_at;

use super::checkpoint::Purge;
use crate::store::{Error, Result};

/// Bounds how long the first caller of a commit waits for the last.
const MOST_PER_COMMIT: usize = 64;

/// Ends a caller's SQL for [`Writer::execute_sealed`].
macro_rules! sealed {
    ($sql:expr) => {
        concat!($sql, "; RELEASE caller; SAVEPOINT caller")
    };
}
pub(in crate::store) use sealed;

/// What the writer must do with a caller's savepoint once the caller has finished.
#[derive(Clone, Copy)]
enum Finish {
    Keep,
    Undo,
    AlreadyKept,
}

type Work = Box<dyn for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Finish> + Send>;
pub(in crate::store) type Statement = Query<'static, Sqlite, SqliteArguments>;

enum Job {
    Write { work: Work, committed: oneshot::Sender<std::result::Result<(), String>> },
    PurgeLog(oneshot::Sender<()>),
    Close,
}

pub(in crate::store) struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    /// Signalled after every write but a sealed one.
    written: Notify,
}

impl Writer {
    pub fn start(connection: SqliteConnection) -> Writer {
        let (jobs, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(connection, queue));
        Writer { jobs, written: Notify::new() }
    }

    /// Runs `work` atomically, and returns once it is on disk. An error undoes all of it.
    pub async fn write<T, F>(&self, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Result<T>> + Send + 'static,
    {
        self.submit(work, Finish::Keep).await.inspect(|_| self.written.notify_one())
    }

    /// Writes one statement, and returns how many rows it changed.
    pub async fn execute(&self, query: Statement) -> Result<u64> {
        self.write(|db| Box::pin(rows_changed(db, query))).await
    }

    /// Writes SQL that is [`sealed`], and tells whether it changed anything.
    ///
    /// Each query is a trip to SQLite's thread and back, which costs more than a move's SQL does.
    pub async fn execute_sealed(&self, query: Statement) -> Result<bool> {
        Ok(self.submit(|db| Box::pin(rows_changed(db, query)), Finish::AlreadyKept).await? > 0)
    }

    async fn submit<T, F>(&self, work: F, on_success: Finish) -> Result<T>
    where
        T: Send + 'static,
        F: for<'c> FnOnce(&'c mut SqliteConnection) -> BoxFuture<'c, Result<T>> + Send + 'static,
    {
        let (send_result, result) = oneshot::channel();
        let (committed, commit) = oneshot::channel();
        let work: Work = Box::new(move |db| {
            Box::pin(async move {
                let result = work(db).await;
                let finish = if result.is_ok() { on_success } else { Finish::Undo };
                send_result.send(result).ok();
                finish
            })
        });
        self.jobs.send(Job::Write { work, committed }).ok();

        match (commit.await.map_err(|_| Error::closed())?, result.await) {
            (Ok(()), Ok(result)) | (_, Ok(result @ Err(Error::Fault(_)))) => result,
            (Err(cause), _) => Err(Error::Fault(cause)),
            (Ok(()), Err(_)) => Err(Error::closed()),
        }
    }

    /// Returns once the write-ahead log is empty, unless a backup holds that up.
    pub async fn purge_log(&self) {
        let (done, tried) = oneshot::channel();
        self.jobs.send(Job::PurgeLog(done)).ok();
        tried.await.ok();
    }

    pub async fn written(&self) {
        self.written.notified().await;
    }

    /// Completes when the task that writes has ended, as it does if a write panics.
    pub async fn stopped(&self) {
        self.jobs.closed().await;
    }

    pub async fn close(&self) {
        self.jobs.send(Job::Close).ok();
        self.stopped().await;
    }
}

pub(in crate::store) async fn rows_changed(
    db: &mut SqliteConnection,
    query: Statement,
) -> Result<u64> {
    Ok(query.execute(db).await?.rows_affected())
}

async fn serve(mut db: SqliteConnection, mut queue: mpsc::UnboundedReceiver<Job>) {
    let mut jobs: Vec<Job> = Vec::new();
    let mut purge = Purge::new();
    let mut closing = false;
    while !closing {
        let arrivals = queue.recv_many(&mut jobs, MOST_PER_COMMIT);
        closing = match purge.next_try() {
            Some(at) => timeout_at(at, arrivals).await == Ok(0),
            None => arrivals.await == 0,
        };
        let (mut works, mut waiting) = (Vec::new(), Vec::new());
        for job in jobs.drain(..) {
            match job {
                Job::Write { work, committed } => {
                    works.push(work);
                    waiting.push(committed);
                }
                Job::PurgeLog(done) => purge.ask(done),
                Job::Close => closing = true,
            }
        }
        let outcome = commit(&mut db, works).await.map_err(|error| Error::from(error).to_string());
        if outcome.is_err() {
            // This fails if SQLite has already rolled back, which is as good.
            db.execute("ROLLBACK").await.ok();
        }
        for committed in waiting {
            committed.send(outcome.clone()).ok();
        }
        purge.try_if_due(&mut db).await;
    }
    db.close().await.ok();
}

async fn commit(db: &mut SqliteConnection, works: Vec<Work>) -> sqlx::Result<()> {
    if works.is_empty() {
        return Ok(());
    }
    // Each caller has a savepoint, so that one's refusal leaves the others' work standing.
    sqlx::query("BEGIN IMMEDIATE; SAVEPOINT caller").execute(&mut *db).await?;
    let mut works = works.into_iter().peekable();
    while let Some(work) = works.next() {
        let between: &'static str = match work(db).await {
            Finish::Undo => "ROLLBACK TO caller",
            Finish::Keep if works.peek().is_some() => "RELEASE caller; SAVEPOINT caller",
            Finish::Keep | Finish::AlreadyKept => continue,
        };
        sqlx::query(between).execute(&mut *db).await?;
    }
    sqlx::query("COMMIT").execute(db).await.map(drop)
}
