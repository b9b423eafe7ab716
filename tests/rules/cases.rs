use std::collections::BTreeSet;

use senet::rules::{RuleSet, Side, Throw};

#[test]
fn every_worked_case_leads_to_exactly_its_positions() {
    let mut failures = Vec::new();
    let cases: Vec<&str> = include_str!("cases.tsv").lines().skip(1).collect();
    for case in &cases {
        let [rules, position, throw, expected, name] = case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five columns: {case}");
        };
        let rules: RuleSet = rules.parse().unwrap();
        let position = rules.parse_position(position).unwrap();
        let plays = rules.plays(position, rules.parse_throw(throw).unwrap());
        let found: BTreeSet<String> = plays.iter().map(|play| play.after().to_string()).collect();
        if found != expected.split(' ').map(String::from).collect() || found.len() != plays.len() {
            failures.push(format!("{rules}: {name}: got {found:?}"));
        }
    }
    assert!(cases.len() >= 45);
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_rule_set_starts_as_its_rules_say() {
    assert_eq!(RuleSet::Classic.start().to_string(), "LDLDLDLDL./D........./..........:D");
    assert_eq!(RuleSet::Valentino.start().to_string(), "DDDDDLLLLL/........../..........:D");
    assert_eq!(RuleSet::Kendall.start().to_string(), "LDLDLDLDLD/........../..........:L");
    assert_eq!(RuleSet::Quick.start().to_string(), "........../LDLDLD..../..........:L");
}

#[test]
fn quick_counts_from_three_pieces() {
    let text = "........../LDL.L...../........D.:D";
    for (rules, off) in [(RuleSet::Quick, [1, 0]), (RuleSet::Classic, [3, 2])] {
        let position = rules.parse_position(text).unwrap();
        assert_eq!([Side::Dark, Side::Light].map(|side| position.borne_off(side)), off);
        let plays = rules.plays(position, Throw::Count(2));
        let play = plays.iter().find(|play| play.to_string() == "29-off").unwrap();
        assert_eq!(play.after().borne_off(Side::Dark), off[0] + 1);
    }
    let refusal = RuleSet::Quick.parse_position("........../LDLDLDL.../..........:L").unwrap_err();
    assert_eq!(refusal.to_string(), "a side has at most 3 pieces in quick");
}

#[test]
fn the_odds_are_those_of_independent_sticks() {
    let odds = |rules: RuleSet| {
        let each: Vec<_> = rules.odds().iter().map(|(throw, n)| format!("{throw}:{n}")).collect();
        format!("{} of {}", each.join(" "), rules.falls())
    };
    assert_eq!(odds(RuleSet::Classic), "1:4 2:6 3:4 4:1 6:1 of 16");
    assert_eq!(odds(RuleSet::ClassicDie), "1:1 2:1 3:1 4:1 6:1 of 5");
    assert_eq!(odds(RuleSet::Kendall), "1:4 2:6 3:4 4:1 5:1 of 16");
    assert_eq!(odds(RuleSet::ValentinoEqual), "0:1 1:5 2:10 3:10 4:5 5:1 of 32");
    assert_eq!(
        odds(RuleSet::Valentino),
        "0+0:1 0+1:2 0+2:1 1+0:3 1+1:6 1+2:3 2+0:3 2+1:6 2+2:3 3+0:1 3+1:2 3+2:1 of 32"
    );
}

#[test]
fn a_home_row_is_read_in_any_order_and_written_packed() {
    let position = RuleSet::Valentino.parse_position(".L.D..D.../D........./..........:L").unwrap();
    assert_eq!(position.to_string(), "DD.......L/D........./..........:L");
}

#[test]
fn an_invalid_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("LDLDLDLDL./D........./..........", "ends in :D"),
        ("LDLDLDLDL./D........./.........:D", "three groups of ten"),
        ("LDLDLDLDL./D........./......D...:D", "water"),
        ("LDLDLDLDLD/D........./..........:D", "at most 5"),
        ("LDLDLDLDL./x........./..........:D", "square 11"),
        ("LDLDLDLDL./D........./..........:X", "D or L"),
        ("LDLDLDLDL./D........./..........:-", "both sides"),
        ("L........./........../..........:D", "borne off"),
        ("........../........../..........:-", "empty"),
    ] {
        let error = RuleSet::Classic.parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_throw_from_other_rules_is_refused() {
    let rules = RuleSet::Classic;
    assert!(rules.parse_throw("5").unwrap_err().to_string().contains("1, 2, 3, 4, 6"));
    assert!(rules.plays(rules.start(), Throw::Count(200)).is_empty());
}
