//! Takes each person's requests one at a time.
//!
//! Whatever is shared (a thinking slot, a reader, the writer) serves in order of arrival. As nobody
//! stands in its line more than once, it serves people in turn, however much one of them sends. And
//! the second press of a button sees what the first has done, before any thought is spent on it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedMutexGuard;

use super::{Request, commands};
use crate::game::{ChannelId, Person, Refusal, UserId, limits};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Queue {
    Person(Option<UserId>),
    /// A person's slow requests, so that they can play on meanwhile.
    Slow(Option<UserId>),
    /// The challenges between two people, so that of two that cross, the second finds the first.
    Pair([Option<UserId>; 2]),
    /// A channel's open challenges, for the same reason.
    Channel(ChannelId),
}

impl Queue {
    pub fn of(request: &Request) -> Queue {
        let caller = request.caller.user;
        if commands::is_slow(request) { Queue::Slow(caller) } else { Queue::Person(caller) }
    }

    pub fn between(one: &Person, other: &Person) -> Queue {
        Queue::Pair([one.user.min(other.user), one.user.max(other.user)])
    }

    fn room(self) -> usize {
        match self {
            Queue::Slow(_) => limits::SLOW_REQUESTS_IN_HAND,
            Queue::Person(_) | Queue::Pair(_) | Queue::Channel(_) => limits::REQUESTS_IN_HAND,
        }
    }
}

/// Holds only the queues that someone is in.
#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<Queue, Line>>);

#[derive(Default)]
struct Line {
    length: usize,
    front: Arc<tokio::sync::Mutex<()>>,
}

/// Dropping it lets the next request in.
pub(super) struct Place<'a> {
    queues: &'a Queues,
    queue: Queue,
    front: Option<OwnedMutexGuard<()>>,
}

impl Queues {
    /// Waits to reach the front, or is refused at once if the queue is full.
    pub async fn join(&self, queue: Queue) -> Result<Place<'_>, Refusal> {
        let front = {
            let mut lines = self.lines();
            let line = lines.entry(queue).or_default();
            if line.length >= queue.room() {
                return Err(Refusal::StillBusy);
            }
            line.length += 1;
            Arc::clone(&line.front)
        };
        // Made before the wait, so that a request that is given up leaves the line.
        let mut place = Place { queues: self, queue, front: None };
        place.front.replace(front.lock_owned().await);
        Ok(place)
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<Queue, Line>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut lines = self.queues.lines();
        match lines.get_mut(&self.queue) {
            Some(line) if line.length > 1 => line.length -= 1,
            _ => drop(lines.remove(&self.queue)),
        }
    }
}
