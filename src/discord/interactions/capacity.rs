//! Bounds the work in hand, so that a flood costs some people their answer rather than everyone.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serenity::model::id::UserId;
use tokio::sync::Semaphore;

/// Enough to ride out a slow disk, and few enough that the last is answered in time.
const PLACES: usize = 384;
const PLACES_FOR_ONE: usize = 64;
/// Once half the places are taken.
const PLACES_FOR_ONE_IN_A_CROWD: usize = 4;
/// A refusal is a call to Discord too, so sending more at once would take the time of real answers.
const REFUSALS_SENT_AT_ONCE: usize = 16;
const REFUSALS_IN_HAND: usize = 1024;

pub struct Capacity {
    taken: Arc<Mutex<Taken>>,
    pub refusals_in_hand: Arc<Semaphore>,
    pub refusals_being_sent: Semaphore,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by: HashMap<UserId, usize>,
}

/// Leave to handle one interaction, given back when it is dropped.
pub struct Place {
    taken: Arc<Mutex<Taken>>,
    user: UserId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    ForEveryone,
    ForThem,
}

fn lock(taken: &Mutex<Taken>) -> MutexGuard<'_, Taken> {
    taken.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Capacity {
    fn default() -> Capacity {
        Capacity {
            taken: Arc::default(),
            refusals_in_hand: Arc::new(Semaphore::new(REFUSALS_IN_HAND)),
            refusals_being_sent: Semaphore::new(REFUSALS_SENT_AT_ONCE),
        }
    }
}

impl Capacity {
    pub fn take(&self, user: UserId) -> Result<Place, Full> {
        let mut taken = lock(&self.taken);
        let share =
            if taken.in_all < PLACES / 2 { PLACES_FOR_ONE } else { PLACES_FOR_ONE_IN_A_CROWD };
        if taken.by.get(&user).is_some_and(|&theirs| theirs >= share) {
            return Err(Full::ForThem);
        }
        if taken.in_all == PLACES {
            return Err(Full::ForEveryone);
        }
        taken.in_all += 1;
        *taken.by.entry(user).or_default() += 1;
        Ok(Place { taken: Arc::clone(&self.taken), user })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        taken.in_all -= 1;
        if let Some(theirs @ 2..) = taken.by.remove(&self.user) {
            taken.by.insert(self.user, theirs - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_people_cannot_take_all_the_places_but_a_crowd_can() {
        let capacity = Capacity::default();
        let grab = |user: u64| {
            std::iter::from_fn(|| capacity.take(UserId::new(user)).ok()).collect::<Vec<_>>()
        };
        let greedy: Vec<Vec<Place>> = (1..=20).map(grab).collect();
        assert_eq!(greedy[0].len(), PLACES_FOR_ONE);
        assert_eq!(capacity.take(UserId::new(1)).err(), Some(Full::ForThem));
        assert!(capacity.take(UserId::new(21)).is_ok());

        let crowd: Vec<Vec<Place>> = (100..400).map(grab).collect();
        assert_eq!(greedy.iter().chain(&crowd).map(Vec::len).sum::<usize>(), PLACES);
        assert_eq!(capacity.take(UserId::new(21)).err(), Some(Full::ForEveryone));

        drop((greedy, crowd));
        let taken = lock(&capacity.taken);
        assert!(taken.in_all == 0 && taken.by.is_empty());
    }
}
