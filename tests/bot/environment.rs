//! Settings, from the environment and from `.env` as people really save it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use rustix::process::Signal;
use tokio::process::Command;

use crate::MISCONFIGURED;
use crate::stand_in::{Bot, Discord, Folder, TOKEN};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

async fn assert_misconfigured(command: &mut Command, causes: &[&str]) {
    let outcome = Bot::spawn(command).exit().await;
    assert_eq!(outcome.status, MISCONFIGURED, "{outcome:?}");
    for cause in causes {
        assert!(outcome.stderr.contains(cause), "{cause} is not named in {}", outcome.stderr);
    }
}

#[tokio::test]
async fn an_untidy_env_file_works_like_a_clean_one() {
    let clean = format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite://chosen.db\n");
    let windows = clean.replace('\n', "\r\n");
    let files: [(&str, Vec<u8>); 11] = [
        ("clean", clean.clone().into()),
        ("CRLF", windows.clone().into()),
        ("byte-order mark", format!("\u{feff}{windows}").into()),
        ("UTF-16 from PowerShell", utf16(&windows, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&windows, u16::to_be_bytes)),
        ("quotes", format!("DISCORD_TOKEN=\"{TOKEN}\"\nDATABASE_URL='chosen.db'").into()),
        ("spaces", clean.replace('=', " = ").replace('\n', "  \n  ").into()),
        ("export", clean.lines().map(|it| format!("export {it}\n")).collect::<String>().into()),
        ("comments", format!("# Mine\n\n{}", clean.replace('\n', " # secret\n")).into()),
        ("Bot prefix", clean.replace(TOKEN, &format!("Bot {TOKEN}")).into()),
        ("plain path", clean.replace("sqlite://", "./").into()),
    ];
    for (kind, bytes) in files {
        eprintln!("trying: {kind}");
        let discord = Discord::start();
        let folder = Folder::new(&discord);
        fs::write(folder.file(".env"), bytes).unwrap();
        Bot::connect(&mut folder.senet(&[]), &discord).await.stop(Signal::KILL).await;
        assert!(folder.file("chosen.db").exists(), "{kind}");
    }
}

#[tokio::test]
async fn the_real_environment_beats_the_env_file() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    fs::write(folder.file(".env"), "DISCORD_TOKEN=outdated\nDATABASE_URL=file.db\n").unwrap();
    let _bot = Bot::connect(folder.bot().env("DATABASE_URL", "real.db"), &discord).await;
    assert!(folder.file("real.db").exists() && !folder.file("file.db").exists());
}

#[tokio::test]
async fn the_log_gives_the_databases_full_path_and_whether_it_is_new() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    for is_new in [true, false] {
        let log = Bot::connect(&mut folder.bot(), &discord).await.stop(Signal::INT).await.stderr;
        let path = folder.database().canonicalize().unwrap().display().to_string();
        let line = log.lines().find(|line| line.contains(&path)).expect("the path is not logged");
        assert_eq!(line.replace(&path, "").contains("new"), is_new, "{line}");
    }
}

#[tokio::test]
async fn a_missing_token_is_explained_before_anything_is_made_or_sent() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let help = ["DISCORD_TOKEN", "discord.com/developers"];
    assert_misconfigured(&mut folder.senet(&[]), &help).await;
    assert_misconfigured(folder.bot().env("DISCORD_TOKEN", " "), &help).await;
    assert!(discord.world().visits.is_empty() && !folder.database().exists());
}

#[tokio::test]
async fn a_rejected_token_is_explained_and_not_tried_again() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let wrong = TOKEN.replace("good", "void");
    let help = ["DISCORD_TOKEN", "discord.com/developers"];
    assert_misconfigured(folder.bot().env("DISCORD_TOKEN", wrong), &help).await;
    let world = discord.world();
    assert_eq!((world.visits.len(), world.gateway.connections), (1, 0));
}

#[tokio::test]
async fn a_bad_setting_is_named() {
    let folder = Folder::new(&Discord::start());
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "two\nlines", "DISCORD_TOKEN"),
        ("SENET_HTTP_ADDR", "127.0.0.1:port", "SENET_HTTP_ADDR"),
        ("DATABASE_URL", "postgres://127.0.0.1/senet", "DATABASE_URL"),
        ("DATABASE_URL", "nowhere/senet.db", "folder does not exist"),
    ] {
        assert_misconfigured(folder.bot().env(name, value), &[cause]).await;
    }
}

#[tokio::test]
async fn no_error_quotes_a_setting() {
    let folder = Folder::new(&Discord::start());
    for name in ["SENET_HTTP_ADDR", "DATABASE_URL", "DISCORD_API_URL"] {
        let outcome = Bot::spawn(folder.bot().env(name, "db://ana:hunter2@/")).exit().await;
        assert_eq!(outcome.status, MISCONFIGURED, "{outcome:?}");
        assert!(
            outcome.stderr.contains(name) && !outcome.stderr.contains("hunter2"),
            "{outcome:?}"
        );
    }
}

#[tokio::test]
async fn a_bot_that_relies_on_a_faulty_line_stops_and_names_it() {
    let folder = Folder::new(&Discord::start());
    for (line, key) in [
        (format!("DISCORD_TOKEN {TOKEN}"), "DISCORD_TOKEN"),
        (format!("discord_token={TOKEN}"), "DISCORD_TOKEN"),
        (format!("DATABASE_URL=\"chosen.db\nDISCORD_TOKEN={TOKEN}"), "DATABASE_URL"),
    ] {
        fs::write(folder.file(".env"), format!("OTHER=1\n{line}\n")).unwrap();
        assert_misconfigured(&mut folder.senet(&[]), &["line 2 of .env", key]).await;
    }
    assert!(!folder.database().exists());
}

#[tokio::test]
async fn no_env_file_stops_a_bot_whose_settings_are_in_the_environment() {
    fn pipe(path: &Path) -> std::io::Result<()> {
        Ok(rustix::fs::mkfifoat(rustix::fs::CWD, path, rustix::fs::Mode::RWXU)?)
    }
    type Make = fn(&Path) -> std::io::Result<()>;
    let kinds: [(Make, &str); 9] = [
        (|path| fs::create_dir(path), "folder"),
        (pipe, "not a regular file"),
        (|path| symlink("gone", path), "No such file"),
        (|path| symlink(".env", path), "symbolic links"),
        (|path| fs::File::create(path)?.set_len(1 << 32), "1 MiB"),
        (|path| fs::write(path, b"\x7fELF\x02\0\0\xff"), "not UTF-8"),
        (|path| fs::write(path, "DISCORD_TOKEN='open"), "DISCORD_TOKEN="),
        (|path| fs::write(path, "[other\nDATABASE_URL chosen.db"), "DATABASE_URL="),
        (|path| fs::write(path, "SENET_TABLE=tables"), "SENET_TABLES="),
    ];
    for (make, reason) in kinds {
        let discord = Discord::start();
        let folder = Folder::new(&discord);
        make(&folder.file(".env")).unwrap();
        let log = Bot::connect(&mut folder.bot(), &discord).await.stop(Signal::KILL).await.stderr;
        assert!(log.lines().any(|line| line.contains(".env") && line.contains(reason)), "{log}");
    }
}
