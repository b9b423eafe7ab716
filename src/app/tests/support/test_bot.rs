//! A server with one application in it, whose chat is a list of messages.

use std::path::PathBuf;
use std::sync::atomic::AtomicU32;

use rand::prelude::*;
use tempfile::TempDir;

use crate::app::{
    Answer, App, Content, Dependency, Intent, Invocation, Permissions, Request, Value,
};
use crate::engine::{Effort, Engine};
use crate::game::*;
use crate::language::Language;
use crate::rules::Side;
use crate::store::Store;
use crate::view::{Choice, Markup, Medium, Press, Screen};

pub const ANA: i64 = 9_000_000_000_000_000_001;
pub const BEN: i64 = 9_000_000_000_000_000_002;
pub const CAT: i64 = 9_000_000_000_000_000_003;
pub const MINUTE: i64 = 60;
pub const DAY: i64 = 24 * 60 * MINUTE;
/// 01:00 on 10 December 2026.
pub const START: Time = Time(1_796_864_400);

/// Falls of four sticks, named for their counts in Classic.
pub const ONE: u8 = 0b0001;
pub const TWO: u8 = 0b0011;
pub const THREE: u8 = 0b0111;
pub const FOUR: u8 = 0b1111;

/// With a 4, Dark can play 3-7, 21-25 or 24-28.
pub const MIDGAME: &str = "..D..L..../......L.D./DLLD.....L:D";

#[derive(Clone, Debug)]
pub struct Message {
    pub at: MessageAt,
    pub screen: Screen,
}

/// The longest run of an English message that holds no argument.
#[track_caller]
pub fn words_of(key: &str) -> String {
    let english = Language::default().catalogue();
    assert!(english.has(key), "there is no message {key}");
    let text = english.get(key);
    let runs = text.split('{').map(|part| part.rsplit('}').next().unwrap());
    runs.max_by_key(|run| run.len()).unwrap().into()
}

impl Message {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Message {
        assert!(self.screen.text.contains(text), "{text:?} is not in:\n{}", self.screen.text);
        self
    }

    /// A line has just these words, however they are spaced.
    #[track_caller]
    pub fn has_row(&self, row: &str) -> &Message {
        let is_row = |line: &str| line.split_whitespace().eq(row.split(' '));
        assert!(self.screen.text.lines().any(is_row), "{row:?} is not in:\n{}", self.screen.text);
        self
    }

    /// It holds the English message of this key, whatever its arguments.
    #[track_caller]
    pub fn tells(&self, key: &str) -> &Message {
        self.says(&words_of(key))
    }

    #[track_caller]
    pub fn omits(&self, key: &str) -> &Message {
        self.hides(&words_of(key))
    }

    /// For a name, a figure or markup. A sentence can be reworded, and takes [`omits`](Self::omits).
    #[track_caller]
    pub fn hides(&self, text: &str) -> &Message {
        assert!(!self.screen.text.contains(text), "{text:?} is in:\n{}", self.screen.text);
        self
    }

    #[track_caller]
    pub fn refuses(&self, key: &str) -> &Message {
        self.privately(&words_of(key));
        self
    }

    #[track_caller]
    pub fn privately(&self, text: &str) {
        assert!(self.says(text).screen.private, "it is public:\n{}", self.screen.text);
    }

    /// Whether it has the button of this key.
    pub fn offers(&self, key: &str) -> bool {
        self.labels().iter().any(|label| label.contains(&words_of(key)))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.screen.buttons().map(|button| button.label.as_str()).collect()
    }

    pub fn game(&self) -> GameId {
        self.screen.shows.expect("a board").game
    }

    pub fn version(&self) -> Version {
        self.screen.shows.expect("a board").version
    }

    pub fn pings(&self) -> Vec<i64> {
        self.screen.pings.iter().map(|user| user.0).collect()
    }
}

