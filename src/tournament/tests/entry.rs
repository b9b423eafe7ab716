use super::*;

#[test]
fn a_plan_that_cannot_be_is_refused() {
    let named =
        |name: &str| create(Plan { name: Some(name.into()), ..plan(FormatChoice::Swiss, None) });
    assert_eq!(named(" Nile\n cup ").unwrap().plan.name.unwrap(), "Nile cup");
    assert_eq!(named(" ").unwrap().plan.name, None);
    assert!(named(&"é".repeat(50)).is_ok());
    assert_eq!(named(&"é".repeat(51)), Err(Refusal::NameTooLong));
    let format = |choice, rounds, minutes| Format::new(choice, rounds, minutes, false);
    assert_eq!(format(FormatChoice::Knockout, Some(2), None), Err(Refusal::RoundsOutsideSwiss));
    assert_eq!(format(FormatChoice::Swiss, None, Some(20)), Err(Refusal::MinutesOutsideArena));
    assert_eq!(format(FormatChoice::Arena, None, None), Err(Refusal::SlowArena));
}

#[test]
fn it_takes_three_to_sixty_four() {
    assert_eq!(
        entered(plan(FormatChoice::Swiss, None), 2).start(Caller::Admin, NOW),
        Err(Refusal::TooFewEntrants(3))
    );
    let mut full = entered(plan(FormatChoice::Swiss, None), 64);
    assert_eq!(full.join(PlayerId(65), 0), Err(Refusal::Full(64)));
    assert_eq!(full.join(PlayerId(64), 0), Err(Refusal::AlreadyEntered));
    assert_eq!(full.leave(PlayerId(65)), Err(Refusal::NotEntered));
    assert_eq!(full.leave(PlayerId(64)), Ok(vec![]));
    assert_eq!(full.join(PlayerId(65), 0), Ok(()));
}

#[test]
fn seeds_go_by_rating_and_then_by_who_joined_first() {
    let mut tournament = create(plan(FormatChoice::Knockout, None)).unwrap();
    for (player, rating) in [(9, 1500), (8, 1700), (7, 1500)] {
        tournament.join(PlayerId(player), rating).unwrap();
    }
    assert!(tournament.entrants().iter().map(|entrant| entrant.player.0).eq([8, 9, 7]));
}

#[test]
fn only_its_creator_or_an_admin_starts_or_cancels_it() {
    for organiser in [Caller::Player(CREATOR), Caller::Admin] {
        let mut tournament = entered(plan(FormatChoice::Swiss, None), 4);
        assert_eq!(tournament.advance(NOW), None);
        assert_eq!(tournament.start(Caller::Player(PlayerId(2)), NOW), Err(Refusal::NotOrganiser));
        assert_eq!(tournament.start(organiser, NOW), Ok(()));
        assert_eq!(tournament.start(organiser, NOW), Err(Refusal::AlreadyStarted));

        tournament.go_on();
        tournament.won_by(&[1]);
        let game = tournament.game_of(2);
        assert_eq!(tournament.cancel(Caller::Player(PlayerId(2))), Err(Refusal::NotOrganiser));
        assert_eq!(tournament.cancel(organiser), Ok(vec![game]));
        assert_eq!(tournament.cancel(organiser), Err(Refusal::Over));
        assert_eq!(tournament.record(game, win(2)), Ok(false));
        assert_eq!((tournament.advance(NOW), tournament.podium()), (None, vec![]));
    }
}

#[test]
fn one_that_never_starts_lapses_and_a_league_waits_longer() {
    for (clock, hours) in [(Clock::TenMinutes, 2), (Clock::OneDay, 7 * 24)] {
        let mut plan = plan(FormatChoice::Swiss, None);
        plan.terms.clock = Some(clock);
        let (mut tournament, due) = (entered(plan, 3), NOW + hours * 3600);
        tournament.wake(due + -1);
        assert_eq!(tournament.wake_at(), Some(due));
        tournament.wake(due);
        assert_eq!(tournament.state(), State::Lapsed);
        assert_eq!(tournament.join(PlayerId(4), 0), Err(Refusal::Over));
        assert_eq!(tournament.start(Caller::Admin, NOW), Err(Refusal::Over));
    }
    assert_eq!(started(FormatChoice::Swiss, None, 3).wake_at(), None);
}

#[test]
fn the_snapshot_keeps_its_spelling() {
    let mut tournament = started(FormatChoice::Swiss, Some(2), 3);
    tournament.end_game(1, PairingResult::NoShow { winner: PlayerId(1) });
    let mut stored = serde_json::json!({
        "plan": {
            "format": {"kind": "swiss", "rounds": 2, "announced": 2, "later_rounds": []}, "name": null,
            "terms": {
                "rules": "classic", "points": null, "clock": "2m", "stakes": "rated", "thread": true
            }
        },
        "creator": 1,
        "venue": {"server": 7, "channel": 70, "language": "en"},
        "state": "playing",
        "entrants": [
            {"player": 1, "rating": 0, "presence": "active"},
            {"player": 2, "rating": 0, "presence": "absent"},
            {"player": 3, "rating": 0, "presence": "active"}
        ],
        "rounds": [{
            "pairings": [{"players": [1, 2], "game": 1, "outcome": {"no-show": {"winner": 1}}}],
            "byes": [3]
        }]
    });
    let read = |text: &str| serde_json::from_str::<Tournament>(text);
    stored["venue"]["parent"] = serde_json::Value::Null;
    stored["venue"]["is_private_thread"] = false.into();
    stored["places"] = serde_json::json!([]);
    (0..3).for_each(|entrant| stored["entrants"][entrant]["has_moved"] = false.into());
    assert_eq!(serde_json::to_value(&tournament).unwrap(), stored);
    assert_eq!(read(&stored.to_string()).unwrap(), tournament);
    assert!(read(&stored.to_string().replace("classic", "chess")).is_err());
    let open = entered(plan(FormatChoice::Knockout, None), 1);
    assert_eq!(read(&serde_json::to_string(&open).unwrap()).unwrap(), open);
}
