use std::collections::HashMap;
use std::fs;

use tempfile::TempDir;

use super::{SMALL, command, small_table, solved};
use crate::engine::table::index::Index;
use crate::engine::tests::light;
use crate::engine::tools::iteration::{Iteration, Part, Values};
use crate::engine::tools::open_table;
use crate::engine::tools::solve::Solver;
use crate::rules::{BySide, Position, RuleSet, Side};

#[test]
fn an_index_numbers_every_position_once() {
    for (rules, pieces, positions, step) in [
        (RuleSet::Classic, 1, 29 * 28, 1),
        (RuleSet::Valentino, 2, 37_092, 7),
        (RuleSet::Kendall, 3, 12_230_750, 9973),
        (RuleSet::Valentino, 5, 164_194_035, 99_991),
    ] {
        let index = Index::new(rules, pieces);
        assert_eq!(index.positions(), positions);
        for slot in (0..index.slots()).step_by(step) {
            let position = index.position_in(slot);
            assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
            let found = index.slot(rules, position, Side::Dark);
            assert_eq!((found / 2, index.position_in(found)), (slot / 2, position));
            let [dark, light] = position.pieces.0;
            let exchanged = rules.position(BySide([light, dark]), position.to_throw);
            assert_eq!(index.slot(rules, exchanged, Side::Light) / 2, slot / 2);
        }
    }
}

/// Plain value iteration over the public rules, with no index, symmetry or shortlists.
fn dark_chances(rules: RuleSet, start: Position) -> Vec<(Position, f64)> {
    let (mut positions, mut places) = (vec![start], HashMap::from([(start, 0)]));
    let mut throws: Vec<Vec<(f64, usize)>> = Vec::new();
    while let Some(&position) = positions.get(throws.len()) {
        let mut outcomes = Vec::new();
        for &(throw, ways) in rules.odds() {
            // A lone piece never has a choice.
            let plays = rules.plays(position, throw);
            assert!(plays.len() <= 1);
            outcomes.extend(plays.iter().map(|play| {
                let place = *places.entry(play.after()).or_insert_with(|| {
                    positions.push(play.after());
                    positions.len() - 1
                });
                (f64::from(ways) / f64::from(rules.falls()), place)
            }));
        }
        throws.push(outcomes);
    }
    let won = |position: &Position| f64::from(position.winner() == Some(Side::Dark));
    let mut chances: Vec<f64> = positions.iter().map(won).collect();
    for _ in 0..100 {
        for (place, outcomes) in throws.iter().enumerate().rev().filter(|row| !row.1.is_empty()) {
            chances[place] = outcomes.iter().map(|&(odds, next)| odds * chances[next]).sum();
        }
    }
    positions.into_iter().zip(chances).filter(|(position, _)| position.winner().is_none()).collect()
}

#[test]
fn one_piece_a_side_agrees_with_a_plain_solver_and_roughly_with_the_network() {
    for &rules in RuleSet::ALL {
        let folder = solved(rules, 1);
        let table = open_table(rules, folder.path()).unwrap();
        let start = rules.parse_position("DL......../........../..........:D").unwrap();
        let expected = dark_chances(rules, start);
        assert!(expected.len() > 600);
        let mut network_error = 0.0;
        for &(position, chance) in &expected {
            let found = table.dark_chance(position).unwrap();
            assert!((f64::from(found) - chance).abs() < 2e-5, "{rules} {position}");
            network_error += (light().judge(rules).glance(position) - found).abs();
        }
        assert!(network_error / (expected.len() as f32) < 0.03, "{rules}: {network_error}");
    }
}

#[test]
fn two_pieces_a_side_satisfy_the_bellman_equation() {
    let folder = small_table();
    let table = open_table(SMALL, folder.path()).unwrap();
    for slot in (0..table.index.slots()).step_by(3) {
        let position = table.index.position_in(slot);
        assert!(table.residual(position) < 3e-6, "{position}");
    }
}

#[test]
fn full_passes_alone_reach_the_same_values() {
    let (rules, folder) = (RuleSet::Classic, solved(RuleSet::Classic, 1));
    let table = open_table(rules, folder.path()).unwrap();
    let (index, values) = (&table.index, &Values::even(table.index.slots()).unwrap());
    for part in &Part::all(index) {
        while (Iteration { index, values, part, shortlists: &mut [] }).full() > 1e-6 {}
    }
    for slot in 0..index.slots() {
        assert!(
            (table.dark_chance(index.position_in(slot)).unwrap() - values.get(slot)).abs() < 2e-5
        );
    }
}

#[test]
fn a_solve_resumes_from_its_checkpoint() {
    let folder = TempDir::new().unwrap();
    let checkpoint = folder.path().join("a.table.checkpoint");
    let mut first = Solver::new(SMALL, 1).unwrap();
    let mut parts = 0;
    for _ in 0..4 {
        first.solve_part(|solver, _| solver.save(&checkpoint)).unwrap();
    }
    while !first.is_done() {
        first.solve_part(|_, _| Ok(())).unwrap();
        parts += 1;
    }

    // The checkpoint was written during the fourth part, so only that one is done twice.
    let mut second = Solver::new(SMALL, 1).unwrap();
    second.resume(&checkpoint).unwrap();
    for _ in 0..=parts {
        assert!(!second.is_done());
        second.solve_part(|_, _| Ok(())).unwrap();
    }
    assert!(second.is_done());

    let refusal = command("solve valentino-equal --pieces 2 @/a.table", folder.path());
    assert!(refusal.unwrap_err().starts_with("@/a.table.checkpoint is not a checkpoint of this"));
    command("solve valentino-equal --pieces 1 @/a.table", folder.path()).unwrap();
    assert!(!checkpoint.exists());
    let table = open_table(SMALL, folder.path()).unwrap();
    assert!((0..table.index.slots()).all(|at| table.residual(table.index.position_in(at)) < 3e-6));
}

#[test]
fn a_solve_that_cannot_succeed_is_refused_before_it_starts() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes"), "mine").unwrap();
    for (line, reason) in [
        ("solve classic --pieces 5 @/a", "--pieces must be from 1 to 4 for classic"),
        ("solve quick --pieces 4 @/a", "--pieces must be from 1 to 3 for quick"),
        ("solve valentino --pieces 0 @/a", "--pieces must be from 1 to 5 for valentino"),
        ("solve valentino @/missing/a", "cannot write @/missing/a"),
        ("solve valentino @/notes", "@/notes already exists"),
        ("solve valentino @", "@ already exists"),
        ("solve valentino @/kendall-3.table", "@/kendall-3.table is named for other rules"),
    ] {
        let refusal = command(line, folder.path()).unwrap_err();
        assert!(refusal.starts_with(reason), "{line}: {refusal}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
