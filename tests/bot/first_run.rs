//! The first run at a terminal, with no token.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::sync::{Arc, Mutex};

use rustix::pty::{self, OpenptFlags};
use tokio::process::{Child, Command};

use crate::stand_in::{Discord, Folder, TOKEN, eventually};

struct Terminal {
    keyboard: File,
    screen: Arc<Mutex<Vec<u8>>>,
    _senet: Child,
}

impl Terminal {
    fn open(folder: &Folder, discord: &Discord) -> Terminal {
        let keyboard =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&keyboard).unwrap();
        let line = pty::ioctl_tiocgptpeer(
            &keyboard,
            OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC,
        )
        .unwrap();
        let line = || line.try_clone().unwrap();
        let mut senet = Command::new("setsid");
        senet.args(["--ctty", env!("CARGO_BIN_EXE_senet")]).current_dir(folder.file(""));
        senet.env_clear().env("PATH", "/usr/bin:/bin").env("DISCORD_API_URL", &*discord.url);
        let senet = senet.stdin(line()).stdout(line()).stderr(line()).kill_on_drop(true).spawn();
        let (keyboard, screen) = (File::from(keyboard), Arc::<Mutex<Vec<u8>>>::default());
        let (mut output, shown) = (keyboard.try_clone().unwrap(), Arc::clone(&screen));
        std::thread::spawn(move || {
            let mut bytes = [0; 1024];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                shown.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Terminal { keyboard, screen, _senet: senet.unwrap() }
    }

    async fn shows(&self, words: &str) -> String {
        let screen = || String::from_utf8_lossy(&self.screen.lock().unwrap()).into_owned();
        eventually(words, async || Some(screen()).filter(|it| it.contains(words))).await
    }

    /// Waits until the terminal would not show what is typed.
    async fn answer(&mut self, line: &str) {
        let is_hidden = || {
            !rustix::termios::tcgetattr(&self.keyboard)
                .unwrap()
                .local_modes
                .contains(rustix::termios::LocalModes::ECHO)
        };
        eventually("the prompt", async || is_hidden().then_some(())).await;
        write!(self.keyboard, "{line}\r").unwrap();
    }
}

#[tokio::test]
async fn it_asks_until_the_token_works_and_keeps_that_for_the_next_run() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let utf16: Vec<u8> =
        "\u{feff}DISCORD_TOKEN=".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.file(".env"), utf16).unwrap();
    let mut terminal = Terminal::open(&folder, &discord);
    terminal.answer("mistaken").await;
    terminal.shows("rejected that token").await;
    terminal.answer(&format!(" {TOKEN} ")).await;
    assert!(!terminal.shows("Invite the bot").await.contains(TOKEN));
    assert_eq!(folder.file(".env").metadata().unwrap().permissions().mode() & 0o077, 0);

    let again = Folder::new(&discord);
    fs::copy(folder.file(".env"), again.file(".env")).unwrap();
    assert!(!Terminal::open(&again, &discord).shows("Invite the bot").await.contains("Token:"));
}

#[tokio::test]
async fn enter_alone_starts_a_game() {
    let discord = Discord::start();
    let folder = Folder::new(&discord);
    let mut terminal = Terminal::open(&folder, &discord);
    terminal.answer("").await;
    terminal.shows("[quit]").await;
    assert!(!folder.file(".env").exists() && !folder.database().exists());
}
