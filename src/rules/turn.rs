//! Playing out one throw, a step at a time.

use arrayvec::ArrayVec;

use super::board::{Board, Direction};
use super::illegal::{Bars, barred};
use super::squares::{OFF, each, only};
use super::variant::Moves;
use super::{Effect, Place, Play, Position, RuleSet, Side, Step, Throw};

/// Which orders of a split throw's two steps to visit, where they leave the same position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Orders {
    Both,
    Either,
}

/// A throw that is being played.
///
/// Each step uses up its distance, and the rest is `left`: Classic's remainder and the second
/// count of Valentino's split throw are the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub rules: RuleSet,
    /// The board after the steps so far, with the mover still to throw.
    pub position: Position,
    pub mover: Side,
    pub left: Throw,
    /// Where the piece that moved last rests; `None` before the first step.
    pub moved: Option<Place>,
    /// Whether the mover throws again, provided that a step is played.
    pub again: bool,
}

impl Turn {
    /// `None` once the game is won.
    #[inline(always)]
    pub fn begin(rules: RuleSet, position: Position, throw: Throw) -> Option<Turn> {
        let mover = position.to_throw?;
        let again = rules.throws_again(throw);
        Some(Turn { rules, position, mover, left: throw, moved: None, again })
    }

    /// The steps that begin a legal play, in track order. With none, the turn is at its end.
    pub fn steps(&self) -> ArrayVec<Step, 15> {
        let mut first: ArrayVec<Step, 15> = ArrayVec::new();
        self.each_play(|steps, _| {
            first.extend(steps.first().copied().filter(|step| !first.contains(step)));
        });
        first.sort_by_key(|step| (step.from, step.to));
        first
    }

    /// The turn after one of its [`steps`](Self::steps).
    #[inline(always)]
    pub fn after(mut self, step: Step) -> Turn {
        step.apply(self.mover, &mut self.position);
        self.left = Throw::Count(self.left.total() - step.distance());
        self.moved = Some(step.rests_on());
        self.again |= step.effect == Effect::ExtraThrow;
        self
    }

    /// Whether every way to finish the turn drowns a piece. It is false at the turn's end.
    pub fn must_drown(&self) -> bool {
        let mut is_certain = true;
        self.each_play(|steps, _| is_certain &= steps.iter().any(|step| step.drowns()));
        is_certain
    }

    /// The position once no step is left, with the side that throws next.
    #[inline(always)]
    pub fn end(&self) -> Position {
        let next = if self.again && self.moved.is_some() { self.mover } else { !self.mover };
        let won = self.position.pieces[self.mover] == 0;
        self.position.with_thrower((!won).then_some(next))
    }

    /// The ways to finish the turn, one for each position that they leave.
    pub fn plays(&self) -> Vec<Play> {
        let mut plays: Vec<Play> = Vec::new();
        self.each_play(|steps, after| {
            if plays.iter().all(|play| play.after != after) {
                plays.push(Play { steps: steps.iter().copied().collect(), after });
            }
        });
        plays
    }

    /// Visits every way to finish the turn, at least one. Several may leave the same position.
    #[inline]
    pub fn each_play(&self, visit: impl FnMut(&[Step], Position)) {
        self.each_play_in(Orders::Both, visit);
    }

    /// Visits every position that the turn can leave, with fewer repeats than
    /// [`each_play`](Self::each_play).
    ///
    /// All that this calls is inlined, so that a caller inside [`RuleSet::as_constant`] gets a copy
    /// that is compiled for its own rule set and processor.
    #[inline(always)]
    pub fn each_outcome(&self, mut visit: impl FnMut(Position)) {
        self.each_play_in(
            Orders::Either,
            #[inline(always)]
            |_, after| visit(after),
        );
    }

    #[inline(always)]
    fn each_play_in(&self, orders: Orders, mut visit: impl FnMut(&[Step], Position)) {
        let played = match self.left {
            Throw::Split { short, long } if short > 0 && long > 0 => {
                self.each_split_play(short, long, orders, &mut visit)
            }
            _ => self.each_counted_play(self.left.total(), &mut visit),
        };
        if !played {
            visit(&[], self.end());
        }
    }

    /// Visits the plays of one count, and tells whether there were any.
    #[inline(always)]
    fn each_counted_play(&self, count: u8, visit: &mut impl FnMut(&[Step], Position)) -> bool {
        let (movers, direction) = self.movers(count);
        for from in each(movers) {
            let step = self.step(from, count, direction);
            let next = self.after(step);
            if self.moves().remainder && next.left.total() > 0 {
                for play in next.with_remainder(step) {
                    visit(&play.steps, play.after);
                }
            } else {
                visit(&[step], next.end());
            }
        }
        movers != 0
    }

    /// The plays that begin with `first`, which bore off and left some of the count.
    #[inline(never)]
    fn with_remainder(self, first: Step) -> ArrayVec<Play, 16> {
        let mut plays = ArrayVec::new();
        self.each_play(|rest, after| {
            plays.push(Play { steps: [first].iter().chain(rest).copied().collect(), after });
        });
        plays
    }

