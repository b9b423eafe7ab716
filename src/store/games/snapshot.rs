//! The stored form of a game under way. Reading it never runs the rules.
//!
//! Stored games depend on these field names: add optional fields, and rename none.

use serde::{Deserialize, Serialize};

use super::unreadable::{Unreadable, seat};
use crate::engine::Verdict;
use crate::game::{BySeat, ForcedThrow, Phase, Reserve, Snapshot, ThrowCounts, Version};
use crate::rules::{Fall, RuleSet, Throw, Turn};

#[derive(Serialize, Deserialize)]
struct Stored {
    round: u32,
    round_version: Version,
    dark: u8,
    score: [u32; 2],
    position: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    thrown: Option<Thrown>,
    acted: [bool; 2],
    throws: [ThrowCounts; 2],
    events: u32,
    told_from: [u32; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_used: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    present: Option<[bool; 2]>,
    /// A letter to a verdict, as in [`VERDICTS`].
    #[serde(default)]
    verdicts: [String; 2],
    /// Its fall and its event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forced_throw: Option<(u8, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reserve: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    on_reserve: bool,
}

/// In the order of the variants.
const VERDICTS: [(char, Verdict); 3] =
    [('b', Verdict::Best), ('s', Verdict::SmallCost), ('l', Verdict::LargeCost)];

/// A throw that waits for a step.
#[derive(Serialize, Deserialize)]
struct Thrown {
    fall: u8,
    again: bool,
    /// After a first step: the count that is left, and where the piece that moved rests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rest: Option<(u8, String)>,
}

pub(in crate::store) fn write(snapshot: &Snapshot) -> String {
    let thrown = match snapshot.phase {
        Phase::Throw(_) => None,
        Phase::Move(fall, turn) => Some(Thrown {
            fall: fall.0,
            again: turn.again,
            rest: turn.moved.map(|moved| (turn.left.total(), moved.to_string())),
        }),
    };
    let stored = Stored {
        round: snapshot.round,
        round_version: snapshot.round_version,
        dark: snapshot.dark as u8,
        score: snapshot.score.0,
        position: snapshot.position().to_string(),
        thrown,
        acted: snapshot.acted.0,
        throws: snapshot.throws.0,
        events: snapshot.events,
        told_from: snapshot.told_from.0,
        time_used: Some(snapshot.time_used.0.map(|used| used as i32))
            .filter(|used| *used != [0, 0]),
        turn_seconds: u32::try_from(snapshot.turn_seconds).ok().filter(|&seconds| seconds > 0),
        hinted: snapshot.hinted,
        present: Some(snapshot.present.0).filter(|present| present.contains(&true)),
        verdicts: snapshot
            .verdicts
            .0
            .each_ref()
            .map(|all| all.iter().map(|&it| VERDICTS[it as usize].0).collect()),
        forced_throw: snapshot.forced_throw.map(|it| (it.fall.0, it.event)),
        reserve: snapshot.reserve.map(|it| it.seconds.0.map(|seconds| seconds as i32)),
        on_reserve: snapshot.reserve.is_some_and(|it| it.is_running),
    };
    serde_json::to_string(&stored).expect("numbers and strings always serialise")
}

pub(in crate::store) fn read(text: &str, rules: RuleSet) -> Result<Snapshot, Unreadable> {
    let stored: Stored = serde_json::from_str(text)?;
    let position = rules.parse_position(&stored.position)?;
    let phase = match stored.thrown {
        None => Phase::Throw(position),
        Some(Thrown { fall, .. }) if fall >= rules.falls() => return Err("no such fall".into()),
        Some(Thrown { fall, again, rest }) => {
            let throw = rules.throw(Fall(fall));
            let mover = position.to_throw().ok_or("a throw after the round was won")?;
            let (left, moved) = match rest {
                None => (throw, None),
                Some((left, _)) if left >= throw.total() => return Err("too much is left".into()),
                Some((left, moved)) => (Throw::Count(left), Some(moved.parse()?)),
            };
            Phase::Move(Fall(fall), Turn { rules, position, mover, left, moved, again })
        }
    };
    let verdict = |letter: char| Some(VERDICTS.iter().find(|it| it.0 == letter)?.1);
    let forced_throw = stored.forced_throw.filter(|&(fall, _)| fall < rules.falls());
    Ok(Snapshot {
        round: stored.round,
        round_version: stored.round_version,
        dark: seat(stored.dark)?,
        score: BySeat(stored.score),
        phase,
        acted: BySeat(stored.acted),
        throws: BySeat(stored.throws),
        events: stored.events,
        told_from: BySeat(stored.told_from),
        time_used: BySeat(stored.time_used.unwrap_or_default().map(i64::from)),
        turn_seconds: stored.turn_seconds.map_or(0, i64::from),
        hinted: stored.hinted,
        present: BySeat(stored.present.unwrap_or_default()),
        verdicts: BySeat(
            stored.verdicts.map(|letters| letters.chars().filter_map(verdict).collect()),
        ),
        forced_throw: forced_throw.map(|(fall, event)| ForcedThrow { fall: Fall(fall), event }),
        reserve: stored.reserve.map(|it| Reserve {
            seconds: BySeat(it.map(i64::from)),
            is_running: stored.on_reserve,
        }),
    })
}
