//! What a network sees of a position: a few dozen inputs that are on, of many that are off.

use arrayvec::ArrayVec;

use crate::rules::squares::{FIRST_ROW, HOME, LAST, each};
use crate::rules::{Position, RuleSet, Side};

const PIECES: usize = Position::MOST_PIECES as usize;
/// One input for each pair of piece counts.
const COUNTS: usize = PIECES * PIECES;
/// A piece has one input for its place in its side's order, counting those borne off;
const ORDER: usize = PIECES;
/// one for what stands just behind it and just ahead: nothing, a friend or a foe;
const NEIGHBOURS: usize = 3 * 3;
/// and one if the next piece ahead is from 2 to [`REACH`] squares away, for how far and whose.
const GAPS: usize = 2 * (REACH - 1);
const REACH: usize = 6;
const PER_PIECE: usize = ORDER + NEIGHBOURS + GAPS;

/// The stages of a game, each of which has upper layers of its own.
pub const STAGES: usize = 6;

/// A position as the side to throw sees it.
pub struct Features {
    pub inputs: ArrayVec<u16, { 1 + 2 * 3 * PIECES }>,
    pub stage: usize,
}

/// How many inputs a rule set's network has.
pub fn inputs(rules: RuleSet) -> usize {
    let first = if rules.has_home_row() { HOME } else { 1 };
    COUNTS + usize::from(LAST + 1 - first) * 2 * PER_PIECE
}

/// Both sides must have a piece left.
#[inline(always)]
pub fn features(rules: RuleSet, position: Position, thrower: Side) -> Features {
    let sides = [position.pieces[thrower], position.pieces[!thrower]];
    let counts = sides.map(|set| set.count_ones() as usize);
    let home = if rules.has_home_row() { FIRST_ROW } else { 0 };
    let mut inputs = ArrayVec::new();
    inputs.push(((counts[0] - 1) * PIECES + counts[1] - 1) as u16);
    for side in 0..2 {
        let (friends, foes) = (sides[side] & !home, sides[1 - side] & !home);
        let first_input = |square: u8| COUNTS + (usize::from(LAST - square) * 2 + side) * PER_PIECE;
        let waiting = (sides[side] & home).count_ones() as usize;
        if waiting > 0 {
            inputs.push((first_input(HOME) + waiting - 1) as u16);
        }
        for (order, square) in (waiting..).zip(each(friends)) {
            let holder = |square: u8| (friends >> square & 1 | (foes >> square & 1) << 1) as usize;
            let first = first_input(square);
            inputs.push((first + order) as u16);
            inputs.push((first + ORDER + 3 * holder(square - 1) + holder(square + 1)) as u16);
            let gap = ((friends | foes) >> (square + 1)).trailing_zeros() as usize + 1;
            if (2..=REACH).contains(&gap) {
                let foe = (foes >> square >> gap & 1) as usize;
                inputs.push((first + ORDER + NEIGHBOURS + 2 * (gap - 2) + foe) as u16);
            }
        }
    }
    Features { inputs, stage: (2 * PIECES - counts[0] - counts[1]).min(STAGES - 1) }
}
