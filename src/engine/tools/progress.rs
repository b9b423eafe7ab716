//! What long jobs share: a progress bar, and checkpoints that a crash cannot leave half written.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::error::ToolError;
use crate::engine::table::HALF_WRITTEN;

/// A bar on a terminal, and a line now and then in a log.
pub struct Progress {
    bar: ProgressBar,
    logged: Instant,
    next_checkpoint: Instant,
}

const LOG_EVERY: Duration = Duration::from_secs(20);
const CHECKPOINT_EVERY: Duration = Duration::from_secs(10);
/// A big checkpoint is written less often, so that the work takes this many times as long.
const WORK_PER_CHECKPOINT: u32 = 50;

impl Progress {
    pub fn new(done: u64, total: u64) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed_precise} {msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(total).with_style(style).with_position(done);
        Progress { bar, logged: Instant::now(), next_checkpoint: Instant::now() + CHECKPOINT_EVERY }
    }

    pub fn show(&mut self, done: u64, message: String) {
        if self.bar.is_hidden() && self.logged.elapsed() >= LOG_EVERY {
            let percent = 100 * done / self.bar.length().unwrap_or(1).max(1);
            log(format_args!("{percent:>3}% {} s {message}", self.bar.elapsed().as_secs()));
            self.logged = Instant::now();
        }
        self.bar.set_position(done);
        self.bar.set_message(message);
    }

    /// Calls `save` if a checkpoint is due.
    pub fn checkpoint(
        &mut self,
        save: impl FnOnce() -> Result<(), ToolError>,
    ) -> Result<(), ToolError> {
        let start = Instant::now();
        if start >= self.next_checkpoint {
            save()?;
            let wait = CHECKPOINT_EVERY.max(start.elapsed() * WORK_PER_CHECKPOINT);
            self.next_checkpoint = Instant::now() + wait;
        }
        Ok(())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A line on standard error. Hours of work do not stop because nobody reads it any more.
pub fn log(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Replaces a file whole, or not at all.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), ToolError> {
    let draft = path.with_added_extension(HALF_WRITTEN);
    let written = File::create(&draft).and_then(|mut file| {
        write(&mut file)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    written.map_err(|source| {
        // The cause to report is the first failure, not that there was no draft to remove.
        let _ = fs::remove_file(&draft);
        ToolError::Write { path: path.into(), source }
    })
}

/// Fails now, not after hours of work, if `path` cannot be written or holds something other than
/// the kind of file that starts with `magic`.
pub fn check_output(path: &Path, magic: &[u8]) -> Result<(), ToolError> {
    let failed = |source| ToolError::Write { path: path.into(), source };
    if let Ok(found) = fs::metadata(path) {
        let mut start = Vec::new();
        if found.is_file() {
            let file = File::open(path).map_err(failed)?;
            file.take(magic.len() as u64).read_to_end(&mut start).map_err(failed)?;
        }
        if !found.is_file() || !magic.starts_with(&start) {
            return Err(ToolError::InTheWay(path.into()));
        }
    }
    let draft = path.with_added_extension(HALF_WRITTEN);
    File::create(&draft).and_then(|_| fs::remove_file(&draft)).map_err(failed)
}

/// Removes a checkpoint that is no longer needed, if one was written.
pub fn discard(path: &Path) -> Result<(), ToolError> {
    match fs::remove_file(path) {
        Err(source) if source.kind() != io::ErrorKind::NotFound => {
            Err(ToolError::Write { path: path.into(), source })
        }
        _ => Ok(()),
    }
}
