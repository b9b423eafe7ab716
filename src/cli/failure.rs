//! Why the program stops, and the exit status that tells a service manager what to do about it.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use crate::discord;
use crate::store::OpenError;

/// `EX_CONFIG`: starting again will not help. The service files do not restart on it.
const NEEDS_A_PERSON: u8 = 78;

pub(super) const HOW_TO_GET_A_TOKEN: &str = "\
To get one, open your application at https://discord.com/developers/applications, choose Bot, then \
Reset Token, and set DISCORD_TOKEN in the environment or in .env. `senet play` needs no token.";

#[derive(Debug)]
pub(super) struct Failure {
    message: String,
    status: u8,
}

impl Failure {
    pub fn setting(message: impl Display) -> Failure {
        Failure { message: message.to_string(), status: NEEDS_A_PERSON }
    }

    pub fn other(message: impl Display) -> Failure {
        Failure { message: message.to_string(), status: 1 }
    }

    pub fn report(self) -> ExitCode {
        writeln!(std::io::stderr(), "senet: {}", self.message).ok();
        ExitCode::from(self.status)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Failure {
        Failure::other(error)
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Failure {
        match error {
            OpenError::NotOurs(_)
            | OpenError::Malformed(_)
            | OpenError::Lost(_)
            | OpenError::Newer(_)
            | OpenError::NoFolder(_)
            | OpenError::Unwritable(_) => Failure::setting(error),
            _ => Failure::other(error),
        }
    }
}

impl From<discord::Error> for Failure {
    fn from(error: discord::Error) -> Failure {
        match error {
            discord::Error::TokenRejected => {
                Failure::setting(format!("{error}. {HOW_TO_GET_A_TOKEN}"))
            }
            discord::Error::Refused(_) => Failure::setting(error),
            discord::Error::Setup(_) | discord::Error::Stopped(_) => Failure::other(error),
        }
    }
}
