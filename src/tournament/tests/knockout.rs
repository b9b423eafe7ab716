use super::*;

#[test]
fn the_top_seeds_have_the_byes_and_meet_last() {
    let mut tournament = started(FormatChoice::Knockout, None, 6);
    assert_eq!(tournament.present().byes, [1, 2].map(PlayerId));
    assert_eq!(tournament.pairs(), [[4, 5], [3, 6]]);
    tournament.won_by(&[5, 3]);
    assert_eq!(tournament.pairs(), [[1, 5], [2, 3]]);
    tournament.won_by(&[1, 2]);
    let Some(Next::End { podium }) = tournament.won_by(&[2]) else { panic!("it goes on") };
    assert_eq!(places(&podium), [(1, 2), (2, 1), (3, 3), (3, 5)]);
}

#[test]
fn at_every_size_the_best_seed_left_meets_the_worst() {
    for players in 3..=64 {
        let mut tournament = started(FormatChoice::Knockout, None, players);
        let mut slots = (players as u64).next_power_of_two() as i64;
        let mut byes: Vec<i64> = tournament.present().byes.iter().map(|it| it.0).collect();
        byes.sort_unstable();
        assert!(byes.into_iter().eq(1..=slots - players));
        while slots > 1 {
            assert!(tournament.pairs().iter().all(|[first, second]| first + second == slots + 1));
            let favourites =
                tournament.pairs().into_iter().map(|[first, second]| first.min(second));
            tournament.won_by(&favourites.collect::<Vec<i64>>());
            slots /= 2;
        }
        assert_eq!(places(&tournament.podium())[..3], [(1, 1), (2, 2), (3, 3)]);
    }
}

#[test]
fn a_no_show_is_knocked_out() {
    let mut tournament = started(FormatChoice::Knockout, None, 4);
    tournament.end_game(1, PairingResult::NoShow { winner: PlayerId(4) });
    assert_eq!(tournament.join(PlayerId(1), 0), Err(Refusal::KnockedOut));
    tournament.won_by(&[2]);
    tournament.won_by(&[4]);
    assert_eq!(places(&tournament.podium()), [(1, 4), (2, 2), (3, 3)]);
}

#[test]
fn a_finalist_who_has_left_forfeits_without_a_game() {
    let mut tournament = started(FormatChoice::Knockout, None, 3);
    assert_eq!(tournament.leave(PlayerId(1)), Ok(vec![]));
    let Some(Next::End { podium }) = tournament.won_by(&[3]) else { panic!("it goes on") };
    assert_eq!(places(&podium), [(1, 3), (3, 2)]);
}

#[test]
fn a_final_that_nobody_comes_to_has_no_champion() {
    let mut tournament = started(FormatChoice::Knockout, None, 3);
    tournament.won_by(&[2]);
    tournament.end_game(1, PairingResult::BothAbsent);
    tournament.go_on();
    assert_eq!(places(&tournament.podium()), [(2, 2), (3, 3)]);
}
