//! How the game's own types are spelled in a tournament's JSON.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::Terms;

/// Each choice has the spelling that the games table gives it.
#[derive(Serialize, Deserialize)]
struct StoredTerms {
    rules: String,
    points: Option<u8>,
    clock: Option<String>,
    stakes: String,
    thread: bool,
}

pub(super) fn write_terms<S: Serializer>(terms: &Terms, out: S) -> Result<S::Ok, S::Error> {
    let Terms { rules, points, clock, stakes, thread, .. } = *terms;
    let (clock, stakes) = (clock.map(|it| <&str>::from(it).into()), <&str>::from(stakes).into());
    StoredTerms { rules: rules.to_string(), points, clock, stakes, thread }.serialize(out)
}

pub(super) fn read_terms<'de, D: Deserializer<'de>>(input: D) -> Result<Terms, D::Error> {
    let StoredTerms { rules, points, clock, stakes, thread } = StoredTerms::deserialize(input)?;
    let clock = clock.as_deref().map(parse).transpose()?;
    let (rules, stakes) = (parse(&rules)?, parse(&stakes)?);
    Ok(Terms { rules, points, clock, stakes, thread, private: false, either_rules: false })
}

fn parse<T: FromStr, E: Error>(text: &str) -> Result<T, E> {
    text.parse().map_err(|_| E::custom(format!("unknown term {text:?}")))
}
