//! Taking measurements, and printing them.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::time::Duration;

use crate::stand_in::{Bot, Table};

pub fn report(what: &str, figure: impl Display) {
    println!("  {what:<46}{figure}");
}

/// Counts what Discord would have refused. In a test, any of it would be a failure.
pub fn report_violations(table: &Table) {
    report("late or invalid answers", std::mem::take(&mut table.discord.world().violations).len());
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        let rank = (sorted.len() * percent).div_ceil(100);
        sorted.get(rank.saturating_sub(1)).copied().unwrap_or_default()
    }
}

impl Display for Timings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [median, p99, most] = [50, 99, 100].map(|at| milliseconds(self.percentile(at)));
        match self.0.len() {
            ..100 => write!(f, "p50 {median}, max {most}"),
            _ => write!(f, "p50 {median}, p99 {p99}, max {most}"),
        }
    }
}

/// The resident size now and at its peak, where the system has a `/proc` to tell.
pub fn resident(bot: &Bot) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap_or_default();
    let mebibytes = |field: &str| {
        let kibibytes = status.split_once(field)?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? / 1024.0)
    };
    match (mebibytes("VmRSS:"), mebibytes("VmHWM:")) {
        (Some(now), Some(peak)) => format!("{now:.1} MiB (peak {peak:.1})"),
        _ => "unknown on this system".into(),
    }
}

/// The processor time that a process has used in all its threads, where there is a `/proc`.
pub fn processor_time(pid: impl Display) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(TICK * user_and_system.map(|ticks| ticks.parse::<u32>().ok()).sum::<Option<u32>>()?)
}
