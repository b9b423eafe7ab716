use super::*;

/// A Swiss in which each of these games has been played, the winner first.
fn after(players: i64, games: &[[i64; 2]]) -> Tournament {
    let pairing = |&[winner, loser]: &[i64; 2]| Pairing {
        outcome: Some(win(winner)),
        ..Pairing::new([winner, loser].map(PlayerId))
    };
    let mut tournament = entered(plan(Format::Swiss, None), players);
    tournament
        .rounds
        .push(Round { pairings: games.iter().map(pairing).collect(), ..Round::default() });
    (1..=players).for_each(|player| tournament.note_move(PlayerId(player)));
    tournament
}

#[test]
fn first_the_top_half_meets_the_bottom_half_and_the_last_seed_has_the_bye() {
    let tournament = started(Format::Swiss, None, 7);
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
        let mut tournament = started(Format::Swiss, asked, players);
        while tournament.is_live() {
            assert_eq!(tournament.planned_rounds(), rounds, "{players} players");
            tournament.won_by(&tournament.pairs().iter().map(|it| it[1]).collect::<Vec<i64>>());
        }
        assert_eq!(tournament.rounds().len(), rounds, "{players} players");
    }
}

#[test]
fn it_ends_when_the_two_who_are_left_have_met() {
    let mut tournament = started(Format::Swiss, Some(3), 4);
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
fn a_first_place_that_is_still_level_goes_by_wins_without_byes_and_then_by_seed() {
    let mut circle = after(3, &[[3, 2], [2, 1], [1, 3]]);
    circle.state = State::Finished;
    assert_eq!(circle.standings()[1].parted_by, Some(TieBreak::Seed));
    assert_eq!(places(&circle.podium()), [(1, 1), (2, 2), (2, 3)]);

    let mut with_bye = after(3, &[[2, 3]]);
    with_bye.rounds[0].byes.push(PlayerId(1));
    with_bye.state = State::Finished;
    assert_eq!(places(&with_bye.podium()), [(1, 2), (2, 1), (3, 3)]);
}
