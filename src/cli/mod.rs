//! The command line: arguments, settings, logging and exit statuses.

mod bot;
mod env_file;
mod failure;
mod health;
mod moves;
mod settings;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::failure::Failure;
use self::settings::Settings;
use crate::engine::{Tool, ToolError};
use crate::{store, terminal};

const SETTINGS_HELP: &str = "\
Settings, from the environment or a .env file in the working folder:
  DISCORD_TOKEN    the bot's token, from https://discord.com/developers/applications
  DATABASE_URL     where games are kept [default: sqlite://senet.db]
  SENET_HTTP_ADDR  serve /healthz and /metrics here, such as 127.0.0.1:9100
  SENET_TABLES     a folder of tables from `senet solve`, for exact play
  DISCORD_API_URL  an origin to use instead of Discord's, such as a stand-in for tests";

/// Senet, the ancient Egyptian race game. Without a command, runs the Discord bot.
#[derive(Parser)]
#[command(name = "senet", version, after_help = SETTINGS_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at this keyboard, with a friend or against the computer; needs no token
    Play(terminal::Options),
    /// List the plays of one throw, each with the position that it leaves
    Moves(moves::Options),
    /// Copy the database to a new file; safe while the bot runs
    Backup {
        /// The copy to make
        file: PathBuf,
    },
    /// Ask the bot at SENET_HTTP_ADDR whether it is healthy, and exit 0 if so
    Health,
    #[command(flatten)]
    Engine(Tool),
}

/// Runs the `senet` program with the process's arguments and environment.
pub fn run() -> ExitCode {
    let command = Arguments::parse().command;
    start_logging(if command.is_none() { Level::INFO } else { Level::WARN });
    match execute(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => block_on(bot::run(Settings::read())),
        Some(Command::Play(options)) => block_on(async {
            let (store, _) = store::Store::open(&options.file).await?;
            Ok(terminal::play(options, store, Settings::read().engine()?).await?)
        }),
        Some(Command::Moves(options)) => moves::print(&options),
        Some(Command::Backup { file }) => block_on(async {
            store::backup(&Settings::read().database()?, &file).await?;
            writeln!(io::stdout(), "Copied the database to {}", file.display()).ok();
            Ok(())
        }),
        Some(Command::Health) => block_on(health::probe(Settings::read())),
        Some(Command::Engine(tool)) => tool.run().map_err(|error: ToolError| Failure::other(error)),
    }
}

fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // A review that is still running must not hold up the exit.
    runtime.shutdown_background();
    result
}

/// Only our own events: serenity's can quote whole payloads, tokens included.
fn start_logging(level: Level) {
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr);
    // It would report a closed standard error on standard error, and panic.
    let layer = layer.log_internal_errors(false);
    let filter = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(layer).with(filter).try_init().ok();
}
