//! The engine as the bot uses it, without tables.

use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::evaluator::{Evaluator, chance_of};
use super::network::{Network, file};
use super::profile::profile;
use super::search::Judge;
use super::{Effort, Engine, Level, Played, odds, review};
use crate::rules::{Fall, Play, Position, RuleSet, Side, Turn};

pub fn light() -> Engine {
    Engine::new(Effort::Light)
}

pub fn turn(rules: RuleSet, position: &str, throw: &str) -> Turn {
    let position = rules.parse_position(position).unwrap();
    Turn::begin(rules, position, rules.parse_throw(throw).unwrap()).unwrap()
}

/// The turns of a game between novices.
fn game(rules: RuleSet, seed: u64) -> Vec<(Turn, Position)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut turns) = (rules.start(), Vec::new());
    loop {
        let throw = rules.throw(Fall(random.random_range(0..rules.falls())));
        let Some(turn) = Turn::begin(rules, position, throw) else { return turns };
        position = light().choose(Level::Novice, &turn, &mut random).after();
        turns.push((turn, position));
    }
}

#[test]
fn a_level_is_written_and_read_as_its_key() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let refusal = "Pharaoh".parse::<Level>().unwrap_err();
    assert_eq!(refusal.to_string(), "the levels are novice, scribe and pharaoh");
}

#[test]
fn the_embedded_networks_unpack_and_fit_in_four_megabytes() {
    let sizes = RuleSet::ALL.iter().map(|&rules| file::pack(Network::embedded(rules)).len());
    assert!(sizes.sum::<usize>() <= 4_000_000);
}

#[test]
fn weights_that_are_damaged_or_for_other_rules_do_not_unpack() {
    let mut bytes = file::pack(Network::embedded(RuleSet::Classic));
    assert!(file::unpack(RuleSet::Classic, &bytes).is_some());
    assert!(file::unpack(RuleSet::Kendall, &bytes).is_none());
    assert!(file::unpack(RuleSet::Classic, &bytes[..1000]).is_none());
    bytes[5000] ^= 1;
    assert!(file::unpack(RuleSet::Classic, &bytes).is_none());
}