pub struct TestBot {
    pub app: App,
    pub folder: TempDir,
    pub now: Time,
    pub location: Location,
    pub permissions: Permissions,
    /// Every message that has not been deleted, oldest first.
    pub chat: Vec<Message>,
    pub refuses_posts: bool,
    pub refuses_threads: bool,
    pub refuses_direct_messages: bool,
    /// The channels and messages that have been deleted.
    pub gone: Vec<i64>,
    /// The server has removed the bot.
    pub is_removed: bool,
    pub servers_asked: AtomicU32,
    /// What a tick would find not to work, if it asked.
    pub down: Option<Dependency>,
    pub times_asked: AtomicU32,
    /// Discord is down for all that is sent unprompted.
    pub fails_calls: bool,
    pub posts_tried: u32,
    /// Who has been added to which thread.
    pub members: Vec<(ChannelId, i64)>,
    pub thread_names: Vec<String>,
    pub archived: Vec<ChannelId>,
    pub name: fn(i64) -> String,
    pub locale: fn(i64) -> &'static str,
    pub server_locale: &'static str,
    pub(super) last_id: i64,
}

fn usual_name(user: i64) -> String {
    match user {
        ANA => "Ana".into(),
        BEN => "Ben".into(),
        CAT => "Cat".into(),
        other => format!("Guest{other}"),
    }
}

async fn app_in(folder: &TempDir, seed: u64) -> App {
    let (store, _) = Store::open(&folder.path().join("senet.db")).await.unwrap();
    App::new(
        store,
        Engine::new(Effort::Light),
        Dice::from(StdRng::seed_from_u64(seed)),
        Markup::new(Medium::Discord),
    )
}

impl TestBot {
    pub async fn new() -> TestBot {
        TestBot::in_folder(TempDir::new().unwrap(), 1).await
    }

    pub async fn in_folder(folder: TempDir, seed: u64) -> TestBot {
        let bot = TestBot {
            app: app_in(&folder, seed).await,
            folder,
            now: START,
            location: Location {
                server: Some(ServerId(7)),
                channel: ChannelId(70),
                parent: None,
                is_private_thread: false,
                access: BotAccess::Posts,
            },
            permissions: Permissions {
                in_server: true,
                open_threads: true,
                ..Permissions::default()
            },
            chat: Vec::new(),
            refuses_posts: false,
            refuses_threads: false,
            refuses_direct_messages: false,
            gone: Vec::new(),
            is_removed: false,
            servers_asked: AtomicU32::new(0),
            down: None,
            times_asked: AtomicU32::new(0),
            fails_calls: false,
            posts_tried: 0,
            members: Vec::new(),
            thread_names: Vec::new(),
            archived: Vec::new(),
            name: usual_name,
            locale: |_| "en-US",
            server_locale: "en-US",
            last_id: 1000,
        };
        bot.tick().await;
        bot
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("senet.db")
    }

    /// Stops the application, lets time pass, and starts it again on the same file.
    pub async fn restart_after(self, seconds: i64) -> TestBot {
        self.app.close(self.now).await;
        drop(self.app);
        let bot = TestBot { app: app_in(&self.folder, 2).await, now: self.now + seconds, ..self };
        bot.tick().await;
        bot
    }

    pub fn go_to(&mut self, server: Option<i64>, channel: i64) {
        let (server, channel) = (server.map(ServerId), ChannelId(channel));
        self.location =
            Location { server, channel, parent: None, is_private_thread: false, ..self.location };
        self.permissions.in_server = server.is_some();
        self.permissions.open_threads = true;
    }

    /// A thread of the usual channel.
    pub fn go_to_thread(&mut self, thread: i64, is_private: bool) {
        self.go_to(Some(7), thread);
        self.location.parent = (!is_private).then_some(ChannelId(70));
        (self.location.is_private_thread, self.permissions.open_threads) = (is_private, false);
    }

    pub fn script(&self, statuses: impl IntoIterator<Item = u8>) {
        self.app.thinker.dice.script(statuses);
    }

    pub fn person(&self, user: i64) -> Person {
        Person::new(Some(UserId(user)), (self.name)(user), None)
    }

