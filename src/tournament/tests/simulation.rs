//! Whole tournaments with random leavers, no-shows and voids, held to the rules at every step.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

/// Up to this many, each Swiss round is compared with every other way to pair it.
const BRUTE_FORCE_PLAYERS: usize = 10;

#[test]
fn a_thousand_tournaments_of_every_size_keep_the_rules() {
    for seed in 0..1000 {
        let format = [FormatChoice::Swiss, FormatChoice::Knockout][seed as usize / 62 % 2];
        let trouble = [0.0, 0.05, 0.15, 0.5][seed as usize / 124 % 4];
        let tournament = play(plan(format, None), 3 + seed % 62, trouble, seed);
        if trouble == 0.0 {
            let standings = tournament.standings();
            assert!(standings[0].place == 1 && standings[1].points < tournament.field.rounds.len());
            assert_eq!(tournament.field.rounds.len(), tournament.field.rounds_for_one_winner());
        }
    }
}

#[test]
fn a_swiss_in_which_everyone_stays_plays_all_its_rounds_however_many() {
    for seed in 0..300 {
        let players = if seed < 290 { 3 + seed % 14 } else { 25 + seed % 10 };
        let all_play_all = (players as usize).next_multiple_of(2) - 1;
        let rounds = (all_play_all - seed as usize / 14 % 3).max(2);
        assert_eq!(
            play(plan(FormatChoice::Swiss, Some(rounds as u8)), players, 0.0, seed).rounds().len(),
            rounds
        );
    }
}

#[test]
fn a_swiss_gives_nobody_the_same_side_four_times_in_a_row() {
    for seed in 0..100 {
        let tournament = play(plan(FormatChoice::Swiss, Some(7)), 10 + seed % 20, 0.0, seed);
        for entrant in tournament.entrants() {
            let own = tournament.field.pairings_of(entrant.player);
            let firsts: Vec<bool> = own.map(|it| it.players[0] == entrant.player).collect();
            assert!(
                firsts.chunk_by(|one, next| one == next).all(|run| run.len() < 4),
                "{firsts:?}"
            );
        }
    }
}

#[test]
fn a_long_swiss_keeps_the_rules_when_players_come_and_go() {
    for seed in 0..200 {
        play(plan(FormatChoice::Swiss, Some(20)), 3 + seed % 8, 0.1, seed);
    }
}

/// `trouble` is the chance that a step is something other than a game won.
fn play(plan: Plan, players: i64, trouble: f64, seed: i64) -> Tournament {
    println!("seed {seed}");
    let mut random = StdRng::seed_from_u64(seed as u64);
    let mut tournament = entered(plan, players);
    tournament.start(Caller::Admin, NOW).unwrap();
    // Kept apart from the tournament, by seed.
    let mut presences = vec![Presence::Active; players as usize + 1];
    let mut points = vec![0; players as usize + 1];
    loop {
        let before = tournament.clone();
        let next = tournament.go_on().expect("it has stalled");
        assert_eq!(tournament.go_on(), None);
        assert!(
            tournament.field.rounds.starts_with(&before.field.rounds),
            "an earlier round has changed"
        );
        assert!(tournament.field.rounds.len() <= before.planned_rounds());
        check_rounds(&before, &tournament, &presences);
        for round in &tournament.field.rounds[before.field.rounds.len()..] {
            round.winners().for_each(|winner| points[winner.0 as usize] += 1);
        }
        if let Next::End { podium } = next {
            check_ending(&tournament, &podium, &points);
            return tournament;
        }
        let paired = tournament.clone();
        while tournament.undecided().next().is_some() {
            assert_eq!(tournament.go_on(), None);
            let count = tournament.undecided().count();
            let pairing = *tournament.undecided().nth(random.random_range(0..count)).unwrap();
            let (game, side) = (pairing.game.unwrap(), random.random_range(0..2));
            let (winner, loser) = (pairing.players[side], pairing.players[1 - side]);
            let anyone = PlayerId(random.random_range(1..=players));
            let step = if random.random_bool(trouble) { random.random_range(1..=6) } else { 0 };
            let (outcome, absent) = match step {
                0 => (PairingResult::Win { winner }, vec![]),
                1 => (PairingResult::NoShow { winner }, vec![loser]),
                2 => (PairingResult::BothAbsent, vec![winner, loser]),
                3 => {
                    tournament.void(game).unwrap();
                    continue;
                }
                4 => {
                    presences[anyone.0 as usize] = Presence::Left;
                    leave(&mut tournament, anyone, &mut points);
                    continue;
                }
                _ => {
                    let may_return = presences[anyone.0 as usize] == Presence::Absent
                        && tournament.plan.format.choice() == FormatChoice::Swiss
                        && tournament.field.rounds.len() < tournament.announced_rounds();
                    assert_eq!(tournament.join(anyone, 0).is_ok(), may_return);
                    if may_return {
                        presences[anyone.0 as usize] = Presence::Active;
                    }
                    continue;
                }
            };
            tournament.report(game, outcome);
            absent.iter().for_each(|player| presences[player.0 as usize] = Presence::Absent);
            points[winner.0 as usize] += usize::from(absent.len() < 2);
        }
        let earlier = paired.field.rounds.len() - 1;
        assert_eq!(tournament.field.rounds[..earlier], paired.field.rounds[..earlier]);
    }
}

