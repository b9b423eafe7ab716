use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use senet::rules::{Position, RuleSet, Side, Throw};

fn throw(rules: RuleSet, rng: &mut StdRng) -> Throw {
    let falls: Vec<Throw> =
        rules.odds().iter().flat_map(|&(throw, n)| vec![throw; n.into()]).collect();
    *falls.choose(rng).unwrap()
}

fn on_board(position: Position, side: Side) -> usize {
    (1..=30).filter(|&square| position.piece_on(square) == Some(side)).count()
}

#[test]
fn random_games_end_and_keep_every_invariant() {
    for &rules in RuleSet::ALL {
        for seed in 0..40 {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut position = rules.start();
            for _ in 0..20_000 {
                let Some(mover) = position.to_throw() else { break };
                let plays = rules.plays(position, throw(rules, &mut rng));
                for play in &plays {
                    let after = play.after();
                    let borne = play.to_string().matches("off").count();
                    assert_eq!(on_board(after, mover) + borne, on_board(position, mover));
                    assert_eq!(on_board(after, !mover), on_board(position, !mover));
                    assert_eq!(after.piece_on(27), None);
                    assert_eq!(rules.parse_position(&after.to_string()), Ok(after));
                    assert_eq!(after.to_throw().is_none(), after.winner() == Some(mover));
                }
                position = plays.choose(&mut rng).unwrap().after();
            }
            let winner = position.winner().unwrap_or_else(|| panic!("{rules} seed {seed} goes on"));
            assert_eq!(usize::from(position.borne_off(winner)), on_board(rules.start(), winner));
        }
    }
}

#[test]
fn keys_and_throws_round_trip() {
    for &rules in RuleSet::ALL {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        for &(throw, _) in rules.odds() {
            assert_eq!(rules.parse_throw(&throw.to_string()), Ok(throw));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_is_a_playable_position(
        rules in prop::sample::select(RuleSet::ALL),
        text in prop_oneof![".*", "(([DL]|\\.|\\.|\\.|\\.){10}/){2}([DL]|\\.|\\.|\\.){10}:[DL-]"],
    ) {
        if let Ok(position) = rules.parse_position(&text) {
            prop_assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
            for &(throw, _) in rules.odds() {
                let over = position.to_throw().is_none();
                prop_assert_eq!(rules.plays(position, throw).is_empty(), over);
            }
        }
    }

    #[test]
    fn any_text_is_refused_or_is_exactly_a_throw(
        rules in prop::sample::select(RuleSet::ALL),
        text in prop_oneof![".*", "[0-9+ -]{0,4}"],
    ) {
        if let Ok(throw) = rules.parse_throw(&text) {
            prop_assert_eq!(throw.to_string(), text);
        }
    }
}
