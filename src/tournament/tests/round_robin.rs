use std::collections::BTreeSet;

use super::*;

#[test]
fn everyone_meets_everyone_once_and_moves_first_in_half_of_their_games() {
    for (players, clock) in
        (3..=12).flat_map(|players| [(players, Clock::TwoMinutes), (players, Clock::OneHour)])
    {
        let mut tournament = entered(plan_on(clock, FormatChoice::RoundRobin, None), players);
        tournament.start(Caller::Admin, NOW).unwrap();
        while let Some(Next::Round(_)) = tournament.go_on() {
            for pairing in tournament.present().pairings.clone() {
                tournament.report(
                    pairing.game.unwrap(),
                    win(pairing.players[0].0.min(pairing.players[1].0)),
                );
            }
        }
        let rounds =
            if clock.is_minutes() { (players as usize).next_multiple_of(2) - 1 } else { 1 };
        let pairs: BTreeSet<BTreeSet<PlayerId>> =
            tournament.pairings().map(|it| it.players.into()).collect();
        let games = (players * (players - 1) / 2) as usize;
        assert_eq!(
            (tournament.field.rounds.len(), tournament.pairings().count(), pairs.len()),
            (rounds, games, games)
        );
        for Placing { player, points, place, .. } in tournament.standings() {
            let firsts = tournament.pairings().filter(|it| it.players[0] == player).count() as i64;
            assert!((2 * firsts - (players - 1)).abs() <= 1, "{firsts} of {}", players - 1);
            assert_eq!((place as i64, points as i64), (player.0, players - player.0));
        }
    }
}

#[test]
fn a_league_strikes_whoever_leaves_with_under_half_of_their_games_played() {
    for (played, points) in [(1, [0, 0, 0, 0, 0]), (2, [2, 0, 0, 1, 1])] {
        let mut tournament = entered(plan_on(Clock::OneDay, FormatChoice::RoundRobin, None), 5);
        tournament.start(Caller::Admin, NOW).unwrap();
        tournament.go_on();
        for other in 2..2 + played {
            let met =
                |it: &&Pairing| [1, other].iter().all(|&id| it.players.contains(&PlayerId(id)));
            let game = tournament.pairings().find(met).unwrap().game.unwrap();
            tournament.report(game, win(1));
        }
        assert_eq!(tournament.leave(PlayerId(1)).unwrap().len() as i64, 4 - played);
        let mut standings = tournament.standings();
        standings.sort_by_key(|placing| placing.player);
        assert!(standings.iter().map(|placing| placing.points).eq(points));
    }
}
