//! One piece's move, and the moves of a whole throw.

use arrayvec::ArrayVec;

use super::squares::{HOME, OFF};
use super::{Position, Side};

/// Where a step starts or ends, in the order of the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    /// Valentino's home row.
    Home,
    Square(u8),
    Off,
}

impl Place {
    /// The number that counts are measured from or to.
    #[inline]
    pub fn number(self) -> u8 {
        match self {
            Place::Home => HOME,
            Place::Square(square) => square,
            Place::Off => OFF,
        }
    }

    /// The place reached by counting up to `number`.
    #[inline]
    pub fn reached(number: u8) -> Place {
        if number >= OFF { Place::Off } else { Place::Square(number) }
    }
}

/// What a step does besides moving its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Plain,
    /// The opposing piece goes to where the mover stood.
    Swap,
    /// The opposing piece goes to the home row.
    Capture,
    /// The piece lands in the water and comes out here.
    Drown(Place),
    /// The house earns another throw.
    ExtraThrow,
}

/// One piece's move. It displays as its notation: `12-15`, `home-13`, `29-off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(crate) from: Place,
    pub(crate) to: Place,
    pub(crate) effect: Effect,
}

impl Step {
    pub(crate) fn is_backward(self) -> bool {
        self.to < self.from
    }

    pub(crate) fn drowns(self) -> bool {
        matches!(self.effect, Effect::Drown(_))
    }

    /// How much of the throw the step uses up.
    #[inline]
    pub(crate) fn distance(self) -> u8 {
        self.to.number().abs_diff(self.from.number())
    }

    /// Where the piece ends up, which is never the water.
    #[inline]
    pub(crate) fn rests_on(self) -> Place {
        match self.effect {
            Effect::Drown(place) => place,
            _ => self.to,
        }
    }

    /// Moves the pieces, and leaves the side to throw as it was.
    #[inline(always)]
    pub(super) fn apply(self, mover: Side, position: &mut Position) {
        match self.from {
            Place::Square(square) => position.toggle(mover, square),
            _ => position.set_home(mover, position.in_first_row(mover) - 1),
        }
        match self.rests_on() {
            Place::Square(square) => position.toggle(mover, square),
            Place::Home => position.set_home(mover, position.in_first_row(mover) + 1),
            Place::Off => {}
        }
        match self.effect {
            Effect::Swap => {
                position.toggle(!mover, self.to.number());
                position.toggle(!mover, self.from.number());
            }
            Effect::Capture => {
                position.toggle(!mover, self.to.number());
                position.set_home(!mover, position.in_first_row(!mover) + 1);
            }
            Effect::Plain | Effect::Drown(_) | Effect::ExtraThrow => {}
        }
    }
}

/// The steps of one play. Classic's longest bears off from 30, 29 and 28 with a 6.
pub(super) type Steps = ArrayVec<Step, 3>;

/// All the steps of one throw. It displays as its notation: `29-off 22-24`, or `pass`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub(super) steps: Steps,
    pub(super) after: Position,
}

impl Play {
    /// The steps in order; none when the throw cannot be played.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position that the play leaves, with the side to throw next.
    pub fn after(&self) -> Position {
        self.after
    }

    /// How many pieces the play puts in the water.
    pub(crate) fn drownings(&self) -> usize {
        self.steps.iter().filter(|step| step.drowns()).count()
    }
}
