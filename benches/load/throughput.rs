//! The rate of clicks that the machine holds, and what happens at twice that.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::clicking::Clicking;
use crate::crowd;
use crate::figures::{processor_time, report, report_violations, resident};
use crate::stand_in::Table;

const GAMES: usize = 10_000;
const GAMES_PER_SERVER: usize = 10;

const FIRST_RATE: u32 = 1000;
const TRIAL: Duration = Duration::from_secs(3);
/// The search ends when the rates held and not held are within one part in so many.
const PRECISION: u32 = 16;
/// A rate is held if every click is shown, and nine in ten this soon. A growing backlog fails that,
/// and a single stall does not.
const HELD_P90: Duration = Duration::from_millis(100);

const STEADY: Duration = Duration::from_secs(15);
const FLOOD: Duration = Duration::from_secs(10);
const RECOVERY: Duration = Duration::from_secs(1);

pub async fn steady(shrink: usize, rate: Option<u32>) {
    let (table, mut clicking, rate) = prepare("throughput", shrink, rate).await;
    let processor = || [table.bot.pid().to_string(), "self".into()].map(processor_time);
    let (stored_before, processor_before, start) =
        (moves_stored(&table).await, processor(), Instant::now());
    clicking.offer(rate, STEADY).await;
    let [tally] = clicking.tallies().await;
    let (took, processor_after) = (start.elapsed(), processor());

    let shown = tally.shown.0.len();
    report("offered", format!("{rate} a second for {STEADY:?}"));
    report("answered", format!("{:.0} a second", shown as f64 / took.as_secs_f64()));
    report("from due to answered", &tally.shown);
    report("unanswered, refused or unsent", tally.missed());
    report(
        "shown but not stored",
        shown.saturating_sub(moves_stored(&table).await - stored_before),
    );
    report_violations(&table);
    for (index, who) in ["the bot", "the load"].into_iter().enumerate() {
        if let Some((before, after)) = processor_before[index].zip(processor_after[index]) {
            let each = (after - before) / shown.max(1) as u32;
            report(&format!("processor time a click, {who}"), format!("{} µs", each.as_micros()));
        }
    }
    report("resident", resident(&table.bot));
}

pub async fn overload(shrink: usize, rate: Option<u32>) {
    let (table, mut clicking, rate) = prepare("overload", shrink, rate).await;
    let (stored_before, start) = (moves_stored(&table).await, Instant::now());
    clicking.offer(2 * rate, FLOOD).await;
    let seconds = start.elapsed().as_secs_f64();
    sleep(RECOVERY).await;
    clicking.offer(rate / 2, TRIAL).await;
    let [flood, after] = clicking.tallies().await;

    // A redrawn board is shown but not played, and a late one is played but not shown.
    let stored = moves_stored(&table).await - stored_before;
    let played = flood.shown.0.len().min(stored.saturating_sub(after.shown.0.len()));
    let [offered, played] = [flood.shown.0.len() + flood.refused + flood.unanswered, played]
        .map(|clicks| clicks as f64 / seconds);
    report("offered", format!("{offered:.0} a second for {seconds:.1} s"));
    let share = 100.0 * played / f64::from(rate);
    report("played and shown", format!("{played:.0} a second, {share:.0}% of {rate}"));
    report("from due to shown", &flood.shown);
    report("refused", flood.refused);
    report("unanswered", flood.unanswered);
    report("unsent, with every game waiting", flood.unsent);
    report(&format!("{RECOVERY:?} later, at {} a second", rate / 2), &after.shown);
    report("  unanswered, refused or unsent", after.missed());
    report_violations(&table);
    report("resident", resident(&table.bot));
}

/// A bot with its games, and the rate that was given or else the one that it holds.
async fn prepare(name: &str, shrink: usize, rate: Option<u32>) -> (Table, Clicking, u32) {
    let games = GAMES / shrink;
    println!("{name}: clicks over {games} unfinished games");
    let mut table = crowd::table().await;
    let servers = (0..games / GAMES_PER_SERVER).map(|_| table.discord.world().add_server());
    let channels = servers.flat_map(|channel| [channel; GAMES_PER_SERVER]);
    let mut clicking = Clicking::over(crowd::games(&table, channels).await);
    if let Some(rate) = rate {
        return (table, clicking, rate);
    }
    let rate = find_rate(&mut clicking).await;
    report("the rate held", format!("{rate} a second"));
    // The search has overloaded the bot, and the memory that this took is not to be counted.
    table.shut_down().await;
    table.discord.world().violations.clear();
    table.reopen().await;
    (table, clicking, rate)
}

/// Raises the rate by half until it is not held, and then bisects.
async fn find_rate(clicking: &mut Clicking) -> u32 {
    let (mut held, mut not_held, mut rate) = (0, u32::MAX, FIRST_RATE);
    while not_held - held > (held / PRECISION).max(1) {
        clicking.offer(rate, TRIAL).await;
        let [tally] = clicking.tallies().await;
        report(
            &format!("  at {rate} a second"),
            format!("{}; {} missed", tally.shown, tally.missed()),
        );
        match tally.missed() == 0 && tally.shown.percentile(90) <= HELD_P90 {
            true => held = rate,
            false => not_held = rate,
        }
        rate = (rate + rate / 2).min(held.midpoint(not_held));
    }
    assert!(held > 0, "no rate is held");
    held
}

/// The upper half of a version is its game's tag.
async fn moves_stored(table: &Table) -> usize {
    table.database().await.number("SELECT sum(version & 0xffffffff) FROM games").await as usize
}