fn leave(tournament: &mut Tournament, leaver: PlayerId, points: &mut [usize]) {
    let standings = tournament.standings();
    let playing = tournament.undecided().find(|it| it.players.contains(&leaver)).copied();
    assert_eq!(tournament.leave(leaver).unwrap_or_default().pop(), playing.and_then(|it| it.game));
    match playing.and_then(|it| it.players.into_iter().find(|&player| player != leaver)) {
        Some(opponent) => points[opponent.0 as usize] += 1,
        None => assert_eq!(tournament.standings(), standings, "leaving rewrote the standings"),
    }
}

/// Checks what one call of `advance` did.
fn check_rounds(before: &Tournament, after: &Tournament, presences: &[Presence]) {
    let is_active = |player: &PlayerId| presences[player.0 as usize] == Presence::Active;
    assert!(after.undecided().flat_map(|it| &it.players).all(is_active));
    let mut field = before.standings();
    field.retain(|placing| is_active(&placing.player));
    let new = &after.field.rounds[before.field.rounds.len()..];
    for (round, number) in new.iter().zip(before.field.rounds.len()..) {
        let all = || round.pairings.iter().flat_map(|it| it.players).chain(round.byes.clone());
        let seated: BTreeSet<PlayerId> = all().collect();
        assert_eq!(seated.len(), all().count(), "someone is paired twice, or with themselves");
        let due: BTreeSet<PlayerId> = match (after.plan.format.choice(), number) {
            (FormatChoice::Knockout, 1..) => after.field.rounds[number - 1].winners().collect(),
            _ => field.iter().map(|placing| placing.player).collect(),
        };
        assert!(seated.is_subset(&due) && !due.difference(&seated).any(is_active));
    }
    if after.plan.format.choice() == FormatChoice::Swiss {
        check_swiss(before, &field, new.first());
    }
}

/// How far above the last the bye is, and the sum of the squared gaps in points.
type Cost = (usize, usize);