    /// The whole throw if there is any way to use it; otherwise the larger count that can move.
    #[inline(always)]
    fn each_split_play(
        &self,
        short: u8,
        long: u8,
        orders: Orders,
        visit: &mut impl FnMut(&[Step], Position),
    ) -> bool {
        let (by_short, by_long) = (self.movers(short).0, self.movers(long).0);
        // Two steps that are both legal at once leave the same position in either order.
        let repeats = if orders == Orders::Either { by_short } else { 0 };
        let mut whole = self.each_counted_play(short + long, visit);
        for from in each(by_short) {
            let skipped = if short == long { repeats & (only(from) - 1) } else { 0 };
            whole |= self.each_second_step(from, short, long, skipped, visit);
        }
        for from in each(if short == long { 0 } else { by_long }) {
            whole |= self.each_second_step(from, long, short, repeats, visit);
        }
        let (larger, smaller) = (short.max(long), short.min(long));
        let by_larger = if larger == short { by_short } else { by_long };
        whole || self.each_counted_play(if by_larger != 0 { larger } else { smaller }, visit)
    }

    /// Moves the piece on `from` by `count`, then visits the steps of the `other` count.
    #[inline(always)]
    fn each_second_step(
        &self,
        from: u8,
        count: u8,
        other: u8,
        skipped: u32,
        visit: &mut impl FnMut(&[Step], Position),
    ) -> bool {
        let first = self.step(from, count, Direction::Forward);
        let next = self.after(first);
        let (movers, direction) = next.movers(other);
        for from in each(movers & !skipped) {
            let second = next.step(from, other, direction);
            visit(&[first, second], next.after(second).end());
        }
        movers != 0
    }

    /// Spells out the step of one of the [`movers`](Self::movers).
    #[inline(always)]
    pub(super) fn step(&self, from: u8, count: u8, direction: Direction) -> Step {
        (self.moves().step)(self.board(), from, direction.target(from, count))
    }

    /// The squares whose pieces can move a count, and which way they go.
    #[inline(always)]
    pub(super) fn movers(&self, count: u8) -> (u32, Direction) {
        if count == 0 {
            return (0, Direction::Forward);
        }
        match self.free(count, Direction::Forward) {
            0 if self.moves().backward => {
                (self.free(count, Direction::Backward), Direction::Backward)
            }
            movers => (movers, Direction::Forward),
        }
    }

    #[inline(always)]
    fn free(&self, count: u8, direction: Direction) -> u32 {
        self.sources(self.moved) & !barred(self.bars(count, direction))
    }

    /// The squares that a piece could move from, once the one that rests on `moved` has moved.
    #[inline(always)]
    pub(super) fn sources(&self, moved: Option<Place>) -> u32 {
        let board = self.board();
        if self.moves().home_row { board.sources_with_home_row(moved) } else { board.own }
    }

    #[inline(always)]
    pub(super) fn bars(&self, count: u8, direction: Direction) -> Bars {
        (self.moves().bars)(self.board(), count, direction)
    }

    /// The counts that one step might use: the total first, then each group of a split throw.
    pub(super) fn counts(&self) -> impl Iterator<Item = u8> {
        let groups = match self.left {
            Throw::Split { short, long } => [short.max(long), short.min(long)],
            Throw::Count(_) => [0, 0],
        };
        [self.left.total()].into_iter().chain(groups).filter(|&count| count > 0)
    }

    #[inline(always)]
    pub(super) fn moves(&self) -> &'static Moves {
        &self.rules.variant().moves
    }

    #[inline(always)]
    fn board(&self) -> Board {
        let pieces = self.position.pieces;
        let safe = self.rules.safe_squares();
        Board { own: pieces[self.mover], other: pieces[!self.mover], safe }
    }
}

impl RuleSet {
    /// The plays that a throw allows, one for each position that it can lead to.
    ///
    /// A throw that cannot be played has one play, without steps. There are no plays once the
    /// game is won, or for a throw that is not among these rules' [`odds`](Self::odds).
    pub fn plays(self, position: Position, throw: Throw) -> Vec<Play> {
        let possible = self.odds().iter().any(|&(known, _)| known == throw);
        let turn = Turn::begin(self, self.tidy(position), throw).filter(|_| possible);
        turn.map_or_else(Vec::new, |turn| turn.plays())
    }

    /// Whether either side could win with one throw, were it theirs.
    pub(crate) fn is_one_throw_from_a_win(self, position: Position) -> bool {
        // No throw goes further than 6.
        let is_near = |side: &Side| each(position.pieces[*side]).all(|square| square >= OFF - 6);
        Side::BOTH.into_iter().filter(is_near).any(|side| {
            let position = position.with_thrower(Some(side));
            let mut plays = self.odds().iter().flat_map(|&(throw, _)| self.plays(position, throw));
            plays.any(|play| play.after.winner().is_some())
        })
    }

    /// Whether the side to throw could play no throw at all. Nobody is stuck in a finished game.
    pub(crate) fn is_stuck(self, position: Position) -> bool {
        self.odds().iter().all(|&(throw, _)| {
            Turn::begin(self, position, throw)
                .is_some_and(|turn| turn.counts().all(|count| turn.movers(count).0 == 0))
        })
    }
}
