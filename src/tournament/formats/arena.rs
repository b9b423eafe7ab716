//! An arena has no rounds: whoever is free is paired again, until the bell. Its games stand as one round.

use serde::{Deserialize, Serialize};

use super::rules::{FormatRules, Traits};
use crate::game::{PlayerId, Time};
use crate::tournament::field::Field;
use crate::tournament::round::{PairingResult, Round};

const USUAL_MINUTES: u8 = 40;
/// Time to read one's result, and to pause.
const REST_SECONDS: i64 = 5;
/// How long two who have just met wait for someone else to come free.
const PATIENCE_SECONDS: i64 = 45;

// Each outweighs all that 64 players can sum of the next.
const PAIRED: i64 = 1 << 50;
const REMATCH: i64 = 1 << 42;
/// So that whoever is left over is one of the last to have come free.
const SECOND_WAITED: i64 = 1 << 22;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub minutes: u8,
    /// When it ends, once it has begun.
    pub bell: Option<Time>,
    /// Its last minutes have begun, in which nobody is paired.
    pub is_closing: bool,
    /// When someone who is free may next be paired.
    next_look: Option<Time>,
    /// Who waits for a game, and since when.
    free_since: Vec<(PlayerId, Time)>,
}

struct Free {
    player: PlayerId,
    since: Time,
    points: usize,
    last_opponent: Option<PlayerId>,
}

impl FormatRules for Arena {
    fn traits(&self) -> Traits {
        Traits {
            entrants: 2..=64,
            has_rounds: false,
            shares_first_move: true,
            skips_absentees: true,
            is_drop_in: true,
            reserve: None,
        }
    }

    fn announced_rounds(&self, _: &Field) -> usize {
        1
    }

    fn next_round(&mut self, _: &Field) -> Option<Round> {
        None
    }

    fn takes_latecomers(&self, _: &Field) -> bool {
        true
    }

    fn has_games_to_come(&self, _: &Field) -> bool {
        !self.is_closing
    }

    /// They came to their last game.
    fn is_known_present(&self, field: &Field, player: PlayerId) -> bool {
        match field.pairings_of(player).filter_map(|pairing| pairing.outcome).next_back() {
            Some(PairingResult::Win { .. }) => true,
            outcome => outcome.and_then(PairingResult::winner) == Some(player),
        }
    }

    fn begin(&mut self, field: &Field, now: Time) {
        self.bell = Some(now + 60 * i64::from(self.minutes));
        self.note_who_is_free(field, now + -REST_SECONDS);
    }

    fn pair_freely(&mut self, field: &mut Field, now: Time) -> bool {
        field.rounds.resize(1, Round::default());
        self.is_closing = self.last_pairing().is_some_and(|at| at <= now);
        if !self.is_closing {
            self.note_who_is_free(field, now);
            pair(&self.ready(field, now), field, now);
            self.note_who_is_free(field, now);
        }
        let waits = self
            .free_since
            .iter()
            .flat_map(|&(_, since)| [since + REST_SECONDS, since + PATIENCE_SECONDS]);
        self.next_look = waits.filter(|&at| at > now).min();
        true
    }

    fn ends_at(&self) -> Option<Time> {
        self.bell
    }

    fn wake_at(&self) -> Option<Time> {
        if self.is_closing {
            self.bell
        } else {
            self.next_look.into_iter().chain(self.last_pairing()).min()
        }
    }

    fn extend(&mut self, seconds: i64) {
        let waits = self.free_since.iter_mut().map(|(_, since)| since);
        for time in [&mut self.next_look, &mut self.bell].into_iter().flatten().chain(waits) {
            *time = *time + seconds;
        }
    }
}

impl Arena {
    /// A game that began in the last of these could hardly end in time to score.
    pub const CLOSING_MINUTES: i64 = 3;

    pub(super) fn new(minutes: Option<u8>) -> Arena {
        let minutes = minutes.unwrap_or(USUAL_MINUTES);
        Arena { minutes, bell: None, is_closing: false, next_look: None, free_since: Vec::new() }
    }

    fn last_pairing(&self) -> Option<Time> {
        Some(self.bell? + -60 * Arena::CLOSING_MINUTES)
    }

    fn note_who_is_free(&mut self, field: &Field, now: Time) {
        let playing: Vec<PlayerId> =
            field.undecided().flat_map(|pairing| pairing.players).collect();
        let since = |player| {
            self.free_since.iter().copied().find(|it| it.0 == player).unwrap_or((player, now))
        };
        self.free_since =
            field.active().filter(|player| !playing.contains(player)).map(since).collect();
    }

    fn ready(&self, field: &Field, now: Time) -> Vec<Free> {
        let described = |&(player, since): &(PlayerId, Time)| Free {
            player,
            since,
            points: field.pairings().filter(|pairing| pairing.winner() == Some(player)).count(),
            last_opponent: field.pairings_of(player).next_back().map(|it| it.opponent_of(player)),
        };
        self.free_since
            .iter()
            .filter(|(_, since)| now - *since >= REST_SECONDS)
            .map(described)
            .collect()
    }
}

/// Pairs those who are ready, nearest scores together.
fn pair(ready: &[Free], field: &mut Field, now: Time) {
    let has_nobody_else = field.active().count() == 2;
    let size = ready.len();
    let mut weights = vec![0; size * size];
    for (first, one) in ready.iter().enumerate() {
        for (second, other) in ready.iter().enumerate().skip(first + 1) {
            let is_rematch =
                one.last_opponent == Some(other.player) || other.last_opponent == Some(one.player);
            if !is_rematch
                || has_nobody_else
                || now - one.since.max(other.since) >= PATIENCE_SECONDS
            {
                let (waited, gap) =
                    ((now - one.since) + (now - other.since), one.points.abs_diff(other.points));
                weights[first * size + second] = PAIRED - REMATCH * i64::from(is_rematch)
                    + SECOND_WAITED * waited
                    - (gap * gap) as i64;
            }
        }
    }
    for (index, mate) in
        integer_blossom::max_weight_matching(&weights, size).into_iter().enumerate()
    {
        if let Some(mate) = mate.filter(|&mate| index < mate) {
            let pairing = field
                .fair_pairing([ready[index].player, ready[mate].player], field.pairings().count());
            field.rounds[0].pairings.push(pairing);
        }
    }
}
