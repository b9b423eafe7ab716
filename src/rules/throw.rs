//! How the sticks fall, and what that counts.

/// What a throw counts. It displays as its notation: `3`, or `2+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throw {
    /// One count.
    Count(u8),
    /// Valentino's two sizes of stick, which may move two pieces.
    Split {
        /// The white faces among the three short sticks.
        short: u8,
        /// The white faces among the two long sticks.
        long: u8,
    },
}

impl Throw {
    #[inline(always)]
    pub(crate) fn total(self) -> u8 {
        match self {
            Throw::Count(count) => count,
            Throw::Split { short, long } => short.saturating_add(long),
        }
    }
}

/// One of the equally likely outcomes: a bit for each stick, or a face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fall(pub u8);

impl Fall {
    /// Valentino's short sticks come first.
    pub const SHORT_STICKS: u8 = 3;

    pub fn is_up(self, stick: u8) -> bool {
        self.0 >> stick & 1 == 1
    }
}

/// What is thrown, and how it is counted.
#[derive(Clone, Copy)]
pub(super) enum Throwing {
    /// The count is the pale sides up, or `none_up`.
    Sticks { sticks: u8, none_up: u8 },
    /// Three short sticks and two long, counted apart.
    ShortAndLong,
    /// A die, by the faces that count.
    Die(&'static [u8]),
}

impl Throwing {
    pub fn sticks(self) -> Option<u8> {
        match self {
            Throwing::Sticks { sticks, .. } => Some(sticks),
            Throwing::ShortAndLong => Some(Fall::SHORT_STICKS + 2),
            Throwing::Die(_) => None,
        }
    }

    pub fn falls(self) -> u8 {
        match self {
            Throwing::Die(faces) => faces.len() as u8,
            _ => 1 << self.sticks().unwrap_or(0),
        }
    }

    pub fn count(self, fall: Fall) -> Throw {
        let up = fall.0.count_ones() as u8;
        match self {
            Throwing::Sticks { none_up, .. } => Throw::Count(if up == 0 { none_up } else { up }),
            Throwing::ShortAndLong => {
                let long = (fall.0 >> Fall::SHORT_STICKS).count_ones() as u8;
                Throw::Split { short: up - long, long }
            }
            Throwing::Die(faces) => Throw::Count(faces[usize::from(fall.0) % faces.len()]),
        }
    }

    pub fn odds(self) -> Vec<(Throw, u8)> {
        let mut throws: Vec<Throw> = (0..self.falls()).map(|fall| self.count(Fall(fall))).collect();
        throws.sort();
        throws.chunk_by(Throw::eq).map(|same| (same[0], same.len() as u8)).collect()
    }
}
