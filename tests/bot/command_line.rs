//! The commands that need neither Discord nor a database.

use crate::stand_in::{Discord, Folder, Outcome};

async fn run(arguments: &[&str]) -> Outcome {
    Folder::new(&Discord::start()).run(arguments).await
}

async fn output(arguments: &[&str]) -> String {
    let outcome = run(arguments).await;
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome.stdout
}

#[tokio::test]
async fn moves_prints_each_play_with_the_position_after_it() {
    let plays = output(&["moves", "classic", "L........./........../.D......D.:D", "4"]).await;
    let mut plays: Vec<&str> = plays.lines().collect();
    plays.sort_unstable();
    assert_eq!(
        plays,
        [
            "22-26\tL........./........../.....D..D.:D",
            "29-off 22-24\tL........./........../...D......:D",
        ]
    );
}

#[tokio::test]
async fn moves_prints_a_pass_when_nothing_can_be_played() {
    let plays = output(&["moves", "valentino", "DDDDDLLLLL/........../..........:D", "0+0"]).await;
    assert_eq!(plays, "pass\tDDDDDLLLLL/........../..........:L\n");
}

#[tokio::test]
async fn ranked_moves_put_the_drowning_last() {
    let ranked =
        output(&["moves", "--rank", "classic", "L........./..D......./....D.....:D", "2"]).await;
    let steps: Vec<&str> = ranked.lines().filter_map(|line| line.split('\t').next()).collect();
    assert_eq!(steps, ["13-15", "25-27"]);
}

#[tokio::test]
async fn moves_refuses_what_it_cannot_read() {
    let start = "LDLDLDLDL./D........./..........:D";
    for bad in [["chess", start, "1"], ["classic", "LD/..:D", "1"], ["classic", start, "5"]] {
        let outcome = run(&[&["moves"], &bad[..]].concat()).await;
        assert!(matches!(outcome.status, Some(1..100)), "{outcome:?}");
        assert!(outcome.stdout.is_empty() && !outcome.stderr.is_empty(), "{outcome:?}");
    }
}

#[tokio::test]
async fn the_version_is_the_packages() {
    assert_eq!(output(&["--version"]).await, format!("senet {}\n", env!("CARGO_PKG_VERSION")));
}

#[tokio::test]
async fn the_help_names_every_command_and_setting() {
    let help = output(&["--help"]).await;
    let commands = ["play", "moves", "backup", "health"];
    let settings = ["DISCORD_TOKEN", "DISCORD_API_URL", "DATABASE_URL", "SENET_HTTP_ADDR"];
    for name in commands.iter().chain(&settings) {
        assert!(help.contains(name), "{name} is missing from\n{help}");
    }
}