fn check_swiss(before: &Tournament, field: &[Placing], round: Option<&Round>) {
    let byes: Vec<PlayerId> = before.field.rounds.iter().flat_map(|it| it.byes.clone()).collect();
    let index = |player| field.iter().position(|placing| placing.player == player).unwrap();
    let gap = |first: PlayerId, second: PlayerId| {
        field[index(first)].points.abs_diff(field[index(second)].points).pow(2)
    };
    let cost = round.map(|round| {
        assert!(round.byes.len() <= 1 && round.byes.iter().all(|it| !byes.contains(it)));
        let height = round.byes.first().map_or(0, |&bye| field.len() - 1 - index(bye));
        (height, round.pairings.iter().map(|it| gap(it.players[0], it.players[1])).sum())
    });
    let wanted = before.announced_rounds();
    if before.field.rounds.len() == wanted || field.len() < 2 {
        assert_eq!(cost, None);
    } else if 2 * wanted > field.len() {
        // A worse round may be needed, so that the later ones can be paired.
        assert!(field.len() > BRUTE_FORCE_PLAYERS || cost >= brute_force(before, field, &byes));
    } else if field.len() <= BRUTE_FORCE_PLAYERS {
        assert_eq!(cost, brute_force(before, field, &byes));
    } else if field.len() > 2 * before.field.rounds.len() + 1 {
        // Everyone has half of the others still to meet, so any bye leaves a round that can be paired.
        let lowest = field.iter().rev().position(|placing| !byes.contains(&placing.player));
        assert_eq!(cost.unwrap().0, if field.len() % 2 == 1 { lowest.unwrap() } else { 0 });
    }
}

fn brute_force(before: &Tournament, field: &[Placing], byes: &[PlayerId]) -> Option<Cost> {
    let pairings = before.field.rounds.iter().flat_map(|round| &round.pairings);
    let met = pairings.flat_map(|it| [it.players, [it.players[1], it.players[0]]]).collect();
    if field.len().is_multiple_of(2) {
        return Some((0, least_gaps(field, &met)?));
    }
    let mut without_a_bye = (0..field.len()).rev().filter(|&it| !byes.contains(&field[it].player));
    without_a_bye
        .find_map(|bye| Some((field.len() - 1 - bye, least_gaps(&without(field, bye), &met)?)))
}

fn least_gaps(field: &[Placing], met: &BTreeSet<[PlayerId; 2]>) -> Option<usize> {
    let Some((first, rest)) = field.split_first() else { return Some(0) };
    let unmet = (0..rest.len()).filter(|&it| !met.contains(&[first.player, rest[it].player]));
    let gaps = |other: usize| {
        let gap = first.points.abs_diff(rest[other].points);
        Some(gap * gap + least_gaps(&without(rest, other), met)?)
    };
    unmet.filter_map(gaps).min()
}

fn without(field: &[Placing], index: usize) -> Vec<Placing> {
    [&field[..index], &field[index + 1..]].concat()
}

fn check_ending(tournament: &Tournament, podium: &[Placing], points: &[usize]) {
    let pairings = || tournament.field.rounds.iter().flat_map(|round| &round.pairings);
    let pairs: BTreeSet<BTreeSet<PlayerId>> = pairings().map(|it| it.players.into()).collect();
    assert_eq!(pairs.len(), pairings().count(), "a pair met twice");
    assert!(pairings().all(|pairing| pairing.outcome.is_some()));

    let standings = tournament.standings();
    assert_eq!(standings.len(), points.len() - 1);
    for placing in &standings {
        assert_eq!(placing.points, points[placing.player.0 as usize], "a result was lost");
        let own = pairings().filter(|pairing| pairing.players.contains(&placing.player));
        let opponents = own.flat_map(|it| it.players).filter(|&player| player != placing.player);
        let is_swiss = tournament.plan.format.choice() == FormatChoice::Swiss;
        assert_eq!(
            placing.buchholz,
            opponents.filter(|_| is_swiss).map(|it| points[it.0 as usize]).sum::<usize>()
        );
    }
    assert!(standings.is_sorted_by_key(|it| it.place));
    let placed: Vec<Placing> = standings.into_iter().filter(|it| !it.is_barred).collect();
    assert!(placed.is_sorted_by(|a, b| (a.points, a.buchholz) >= (b.points, b.buchholz)));
    assert_eq!(podium, placed.into_iter().filter(|it| it.place <= 3).collect::<Vec<Placing>>());

    let stored = serde_json::to_string(tournament).unwrap();
    assert_eq!(&serde_json::from_str::<Tournament>(&stored).unwrap(), tournament);
}
