//! The one source of chance.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::game::Seat;
use crate::rules::{Fall, RuleSet};

pub struct Dice(Mutex<Source>);

struct Source {
    /// Outcomes to use before the generator's. Only tests put any here.
    script: VecDeque<u8>,
    rng: StdRng,
}

impl Default for Dice {
    /// Seeded by the operating system, so that no throw can be foreseen.
    fn default() -> Dice {
        Dice::from(rand::make_rng::<StdRng>())
    }
}

impl From<StdRng> for Dice {
    fn from(rng: StdRng) -> Dice {
        Dice(Mutex::new(Source { script: VecDeque::new(), rng }))
    }
}

impl Dice {
    pub(in crate::game) fn fall(&self, rules: RuleSet) -> Fall {
        Fall(self.below(rules.falls()))
    }

    pub(in crate::game) fn toss(&self) -> Seat {
        Seat::BOTH[usize::from(self.below(2))]
    }

    /// A generator for the computer's mistakes, which tells nothing of the throws to come.
    pub(in crate::game) fn fork(&self) -> StdRng {
        StdRng::from_rng(&mut self.source().rng)
    }

    fn below(&self, outcomes: u8) -> u8 {
        let mut source = self.source();
        source.script.pop_front().unwrap_or_else(|| source.rng.random_range(0..outcomes))
    }

    fn source(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub fn script(&self, outcomes: impl IntoIterator<Item = u8>) {
        self.source().script = outcomes.into_iter().collect();
    }
}
