//! The terminal front end: typed lines become requests, and screens become text.

mod input;
mod output;

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use self::input::Typed;
use crate::app::commands::options::{GAME, LEVEL, OPPONENT, POINTS, RULES};
use crate::app::{
    AfterAnswer, App, Content, Finding, Intent, Invocation, Permissions, Request, Value,
};
use crate::engine::{Engine, Level};
use crate::game::{
    BotAccess, ChannelId, Dice, Game, Location, Person, Seat, ServerId, State, Style, Terms, Time,
};
use crate::language::{Language, say};
use crate::rules::RuleSet;
use crate::store::Store;
use crate::view;
use crate::view::{BoardPress, Markup, Medium, Press, Reader, Screen};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "KEY", help = format!("{} [default: classic]", RuleSet::keys()))]
    rules: Option<RuleSet>,
    /// Play the computer: novice, scribe or pharaoh
    #[arg(long, value_name = "LEVEL")]
    computer: Option<Level>,
    /// Play a match to this many points, from 2 to 30
    #[arg(long, value_parser = match_points)]
    points: Option<u8>,
    /// Your name, and your friend's [default: "Player One" "Player Two"]
    #[arg(long, value_name = "NAME", num_args = 1..=2)]
    names: Vec<String>,
    /// Where the games are kept
    #[arg(long, default_value = "senet-terminal.db")]
    pub file: PathBuf,
}

fn match_points(text: &str) -> Result<u8, &'static str> {
    text.parse()
        .ok()
        .filter(|points| Terms::MATCH_POINTS.contains(points))
        .ok_or("a match is to 2-30 points")
}

/// One run of `senet play`. Each game has a channel to itself, so commands need no `game`.
struct Sitting {
    app: App,
    people: [Person; 2],
    language: Language,
    /// That of the game in hand, once there is one.
    channel: Option<ChannelId>,
    board: Screen,
    /// The last answer that was not a board. Its buttons come first.
    aside: Screen,
}

