use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;

use super::{SMALL, command, small_table, solved};
use crate::engine::Played;
use crate::engine::evaluator::chance_of;
use crate::engine::table::file::{self, Header};
use crate::engine::tests::{light, turn};
use crate::engine::tools::open_table;
use crate::rules::RuleSet;

fn refusal(folder: &Path) -> String {
    let error = light().open_tables(folder).err().expect("the folder was accepted");
    error.to_string().replace(folder.to_str().unwrap(), "@")
}

#[test]
fn ranks_and_reviews_are_exact_where_a_table_reaches() {
    let folder = small_table();
    let (engine, table) = (light().open_tables(folder.path()), open_table(SMALL, folder.path()));
    let (engine, table) = (engine.unwrap(), table.unwrap());
    let turn = turn(SMALL, "........../....L...D./.L..D.....:L", "3");
    let exact = |position| chance_of(turn.mover, table.dark_chance(position).unwrap());
    let ranked = engine.rank(&turn);
    assert_eq!(ranked.len(), 2);
    assert!(ranked.iter().all(|best| best.win_chance == exact(best.play.after())));
    assert_ne!(ranked, light().rank(&turn));

    let after = ranked[1].play.after();
    let judged = &engine.review_within(
        SMALL,
        &[Played { before: turn.position, throw: turn.left, after }],
        1,
    )[0];
    assert_eq!((judged.best, judged.played), (ranked[0].win_chance, exact(after)));
    assert!((judged.mean - exact(turn.position)).abs() < 3e-6);
}

#[test]
fn beyond_a_table_and_under_other_rules_the_network_judges() {
    let engine = light().open_tables(small_table().path()).unwrap();
    for turn in [
        turn(SMALL, "DD.......L/....L...D./.L..D.....:L", "3"),
        turn(RuleSet::Valentino, "........../....L...D./.L..D.....:L", "3+0"),
    ] {
        assert_eq!(engine.rank(&turn), light().rank(&turn));
    }
}

#[test]
fn one_table_serves_quick_and_classic_under_either_name() {
    for line in ["solve classic --pieces 1 @/classic.table", "solve quick --pieces 1 @/quick.table"]
    {
        let folder = TempDir::new().unwrap();
        assert!(command(line, folder.path()).unwrap().starts_with("classic, up to 1 a side"));
        let engine = light().open_tables(folder.path()).unwrap();
        let [quick, classic, die] =
            [RuleSet::Quick, RuleSet::Classic, RuleSet::ClassicDie].map(|rules| {
                engine
                    .judge(rules)
                    .exact(turn(rules, "........../....L...D./..........:L", "1").position)
            });
        assert!(quick.is_some() && quick == classic && die.is_none(), "{line}");
    }
}

#[test]
fn the_table_that_reaches_furthest_is_used_and_working_files_are_ignored() {
    let folder = small_table();
    fs::copy(solved(SMALL, 1).path().join("small.table"), folder.path().join("a.table")).unwrap();
    for name in [".hidden", "b.table.checkpoint", "b.table.part"] {
        fs::write(folder.path().join(name), "not a table").unwrap();
    }
    assert_eq!(open_table(SMALL, folder.path()).unwrap().index.pieces(), 2);
}

#[test]
fn a_damaged_table_is_refused_by_name() {
    let folder = solved(RuleSet::Kendall, 1);
    let path = folder.path().join("small.table");
    let intact = fs::read(&path).unwrap();
    let flipped = |at: usize| {
        let mut bytes = intact.clone();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, reason) in [
        (Vec::new(), "is not a Senet table"),
        (flipped(0), "is not a Senet table"),
        (flipped(8), "has format version 3, but this program reads version 1; solve it again"),
        (flipped(12), "is damaged: it names no rule set"),
        (flipped(37), "is damaged: its number of pieces is impossible"),
        (flipped(36), "is damaged: its length is wrong"),
        (flipped(45), "is damaged: its checksum is wrong"),
        (flipped(2000), "is damaged: its checksum is wrong"),
        (intact[..30].to_vec(), "is damaged: it is cut short"),
        (intact[..2000].to_vec(), "is damaged: its length is wrong"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(refusal(folder.path()), format!("@/small.table {reason}"));
    }
    assert!(refusal(&folder.path().join("missing")).starts_with("@ cannot be read"));
}

#[test]
fn a_mismatched_table_is_refused_by_name() {
    let source = solved(RuleSet::Classic, 1);
    let mut values = Vec::new();
    let mut file = File::open(source.path().join("small.table")).unwrap();
    let (header, _) = file::read(&mut file, |chunk| values.extend_from_slice(chunk)).unwrap();
    for (name, header, reason) in [
        ("classic-die-1.table", header, "is named for classic-die, but holds classic"),
        ("a", Header { parts_left: 1, ..header }, "is a checkpoint of an unfinished solve"),
        (
            "b",
            Header { rules: RuleSet::Kendall, ..header },
            "does not agree with this program's kendall rules; solve it again",
        ),
    ] {
        let folder = TempDir::new().unwrap();
        let mut out = File::create(folder.path().join(name)).unwrap();
        file::write(&mut out, header, values.iter().copied().map(f32::from_le_bytes)).unwrap();
        assert_eq!(refusal(folder.path()), format!("@/{name} {reason}"));
    }
}
