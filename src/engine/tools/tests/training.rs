use std::fs;

use tempfile::TempDir;

use super::{SMALL, small_table, solved};
use crate::engine::network::{Network, file};
use crate::engine::search::Judge;
use crate::engine::tools::chance::stream;
use crate::engine::tools::training::endgames;
use crate::engine::tools::training::learner::Learner;
use crate::engine::tools::training::self_play::{self, Sample};
use crate::engine::tools::training::train::{self, Plan, Trainer};
use crate::engine::tools::{ToolError, open_table};
use crate::rules::RuleSet;

const PLAN: Plan = Plan { rules: SMALL, table: None, seed: 7, rounds: 2, positions_a_round: 20 };

#[test]
fn a_seed_gives_the_same_weights_whether_or_not_the_run_is_interrupted() {
    let folder = TempDir::new().unwrap();
    let weights = |plan, name: &str| {
        let path = folder.path().join(name);
        train::run(plan, &path).map(|_| fs::read(path).unwrap())
    };
    let unbroken = weights(PLAN, "unbroken").unwrap();
    assert!(file::unpack(SMALL, &unbroken).is_some());

    let checkpoint = folder.path().join("resumed.checkpoint");
    let mut trainer = Trainer::new(PLAN);
    trainer.round();
    trainer.save(&checkpoint).unwrap();
    let other = Plan { seed: 8, ..PLAN };
    assert!(matches!(weights(other, "resumed"), Err(ToolError::OtherCheckpoint(_))));
    assert!(weights(PLAN, "resumed").unwrap() == unbroken);
    assert!(!checkpoint.exists());

    // What resumes is the checkpoint's state, and not a fresh run that happens to be the same.
    trainer.learner.network.heads[0].bias.0[0] += 1.0;
    trainer.save(&checkpoint).unwrap();
    assert!(weights(PLAN, "resumed").unwrap() != unbroken);
}

#[test]
fn targets_are_exact_where_a_table_reaches_and_near_the_truth_elsewhere() {
    let folder = small_table();
    let table = open_table(SMALL, folder.path()).unwrap();
    for (given, tolerance) in [(Some(&table), 1e-6), (None, 0.03)] {
        let judge = Judge { rules: SMALL, evaluator: Network::embedded(SMALL), table: given };
        let mut errors = Vec::new();
        for game in 0..4 {
            let mut samples = Vec::new();
            self_play::play(judge, &mut stream(1, game), &mut samples);
            errors.extend(samples.iter().filter_map(|sample| {
                Some((table.dark_chance(sample.position)? - sample.target).abs())
            }));
        }
        assert!(errors.len() > 10);
        assert!(errors.iter().all(|&error| error < tolerance), "{errors:?}");
    }
}

#[test]
fn classic_studies_its_table_but_never_what_is_kept_back() {
    let (rules, folder) = (RuleSet::Classic, solved(RuleSet::Classic, 1));
    let table = open_table(rules, folder.path()).unwrap();
    let positions = (0..table.index.slots()).map(|slot| table.index.position_in(slot));
    let kept_back = positions.filter(|&position| endgames::is_kept_back(&table, position)).count();
    assert!((70..140).contains(&kept_back), "{kept_back} of 812");

    let judge = Judge { rules, evaluator: Network::embedded(rules), table: Some(&table) };
    let lessons = train::lessons(judge, 500, &mut stream(1, 0));
    assert!(lessons.iter().filter(|sample| table.index.reaches(sample.position)).count() > 150);
    assert!(!lessons.iter().any(|sample| endgames::is_kept_back(&table, sample.position)));
}

#[test]
fn learning_moves_a_network_towards_its_targets() {
    let sample = |text, target| Sample { position: SMALL.parse_position(text).unwrap(), target };
    let batch = [
        sample("D........./.....L..../..........:D", 0.3),
        sample("D........./.....L..../..........:L", 0.2),
        sample("LLL......./........../..DD......:L", 0.8),
    ];
    let mut learner = Learner::new(SMALL, &mut stream(1, 0));
    let errors: Vec<f32> = (0..20).map(|_| learner.learn(&batch, 0.005)).collect();
    assert!(errors[19] < errors[0] / 3.0, "{errors:?}");
}
