//! Quick: Classic with three pieces a side, which start in the middle row.

use super::classic::CLASSIC;
use crate::rules::variant::Variant;
use crate::rules::{Position, Side};

pub(in crate::rules) const QUICK: Variant = Variant {
    key: "quick",
    start: Position::start(&[12, 14, 16], &[11, 13, 15], Side::Light),
    throw_off: false,
    ..CLASSIC
};
