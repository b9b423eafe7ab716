//! Whether an entry that has not been delivered is tried again, and when.

use super::{Call, CallResult, Delivery};
use crate::store::Entry;

const LONGEST_WAIT_IN_AN_OUTAGE: i64 = 60;
/// Two days of them.
const TRIES_IN_AN_OUTAGE: u32 = 2 * 24 * 60;
/// Discord bans an address that meets 10,000 refusals in ten minutes, so these slow down further.
const LONGEST_WAIT_WHEN_REFUSED: i64 = 60 * 60;
/// Three days of them.
const TRIES_WHEN_REFUSED: u32 = 92;

/// Two people are waiting to play, so they wait no longer than this for a thread.
const LONGEST_WAIT_FOR_A_THREAD: i64 = 5;
const TRIES_FOR_A_THREAD: u32 = 3;

/// A thread that cannot be had soon counts as refused, and its game is played in the channel.
pub(super) fn unless_hopeless(entry: Entry, delivery: &Delivery, result: CallResult) -> CallResult {
    match (result, &delivery.call) {
        (CallResult::Failed { retry_after }, Call::OpenThread { .. })
            if retry_after > LONGEST_WAIT_FOR_A_THREAD
                || entry.failures + 1 >= TRIES_FOR_A_THREAD =>
        {
            CallResult::Refused { is_hidden: false }
        }
        _ => result,
    }
}

/// `None` if the entry is done with.
pub(super) fn seconds_to_wait(
    entry: Entry,
    delivery: &Delivery,
    result: CallResult,
) -> Option<i64> {
    let growing = |factor: f64| factor.powi(entry.failures as i32).ceil() as i64;
    let (wait, tries) = match (result, &delivery.call) {
        (CallResult::Posted(_) | CallResult::Done | CallResult::Gone, _) => return None,
        // A game goes on without its thread, and a mention brings its players in.
        (
            CallResult::Refused { .. },
            Call::OpenThread { .. } | Call::AddToThread(..) | Call::ArchiveSoon(_),
        ) => return None,
        (CallResult::Refused { .. }, _) => {
            (growing(1.5).min(LONGEST_WAIT_WHEN_REFUSED), TRIES_WHEN_REFUSED)
        }
        (CallResult::Failed { retry_after }, _) => {
            (growing(2.0).min(LONGEST_WAIT_IN_AN_OUTAGE).max(retry_after), TRIES_IN_AN_OUTAGE)
        }
    };
    if entry.failures >= tries {
        tracing::warn!("gave up on {:?} after {} tries", entry.task, entry.failures + 1);
        return None;
    }
    Some(wait)
}
