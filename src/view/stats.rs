//! A player's statistics, with their throws beside the odds.

use super::{Look, Screen, leaderboard, words};
use crate::engine::Level;
use crate::game::{Opposition, Record, Stats};
use crate::rules::RuleSet;

/// 19 counts in 20 fall within this many standard deviations of their mean.
const NORMAL_SPREAD: f64 = 1.96;

pub fn stats(look: &Look, name: &str, stats: &Stats) -> Screen {
    let mut lines = vec![look.bold(&format!("Statistics of {}", look.text(name)))];
    if let Some(standing) = &stats.standing {
        let rank =
            standing.rank.map_or(String::new(), |rank| format!(" · rank {rank} this season"));
        lines.extend(leaderboard::rating(standing).map(|rating| format!("Rating {rating}{rank}")));
    }
    for &rules in RuleSet::ALL {
        let kinds =
            [(Opposition::Rated, "rated"), (Opposition::Unrated, "unrated")].map(|(kind, word)| {
                tally(stats, |record| record.rules == rules && record.opposition == kind)
                    .map(|tally| format!("{word} {tally}"))
            });
        lines.extend(row(words::rules(rules), kinds));
    }
    let levels = Level::ALL.map(|level| {
        tally(stats, |record| record.opposition == Opposition::Computer(level))
            .map(|tally| format!("{} {tally}", words::level(level)))
    });
    lines.extend(row("Against the computer", levels));
    if stats.streak != 0 {
        let kind = if stats.streak > 0 { "won" } else { "lost" };
        lines.push(format!(
            "Streak: {} {kind} · best: {} won",
            stats.streak.unsigned_abs(),
            stats.best_streak
        ));
    }
    lines.extend(
        stats
            .against_caller
            .map(|(wins, losses)| format!("Against you: {wins} won, {losses} lost")),
    );

    let tables: Vec<String> =
        RuleSet::ALL.iter().filter_map(|&rules| throws(rules, &stats.records)).collect();
    if !tables.is_empty() {
        lines.push(
            "Throws. With fair sticks, about 1 count in 20 falls outside its normal range.".into(),
        );
        lines.push(look.table(&tables.join("\n")));
    }
    if lines.len() == 1 {
        lines.push("No finished games here yet.".into());
    }
    Screen::public(lines.join("\n"))
}

fn row<const N: usize>(label: &str, parts: [Option<String>; N]) -> Option<String> {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{label}: {}", parts.join(" · ")))
}

fn tally(stats: &Stats, counts: impl Fn(&Record) -> bool) -> Option<String> {
    let records = stats.records.iter().filter(|record| counts(record));
    let (wins, losses) =
        records.fold((0, 0), |(wins, losses), record| (wins + record.wins, losses + record.losses));
    (wins + losses > 0).then(|| format!("{wins} won, {losses} lost"))
}

/// A table narrow enough for a phone.
fn throws(rules: RuleSet, records: &[Record]) -> Option<String> {
    let thrown = |total: u8| -> u32 {
        records
            .iter()
            .filter(|record| record.rules == rules)
            .map(|record| record.throws[usize::from(total)])
            .sum()
    };
    let all = f64::from((0..=6).map(thrown).sum::<u32>());
    let rows = (0..=6).filter_map(|total| {
        let falls: u8 = rules
            .odds()
            .iter()
            .filter(|(throw, _)| throw.total() == total)
            .map(|(_, falls)| falls)
            .sum();
        let chance = f64::from(falls) / f64::from(rules.falls());
        let spread = NORMAL_SPREAD * (all * chance * (1.0 - chance)).sqrt();
        let (low, high) = ((all * chance - spread).max(0.0), all * chance + spread);
        (falls > 0).then(|| {
            format!("\n{total} {:>6} {:>4.0}% {low:.0}-{high:.0}", thrown(total), chance * 100.0)
        })
    });
    (all > 0.0).then(|| {
        format!("{}\n   times  odds normal{}", words::rules(rules), rows.collect::<String>())
    })
}
