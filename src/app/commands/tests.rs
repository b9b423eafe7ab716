use super::*;
use crate::language::Language;
use crate::view::Reader;

#[test]
fn every_released_command_keeps_its_options_and_their_values() {
    let rules = "rules=classic,classic-die,valentino,valentino-equal,kendall";
    let clock = "clock=2m,10m,1d,3d";
    for (path, options) in [
        ("senet challenge", format!("opponent {rules} points {clock} rated thread")),
        ("senet computer", format!("level=novice,scribe,pharaoh {rules} points")),
        ("senet throw", "game".into()),
        ("senet move", "piece game".into()),
        ("senet board", "game".into()),
        ("senet resign", "game".into()),
        ("senet hint", "game".into()),
        ("senet review", "game".into()),
        ("senet replay", "game".into()),
        ("senet leaderboard", format!("by=rating,wins,points period=season,month {rules} season")),
        ("senet stats", "player".into()),
        ("senet games", "player".into()),
        ("senet settings", "auto-throw style=tiles,unicode,text pings challenges".into()),
        ("senet forget-me", String::new()),
        ("senet rules", rules.into()),
        ("senet help", String::new()),
        ("senet-admin defaults", format!("{rules} {clock}")),
        ("senet-admin void", "game".into()),
        ("senet-admin hide", "player hidden".into()),
        ("senet-admin season", String::new()),
    ] {
        let command = find(path).expect(path);
        for option in options.split_whitespace() {
            let mut words = option.split(['=', ',']);
            let name = words.next().unwrap();
            let found = command.options.iter().find(|it| it.name == name).expect(option);
            let offered = match found.kind {
                Kind::OneOf(choices) => choices(Reader::plain(Language::default())),
                _ => Vec::new(),
            };
            assert!(
                words.all(|value| offered.iter().any(|it| it.value == value)),
                "{path} {option}"
            );
        }
    }
}

#[test]
fn every_command_is_in_a_described_group_with_its_required_options_first() {
    for command in COMMANDS {
        let group = command.path.rsplit_once(' ').unwrap().0;
        assert!(GROUPS.iter().any(|(path, _)| *path == group), "{group} has no description");
        assert!(command.options.is_sorted_by_key(|option| !option.is_required), "{}", command.path);
        assert_eq!(command.is_for_admins, group.starts_with("senet-admin"), "{}", command.path);
    }
}
