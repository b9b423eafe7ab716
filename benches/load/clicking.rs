//! An open loop: each click is sent when it is due, however the earlier ones are faring.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::figures::Timings;
use crate::stand_in::Game;

const GIVE_UP_AFTER: Duration = Duration::from_secs(5);

/// What became of the clicks of one [`Clicking::offer`].
#[derive(Default)]
pub struct Tally {
    /// From when each was due until its board was shown.
    pub shown: Timings,
    pub refused: usize,
    pub unanswered: usize,
    /// Every game was waiting for an answer when it was due.
    pub unsent: usize,
}

impl Tally {
    pub fn missed(&self) -> usize {
        self.refused + self.unanswered + self.unsent
    }
}

enum Fate {
    Shown(Duration),
    Refused,
    Unanswered,
}

pub struct Clicking {
    idle: VecDeque<Game>,
    under_way: JoinSet<(usize, Game, Fate)>,
    tallies: Vec<Tally>,
}

impl Clicking {
    pub fn over(games: Vec<Game>) -> Clicking {
        Clicking { idle: games.into(), under_way: JoinSet::new(), tallies: Vec::new() }
    }

    /// Returns when the last click has been sent.
    pub async fn offer(&mut self, rate: u32, time: Duration) {
        let (offer, start) = (self.tallies.len(), Instant::now());
        self.tallies.push(Tally::default());
        for number in 0..(f64::from(rate) * time.as_secs_f64()) as u32 {
            let due = start + Duration::from_secs(1) * number / rate;
            sleep_until(due).await;
            while let Some(click) = self.under_way.try_join_next() {
                self.count(click.unwrap());
            }
            let Some(mut game) = self.idle.pop_front() else {
                self.tallies[offer].unsent += 1;
                continue;
            };
            // Time by which the load itself fell behind counts too, or a stall would hide itself.
            let behind = due.elapsed();
            let pending = game.press();
            self.under_way.spawn(async move {
                let reply = pending.within(GIVE_UP_AFTER).await;
                let fate = match reply.map(|reply| (reply.message, reply.took)) {
                    Some((Some(board), took)) if !board.private => {
                        game.board = board;
                        Fate::Shown(behind + took)
                    }
                    Some(_) => Fate::Refused,
                    None => Fate::Unanswered,
                };
                (offer, game, fate)
            });
        }
    }

    /// Waits for the answers still due, and returns a tally for each offer since the last time.
    pub async fn tallies<const OFFERS: usize>(&mut self) -> [Tally; OFFERS] {
        while let Some(click) = self.under_way.join_next().await {
            self.count(click.unwrap());
        }
        std::mem::take(&mut self.tallies).try_into().ok().expect("one tally for each offer")
    }

    fn count(&mut self, (offer, game, fate): (usize, Game, Fate)) {
        let tally = &mut self.tallies[offer];
        match fate {
            Fate::Shown(took) => tally.shown.0.push(took),
            Fate::Refused => tally.refused += 1,
            Fate::Unanswered => tally.unanswered += 1,
        }
        self.idle.extend((!game.is_over()).then_some(game));
    }
}
