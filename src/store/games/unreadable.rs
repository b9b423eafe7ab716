//! What every reader of stored games shares: how it fails.

use crate::game::Seat;

/// Why stored data makes no sense.
pub(in crate::store) type Unreadable = Box<dyn std::error::Error + Send + Sync>;

pub(in crate::store) fn seat(index: u8) -> Result<Seat, Unreadable> {
    Ok(*Seat::BOTH.get(usize::from(index)).ok_or("no such seat")?)
}
