//! Why a request was not carried out.

use crate::game::Refusal;
use crate::game::typed_time::BadTime;
use crate::{store, tournament};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The caller is told why.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Likewise.
    #[error("refused by the tournament: {0:?}")]
    Tournament(tournament::Refusal),
    /// Someone else changed the game first, so the request may be worth trying again.
    #[error("the game changed meanwhile")]
    Outdated,
    /// The cause goes to the log, and the caller gets an apology.
    #[error("{0}")]
    Fault(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<BadTime> for Error {
    fn from(cause: BadTime) -> Error {
        Error::Refused(Refusal::BadTime(cause))
    }
}

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Error {
        Error::Tournament(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Error {
        match error {
            store::Error::Limit(limit) => Refusal::Limit(limit).into(),
            store::Error::Tournament(refusal) => refusal.into(),
            store::Error::NoSuchGame(game) => Refusal::NoSuchGame(game).into(),
            store::Error::Unreadable(game) => Refusal::Unreadable(game).into(),
            store::Error::Outdated => Error::Outdated,
            store::Error::Fault(cause) => Error::Fault(cause),
        }
    }
}

/// Does work that nobody waits for, so that a fault can only be logged.
pub async fn logged<T: Default>(work: impl Future<Output = Result<T>>) -> T {
    work.await.unwrap_or_else(|error| {
        if let Error::Fault(cause) = error {
            tracing::error!("could not keep a record: {cause}");
        }
        T::default()
    })
}
