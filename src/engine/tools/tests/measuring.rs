use std::fs;

use tempfile::TempDir;

use super::{SMALL, command, small_table};
use crate::engine::evaluator::Evaluator;
use crate::engine::search::Judge;
use crate::engine::tests::light;
use crate::engine::tools::measuring::duel::duel;
use crate::engine::tools::measuring::grade::on_table;
use crate::engine::tools::measuring::handwritten::Handwritten;
use crate::engine::tools::measuring::length::Length;
use crate::engine::tools::measuring::player::Player;
use crate::engine::tools::measuring::tally::Tally;
use crate::engine::tools::open_table;
use crate::engine::{Effort, minutes};
use crate::rules::{RuleSet, Side};

#[test]
fn a_tally_gives_the_mean_and_its_interval_in_points() {
    let tally: Tally = [0.0, 1.0, 1.0, 0.0].into_iter().collect();
    assert_eq!(format!("{tally:.1}"), "50.0 ± 56.6");
}

#[test]
fn a_file_of_decisions_is_graded_by_its_own_values() {
    let folder = TempDir::new().unwrap();
    let grade = |plays: &str| {
        let text = format!("# a comment\n........../........../D.L.D...L.:D\t2\t{plays}\n");
        fs::write(folder.path().join("a.tsv"), text).unwrap();
        command("engine grade classic @/a.tsv", folder.path())
    };
    // Pharaoh does not drown its piece, so it loses nothing unless the file says that it should.
    assert!(grade("21-23=0.5 25-27=0.25").unwrap().starts_with("1 decisions: 0.0000 points"));
    assert!(grade("21-23=0.5 25-27=0.75").unwrap().starts_with("1 decisions: 25.0000 points"));
    for (plays, reason) in [
        ("21-23=0.5", "the legal play 25-27 is not listed"),
        ("21-23=0.5 21-24=0.5", "21-24 is not a legal play, or is listed twice"),
        ("21-23=NaN", "\"21-23=NaN\" is not STEP=CHANCE, from 0 to 1"),
    ] {
        assert_eq!(grade(plays), Err(format!("@/a.tsv, line 2: {reason}")));
    }
}

#[test]
fn a_table_grades_the_network_above_the_handwritten_evaluator() {
    let folder = small_table();
    let table = open_table(SMALL, folder.path()).unwrap();
    let loss = |pupil| {
        let report = on_table(pupil, Effort::Light, &table, 4, 1);
        let figures = report.split("at random, 40 decisions: ").nth(1).expect(&report);
        figures.split(' ').next().unwrap().parse::<f32>().unwrap()
    };
    let engine = light();
    let network = engine.judge(SMALL);
    assert!(loss(network) < 0.02);
    assert!(loss(Judge { evaluator: &Handwritten(SMALL), ..network }) > 0.02);
}

#[test]
fn the_handwritten_evaluator_likes_a_lead_and_a_block() {
    let rules = RuleSet::Classic;
    let chance =
        |text| Handwritten(rules).dark_chance(rules.parse_position(text).unwrap(), Side::Dark);
    let scattered = chance("....LLL.../D...D...D./..........:D");
    assert!(scattered > 0.7);
    assert!(chance("....LLL.../...DDD..../..........:D") > scattered);
}

#[test]
fn equal_players_on_the_same_throws_split_their_games_and_their_luck() {
    let outcome = duel(&light(), SMALL, [Player::Novice; 2], 2, 1);
    assert_eq!(format!("{:.3}", outcome.won), "50.000 ± 0.000");
    assert_eq!(format!("{:.3}", outcome.without_luck), "50.000 ± 0.000");
}

#[test]
fn the_lower_levels_play_to_finish() {
    for &rules in RuleSet::ALL {
        let outcome = duel(&light(), rules, [Player::Scribe, Player::Novice], 1, 1);
        let [scribe, novice] = outcome.chosen_drownings;
        assert!(scribe <= 2.0 && novice == 0.0, "{rules}: {outcome}");
        assert!(outcome.throws.iter().all(|throws| (20..=220).contains(throws)), "{outcome}");
    }
}

#[test]
fn a_duel_counts_the_drownings_of_each_player() {
    let outcome = duel(&light(), RuleSet::Quick, [Player::Casual, Player::Pharaoh], 8, 1);
    let [casual, pharaoh] = outcome.chosen_drownings;
    assert!(casual == 0.0 && pharaoh > 0.0, "{outcome}");
}

#[test]
fn casual_rounds_take_the_minutes_that_players_are_told() {
    for &rules in RuleSet::ALL {
        let measured = Length::of(Player::Casual, &light(), rules, 100, 1).minutes();
        let (casual, careful) = minutes(rules);
        assert!((measured - casual as f32).abs() <= 0.5 + 0.05 * measured, "{rules}: {measured}");
        assert!(casual < careful, "{rules}");
    }
}

#[test]
fn a_measurement_says_what_it_lacks() {
    let folder = small_table();
    for (line, reason) in [
        ("engine grade kendall @", "@ has no table for kendall"),
        ("engine grade kendall @/missing", "cannot read @/missing"),
        ("engine grade kendall @ --weights @/small.table", "@/small.table is not an intact"),
        ("engine verdicts valentino-equal @", "@ has no table that reaches the start"),
        ("engine openings valentino-equal @", "@ has no table that reaches the start"),
        ("engine puzzles @", "@ has no table that reaches the start of quick"),
        ("engine duel kendall novice scribe --games 0", "error: invalid value '0'"),
    ] {
        let refusal = command(line, folder.path()).unwrap_err();
        assert!(refusal.starts_with(reason), "{line}: {refusal}");
    }
}
