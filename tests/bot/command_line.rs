//! The command line: moves, the help, and output that nobody reads.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use tokio::process::{Child, Command};

use crate::MISCONFIGURED;
use crate::stand_in::{Discord, Exited, Folder, Table, eventually};

async fn run(arguments: &[&str]) -> Exited {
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

/// Starts the binary with both of its outputs on a pipe whose reader has gone.
fn unheard(command: &mut Command) -> Child {
    let (_, closed) = std::io::pipe().unwrap();
    command.stdin(Stdio::null()).stdout(closed.try_clone().unwrap()).stderr(closed);
    command.kill_on_drop(true).spawn().unwrap()
}

#[tokio::test]
async fn closed_outputs_change_no_commands_exit_status() {
    let table = Table::open().await;
    let address = table.bot.http_address().await;
    // It makes each command that reads the settings log a warning.
    std::fs::create_dir(table.folder.file(".env")).unwrap();
    for (arguments, status) in [
        (&["--help"][..], Some(0)),
        (&["backup", "copy.db"], Some(0)),
        (&["backup", "copy.db"], Some(1)),
        (&["health"], Some(0)),
        (&["moves", "classic", "LDLDLDLDL./D........./..........:D", "1"], Some(0)),
        (&["play"], Some(0)),
        (&["no-such-command"], Some(2)),
        (&[], MISCONFIGURED),
    ] {
        let mut process = unheard(table.folder.senet(arguments).env("SENET_HTTP_ADDR", &address));
        assert_eq!(process.wait().await.unwrap().code(), status, "{arguments:?}");
    }
}

#[tokio::test]
async fn the_bot_runs_and_stops_with_its_outputs_closed() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let mut bot = unheard(&mut folder.bot());
    eventually("the bot to connect", async || {
        discord.world().gateway.handshakes.first().map(|_| ())
    })
    .await;
    kill_process(Pid::from_raw(bot.id().unwrap() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(bot.wait().await.unwrap().code(), Some(0));
}