    /// As Discord would describe the channel. A thread that the bot opened has its first message's id.
    fn location_of(&self, channel: ChannelId) -> Location {
        let first = self.chat.iter().find(|message| message.at.thread() == channel);
        match first {
            _ if channel == self.location.channel => self.location,
            first => Location {
                channel,
                parent: first.map(|it| it.at.channel),
                is_private_thread: false,
                ..self.location
            },
        }
    }

    pub fn request(&self, user: i64, intent: Intent, on: Option<&Message>) -> Request {
        let public_message = on.filter(|message| !message.screen.private).map(|message| message.at);
        let location = on.map_or(self.location, |message| self.location_of(message.at.channel));
        Request {
            caller: self.person(user),
            location,
            permissions: self.permissions,
            language: Language::for_locale((self.locale)(user)),
            server_language: Language::for_locale(self.server_locale),
            now: self.now,
            intent,
            public_message,
        }
    }

    /// `challenge opponent=2 rules=kendall`, or `admin void game=1`. In a time, `_` stands for a space.
    pub async fn slash(&mut self, user: i64, line: &str) -> Message {
        self.send(self.request(user, self.command(line), None), None).await
    }

    /// A command, or else the id of a button on a private screen.
    pub fn asking(&self, user: i64, what: &str) -> Request {
        self.request(
            user,
            Press::parse(what).map_or_else(|| self.command(what), Intent::Press),
            None,
        )
    }

    /// Presses a board's button by the end of its id, such as `throw` or `3-7`.
    pub async fn play(&mut self, user: i64, board: &Message, what: &str) -> Message {
        self.send(self.playing(user, board, what), Some(board)).await
    }

    pub fn playing(&self, user: i64, board: &Message, what: &str) -> Request {
        let id = format!("play:{}:{}:{what}", board.game(), board.version());
        self.request(user, Intent::Press(Press::parse(&id).unwrap()), Some(board))
    }

    pub fn command(&self, line: &str) -> Intent {
        let (path, options): (Vec<&str>, Vec<&str>) =
            line.split(' ').partition(|word| !word.contains('='));
        let option = |word: &&str| match word.split_once('=').unwrap() {
            (name @ ("opponent" | "player" | "winner"), user) => {
                (name.into(), Value::Person(self.person(user.parse().unwrap())))
            }
            (name @ ("starts" | "at"), text) => (name.into(), Value::Text(text.replace('_', " "))),
            (name, text) => (name.into(), Value::Text(text.into())),
        };
        let options: Vec<_> = options.iter().map(option).collect();
        let path = format!("senet {}", path.join(" ")).replace("senet admin", "senet-admin");
        Intent::Command(Invocation { path, values: options })
    }

    /// Presses the button whose label starts so, as `message` showed it, however long ago.
    pub async fn press(&mut self, user: i64, message: &Message, label: &str) -> Message {
        self.send(self.pressing(user, message, label), Some(message)).await
    }

    pub fn pressing(&self, user: i64, message: &Message, label: &str) -> Request {
        let button = message.screen.buttons().find(|button| button.label.starts_with(label));
        let button = button.unwrap_or_else(|| {
            panic!("no {label} in {:?}:\n{}", message.labels(), message.screen.text)
        });
        self.request(user, Intent::Press(button.press), Some(message))
    }

    pub async fn suggestions(
        &self,
        user: i64,
        line: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        self.choices(user, line, option, typed)
            .await
            .into_iter()
            .map(|choice| choice.value)
            .collect()
    }

    pub async fn choices(&self, user: i64, line: &str, option: &str, typed: &str) -> Vec<Choice> {
        let Intent::Command(mut given) = self.command(line) else { unreachable!() };
        given.values.push((option.into(), Value::Text(typed.into())));
        match self
            .handle(&self.request(user, Intent::Suggest(given, option.into()), None))
            .await
            .content
        {
            Content::Choices(choices) => choices,
            other => panic!("{other:?}"),
        }
    }

    pub async fn handle(&self, request: &Request) -> Answer {
        let admission = self.app.admit(request.caller.user, request.now).expect("room");
        self.app.handle(request, &admission).await
    }

    pub async fn send(&mut self, request: Request, on: Option<&Message>) -> Message {
        let answer = self.handle(&request).await;
        self.show(&request, answer, on).await
    }

