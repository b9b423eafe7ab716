//! A command as either front end received it: its path, and its options' values.

use std::str::FromStr;

use crate::game::{GameId, Person, Refusal};

#[derive(Clone, Debug)]
pub struct Invocation {
    /// `senet challenge`, `senet-admin void` and so on.
    pub path: String,
    pub values: Vec<(String, Value)>,
}

/// An option's value. Numbers and switches come as text, since people submit anything.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Person(Person),
    OtherBot(Person),
    ThisBot(Person),
}

impl Value {
    fn person(&self) -> Option<&Person> {
        match self {
            Value::Person(person) | Value::OtherBot(person) | Value::ThisBot(person) => {
                Some(person)
            }
            Value::Text(_) => None,
        }
    }
}

impl Invocation {
    pub fn value(&self, option: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        match self.value(option)? {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// `None` if the option was left out. The command table has refused any value that is wrong.
    pub fn get<T: FromStr>(&self, option: &str) -> Option<T> {
        self.text(option)?.parse().ok()
    }

    pub fn person(&self, option: &str) -> Option<&Person> {
        self.value(option)?.person()
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.values.iter().filter_map(|(_, value)| value.person())
    }

    /// Reads `41`, `#41`, `game 41`, or a suggestion's whole name, which starts `41:`.
    pub fn game(&self) -> Option<GameId> {
        let text = self.text("game")?.split(':').next()?.to_lowercase();
        text.replace("game", "").replace('#', "").trim().parse().ok().map(GameId)
    }

    pub fn required_game(&self) -> Result<GameId, Refusal> {
        self.game().ok_or(Refusal::BadOption("game"))
    }
}
