//! The throws that a search has to tell apart.

use std::sync::LazyLock;

use crate::rules::{RuleSet, Throw};

/// Each throw with its probability. Throws that allow the same plays, such as `2+1` and `1+2`,
/// are one entry.
pub fn chances(rules: RuleSet) -> &'static [(Throw, f32)] {
    static CHANCES: LazyLock<Vec<Vec<(Throw, f32)>>> =
        LazyLock::new(|| RuleSet::ALL.iter().map(|&rules| merged(rules)).collect());
    &CHANCES[rules as usize]
}

fn merged(rules: RuleSet) -> Vec<(Throw, f32)> {
    let mut chances: Vec<(Throw, f32)> = Vec::new();
    for &(throw, ways) in rules.odds() {
        let chance = f32::from(ways) / f32::from(rules.falls());
        match chances.iter_mut().find(|(known, _)| alike(*known, throw)) {
            Some((_, sum)) => *sum += chance,
            None => chances.push((throw, chance)),
        }
    }
    chances
}

/// Whether two throws allow the same plays.
pub fn alike(one: Throw, other: Throw) -> bool {
    match one {
        Throw::Split { short, long } if other == (Throw::Split { short: long, long: short }) => {
            true
        }
        _ => one == other,
    }
}
