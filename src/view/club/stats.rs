//! A player's statistics, and their throws beside the odds.

use std::cmp::Ordering;

use super::leaderboard;
use crate::engine::Level;
use crate::game::ladder::{self, Ladder};
use crate::game::puzzles::Day;
use crate::game::{Opposition, PlayerId, Record, Score, Stats};
use crate::language::say;
use crate::rules::RuleSet;
use crate::view::learn::{help, puzzles};
use crate::view::play::skill;
use crate::view::screen::words;
use crate::view::{Button, Press, Reader, Screen};

/// 19 counts in 20 fall within this many standard deviations of their mean.
const NORMAL_SPREAD: f64 = 1.96;

pub fn stats(
    reader: Reader<'_>,
    name: &str,
    player: Option<PlayerId>,
    stats: &Stats,
    today: Day,
) -> Screen {
    let mut lines =
        vec![reader.bold(&say!(reader, "stats-heading", name = reader.safe_name(name)))];
    if let Some(standing) = &stats.standing {
        let place: Option<String> = match standing.rank {
            Some(rank) => Some(say!(reader, "stats-rank", rank = rank)),
            None => (!standing.hidden).then(|| say!(reader, "stats-placing")),
        };
        lines.push(words::dotted([leaderboard::rating(reader, standing.figures), place]));
    }
    for rules in ladder::rule_sets() {
        let name = words::rules(reader, rules);
        let unrated = say!(reader, "stats-unrated", rules = name.as_str());
        for (opposition, kind) in [(Opposition::Rated, name), (Opposition::Unrated, unrated)] {
            let counts = |record: &Record| record.rules == rules && record.opposition == opposition;
            lines.extend(tally(reader, kind, stats, counts));
        }
    }
    for level in Level::ALL {
        let kind = say!(reader, "stats-computer", level = reader.level(level));
        let hinted = say!(reader, "stats-hinted", level = reader.level(level));
        for (opposition, kind) in
            [(Opposition::Computer(level), kind), (Opposition::Hinted(level), hinted)]
        {
            lines.extend(tally(reader, kind, stats, |record| record.opposition == opposition));
        }
    }
    let rungs: Vec<String> =
        ladder::rule_sets().filter_map(|rules| rungs(reader, &stats.ladder, rules)).collect();
    let [good, better] = Score::STARS_FROM;
    let key = (!rungs.is_empty())
        .then(|| reader.small(&say!(reader, "stars-key", good = good, better = better)));
    lines.extend(rungs.into_iter().chain(key).chain(trend(reader, &stats.scores)));
    let (count, best) = (stats.streak.unsigned_abs(), stats.best_streak);
    lines.extend(match stats.streak {
        0 => None,
        1.. => Some(say!(reader, "stats-winning", count = count, best = best)),
        _ => Some(say!(reader, "stats-losing", count = count, best = best)),
    });
    if stats.podiums > 0 {
        lines.push(say!(reader, "stats-titles", titles = stats.titles, podiums = stats.podiums));
    }
    if let Some((wins, losses)) = stats.against_caller {
        lines.push(say!(reader, "stats-against-you", wins = wins, losses = losses));
    }
    lines.extend(puzzles::streak(reader, &stats.puzzles, today));
    if lines.len() == 1 {
        lines.push(say!(reader, "stats-none"));
        return Screen::public(lines.join("\n")).with_row(help::ways_to_play(reader));
    }
    let throws = |player| Button::quiet(say!(reader, "button-throws"), Press::Throws(player, 0));
    Screen::public(lines.join("\n"))
        .with_row(player.filter(|_| !stats.records.is_empty()).map(throws))
}

/// The stars of each level, as far as the one to play next; `None` without any.
fn rungs(reader: Reader<'_>, ladder: &Ladder, rules: RuleSet) -> Option<String> {
    let has_star = |level: Level| ladder.stars(rules, level).contains(&true);
    Level::ALL.into_iter().find(|&level| has_star(level))?;
    let shown =
        Level::ALL.into_iter().filter(|&level| has_star(level) || level == ladder.level_in(rules));
    let rung = |level: Level| {
        Some(format!(
            "{} {}",
            reader.level(level),
            skill::stars(reader, ladder.stars(rules, level))
        ))
    };
    Some(say!(
        reader,
        "stats-rungs",
        rules = words::rules(reader, rules),
        rungs = words::dotted(shown.map(rung))
    ))
}

/// The later half of the games, which come latest first, beside the earlier.
fn trend(reader: Reader<'_>, scores: &[Score]) -> Option<String> {
    let (later, earlier) = scores.split_at(scores.len().div_ceil(2));
    let (games, now) = (later.len(), Score::total(later).percent()?);
    let latest = say!(reader, "stats-skill", games = games, share = now);
    let change = Score::total(earlier).percent().map(|before| match now.cmp(&before) {
        Ordering::Greater => say!(reader, "stats-improving", before = before),
        Ordering::Less => say!(reader, "stats-worsening", before = before),
        Ordering::Equal => say!(reader, "stats-steady"),
    });
    Some([latest].into_iter().chain(change).collect::<Vec<String>>().join("\n"))
}

fn tally(
    reader: Reader<'_>,
    kind: String,
    stats: &Stats,
    counts: impl Fn(&Record) -> bool,
) -> Option<String> {
    let records = stats.records.iter().filter(|record| counts(record));
    let (wins, losses) =
        records.fold((0, 0), |(wins, losses), record| (wins + record.wins, losses + record.losses));
    (wins + losses > 0)
        .then(|| say!(reader, "stats-record", kind = kind, wins = wins, losses = losses))
}

/// A page for each rule set that the player has finished a game in.
pub fn throws(reader: Reader<'_>, player: PlayerId, records: &[Record], page: u32) -> Screen {
    let is_played = |rules: &RuleSet| records.iter().any(|record| record.rules == *rules);
    let played: Vec<RuleSet> = ladder::rule_sets().filter(is_played).collect();
    let Some(&rules) = played.get(page as usize) else {
        return Screen::private(say!(reader, "stats-none"));
    };
    let thrown = |total: u8| -> u32 {
        let records = records.iter().filter(|record| record.rules == rules);
        records.map(|record| record.throws[usize::from(total)]).sum()
    };
    let all = f64::from((0..=6).map(thrown).sum::<u32>());
    let rows = (0..=6).filter_map(|count: u8| {
        let odds = rules.odds().iter().filter(|(throw, _)| throw.total() == count);
        let falls: u8 = odds.map(|(_, falls)| falls).sum();
        let chance = f64::from(falls) / f64::from(rules.falls());
        let spread = NORMAL_SPREAD * (all * chance * (1.0 - chance)).sqrt();
        let [low, high] = [-spread, spread].map(|by| (all * chance + by).round() as u32);
        let times = thrown(count);
        (falls > 0).then(|| {
            say!(reader, "throws-row", count = count, times = times, low = low, high = high)
        })
    });
    let heading = say!(reader, "throws-heading", rules = words::rules(reader, rules));
    let mut lines = vec![reader.bold(&heading)];
    lines.extend(rows.chain([reader.small(&say!(reader, "throws-key"))]));
    let has_next = (page as usize) + 1 < played.len();
    let paging =
        Button::paging(reader.language, page, has_next, |page| Press::Throws(player, page));
    Screen::private(lines.join("\n")).with_row(paging)
}
