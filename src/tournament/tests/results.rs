use super::*;

#[test]
fn the_last_result_starts_the_next_round_once() {
    let mut tournament = started(FormatChoice::Swiss, None, 4);
    let last = tournament.game_of(2);
    assert_eq!(tournament.won_by(&[1]), None);
    assert_eq!(tournament.won_by(&[2]), Some(Next::Round(2)));
    let before = tournament.clone();
    assert_eq!(tournament.record(last, win(4)), Ok(false));
    assert_eq!(tournament.open([1, 2].map(PlayerId), GameId(9)), Err(Refusal::NotThisRound));
    assert_eq!((tournament.go_on(), &tournament), (None, &before));
}

#[test]
fn only_one_of_its_players_wins_a_game() {
    let mut tournament = started(FormatChoice::Swiss, None, 4);
    assert_eq!(tournament.record(tournament.game_of(1), win(2)), Err(Refusal::NotEntered));
    assert_eq!(tournament.undecided().count(), 2);
}

#[test]
fn leaving_forfeits_the_present_game_and_is_final() {
    let mut tournament = started(FormatChoice::Swiss, None, 4);
    let game = tournament.game_of(1);
    assert_eq!(tournament.leave(PlayerId(1)), Ok(vec![game]));
    assert_eq!(tournament.record(game, win(1)), Ok(false));
    assert_eq!(tournament.leave(PlayerId(3)), Ok(vec![]));
    let forfeit = PairingResult::Forfeit { winner: PlayerId(3) };
    assert_eq!(tournament.present().pairings[0].outcome, Some(forfeit));
    assert_eq!(tournament.join(PlayerId(1), 0), Err(Refusal::HasLeft));
    assert_eq!(tournament.leave(PlayerId(1)), Err(Refusal::HasLeft));
}

#[test]
fn a_no_show_is_paired_again_only_after_joining_again() {
    let mut tournament = started(FormatChoice::Swiss, None, 6);
    tournament.end_game(1, PairingResult::NoShow { winner: PlayerId(4) });
    tournament.end_game(2, PairingResult::BothAbsent);
    assert_eq!(tournament.join(PlayerId(5), 0), Ok(()));
    tournament.won_by(&[3]);
    assert_eq!(tournament.pairs(), [[3, 4], [5, 6]]);
    assert_eq!(tournament.join(PlayerId(1), 0), Ok(()));
    tournament.won_by(&[3, 5]);
    assert_eq!(tournament.pairs(), [[3, 5], [4, 6]]);
    assert_eq!(tournament.present().byes, [PlayerId(1)]);
}

#[test]
fn a_voided_game_is_played_again_while_its_round_lasts() {
    for outcome in [None, Some(win(1)), Some(PairingResult::BothAbsent)] {
        let mut tournament = started(FormatChoice::Swiss, None, 4);
        let voided = tournament.game_of(1);
        outcome.into_iter().for_each(|outcome| tournament.end_game(1, outcome));
        assert_eq!(tournament.void(voided), Ok(Voided::Replayed));
        assert_eq!(tournament.unopened(), [[1, 3].map(PlayerId)]);
        assert_eq!(tournament.won_by(&[2]), None);
        assert_eq!(tournament.record(voided, win(1)), Ok(false));
        let again = tournament.game_of(1);
        assert_eq!(tournament.won_by(&[3]), Some(Next::Round(2)));
        assert_eq!(tournament.pairs(), [[2, 3], [1, 4]]);
        assert_eq!(tournament.void(again), Err(Refusal::NotThisRound));
    }
}

#[test]
fn a_voided_game_is_forfeited_by_a_winner_who_has_left() {
    let mut tournament = started(FormatChoice::Swiss, None, 4);
    tournament.end_game(1, win(1));
    tournament.leave(PlayerId(1)).unwrap();
    tournament.void(tournament.game_of(1)).unwrap();
    assert_eq!(tournament.present().pairings[0].winner(), Some(PlayerId(3)));
    assert!(tournament.unopened().is_empty());
}
