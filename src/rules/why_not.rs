//! Explaining a turn: which rule stands against a step.

use super::board::Direction;
use super::illegal::bar_on;
use super::squares::{each, only};
use super::{Illegal, Place, Play, Turn};

impl Turn {
    /// Names the rule against a step that is not among the [`steps`](Self::steps).
    ///
    /// Without `to`, the piece is taken to move all that is left of the throw.
    pub fn why_not(&self, from: Place, to: Option<Place>) -> Illegal {
        let start = only(from.number());
        let from_home = from.number() <= Place::Home.number() && self.moves().home_row;
        if self.sources(None) & start == 0 || from_home != (from == Place::Home) {
            return Illegal::NoPiece(from);
        }
        if self.sources(self.moved) & start == 0 {
            return Illegal::AlreadyMoved;
        }
        let direction = match to {
            Some(to) if to < from => Direction::Backward,
            None if self.steps().iter().any(|step| step.is_backward()) => Direction::Backward,
            _ => Direction::Forward,
        };
        if direction == Direction::Backward && !self.moves().backward {
            return Illegal::NeverBackward;
        }
        let target = |count: u8| Place::reached(direction.target(from.number(), count));
        let Some(count) = self.counts().find(|&count| to.is_none_or(|to| target(count) == to))
        else {
            return Illegal::WrongCount(self.left);
        };
        match bar_on(self.bars(count, direction), start) {
            Some(bar) => Illegal::Barred { from, to: target(count), bar },
            None if direction == Direction::Backward => Illegal::ForwardFirst,
            None if self.can_use_whole_throw() => Illegal::WholeThrow,
            None => Illegal::LargerCount,
        }
    }

    fn can_use_whole_throw(&self) -> bool {
        let used = |play: &Play| play.steps().iter().map(|step| step.distance()).sum::<u8>();
        self.plays().iter().any(|play| used(play) == self.left.total())
    }

    /// Whether the duty to use the whole throw rules out a step that could otherwise be played.
    pub fn is_narrowed(&self) -> bool {
        let legal = self.steps();
        let mut narrowed = false;
        for count in self.counts() {
            let (movers, direction) = self.movers(count);
            narrowed |=
                each(movers).any(|from| !legal.contains(&self.step(from, count, direction)));
        }
        narrowed && self.can_use_whole_throw()
    }
}
