//! Asks for the token, when there is none and someone is at the terminal.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::env_file;
use super::failure::Failure;
use super::settings::{Settings, TOKEN};
use crate::discord;

const STEPS: &str = "\
The bot needs a token from Discord. To get one:
  1. Open https://discord.com/developers/applications, and choose New Application.
  2. Choose Bot, then Reset Token, and copy the token.
  3. Paste it here. It will not be shown.
To play a game at this terminal instead, just press Enter.";

pub(super) fn is_due(settings: &Settings) -> bool {
    settings.lacks_token() && io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Gives the settings a token that Discord takes, and keeps it. `false` if none is given.
pub(super) async fn ask(settings: &mut Settings) -> Result<bool, Failure> {
    let tell = |text: &str| writeln!(io::stderr(), "{text}");
    settings.api_url()?;
    tell(STEPS)?;
    loop {
        settings.set_token(rpassword::prompt_password("Token: ")?);
        if settings.lacks_token() {
            return Ok(false);
        }
        let Ok(access) = settings.access() else {
            tell("That has a space or an unusual character in it, so it is no token. Try again.")?;
            continue;
        };
        let token = access.token.clone();
        match discord::try_token(access).await {
            Err(discord::Error::TokenRejected) => {
                tell("Discord rejected that token. Copy it from the Bot page, and try again.")?;
                continue;
            }
            tried => tried?,
        }
        match env_file::add(Path::new(".env"), TOKEN, &token) {
            Ok(()) => tell("The token is saved in .env, which only you can read.")?,
            Err(error) => tell(&format!("The token works, but cannot be saved in .env: {error}"))?,
        }
        return Ok(true);
    }
}
