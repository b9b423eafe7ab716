use std::collections::HashSet;

use crate::engine::tests::{light, turn};
use crate::engine::tools::measuring::grade::Decision;
use crate::engine::tools::puzzles::{RULES, bank};

/// Holds a bank to all that is promised of one, and counts its days.
fn days_in(bank: &str) -> usize {
    let (mut positions, mut leads) = (HashSet::new(), Vec::new());
    for line in bank.lines() {
        Decision::parse(RULES, line).expect(line);
        let [position, throw, plays] = line.split('\t').collect::<Vec<&str>>()[..] else {
            panic!("{line}");
        };
        let (steps, chances): (Vec<&str>, Vec<f32>) = plays
            .split(' ')
            .map(|play| play.split_once('=').unwrap())
            .map(|(step, chance)| (step, chance.parse::<f32>().unwrap()))
            .unzip();
        let buttons = turn(RULES, position, throw).steps();
        assert!(steps.len() >= 3 && steps.len() == buttons.len(), "{line}");
        assert!(buttons.iter().all(|step| steps.contains(&step.to_string().as_str())), "{line}");
        assert!(!steps[0].ends_with("-27"), "{line}");
        assert!(chances.is_sorted_by(|one, next| one >= next), "{line}");
        assert!((0.15..=0.85).contains(&chances[0]) && chances[0] - chances[1] >= 0.03, "{line}");
        assert!(positions.insert(position), "{line}");
        leads.push(chances[0] - chances[1]);
    }
    let (days, rest) = leads.as_chunks::<3>();
    assert!(rest.is_empty());
    assert!(days.iter().all(|day| day.is_sorted_by(|easier, harder| easier + 2e-5 >= *harder)));
    days.len()
}

#[test]
fn a_seed_mines_the_same_sound_bank() {
    let mined = |seed| bank(&light(), 2, seed).unwrap();
    let first = mined(1);
    assert_eq!(days_in(&first), 2);
    assert_eq!(first, mined(1));
    assert_ne!(first, mined(2));
}

#[test]
fn the_bank_that_ships_is_sound_and_lasts_a_year() {
    let bank = std::fs::read_to_string("src/game/learn/puzzles.tsv").unwrap();
    assert!(days_in(&bank) >= 366);
}