    pub fn public(&self) -> Vec<&Message> {
        self.chat.iter().filter(|message| !message.screen.private).collect()
    }

    /// The game's latest message, as it now reads.
    pub fn board(&self, game: GameId) -> Message {
        let shows =
            |message: &&Message| message.screen.shows.is_some_and(|shown| shown.game == game);
        self.chat.iter().rev().find(shows).expect("a board").clone()
    }

    pub async fn stored(&self, game: GameId) -> Game {
        self.app.store.game(game).await.unwrap()
    }

    /// Starts a game in which the challenger has Dark.
    pub async fn begin(&mut self, challenger: i64, opponent: i64, options: &str) -> Message {
        let challenge =
            self.slash(challenger, format!("challenge opponent={opponent} {options}").trim()).await;
        self.script([0, if options.contains("classic-die") { 0 } else { ONE }]);
        let board = self.play(opponent, &challenge, "accept").await;
        self.script([]);
        board
    }

    /// Sets the pieces, as though both had played their way there.
    pub async fn arrange(&mut self, id: GameId, position: &str) -> Message {
        let before = self.stored(id).await;
        let mut after = before.clone();
        let State::Playing(snapshot) = &mut after.state else { panic!("not under way") };
        snapshot.phase = Phase::Throw(before.terms.rules.parse_position(position).unwrap());
        snapshot.acted = BySeat([true, true]);
        after.version += 1;
        let at = self.board(id).at;
        let location = self.location_of(at.channel);
        let board_request =
            BoardRequest { seat: after.to_act().unwrap(), location, pressed: Some(at) };
        let change =
            self.app.store.save(before, after, Some(board_request), self.now).await.unwrap();
        self.edit(at, self.app.board_of(self.permissions, &change.after))
    }

    /// Ana, as Dark, throws in this position.
    pub async fn throw_in(&mut self, options: &str, position: &str, fall: u8) -> Message {
        let game = self.begin(ANA, BEN, options).await.game();
        let board = self.arrange(game, position).await;
        self.script([fall]);
        self.press(ANA, &board, "Throw").await
    }

    /// A whole game, which the winner ends for 4 points.
    pub async fn win(&mut self, winner: i64, loser: i64, options: &str) -> Message {
        let game = self.begin(winner, loser, options).await.game();
        self.finish(game, winner).await
    }

    /// Ends the round for 4 points in favour of Dark, who is `winner`.
    pub async fn finish(&mut self, game: GameId, winner: i64) -> Message {
        let board = self.arrange(game, "L........./........../L........D:D").await;
        self.script([ONE]);
        self.press(winner, &board, "Throw").await
    }

    /// Ends the round by bearing off, whichever side the winner has.
    pub async fn bear_off(&mut self, game: GameId, winner: i64) -> Message {
        let stored = self.stored(game).await;
        let position =
            match stored.snapshot().unwrap().side_of(stored.seat_of(&self.person(winner)).unwrap())
            {
                Side::Dark => "L........./........../L........D:D",
                Side::Light => "D........./........../D........L:L",
            };
        let board = self.arrange(game, position).await;
        self.script([ONE]);
        self.play(winner, &board, "throw").await
    }

    /// Presses one of the mover's buttons at random; `None` once the game is over.
    pub async fn play_at_random(&mut self, id: GameId, rng: &mut StdRng) -> Option<Message> {
        let game = self.stored(id).await;
        let mover = game.seats[game.to_act()?].person().unwrap().user.unwrap().0;
        let board = self.board(id);
        let label = *board
            .labels()
            .iter()
            .filter(|label| label.contains('→') || **label == "Throw")
            .choose(rng)
            .unwrap();
        let answer = self.press(mover, &board, label).await;
        assert!(!answer.screen.private, "{label} was refused: {}", answer.screen.text);
        Some(answer)
    }

    pub async fn play_out(&mut self, id: GameId) -> Message {
        let mut rng = StdRng::seed_from_u64(id.0 as u64);
        while self.play_at_random(id, &mut rng).await.is_some() {}
        self.board(id)
    }
}
