//! The command line: arguments, settings, logging and exit statuses.

mod bot;
mod data;
mod env_file;
mod failure;
mod first_run;
mod health;
mod moves;
mod settings;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing::{Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::failure::Failure;
use self::settings::Settings;
use crate::engine::{Tool, ToolError};
use crate::game::UserId;
use crate::{store, terminal};

const SETTINGS_HELP: &str = "\
Settings, from the environment or a .env file in the working folder:
  DISCORD_TOKEN    the bot's token, from https://discord.com/developers/applications
  DATABASE_URL     where games are kept [default: sqlite://senet.db]
  SENET_BACKUPS    a folder for the daily backups, or off [default: backups, beside the database]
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
    /// Put a backup in the database's place; the bot must be stopped
    Restore {
        /// The backup
        file: PathBuf,
    },
    /// Erase someone who can no longer use /senet forget-me; safe while the bot runs
    Forget {
        /// Their Discord user id
        #[arg(value_parser = data::user_id)]
        user_id: UserId,
    },
    /// Ask the bot at SENET_HTTP_ADDR whether it is healthy, and exit 0 if so
    Health,
    #[command(flatten)]
    Engine(Tool),
}

/// Runs the `senet` program with the process's arguments and environment.
pub fn run() -> ExitCode {
    let done = match Arguments::parse().command {
        Some(command) => execute(command),
        None => start(),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn start() -> Result<(), Failure> {
    let quietly = log(Level::WARN).set_default();
    let mut settings = Settings::read();
    let has_token = !first_run::is_due(&settings) || block_on(first_run::ask(&mut settings))?;
    drop(quietly);
    if !has_token {
        let play = Arguments::parse_from(["senet", "play", "--rules=quick", "--computer=novice"]);
        return play.command.map_or(Ok(()), execute);
    }
    log(Level::INFO).try_init().ok();
    block_on(bot::run(settings))
}

fn execute(command: Command) -> Result<(), Failure> {
    log(Level::WARN).try_init().ok();
    match command {
        Command::Play(options) => block_on(async {
            let (store, _) = store::Store::open(&options.file).await?;
            Ok(terminal::play(options, store, Settings::read().engine()?).await?)
        }),
        Command::Moves(options) => moves::print(&options),
        Command::Backup { file } => block_on(data::backup(Settings::read(), &file)),
        Command::Restore { file } => block_on(data::restore(Settings::read(), &file)),
        Command::Forget { user_id } => block_on(data::forget(Settings::read(), user_id)),
        Command::Health => block_on(health::probe(Settings::read())),
        Command::Engine(tool) => tool.run().map_err(|error: ToolError| Failure::other(error)),
    }
}

fn block_on<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    // SQLite and the computer have threads of their own, and workers with little to do mostly wake each other.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(4));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let result = runtime.block_on(work);
    // A review that is still running must not hold up the exit.
    runtime.shutdown_background();
    result
}

/// Only our own events: serenity's can quote whole payloads, tokens included.
fn log(level: Level) -> impl Subscriber {
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr);
    // It would report a closed standard error on standard error, and panic.
    let layer = layer.log_internal_errors(false);
    let filter = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(layer).with(filter)
}