pub async fn play(options: Options, store: Store, engine: Engine) -> io::Result<()> {
    let colour = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let language = Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
    // Games are found by their players' names, so these stay the same in every language.
    let usual = ["Player One", "Player Two"];
    let name = |index: usize| options.names.get(index).cloned().unwrap_or(usual[index].into());
    let mut sitting = Sitting {
        app: App::new(
            store,
            engine,
            Dice::default(),
            Markup::new(Medium::Terminal { colour, language }),
        ),
        people: [0, 1].map(|index| Person::new(None, name(index), None)),
        language,
        channel: None,
        board: Screen::default(),
        aside: Screen::default(),
    };
    let result = sitting.run(&options).await;
    sitting.app.close(Time::now()).await;
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

impl Sitting {
    async fn run(&mut self, options: &Options) -> io::Result<()> {
        if self.people[0] == self.people[1] {
            return Err(io::Error::other("the two players need different names"));
        }
        let reader = self.reader();
        let [learn, help, quit] = ["learn", "help", "quit"].map(|word| reader.code(word));
        output::print(&say!(reader, "terminal-welcome", learn = learn, help = help, quit = quit))?;
        // It has no clocks, but what has expired must still be deleted.
        self.app
            .tick(Time::now(), &|_| Box::pin(async { Ok(Finding::Open) }))
            .await
            .map_err(io::Error::other)?;
        self.begin(options).await?;
        let mut line: Vec<u8> = Vec::new();
        loop {
            output::prompt(self.reader(), &self.aside, &self.board)?;
            line.clear();
            if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let actor = self.actor().await?;
            let other = self.people[usize::from(actor == self.people[0])].clone();
            match input::read(
                &String::from_utf8_lossy(&line),
                &self.aside,
                &self.board,
                &other,
                self.language,
            ) {
                Typed::Quit => break,
                Typed::Nothing => {}
                Typed::Intent(intent) => self.send(actor, intent).await?,
            }
        }
        let file = options.file.display().to_string();
        output::print(&format!("\n{}", say!(self.reader(), "terminal-goodbye", file = file)))
    }

    fn reader(&self) -> Reader<'_> {
        Reader::new(&self.app.markup, Style::Unicode, self.language)
    }

    /// Resumes the latest unfinished game that fits the options, or starts one.
    async fn begin(&mut self, options: &Options) -> io::Result<()> {
        let fits = |game: &Game| {
            let same_opponent = match options.computer {
                Some(level) => game.computer() == Some(level),
                None => game.seat_of(&self.people[1]).is_some(),
            };
            same_opponent
                && options.rules.is_none_or(|rules| rules == game.terms.rules)
                && options.points.is_none_or(|points| Some(points) == game.terms.points)
        };
        let mut values: Vec<Option<(String, Value)>> = vec![
            Some(RULES.with(Value::Text(options.rules.unwrap_or_default().to_string()))),
            options.points.map(|points| POINTS.with(Value::Text(points.to_string()))),
            options.computer.map(|level| LEVEL.with(Value::Text(level.to_string()))),
            Some(OPPONENT.with(Value::Person(self.people[1].clone()))),
        ];
        let path = match self.unfinished().await?.into_iter().find(fits) {
            Some(game) => {
                let (id, resign) = (game.id.to_string(), self.reader().code("resign"));
                output::print(&say!(
                    self.reader(),
                    "terminal-resuming",
                    game = &id,
                    resign = resign
                ))?;
                self.channel = game.channel();
                values = vec![Some(GAME.with(Value::Text(id)))];
                "senet board"
            }
            None if options.computer.is_some() => "senet computer",
            None => "senet challenge",
        };
        let command =
            Invocation { path: path.into(), values: values.into_iter().flatten().collect() };
        self.send(self.people[0].clone(), Intent::Command(command)).await
    }

    async fn unfinished(&self) -> io::Result<Vec<Game>> {
        self.app.unfinished_games(&self.people[0]).await.map_err(io::Error::other)
    }

    /// The unfinished game that was last shown.
    async fn game(&self) -> io::Result<Option<Game>> {
        let shown = self.board.shows.map(|shown| shown.game);
        Ok(self.unfinished().await?.into_iter().find(|game| Some(game.id) == shown))
    }

    /// Whoever must act has the keyboard.
    async fn actor(&self) -> io::Result<Person> {
        let game = self.game().await?;
        let actor = game.as_ref().and_then(|game| game.seats[game.to_act()?].person());
        Ok(actor.unwrap_or(&self.people[0]).clone())
    }

    async fn send(&mut self, caller: Person, intent: Intent) -> io::Result<()> {
        let starts_game = match &intent {
            Intent::Command(given) => ["senet challenge", "senet computer"].contains(&&*given.path),
            Intent::Press(press) => {
                matches!(press, Press::Practise(_) | Press::NextRung(..) | Press::ChallengeAnyone)
            }
            _ => false,
        };
        let channel = match self.channel.filter(|_| !starts_game) {
            Some(channel) => channel,
            None => {
                let taken = self.unfinished().await?.iter().filter_map(Game::channel).max();
                ChannelId(taken.map_or(1, |last| last.0 + 1))
            }
        };
        let mut screens = self.ask(caller, channel, intent).await;
        // Both players are here, so a challenge is accepted without being shown.
        if let Some(challenge) = self.game().await?.filter(|game| game.state == State::Open) {
            let accept = Press::Play {
                game: challenge.id,
                version: challenge.version,
                what: BoardPress::Accept,
            };
            let first_offered = challenge.seat_of(&self.people[0]) == Some(Seat::Challenger);
            let other = self.people[usize::from(first_offered)].clone();
            screens = self.ask(other, channel, Intent::Press(accept)).await;
        }
        self.channel = self.game().await?.and_then(|game| game.channel()).or(Some(channel));
        screens.iter().try_for_each(|screen| output::show(self.reader(), screen))
    }

    async fn ask(&mut self, caller: Person, channel: ChannelId, intent: Intent) -> Vec<Screen> {
        let location = Location {
            server: Some(ServerId(1)),
            channel,
            parent: None,
            is_private_thread: false,
            access: BotAccess::Answers,
        };
        let permissions = Permissions { in_server: true, ..Permissions::default() };
        let request = Request {
            caller,
            location,
            permissions,
            language: self.language,
            server_language: self.language,
            now: Time::now(),
            intent,
            public_message: None,
        };
        let answer = match self.app.admit(None, request.now) {
            Ok(admission) => self.app.handle(&request, &admission).await,
            Err(_) => return vec![view::trouble::busy(self.reader())],
        };
        let first = match answer.content {
            Content::New(screen) | Content::Update(screen) => Some(screen),
            Content::Choices(_) => None,
        };
        let follow_ups = answer.afterwards.into_iter().filter_map(|next| match next {
            AfterAnswer::FollowUp(screen) => Some(screen),
            _ => None,
        });
        let screens: Vec<Screen> = first.into_iter().chain(follow_ups).collect();
        for screen in &screens {
            match screen.shows {
                Some(_) => (self.board, self.aside) = (screen.clone(), Screen::default()),
                None => self.aside = screen.clone(),
            }
        }
        screens
    }
}
