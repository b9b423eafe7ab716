//! Draws a position: as tiles, as Unicode emoji, in words, or as a terminal's boxes.

use std::fmt::Write;

use crate::game::{Style, keycap};
use crate::language::{Joint, say};
use crate::rules::squares::{self, FIRST_ROW, HOME};
use crate::rules::{BySide, Place, Position, RuleSet, Side, Step};
use crate::view::screen::words;
use crate::view::{Icon, Reader};

/// The rows as they are seen, and which way each runs. A longer label would wrap on a phone.
const ROWS: [([u8; 10], char); 3] = [
    ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], '→'),
    ([20, 19, 18, 17, 16, 15, 14, 13, 12, 11], '←'),
    ([21, 22, 23, 24, 25, 26, 27, 28, 29, 30], '→'),
];

#[derive(Clone, Copy)]
pub(in crate::view) struct Grid<'a> {
    pub rules: RuleSet,
    pub position: Position,
    /// Steps in track order, whose pieces are numbered.
    pub offered: &'a [Step],
    /// Steps whose squares are marked, such as the last move's.
    pub marked: &'a [Step],
    /// Who plays each side, for a screen reader.
    pub owners: Option<&'a BySide<String>>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    square: u8,
    piece: Option<Side>,
    number: Option<u8>,
    marked: bool,
    /// An offered step ends here. Unicode squares have no numbers, so they show this instead.
    targeted: bool,
}

impl Grid<'_> {
    pub fn of(rules: RuleSet, position: Position) -> Grid<'static> {
        Grid { rules, position, offered: &[], marked: &[], owners: None }
    }

    pub fn draw(&self, reader: Reader<'_>) -> String {
        if reader.wants_words() {
            return Side::BOTH.map(|side| self.in_words(reader, side)).join("\n");
        }
        if reader.is_terminal() {
            return self.in_boxes(reader);
        }
        let mut text = String::new();
        for (row, arrow) in ROWS {
            for square in row {
                write!(text, "{}", self.cell(square).emoji(reader)).ok();
            }
            text.extend([' ', arrow, '\n']);
        }
        text.pop();
        text
    }

    fn cell(&self, square: u8) -> Cell {
        let here = Place::Square(square);
        let place = if Some(square) == self.next_to_enter() { Place::Home } else { here };
        Cell {
            square,
            piece: self.position.piece_on(square),
            number: keycap(self.offered, place),
            marked: self.marked.iter().any(|step| [step.from, step.rests_on()].contains(&here)),
            targeted: self.offered.iter().any(|step| step.to == here),
        }
    }

    /// The piece that stands for the mover's whole home row.
    fn next_to_enter(&self) -> Option<u8> {
        let mover = self.position.to_throw().filter(|_| self.rules.has_home_row())?;
        squares::each(self.position.pieces[mover] & FIRST_ROW).last()
    }

    fn in_words(&self, reader: Reader<'_>, side: Side) -> String {
        let (waiting, on_track): (Vec<u8>, Vec<u8>) = squares::each(self.position.pieces[side])
            .partition(|&square| self.rules.has_home_row() && square <= HOME);
        let at_home =
            (!waiting.is_empty()).then(|| say!(reader, "position-at-home", count = waiting.len()));
        let named = on_track.iter().map(|&square| match words::house(reader, square) {
            Some(house) => say!(reader, "position-house", square = square, house = house),
            None => square.to_string(),
        });
        let squares = match reader.list(Joint::And, at_home.into_iter().chain(named)) {
            none if none.is_empty() => say!(reader, "position-no-pieces"),
            some => some,
        };
        let owner = match (words::side(reader, side), self.owners) {
            (colour, Some(names)) => {
                say!(reader, "position-owner", side = colour, name = names[side].as_str())
            }
            (colour, None) => colour,
        };
        let off = self.position.borne_off(side);
        say!(reader, "position-side", owner = owner, squares = squares, off = off)
    }

    fn in_boxes(&self, reader: Reader<'_>) -> String {
        let rule = |left: char, joint: &str, right: char| {
            format!("{left}{}{right}", ["─────"; 10].join(joint))
        };
        let rows = ROWS.map(|(row, arrow)| {
            let line =
                |part: &dyn Fn(Cell) -> String| row.map(|square| part(self.cell(square))).join("│");
            let (numbers, pieces) =
                (line(&|cell| cell.box_top(reader)), line(&|cell| cell.box_bottom(reader)));
            format!("│{numbers}│ {arrow}\n│{pieces}│")
        });
        let between = format!("\n{}\n", rule('├', "┼", '┤'));
        format!("{}\n{}\n{}", rule('┌', "┬", '┐'), rows.join(&between), rule('└', "┴", '┘'))
    }
}

