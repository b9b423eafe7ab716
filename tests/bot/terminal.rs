//! `senet play`, typed at through a pipe.

use crate::stand_in::{Bot, Database, Discord, Folder, eventually};

/// Every prompt ends its list of words with this one.
const PROMPT: &str = "[quit]";

struct Sitting {
    senet: Bot,
    lines_typed: usize,
}

impl Sitting {
    fn begin(folder: &Folder, options: &[&str]) -> Sitting {
        Sitting { senet: Bot::spawn(folder.senet(&["play"]).args(options)), lines_typed: 0 }
    }

    /// Returns what the last of the lines brought to the screen.
    async fn enter(&mut self, lines: &str) -> String {
        self.senet.type_lines(lines).await;
        self.lines_typed += lines.lines().count();
        eventually("a prompt", async || {
            let screens = self.senet.log();
            let mut from_the_last = screens.split(PROMPT).skip(self.lines_typed);
            let last = from_the_last.next()?;
            from_the_last.next().map(|_| last.to_owned())
        })
        .await
    }

    /// Throws until there is a choice, and returns the screen that offers it.
    async fn reach_a_choice(&mut self) -> String {
        loop {
            let screen = self.enter("\n").await;
            if screen.contains("  a) ") {
                return screen;
            }
        }
    }

    async fn leave(mut self) {
        assert_eq!(self.senet.exit().await.status, Some(0));
    }
}

async fn stored(folder: &Folder, sql: &str) -> String {
    Database::open(&folder.file("senet-terminal.db")).await.value(sql).await
}

async fn play_to_the_end(options: &[&str]) -> String {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let mut sitting = Sitting::begin(&folder, options);
    while !sitting.senet.log().contains("[rematch]") {
        sitting.enter(&"\na\n".repeat(25)).await;
    }
    assert!(sitting.senet.log().contains(" wins against "));
    assert!(!sitting.senet.log().contains('\x1b'), "colours were sent down a pipe");
    sitting.leave().await;
    assert!(discord.world().visits.is_empty() && !folder.database().exists());
    stored(&folder, "SELECT concat_ws(' ', rules, computer, cause) FROM games").await
}

#[tokio::test]
async fn two_people_play_a_whole_game_with_no_token() {
    assert_eq!(play_to_the_end(&["--rules", "valentino"]).await, "valentino borne-off");
}

#[tokio::test]
async fn one_person_plays_a_whole_game_against_the_computer() {
    assert_eq!(play_to_the_end(&["--computer", "novice"]).await, "classic novice borne-off");
}

#[tokio::test]
async fn a_game_left_in_mid_throw_resumes_with_that_throw_and_takes_a_typed_step() {
    let folder = Folder::new(&Discord::start());
    let mut first = Sitting::begin(&folder, &[]);
    let choice = first.reach_a_choice().await;
    first.senet.type_lines("quit\n\n").await;
    first.leave().await;

    let mut second = Sitting::begin(&folder, &[]);
    let resumed = second.enter("").await;
    let (_, board) = choice.split_once("> \n").unwrap();
    assert!(resumed.contains("Resuming game 1") && resumed.ends_with(board), "{board}\n{resumed}");

    let offer = resumed.lines().find(|line| line.starts_with("  b) ")).unwrap();
    let step = offer.split(' ').find(|word| word.contains('→')).unwrap().replace('→', "-");
    let next_event = stored(&folder, "SELECT format('%d', count(*)) FROM events").await;
    second.enter(&format!("{step}\n")).await;
    second.leave().await;
    let played = format!("SELECT what FROM events WHERE number = {next_event}");
    assert_eq!(stored(&folder, &played).await.split(' ').next(), Some(step.as_str()));
}

#[tokio::test]
async fn the_lessons_and_the_puzzles_are_typed_too_with_no_markup_and_no_long_line() {
    let folder = Folder::new(&Discord::start());
    let mut sitting = Sitting::begin(&folder, &[]);
    assert!(sitting.enter("learn\n\n4-7\n").await.contains("Try again"));
    assert!(sitting.enter("9\n").await.contains("Good."));
    assert!(sitting.enter("\n").await.contains("2/8"));
    assert!(sitting.enter("puzzle\na\n").await.contains(" best."));
    assert!(sitting.enter("\n").await.contains("Puzzle 2 of 3"));
    assert!(sitting.enter("rules\nnext\n").await.contains("Page 2 of 6"));
    sitting.enter("help\ncommands\nsettings\nleaderboard\nstats\ngames\nmore\nnonsense\n").await;
    let printed = sitting.senet.log();
    for stray in ["`", "**", "-#", "button", "ress "] {
        assert!(!printed.contains(stray), "{stray} in {printed}");
    }
    assert!(printed.lines().all(|line| line.chars().count() <= 100), "{printed}");
    sitting.leave().await;
}