#[test]
fn the_search_sees_just_the_plays_that_the_rules_allow() {
    for &rules in RuleSet::ALL {
        for (Turn { position, .. }, _) in game(rules, 1) {
            for &(throw, _) in rules.odds() {
                let merged = odds::chances(rules).iter().find(|known| odds::alike(known.0, throw));
                let mut seen = HashSet::new();
                Turn::begin(rules, position, merged.unwrap().0).unwrap().each_outcome(|after| {
                    seen.insert(after);
                });
                let legal = rules.plays(position, throw).iter().map(|play| play.after()).collect();
                assert_eq!(seen, legal, "{rules} {position} {throw}");
            }
        }
        let total: f32 = odds::chances(rules).iter().map(|&(_, chance)| chance).sum();
        assert!((total - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_search_nears_the_true_chance_where_its_evaluator_knows_nothing() {
    struct Clueless;
    impl Evaluator for Clueless {
        fn dark_chance(&self, _: Position, _: Side) -> f32 {
            0.9
        }
    }
    // Dark bears off with 4 falls in 16, and Light with 6.
    let rules = RuleSet::Kendall;
    let position = rules.parse_position("........../........../........LD:D").unwrap();
    let truth = 0.25 / (1.0 - 0.75 * 0.625);
    let judge = Judge { rules, evaluator: &Clueless, table: None };
    let errors = [0.0, 30.0, 3000.0].map(|effort| judge.search(position, effort) - truth);
    assert!(errors[0] > 0.4 && errors[1].abs() < 0.2 && errors[2].abs() < 0.07, "{errors:?}");
}

#[test]
fn colours_do_not_change_a_judgement() {
    let engine = light();
    for &rules in RuleSet::ALL {
        let dark = engine.rank(&turn_of(rules, "D..L....../.D.....L../.D...L....:D"));
        let light = engine.rank(&turn_of(rules, "L..D....../.L.....D../.L...D....:L"));
        assert_eq!(dark.len(), light.len());
        for (dark, light) in dark.iter().zip(&light) {
            assert!((dark.win_chance - light.win_chance).abs() < 1e-5, "{rules}");
        }
    }

    fn turn_of(rules: RuleSet, position: &str) -> Turn {
        turn(rules, position, if rules == RuleSet::Valentino { "1+2" } else { "2" })
    }
}

#[test]
fn pharaoh_ranks_every_play_and_takes_one_that_is_as_good_as_the_first() {
    let (engine, mut random) = (light(), Xoshiro256PlusPlus::seed_from_u64(1));
    for &rules in RuleSet::ALL {
        for (turn, _) in game(rules, 2).into_iter().step_by(40) {
            let ranked = engine.rank(&turn);
            assert_eq!(ranked.len(), turn.plays().len());
            assert!(ranked.is_sorted_by(|one, next| one.win_chance >= next.win_chance));
            assert!(ranked.iter().all(|play| (0.0..=1.0).contains(&play.win_chance)));
            let chosen = engine.choose(Level::Pharaoh, &turn, &mut random);
            let chosen = ranked.iter().find(|ranked| ranked.play == chosen).unwrap();
            assert!(ranked[0].win_chance - chosen.win_chance < 0.0003);
        }
    }
}

/// The plays and their chances are from the three-piece tables.
#[test]
fn the_full_effort_finds_the_best_play_where_a_glance_does_not() {
    let engine = Engine::new(Effort::Full);
    for (rules, position, throw, best, exact) in [
        (RuleSet::Quick, "........../LD...DD.../L.........:D", "2", "16-18", 0.557210),
        (RuleSet::Classic, "........../.DL.L...../....DL....:L", "2", "26-28", 0.574345),
        (RuleSet::Valentino, "........../LDLD....L./.D........:L", "2+1", "13-15 19-20", 0.579139),
    ] {
        let turn = turn(rules, position, throw);
        let first = engine.rank(&turn).remove(0);
        assert_eq!(first.play.to_string(), best);
        assert!((first.win_chance - exact).abs() < 0.01, "{first:?}");
        assert_ne!(engine.judge(rules).best_at_a_glance(&turn).0, first.play.after());
    }
}

#[test]
fn pharaoh_keeps_out_of_the_water_and_knows_a_win() {
    let engine = light();
    let ranked = engine.rank(&turn(RuleSet::Classic, "........../........../D.L.D...L.:D", "2"));
    assert_eq!(ranked.last().unwrap().play.to_string(), "25-27");
    let ranked = engine.rank(&turn(RuleSet::Kendall, "L........./........../.........D:D", "1"));
    assert_eq!((ranked[0].play.to_string().as_str(), ranked[0].win_chance), ("30-off", 1.0));
}

#[test]
fn each_level_drowns_a_piece_only_for_a_gain_that_it_thinks_real() {
    struct LikesHome(f32);
    impl Evaluator for LikesHome {
        fn dark_chance(&self, position: Position, _: Side) -> f32 {
            0.1 + self.0 * f32::from(position.in_first_row(Side::Dark))
        }
    }
    let turn = turn(RuleSet::ValentinoEqual, ".........L/....D...../....D.....:D", "2");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (gain, drowners) in [(0.00001, 0), (0.001, 1), (0.1, 1), (0.8, 2)] {
        let judge = Judge { rules: turn.rules, evaluator: &LikesHome(gain), table: None };
        assert_eq!(judge.rank(&turn, 0.0)[0].play.to_string(), "25-27");
        for (place, level) in Level::ALL.into_iter().rev().enumerate() {
            let play = match level.habits(turn.rules) {
                Some(habits) => habits.choose(judge, &turn, &mut random),
                None => judge.best(&turn, 0.0),
            };
            assert_eq!(play.drownings() == 1, place < drowners, "{level} for {gain}");
        }
    }
}

#[test]
fn a_side_is_stuck_just_when_every_throw_is_a_pass() {
    for (rules, position, stuck) in [
        (RuleSet::Quick, "DLLL....../........../..........:D", true),
        (RuleSet::Quick, "DLLL....../........../..........:L", false),
        (RuleSet::Quick, "DLL.L...../........../..........:D", false),
        (RuleSet::Kendall, "DLLL....../........../..........:D", true),
        (RuleSet::Valentino, "........../...DL...../..........:D", true),
        (RuleSet::Valentino, "D........./...DL...../..........:D", false),
        (RuleSet::Quick, "D........./........../..........:-", false),
    ] {
        assert_eq!(rules.is_stuck(rules.parse_position(position).unwrap()), stuck, "{position}");
    }
    for &rules in RuleSet::ALL {
        for (Turn { position, .. }, _) in game(rules, 4) {
            let passes = |&(throw, _): &_| rules.plays(position, throw)[0].steps().is_empty();
            assert_eq!(rules.is_stuck(position), rules.odds().iter().all(passes), "{position}");
        }
    }
}

#[test]
fn a_pass_is_one_entry_and_half_a_throw_can_be_ranked() {
    let engine = light();
    let start = RuleSet::Valentino.start().to_string();
    let ranked = engine.rank(&turn(RuleSet::Valentino, &start, "0+0"));
    assert_eq!(ranked.iter().map(|best| best.play.to_string()).collect::<Vec<_>>(), ["pass"]);

    let whole = turn(RuleSet::Classic, "........../.D..L...../.D.......D:D", "3");
    let bear_off = *whole.steps().last().unwrap();
    let ranked = engine.rank(&whole.after(bear_off));
    let mut plays: Vec<String> = ranked.iter().map(|best| best.play.to_string()).collect();
    plays.sort();
    assert_eq!(plays, ["12-14", "22-24"]);
}

#[test]
fn a_novice_errs_within_its_blur_and_drowns_only_when_it_must() {
    let engine = light();
    for &rules in RuleSet::ALL {
        let judge = engine.judge(rules);
        let losses = game(rules, 3).into_iter().map(|(turn, after)| {
            let mut plays = turn.plays();
            let fewest = plays.iter().map(Play::drownings).min();
            plays.retain(|play| Some(play.drownings()) == fewest);
            assert!(plays.iter().any(|play| play.after() == after), "{rules} {}", turn.position);
            let worth = |position| chance_of(turn.mover, judge.glance(position));
            plays.iter().map(|play| worth(play.after())).fold(0.0, f32::max) - worth(after)
        });
        let worst = losses.fold(0.0, f32::max);
        assert!(worst > 0.0 && worst <= profile(rules).novice.blur, "{rules}: {worst}");
    }
}

#[test]
fn a_review_past_its_budget_searches_no_more_in_all() {
    struct Counter(AtomicUsize);
    impl Evaluator for Counter {
        fn dark_chance(&self, _: Position, _: Side) -> f32 {
            self.0.fetch_add(1, Relaxed);
            0.5
        }
    }
    let rules = RuleSet::Quick;
    let Turn { position: before, left: throw, .. } = turn(rules, &rules.start().to_string(), "3");
    let made = Played { before, throw, after: rules.plays(before, throw)[0].after() };
    let work = |throws: usize, budget: usize| {
        let counter = Counter(AtomicUsize::new(0));
        let judge = Judge { rules, evaluator: &counter, table: None };
        let judged = review::judge_throws(judge, &vec![made; throws], 3000.0, budget);
        assert_eq!(judged.len(), throws);
        counter.0.into_inner()
    };
    let one = work(1, 1);
    assert_eq!(work(1, 100), one);
    assert_eq!(work(3, 3), 3 * one);
    assert!(work(20, 2) < 3 * one);
}

#[test]
fn a_review_charges_a_bad_play_and_luck_averages_zero() {
    let (engine, rules) = (light(), RuleSet::Valentino);
    let before = rules.parse_position("D........L/....L...../.D.DL.....:D").unwrap();
    let worst_plays = rules.odds().iter().map(|&(throw, _)| {
        let ranked = engine.rank(&Turn::begin(rules, before, throw).unwrap());
        Played { before, throw, after: ranked.last().unwrap().play.after() }
    });
    let judged = engine.review_within(rules, &worst_plays.collect::<Vec<Played>>(), 100);
    assert_eq!(judged.len(), rules.odds().len());

    let luck = judged.iter().zip(rules.odds());
    let luck: f32 = luck.map(|(throw, odds)| f32::from(odds.1) * (throw.best - throw.mean)).sum();
    assert!(luck.abs() < 1e-4, "{luck}");
    for throw in judged {
        assert_eq!(throw.played < throw.best, throw.ranked.len() > 1, "{throw:?}");
    }
}

#[test]
fn a_review_survives_a_record_that_the_rules_would_not_make() {
    let (engine, rules) = (light(), RuleSet::Kendall);
    let won = rules.parse_position("D........./........../..........:-").unwrap();
    let throw = rules.parse_throw("2").unwrap();
    let record = [
        Played { before: rules.start(), throw, after: won },
        Played { before: won, throw, after: won },
    ];
    let judged = engine.review_within(rules, &record, 2);
    assert_eq!(judged.len(), 1);
    assert_eq!(judged[0].played, judged[0].best);
}
