//! Words the rule against a step, or against every step.

use crate::language::say;
use crate::rules::squares::{self, HOME, OFF};
use crate::rules::{Bar, Illegal, Place, Throw, Turn};
use crate::view::Reader;

pub(in crate::view) fn broken_rule(reader: Reader<'_>, illegal: Illegal, turn: &Turn) -> String {
    match illegal {
        Illegal::NoPiece(Place::Home) => say!(reader, "illegal-none-at-home"),
        Illegal::NoPiece(place) => say!(reader, "illegal-no-piece", square = place.number()),
        Illegal::WrongCount(throw @ Throw::Split { short, long }) if short > 0 && long > 0 => {
            say!(reader, "illegal-split-count", short = short, long = long, total = throw.total())
        }
        Illegal::WrongCount(left) => say!(reader, "illegal-count", count = left.total()),
        Illegal::ForwardFirst => say!(reader, "illegal-forward-first"),
        Illegal::NeverBackward => say!(reader, "illegal-never-backward"),
        Illegal::AlreadyMoved => say!(reader, "illegal-already-moved"),
        Illegal::WholeThrow => say!(reader, "illegal-whole-throw"),
        Illegal::LargerCount => say!(reader, "illegal-larger-count"),
        Illegal::Barred { from, to, bar } => barred(reader, from.number(), to.number(), bar, turn),
    }
}

/// The most telling of the things that keep each piece from moving a throw.
pub(super) fn to_every_piece(reader: Reader<'_>, turn: &Turn) -> String {
    let pieces = squares::each(turn.position.pieces[turn.mover]).map(|square| {
        let waits = turn.rules.has_home_row() && square <= HOME;
        if waits { Place::Home } else { Place::Square(square) }
    });
    let interest = |illegal: &Illegal| match illegal {
        Illegal::Barred { bar: Bar::Block, .. } => 3,
        Illegal::Barred { bar: Bar::Pair | Bar::SafeSquare, .. } => 2,
        Illegal::Barred { bar: Bar::OwnPiece, .. } => 0,
        _ => 1,
    };
    let obstacle = pieces.map(|piece| turn.why_not(piece, None)).max_by_key(interest);
    obstacle.map(|illegal| broken_rule(reader, illegal, turn)).unwrap_or_default()
}

fn barred(reader: Reader<'_>, from: u8, to: u8, bar: Bar, turn: &Turn) -> String {
    let home = if turn.rules.has_home_row() { squares::FIRST_ROW } else { 0 };
    let theirs = turn.position.pieces[!turn.mover] & !home;
    match bar {
        Bar::MustStopOn(house) => say!(reader, "bar-must-stop", square = house),
        Bar::ExactCount | Bar::LastHouse => {
            say!(reader, "bar-exact-count", square = from, count = OFF.abs_diff(from))
        }
        Bar::FirstRow => say!(reader, "bar-first-row"),
        Bar::BelowStart => say!(reader, "bar-below-start"),
        Bar::OwnPiece => say!(reader, "bar-own-piece", square = to),
        Bar::SafeSquare => say!(reader, "bar-safe-square", square = to),
        Bar::Pair | Bar::Block => {
            let blocking = squares::each(squares::blocks(theirs)).next();
            match run_through(theirs, blocking.filter(|_| bar == Bar::Block).unwrap_or(to)) {
                (first, last) if last - first > 1 && !turn.rules.has_home_row() => {
                    say!(reader, "bar-block", first = first, last = last)
                }
                // Where there are no blocks, a longer run is only pairs.
                (_, last) => {
                    let first = to.min(last - 1);
                    say!(reader, "bar-pair", first = first, last = first + 1)
                }
            }
        }
    }
}

/// The ends of the unbroken run of pieces that holds a square.
fn run_through(pieces: u32, square: u8) -> (u8, u8) {
    let holds = |square: &u8| pieces & squares::only(*square) != 0;
    let first = (1..square).rev().take_while(holds).last();
    let last = (square + 1..OFF).take_while(holds).last();
    (first.unwrap_or(square), last.unwrap_or(square))
}
