//! The named squares, and sets of squares: a `u32` whose bit `n` stands for square `n`.

pub const REBIRTH: u8 = 15;
pub const HAPPINESS: u8 = 26;
pub const WATER: u8 = 27;
pub const LAST: u8 = 30;
/// Where a piece that is borne off by the exact count would stand.
pub const OFF: u8 = 31;
/// The square that a piece in Valentino's home row counts from.
pub const HOME: u8 = 10;

pub const FIRST_ROW: u32 = span(1, 10);
pub const LAST_ROW: u32 = span(21, LAST);
pub const BOARD: u32 = span(1, LAST);

#[inline]
pub const fn only(square: u8) -> u32 {
    1 << square
}

pub const fn set_of(squares: &[u8]) -> u32 {
    match squares {
        [] => 0,
        [first, rest @ ..] => only(*first) | set_of(rest),
    }
}

/// The squares `first..=last`; empty when `first > last`.
#[inline]
pub const fn span(first: u8, last: u8) -> u32 {
    let through_last = (2u64 << last) - 1;
    let before_first = (1u64 << first) - 1;
    (through_last & !before_first) as u32
}

/// The members of a set, lowest first.
#[inline]
pub fn each(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(square)
    })
}

/// The pieces that have a neighbour on the track: pairs and blocks.
#[inline]
pub const fn paired(pieces: u32) -> u32 {
    pieces & (pieces << 1 | pieces >> 1)
}

/// The pieces that stand in a run of three or more.
#[inline]
pub const fn blocks(pieces: u32) -> u32 {
    let middles = pieces & pieces << 1 & pieces >> 1;
    middles | middles << 1 | middles >> 1
}
