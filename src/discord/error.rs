//! Why the bot gives up.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord rejected the token")]
    TokenRejected,
    /// Trying again would get the same answer.
    #[error("Discord refused {0}")]
    Refused(String),
    #[error("cannot set up the connection to Discord: {0}")]
    Setup(String),
    /// A task that should run for as long as the bot does has ended, as by a panic.
    #[error("{0} has stopped, so the bot must be started again")]
    Stopped(&'static str),
}
