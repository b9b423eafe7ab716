//! The commands, read from their names and options as either front end received them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::engine::Level;
use crate::game::{Clock, GameId, Order, Person, Refusal, Style, Terms};
use crate::rules::RuleSet;

#[derive(Clone, Debug)]
pub enum Command {
    Challenge(Proposal),
    Throw(Option<GameId>),
    Move(Option<GameId>, String),
    Board(Option<GameId>),
    Resign(Option<GameId>),
    Hint(Option<GameId>),
    Review(Option<GameId>),
    Replay(GameId),
    Leaderboard(WantedTable),
    Stats(Option<Person>),
    Games(Option<Person>),
    Settings(SettingsChange),
    ForgetMe,
    Rules(Option<RuleSet>),
    Help,
    Admin(AdminOrder),
}

/// A challenge's options, `None` where one was left out.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub against: Against,
    pub rules: Option<RuleSet>,
    pub points: Option<u8>,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub thread: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum Against {
    Anyone,
    Person(Person),
    Computer(Level),
}

#[derive(Clone, Copy, Debug)]
pub struct WantedTable {
    pub by: Option<Order>,
    pub this_month: bool,
    pub rules: Option<RuleSet>,
    pub season: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SettingsChange {
    pub auto_throw: Option<bool>,
    pub style: Option<Style>,
    pub pings: Option<bool>,
    pub challenges: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum AdminOrder {
    Defaults(Option<RuleSet>, Option<Clock>),
    Void(GameId),
    Hide(Person, bool),
    Season,
}

/// An option's value. Numbers and switches come as text, since people submit anything.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Person(Person),
    OtherBot(Person),
    ThisBot(Person),
}

/// The level of someone who does not choose one.
const USUAL_LEVEL: Level = Level::Scribe;

impl Command {
    /// Reads `senet challenge`, `senet-admin void` and so on.
    pub fn read(path: &str, options: &[(String, Value)]) -> Result<Command, Refusal> {
        let options = Options(options);
        let game = || {
            options
                .parsed::<String>("game")?
                .map(|text| game_number(&text).ok_or(Refusal::BadOption("game")))
                .transpose()
        };
        let named_game = || game()?.ok_or(Refusal::BadOption("game"));
        Ok(match path {
            "senet challenge" => {
                Command::Challenge(options.proposal(match options.get("opponent") {
                    None => Against::Anyone,
                    Some(Value::Person(person)) => Against::Person(person.clone()),
                    Some(Value::ThisBot(_)) => Against::Computer(USUAL_LEVEL),
                    Some(Value::OtherBot(_)) => return Err(Refusal::ChallengedBot),
                    Some(Value::Text(_)) => return Err(Refusal::BadOption("opponent")),
                })?)
            }
            "senet computer" => {
                let level = options.parsed("level")?.unwrap_or(USUAL_LEVEL);
                Command::Challenge(options.proposal(Against::Computer(level))?)
            }
            "senet throw" => Command::Throw(game()?),
            "senet move" => {
                Command::Move(game()?, options.parsed("piece")?.ok_or(Refusal::BadOption("piece"))?)
            }
            "senet board" => Command::Board(game()?),
            "senet resign" => Command::Resign(game()?),
            "senet hint" => Command::Hint(game()?),
            "senet review" => Command::Review(game()?),
            "senet replay" => Command::Replay(named_game()?),
            "senet leaderboard" => Command::Leaderboard(WantedTable {
                by: options.parsed("by")?,
                this_month: match options.parsed::<String>("period")?.as_deref() {
                    None | Some("season") => false,
                    Some("month") => true,
                    Some(_) => return Err(Refusal::BadOption("period")),
                },
                rules: options.parsed("rules")?,
                season: options.parsed("season")?,
            }),
            "senet stats" => Command::Stats(options.player()?),
            "senet games" => Command::Games(options.player()?),
            "senet settings" => Command::Settings(SettingsChange {
                auto_throw: options.parsed("auto-throw")?,
                style: options.parsed("style")?,
                pings: options.parsed("pings")?,
                challenges: options.parsed("challenges")?,
            }),
            "senet forget-me" => Command::ForgetMe,
            "senet rules" => Command::Rules(options.parsed("rules")?),
            "senet help" => Command::Help,
            "senet-admin defaults" => Command::Admin(AdminOrder::Defaults(
                options.parsed("rules")?,
                options.parsed("clock")?,
            )),
            "senet-admin void" => Command::Admin(AdminOrder::Void(named_game()?)),
            "senet-admin hide" => Command::Admin(AdminOrder::Hide(
                options.player()?.ok_or(Refusal::BadOption("player"))?,
                options.parsed("hidden")?.unwrap_or(true),
            )),
            "senet-admin season" => Command::Admin(AdminOrder::Season),
            _ => return Err(Refusal::UnknownCommand),
        })
    }
}

/// Reads `41`, `#41`, `game 41`, or a suggestion's whole name, which starts `41:`.
pub fn game_number(text: &str) -> Option<GameId> {
    let number = text.split(':').next()?.to_lowercase().replace("game", "").replace('#', "");
    number.trim().parse().ok().map(GameId)
}

struct Options<'a>(&'a [(String, Value)]);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    fn parsed<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(Value::Text(text)) => {
                text.trim().parse().map(Some).map_err(|_| Refusal::BadOption(name))
            }
            Some(_) => Err(Refusal::BadOption(name)),
        }
    }

    fn within(&self, name: &'static str, range: RangeInclusive<u8>) -> Result<Option<u8>, Refusal> {
        match self.parsed(name)? {
            Some(value) if !range.contains(&value) => Err(Refusal::BadOption(name)),
            value => Ok(value),
        }
    }

    fn player(&self) -> Result<Option<Person>, Refusal> {
        match self.get("player") {
            None => Ok(None),
            Some(Value::Person(person) | Value::OtherBot(person) | Value::ThisBot(person)) => {
                Ok(Some(person.clone()))
            }
            Some(Value::Text(_)) => Err(Refusal::BadOption("player")),
        }
    }

    fn proposal(&self, against: Against) -> Result<Proposal, Refusal> {
        Ok(Proposal {
            against,
            rules: self.parsed("rules")?,
            points: self.within("points", Terms::MATCH_POINTS)?,
            clock: self.parsed("clock")?,
            rated: self.parsed("rated")?,
            thread: self.parsed("thread")?,
        })
    }
}
