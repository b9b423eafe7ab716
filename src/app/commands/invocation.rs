//! A command as either front end received it: its path, and its options' values.

use crate::game::{GameId, Person};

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
    pub(in crate::app) fn text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// Reads `41`, `#41`, `game 41`, or a suggestion's whole name, which starts `41:`.
    pub(super) fn game(&self) -> Option<GameId> {
        let text = self.text()?.split(':').next()?.to_lowercase();
        text.replace("game", "").replace('#', "").trim().parse().ok().map(GameId)
    }

    pub(super) fn person(&self) -> Option<&Person> {
        match self {
            Value::Person(person) | Value::OtherBot(person) | Value::ThisBot(person) => {
                Some(person)
            }
            Value::Text(_) => None,
        }
    }
}

impl Invocation {
    /// What choosing someone in the picker, or in the Apps menu, comes to.
    pub fn challenging(opponent: Value) -> Invocation {
        Invocation { path: "senet challenge".into(), values: vec![("opponent".into(), opponent)] }
    }
    pub(in crate::app) fn value(&self, option: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.values.iter().filter_map(|(_, value)| value.person())
    }
}
