//! The stored form of the log.
//!
//! `what` is `start 2 3 1` (the throw-off), `pass`, `won 4`, or a step such as `12-15`. A step is
//! led by `+` when it continues a throw, followed by its effect (`swap`, `capture`, `again`, or
//! `to 15` after the water), and ended by `!` when the whole throw compelled it.

use super::unreadable::{Unreadable, seat};
use crate::game::{Event, Game, Happening};
use crate::rules::{Effect, RuleSet, Step};
use crate::store::{Error, Result, Store};

/// The number, seat, throw, `what` and position.
pub(super) type EventRow = (u32, u8, Option<String>, String, String);

impl Store {
    /// A game's whole log.
    pub async fn log(&self, game: &Game) -> Result<Vec<Event>> {
        self.log_from(game, 0).await
    }

    pub async fn log_from(&self, game: &Game, first: u32) -> Result<Vec<Event>> {
        let rows: Vec<EventRow> = sqlx::query_as(
            "SELECT number, seat, throw, what, position FROM events
             WHERE game = ? AND number >= ? ORDER BY number",
        )
        .bind(game.id.0)
        .bind(first)
        .fetch_all(&self.pool)
        .await?;
        let log: std::result::Result<Vec<Event>, Unreadable> =
            rows.into_iter().map(|row| read(row, game.terms.rules)).collect();
        let reason = match log {
            Ok(log) => return Ok(log),
            Err(reason) => reason,
        };
        let note =
            sqlx::query("UPDATE games SET damage_logged = 1 WHERE id = ? AND NOT damage_logged");
        if self.writer.execute(note.bind(game.id.0)).await? > 0 {
            tracing::error!(game = game.id.0, "the log is unreadable: {reason}");
        }
        Err(Error::Unreadable(game.id))
    }
}

pub(in crate::store) fn write(event: &Event) -> EventRow {
    let throw = event.throw().map(|throw| throw.to_string());
    (event.number, event.seat as u8, throw, describe(&event.what), event.position.to_string())
}

fn describe(what: &Happening) -> String {
    match what {
        Happening::Start { throw_off } => {
            throw_off.iter().fold("start".into(), |text: String, count| format!("{text} {count}"))
        }
        Happening::Pass { .. } => "pass".into(),
        Happening::RoundWon { points } => format!("won {points}"),
        Happening::Step { step, opens, compelled, .. } => {
            let effect: String = match step.effect {
                Effect::Plain => String::new(),
                Effect::Swap => " swap".into(),
                Effect::Capture => " capture".into(),
                Effect::ExtraThrow => " again".into(),
                Effect::Drown(place) => format!(" to {place}"),
            };
            let (lead, tail) = (if *opens { "" } else { "+" }, if *compelled { "!" } else { "" });
            format!("{lead}{step}{effect}{tail}")
        }
    }
}

pub(in crate::store) fn read(
    row: EventRow,
    rules: RuleSet,
) -> std::result::Result<Event, Unreadable> {
    let (number, seat_index, throw, what, position) = row;
    let throw = || rules.parse_throw(throw.as_deref().unwrap_or_default());
    let words: Vec<&str> = what.trim_start_matches('+').trim_end_matches('!').split(' ').collect();
    let happening = match words[..] {
        ["start", ref counts @ ..] => Happening::Start {
            throw_off: counts
                .iter()
                .map(|count| count.parse())
                .collect::<std::result::Result<_, _>>()?,
        },
        ["pass"] => Happening::Pass { throw: throw()? },
        ["won", points] => Happening::RoundWon { points: points.parse()? },
        [step, ref effect @ ..] => {
            let (from, to) = step.split_once('-').ok_or("not a step")?;
            let effect = match effect {
                [] => Effect::Plain,
                ["swap"] => Effect::Swap,
                ["capture"] => Effect::Capture,
                ["again"] => Effect::ExtraThrow,
                ["to", place] => Effect::Drown(place.parse()?),
                _ => return Err("not an effect".into()),
            };
            Happening::Step {
                throw: throw()?,
                step: Step { from: from.parse()?, to: to.parse()?, effect },
                opens: !what.starts_with('+'),
                compelled: what.ends_with('!'),
            }
        }
        [] => return Err("an empty event".into()),
    };
    let position = rules.parse_position(&position)?;
    Ok(Event { number, seat: seat(seat_index)?, what: happening, position })
}
