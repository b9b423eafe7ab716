//! Rule sets, positions, throws and steps as text. Stored games depend on these spellings.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use super::squares::{LAST, WATER, only};
use super::{BySide, Place, Play, Position, RuleSet, Side, Step, Throw};

/// Text that is not what it should be. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

fn invalid<T>(reason: impl Into<String>) -> Result<T, NotationError> {
    Err(NotationError(reason.into()))
}

fn listed<T: Display>(items: impl Iterator<Item = T>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}

impl Display for RuleSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl FromStr for RuleSet {
    type Err = NotationError;

    fn from_str(key: &str) -> Result<RuleSet, NotationError> {
        match RuleSet::ALL.iter().find(|rules| rules.key() == key) {
            Some(&rules) => Ok(rules),
            None => invalid(format!("the rule sets are {}", RuleSet::keys())),
        }
    }
}

impl RuleSet {
    /// Every key, with commas between, for a help text.
    pub(crate) fn keys() -> String {
        listed(RuleSet::ALL.iter(), ", ")
    }

    /// Reads a position: 30 squares as `D`, `L` or `.`, ten to a group, then the side to throw.
    ///
    /// A finished game ends in `:-`. Valentino's home row may be written in any order.
    pub fn parse_position(self, text: &str) -> Result<Position, NotationError> {
        let Some((board, side)) = text.split_once(':') else {
            return invalid(
                "a position ends in :D or :L for the side to throw, or :- when it is won",
            );
        };
        let to_throw = match side {
            "-" => None,
            side => Some(Side::from_letter(side)?),
        };
        let position = self.position(parse_board(board)?, to_throw);
        if position.pieces.0.iter().any(|set| set.count_ones() > self.pieces().into()) {
            return invalid(format!("a side has at most {} pieces in {self}", self.pieces()));
        }
        let emptied = Side::BOTH.iter().filter(|&&side| position.pieces[side] == 0).count();
        match (emptied, to_throw) {
            (0, Some(_)) | (1, None) => Ok(self.tidy(position)),
            (0, None) => invalid("both sides have pieces left, so the position ends in :D or :L"),
            (1, Some(_)) => {
                invalid("one side has borne off every piece, so the position ends in :-")
            }
            _ => invalid("the board is empty"),
        }
    }

    /// Reads one of the throws that these rules can give: `3`, or `2+1` in `valentino`.
    pub fn parse_throw(self, text: &str) -> Result<Throw, NotationError> {
        let throws = || self.odds().iter().map(|&(throw, _)| throw);
        match throws().find(|throw| throw.to_string() == text) {
            Some(throw) => Ok(throw),
            None => invalid(format!("the throws in {self} are {}", listed(throws(), ", "))),
        }
    }
}

fn parse_board(text: &str) -> Result<BySide<u32>, NotationError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != 3 || rows.iter().any(|row| row.chars().count() != 10) {
        return invalid("a position is three groups of ten squares, with / between them");
    }
    let mut pieces: BySide<u32> = BySide::default();
    for (square, cell) in (1..=LAST).zip(rows.iter().flat_map(|row| row.chars())) {
        match cell {
            '.' => {}
            'D' | 'L' if square == WATER => {
                return invalid("27 is the water, which holds no piece");
            }
            'D' => pieces[Side::Dark] |= only(square),
            'L' => pieces[Side::Light] |= only(square),
            _ => return invalid(format!("square {square} is {cell:?}, but must be D, L or a dot")),
        }
    }
    Ok(pieces)
}

impl Side {
    pub(crate) fn letter(self) -> char {
        match self {
            Side::Dark => 'D',
            Side::Light => 'L',
        }
    }

    pub(crate) fn from_letter(letter: &str) -> Result<Side, NotationError> {
        match letter {
            "D" => Ok(Side::Dark),
            "L" => Ok(Side::Light),
            _ => invalid("the side to throw is D or L, or - when the game is won"),
        }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for square in 1..=LAST {
            f.write_char(self.piece_on(square).map_or('.', Side::letter))?;
            if square == 10 || square == 20 {
                f.write_char('/')?;
            }
        }
        write!(f, ":{}", self.to_throw.map_or('-', Side::letter))
    }
}

impl Display for Throw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Throw::Count(count) => write!(f, "{count}"),
            Throw::Split { short, long } => write!(f, "{short}+{long}"),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Place::Home => f.write_str("home"),
            Place::Square(square) => write!(f, "{square}"),
            Place::Off => f.write_str("off"),
        }
    }
}

impl FromStr for Place {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Place, NotationError> {
        match (text, text.parse::<u8>()) {
            ("home", _) => Ok(Place::Home),
            ("off", _) => Ok(Place::Off),
            (_, Ok(square @ 1..=LAST)) => Ok(Place::Square(square)),
            _ => invalid("a place is a square from 1 to 30, home or off"),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl Display for Play {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.steps() {
            [] => f.write_str("pass"),
            steps => f.write_str(&listed(steps.iter(), " ")),
        }
    }
}
