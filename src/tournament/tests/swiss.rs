use super::*;

/// A Swiss in which each of these games has been played, the winner first.
fn after(players: i64, games: &[[i64; 2]]) -> Tournament {
    let pairing = |&[winner, loser]: &[i64; 2]| Pairing {
        outcome: Some(win(winner)),
        ..Pairing::new([winner, loser].map(PlayerId))
    };
    let mut tournament = entered(plan(FormatChoice::Swiss, None), players);
    tournament
        .field
        .rounds
        .push(Round { pairings: games.iter().map(pairing).collect(), ..Round::default() });
    (1..=players).for_each(|player| tournament.note_move(PlayerId(player)));
    tournament
}

#[test]
fn first_the_top_half_meets_the_bottom_half_and_the_last_seed_has_the_bye() {
    let tournament = started(FormatChoice::Swiss, None, 7);
    assert_eq!(tournament.pairs(), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(tournament.present().byes, [PlayerId(7)]);
}

#[test]
fn there_are_enough_rounds_for_one_winner_and_no_more_than_can_be_paired() {
    for (players, asked, rounds) in [
        (3, None, 2),
        (8, None, 3),
        (9, None, 4),
        (64, None, 6),
        (8, Some(1), 1),
        (3, Some(9), 3),
        (4, Some(9), 3),
    ] {
        let mut tournament = started(FormatChoice::Swiss, asked, players);
        while tournament.is_live() {
            assert_eq!(tournament.planned_rounds(), rounds, "{players} players");
            tournament.won_by(&tournament.pairs().iter().map(|it| it[1]).collect::<Vec<i64>>());
        }
        assert_eq!(tournament.rounds().len(), rounds, "{players} players");
    }
}

#[test]
fn it_ends_when_the_two_who_are_left_have_met() {
    let mut tournament = started(FormatChoice::Swiss, Some(3), 4);
    tournament.leave(PlayerId(2)).unwrap();
    tournament.leave(PlayerId(4)).unwrap();
    assert_eq!(tournament.planned_rounds(), 1);
    assert!(matches!(tournament.won_by(&[1]), Some(Next::End { .. })));
}

#[test]
fn ties_go_by_buchholz_before_the_game_between_them() {
    // 1 and 2 have two points each, and 1 beat 2, but 2 met the stronger field.
    let tournament = after(6, &[[1, 2], [1, 6], [2, 3], [2, 4], [3, 5], [4, 5]]);
    let standings = tournament.standings();
    assert_eq!(places(&standings[..4]), [(1, 2), (2, 1), (3, 3), (3, 4)]);
    assert_eq!((standings[0].points, standings[0].buchholz, standings[1].buchholz), (2, 4, 2));
}

#[test]
fn the_game_between_them_parts_two_and_a_circle_parts_nobody() {
    let square = after(4, &[[2, 1], [1, 3], [1, 4], [2, 3], [4, 2], [3, 4]]);
    assert_eq!(places(&square.standings()), [(1, 2), (2, 1), (3, 3), (4, 4)]);
    let circle = after(3, &[[1, 2], [2, 3], [3, 1]]);
    assert_eq!(places(&circle.standings()), [(1, 1), (1, 2), (1, 3)]);
}

#[test]
fn fewer_losses_come_before_the_game_between_them_and_what_is_still_level_is_shared() {
    let mut tournament = after(4, &[[1, 2], [1, 3], [4, 1], [4, 3]]);
    tournament.plan.format = plan(FormatChoice::Arena, None).format;
    let standings = tournament.standings();
    assert_eq!(places(&standings), [(1, 4), (2, 1), (3, 2), (4, 3)]);
    assert_eq!(standings[1].tie_break, Some(TieBreak::FewerLosses));

    let mut circle = after(3, &[[3, 2], [2, 1], [1, 3]]);
    circle.state = State::Finished;
    assert_eq!(places(&circle.podium()), [(1, 1), (1, 2), (1, 3)]);
    // It was announced under other tie-breaks.
    circle.places = vec![(PlayerId(2), 1), (PlayerId(1), 2), (PlayerId(3), 2)];
    assert_eq!(places(&circle.podium()), [(1, 2), (2, 1), (2, 3)]);
}

#[test]
fn a_latecomer_does_not_get_the_bye_of_the_round_that_they_join() {
    let mut tournament = started(FormatChoice::Swiss, Some(3), 4);
    tournament.join(PlayerId(5), 0).unwrap();
    tournament.won_by(&[1, 2]);
    assert_eq!(tournament.present().byes, [PlayerId(4)]);
}
