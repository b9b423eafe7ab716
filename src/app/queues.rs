//! Which requests are taken on, and in what order they run.
//!
//! Whatever is shared (a core, a connection, the writer) serves in order of arrival. As each person's
//! requests run one at a time, it serves people in turn, however much one of them sends. And the
//! second press of a button sees what the first has done, before any thought is spent on it.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Mutex as Turn, MutexGuard as TurnGuard};

use super::{App, Dependency};
use crate::game::{Time, UserId};

/// Enough to ride out a slow disk, and few enough that the last is answered in time.
pub const REQUESTS_IN_ALL: usize = 384;
pub const REQUESTS_OF_ONE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    ForEveryone,
    ForThem,
}

/// Holds only the queues that someone is in.
#[derive(Default)]
pub(super) struct Queues {
    in_all: usize,
    by_person: HashMap<Option<UserId>, (usize, Arc<Queue>)>,
}

#[derive(Default)]
struct Queue {
    usual: Turn<()>,
    /// A review takes seconds, and its reader may play on meanwhile.
    slow: Turn<()>,
}

/// A request's place in its person's queue. It is dropped once the answer has been sent.
pub struct Admission {
    queues: Arc<Mutex<Queues>>,
    user: Option<UserId>,
    queue: Arc<Queue>,
}

fn lock(queues: &Mutex<Queues>) -> MutexGuard<'_, Queues> {
    queues.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    /// The one gate for requests. It needs only the caller's id, so a refusal costs next to nothing.
    pub fn admit(&self, user: Option<UserId>, now: Time) -> Result<Admission, Full> {
        self.health.look_at_clock(now);
        let mut queues = lock(&self.queues);
        if queues.by_person.get(&user).is_some_and(|&(length, _)| length == REQUESTS_OF_ONE) {
            return Err(Full::ForThem);
        }
        if queues.in_all == REQUESTS_IN_ALL {
            self.health.failed_since(Dependency::Capacity, now, now, "every place is taken");
            return Err(Full::ForEveryone);
        }
        queues.in_all += 1;
        let (length, queue) = queues.by_person.entry(user).or_default();
        *length += 1;
        Ok(Admission { queues: Arc::clone(&self.queues), user, queue: Arc::clone(queue) })
    }
}

impl Admission {
    pub(super) async fn turn(&self, is_slow: bool) -> TurnGuard<'_, ()> {
        if is_slow { &self.queue.slow } else { &self.queue.usual }.lock().await
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut queues = lock(&self.queues);
        queues.in_all -= 1;
        match queues.by_person.get_mut(&self.user) {
            Some((length @ 2.., _)) => *length -= 1,
            _ => drop(queues.by_person.remove(&self.user)),
        }
    }
}

/// Lets challenges that might cross run one after another, so that the second finds the first.
#[derive(Default)]
pub(super) struct ChallengeLocks {
    /// Unrelated challenges that share a lock only wait a moment longer.
    locks: [Turn<()>; 32],
    hasher: RandomState,
}

impl ChallengeLocks {
    pub async fn lock(&self, between: impl Hash) -> TurnGuard<'_, ()> {
        self.locks[self.hasher.hash_one(between) as usize % self.locks.len()].lock().await
    }
}
