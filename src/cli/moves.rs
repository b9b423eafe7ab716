//! `senet moves`: the rules engine from outside, for bug reports and checks.

use std::io::{ErrorKind, Write};

use super::failure::Failure;
use super::settings::Settings;
use crate::rules::{RuleSet, Turn};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Add the mover's win chance as pharaoh judges it, and put the best play first
    #[arg(long)]
    rank: bool,
    #[arg(help = format!("The rule set: {}", RuleSet::keys()))]
    rules: RuleSet,
    /// The 30 squares and the side to throw, such as LDLDLDLDL./D........./..........:D
    position: String,
    /// The count, such as 3; in valentino short+long, such as 2+1
    throw: String,
}

pub(super) fn print(options: &Options) -> Result<(), Failure> {
    let rules = options.rules;
    let position = rules
        .parse_position(&options.position)
        .map_err(|error| Failure::other(format!("invalid position: {error}")))?;
    let throw = rules
        .parse_throw(&options.throw)
        .map_err(|error| Failure::other(format!("invalid throw: {error}")))?;
    let turn = Turn::begin(rules, position, throw)
        .ok_or_else(|| Failure::other("that game is over, so nobody throws"))?;
    let lines: Vec<String> = if options.rank {
        let ranked = Settings::read().engine()?.rank(&turn);
        ranked
            .iter()
            .map(|it| format!("{}\t{}\t{:.6}\n", it.play, it.play.after(), it.win_chance))
            .collect()
    } else {
        turn.plays().iter().map(|play| format!("{play}\t{}\n", play.after())).collect()
    };
    match std::io::stdout().write_all(lines.concat().as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
