use super::*;

fn arena(players: i64) -> Tournament {
    let mut tournament = entered(plan(FormatChoice::Arena, None), players);
    tournament.start(Caller::Admin, NOW).unwrap();
    tournament.go_on();
    tournament
}

/// The games under way after a tick so many seconds after the start.
fn playing_at(tournament: &mut Tournament, seconds: i64) -> Vec<[i64; 2]> {
    tournament.wake(NOW + seconds);
    tournament.open_games();
    let mut pairs: Vec<[i64; 2]> =
        tournament.undecided().map(|it| it.players.map(|player| player.0)).collect();
    pairs.iter_mut().for_each(|pair| pair.sort());
    pairs.sort();
    pairs
}

fn opponent(tournament: &Tournament, player: i64) -> i64 {
    let pairing = tournament.pairings().rfind(|it| it.players.contains(&PlayerId(player))).unwrap();
    pairing.players[0].0 + pairing.players[1].0 - player
}

#[test]
fn after_a_few_seconds_the_winners_meet_and_so_do_the_losers() {
    let mut tournament = arena(4);
    let second_winner = (2..=4).find(|&it| it != opponent(&tournament, 1)).unwrap();
    tournament.won_by(&[1, second_winner]);
    assert!(playing_at(&mut tournament, 4).is_empty());
    assert_eq!(playing_at(&mut tournament, 5).len(), 2);
    assert_eq!(opponent(&tournament, 1), second_winner);
}

#[test]
fn two_meet_again_only_when_nobody_else_comes_free_soon() {
    for (players, seconds) in [(2, 5), (4, 45)] {
        let mut tournament = arena(players);
        let (others, first) = (players as usize / 2 - 1, opponent(&tournament, 1));
        tournament.won_by(&[1]);
        assert_eq!(playing_at(&mut tournament, 4).len(), others);
        playing_at(&mut tournament, 5);
        assert_eq!(
            playing_at(&mut tournament, seconds - 1).len(),
            if players == 2 { 1 } else { others }
        );
        assert_eq!(playing_at(&mut tournament, seconds).len(), others + 1);
        assert_eq!(opponent(&tournament, 1), first);
    }
}

#[test]
fn whoever_has_waited_longest_is_paired_and_whoever_has_paused_is_not() {
    let mut tournament = arena(2);
    tournament.join(PlayerId(3), 0).unwrap();
    tournament.advance(NOW);
    tournament.pause(PlayerId(2)).unwrap();
    tournament.won_by(&[1]);
    assert_eq!(playing_at(&mut tournament, 5), [[1, 3]]);
    assert_eq!(tournament.presence(PlayerId(2)), Some(Presence::Absent));
}

#[test]
fn a_game_that_is_unfinished_at_the_bell_does_not_count() {
    let mut tournament = arena(2);
    tournament.won_by(&[2]);
    playing_at(&mut tournament, 5);
    let unfinished = tournament.game_of(1);
    assert_eq!(tournament.wake(NOW + (40 * 60 - 1)), None);
    assert!(
        matches!(tournament.wake(NOW + 40 * 60), Some(Next::End { podium }) if places(&podium) == [(1, 2), (2, 1)])
    );
    assert_eq!(tournament.record(unfinished, win(1)), Ok(false));
}

#[test]
fn the_first_move_alternates_and_nobody_is_paired_in_the_last_three_minutes() {
    let mut tournament = arena(2);
    for game in 1..=4 {
        tournament.won_by(&[1]);
        playing_at(&mut tournament, 5 * game);
    }
    let firsts: Vec<i64> = tournament.pairings().map(|it| it.players[0].0).collect();
    assert_eq!(firsts, [1, 2, 1, 2, 1]);
    tournament.end_game(1, win(1));
    tournament.advance(NOW + (37 * 60 - 4));
    assert!(playing_at(&mut tournament, 37 * 60 + 1).is_empty());
    assert_eq!(tournament.join(PlayerId(3), 0), Err(Refusal::NoGameLeft));
    assert_eq!(tournament.wake_at(), Some(NOW + 40 * 60));
}
