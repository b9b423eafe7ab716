//! An arena has no rounds: whoever is free is paired again, until the bell. Its games stand as one round.

use crate::game::{PlayerId, Time};
use crate::tournament::round::{Pairing, Round};
use crate::tournament::state::{Presence, Tournament};

/// Time to read one's result, and to pause.
const REST_SECONDS: i64 = 5;
/// How long two who have just met wait for someone else to come free.
const PATIENCE_SECONDS: i64 = 45;

// Each outweighs all that 64 players can sum of the next.
const PAIRED: i64 = 1 << 50;
const REMATCH: i64 = 1 << 42;
/// So that whoever is left over is one of the last to have come free.
const SECOND_WAITED: i64 = 1 << 22;

struct Free {
    player: PlayerId,
    since: Time,
    points: usize,
    last_opponent: Option<PlayerId>,
}

/// Pairs those who are ready, nearest scores together, and notes when to look again.
pub(in crate::tournament) fn pair(tournament: &mut Tournament, now: Time) {
    if tournament.has_deadline_by(now) {
        return;
    }
    let is_start = tournament.rounds.is_empty();
    tournament.rounds.resize(1, Round::default());
    note_who_is_free(tournament, if is_start { now + -REST_SECONDS } else { now });

    let ready = ready(tournament, now);
    let has_nobody_else = tournament.active().count() == 2;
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
        let pairing = mate
            .filter(|&mate| index < mate)
            .map(|mate| Pairing::new([ready[index].player, ready[mate].player]));
        tournament.rounds[0].pairings.extend(pairing);
    }

    note_who_is_free(tournament, now);
    let waits = tournament
        .entrants
        .iter()
        .filter_map(|it| it.free_since)
        .flat_map(|since| [since + REST_SECONDS, since + PATIENCE_SECONDS]);
    tournament.resumes_at = waits.filter(|&at| at > now).min();
}

fn note_who_is_free(tournament: &mut Tournament, now: Time) {
    let playing: Vec<PlayerId> =
        tournament.undecided().flat_map(|pairing| pairing.players).collect();
    for entrant in &mut tournament.entrants {
        let is_free = entrant.presence == Presence::Active && !playing.contains(&entrant.player);
        entrant.free_since = is_free.then(|| entrant.free_since.unwrap_or(now));
    }
}

fn ready(tournament: &Tournament, now: Time) -> Vec<Free> {
    let free = tournament.entrants.iter().filter_map(|it| Some((it.player, it.free_since?)));
    let described = |(player, since): (PlayerId, Time)| {
        let last = tournament.pairings().rfind(|pairing| pairing.players.contains(&player));
        Free {
            player,
            since,
            points: tournament
                .pairings()
                .filter(|pairing| pairing.winner() == Some(player))
                .count(),
            last_opponent: last
                .and_then(|pairing| pairing.players.into_iter().find(|&other| other != player)),
        }
    };
    free.filter(|&(_, since)| now - since >= REST_SECONDS).map(described).collect()
}