fn side_key(side: Side) -> &'static str {
    match side {
        Side::Dark => "dark",
        Side::Light => "light",
    }
}

impl Cell {
    fn emoji(self, reader: Reader<'_>) -> Icon {
        let is_plain = self.piece.is_none() && !words::HOUSES.contains(&self.square);
        match reader.emoji(&self.tile()) {
            Icon::Text(_) if self.targeted && is_plain => Icon::Text("🟩".into()),
            emoji => emoji,
        }
    }

    fn tile(self) -> String {
        let is_house = words::HOUSES.contains(&self.square);
        let plain = if self.square % 2 == 1 { "sand" } else { "faience" };
        let mark = if self.marked { "-marked" } else { "" };
        match (self.piece.map(side_key), self.number) {
            (None, _) => format!("empty-{}{mark}", self.square),
            (Some(side), Some(number)) if is_house => format!("{side}{number}-house"),
            (Some(side), Some(number)) => format!("{side}{number}-{plain}"),
            (Some(side), None) if is_house => format!("{side}-{}{mark}", self.square),
            (Some(side), None) => format!("{side}-{plain}{mark}"),
        }
    }

    fn box_top(self, reader: Reader<'_>) -> String {
        let sign = terminal_sign(self.square);
        let colour = if sign.is_empty() { "2" } else { "36" };
        reader.paint(colour, &format!("{:<2}{sign:>3}", self.square))
    }

    fn box_bottom(self, reader: Reader<'_>) -> String {
        let piece = self.piece.map_or(" ".into(), |side| side_icon(reader, side));
        let number = self.number.map_or(" ".into(), |number| reader.bold(&number.to_string()));
        format!(" {}{piece}{number} ", if self.marked { '·' } else { ' ' })
    }
}

fn terminal_sign(square: u8) -> &'static str {
    match square {
        15 => "☥",
        26 => "✿",
        27 => "≈≈",
        28 => "|||",
        29 => "||",
        30 => "☉",
        _ => "",
    }
}

/// A side's piece with no square under it; its name for a screen reader.
pub(in crate::view) fn side_icon(reader: Reader<'_>, side: Side) -> String {
    match (reader.is_terminal(), side) {
        _ if reader.wants_words() => words::side(reader, side),
        (true, Side::Dark) => reader.paint("1;31", "▲"),
        (true, Side::Light) => reader.paint("1;33", "◆"),
        (false, _) => reader.emoji(&format!("side-{}", side_key(side))).to_string(),
    }
}

/// A house's sign, number and name.
pub(in crate::view) fn house_legend(reader: Reader<'_>, square: u8) -> String {
    let sign: String = match reader.is_terminal() {
        _ if reader.wants_words() => String::new(),
        true => terminal_sign(square).into(),
        false => Cell { square, ..Cell::default() }.emoji(reader).to_string(),
    };
    format!("{sign} {square} {}", words::house(reader, square).unwrap_or_default()).trim().into()
}

/// A movable piece as the board shows it.
pub(in crate::view) fn piece_icon(reader: Reader<'_>, side: Side, number: u8) -> Icon {
    if reader.is_terminal() {
        let piece = side_icon(reader.with_style(Style::Unicode), side);
        return Icon::Text(format!("{piece}{number}"));
    }
    Cell { square: 1, piece: Some(side), number: Some(number), ..Cell::default() }.emoji(reader)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_cell_that_a_board_can_hold_has_a_tile() {
        let uploaded = crate::view::board::tiles::all().map(|tile| (tile.name, 1)).collect();
        let tiles = crate::view::board::tiles::TileSet::complete(&uploaded).unwrap();
        let mut used = HashSet::new();
        for (square, marked) in (1..=30).flat_map(|square| [(square, false), (square, true)]) {
            let pieces = Side::BOTH.iter().filter(|_| square != squares::WATER);
            let numbered = pieces
                .flat_map(|&side| (0..=5).map(move |n| (Some(side), Some(n).filter(|&n| n > 0))));
            for (piece, number) in numbered.chain([(None, None)]) {
                let key = Cell { square, piece, number, marked, targeted: false }.tile();
                assert!(tiles.icon(&key).is_some(), "no tile {key}");
                used.insert(key);
            }
        }
        let (sticks, sides) = (4, 2);
        assert_eq!(used.len() + sticks + sides, uploaded.len(), "a tile is never used");
    }
}
