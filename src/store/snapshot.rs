//! The stored form of a game under way. Reading it never runs the rules.
//!
//! Stored games depend on these field names: add optional fields, and rename none.

use serde::{Deserialize, Serialize};

use super::row::{Unreadable, seat};
use crate::game::{BySeat, Contest, Phase, ThrowCounts};
use crate::rules::{Fall, RuleSet, Throw, Turn};

#[derive(Serialize, Deserialize)]
struct Snapshot {
    round: u32,
    round_version: u32,
    dark: u8,
    score: [u32; 2],
    position: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    thrown: Option<Thrown>,
    acted: [bool; 2],
    throws: [ThrowCounts; 2],
    events: u32,
    told_from: [u32; 2],
}

/// A throw that waits for a step.
#[derive(Serialize, Deserialize)]
struct Thrown {
    fall: u8,
    again: bool,
    /// After a first step: the count that is left, and where the piece that moved rests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rest: Option<(u8, String)>,
}

pub(super) fn write(contest: &Contest) -> String {
    let thrown = match contest.phase {
        Phase::Throw(_) => None,
        Phase::Move(fall, turn) => Some(Thrown {
            fall: fall.0,
            again: turn.again,
            rest: turn.moved.map(|moved| (turn.left.total(), moved.to_string())),
        }),
    };
    let snapshot = Snapshot {
        round: contest.round,
        round_version: contest.round_version,
        dark: contest.dark as u8,
        score: contest.score.0,
        position: contest.position().to_string(),
        thrown,
        acted: contest.acted.0,
        throws: contest.throws.0,
        events: contest.events,
        told_from: contest.told_from.0,
    };
    serde_json::to_string(&snapshot).expect("numbers and strings always serialise")
}

pub(super) fn read(text: &str, rules: RuleSet) -> Result<Contest, Unreadable> {
    let snapshot: Snapshot = serde_json::from_str(text)?;
    let position = rules.parse_position(&snapshot.position)?;
    let phase = match snapshot.thrown {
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
    Ok(Contest {
        round: snapshot.round,
        round_version: snapshot.round_version,
        dark: seat(snapshot.dark)?,
        score: BySeat(snapshot.score),
        phase,
        acted: BySeat(snapshot.acted),
        throws: BySeat(snapshot.throws),
        events: snapshot.events,
        told_from: BySeat(snapshot.told_from),
    })
}
