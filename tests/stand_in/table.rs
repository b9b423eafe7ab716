//! The usual setting: a running bot, and a server with one channel.

use rustix::process::Signal;
use serde_json::Value;

use super::{Bot, Channel, Database, Discord, Fault, Folder, Game, Message, Route, User};

pub struct Table {
    pub bot: Bot,
    pub discord: Discord,
    pub folder: Folder,
    pub channel: Channel,
}

impl Table {
    /// Refuses the bot's tiles, so that its boards stay in Unicode and can be read.
    pub async fn open() -> Table {
        let discord = Discord::start();
        discord.world().fail(Route::CreateEmoji, usize::MAX, Fault::Status(403));
        Table::on(discord).await
    }

    pub async fn on(discord: Discord) -> Table {
        let folder = Folder::new(&discord);
        let bot = Bot::connect(&mut folder.bot(), &discord).await;
        let channel = discord.world().add_server();
        Table { bot, discord, folder, channel }
    }

    /// Starts the bot again after it has stopped.
    pub async fn reopen(&mut self) {
        self.bot = Bot::connect(&mut self.folder.bot(), &self.discord).await;
    }

    pub async fn shut_down(&mut self) {
        assert_eq!(self.bot.stop(Signal::TERM).await.status, Some(0));
    }

    pub async fn database(&self) -> Database {
        Database::open(&self.folder.database()).await
    }

    pub fn user(&self, name: &str) -> User {
        self.discord.world().add_user(name)
    }

    pub async fn slash(&self, user: User, path: &str, options: Value) -> Message {
        self.discord.slash(user, self.channel, path, options).await
    }

    pub async fn game(&self, terms: Value) -> Game {
        Game::begin(&self.discord, self.channel, terms).await
    }
}

/// Whatever else a test checks, the bot must have done nothing that Discord would refuse.
impl Drop for Table {
    fn drop(&mut self) {
        let violations = std::mem::take(&mut self.discord.world().violations);
        let first = &violations[..violations.len().min(10)];
        if std::thread::panicking() {
            eprintln!("Violations: {first:#?}");
        } else {
            assert!(violations.is_empty(), "{} violations: {first:#?}", violations.len());
        }
    }
}
