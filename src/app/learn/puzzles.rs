//! The daily puzzles: three, in order, with one try each.

use crate::app::{Answer, App, Request, Result};
use crate::game::Refusal;
use crate::game::puzzles::{Day, PER_DAY, Puzzle, PuzzleRecord};
use crate::rules::Place;
use crate::view;

impl App {
    /// The caller's next puzzle, or how their day went.
    pub(in crate::app) async fn puzzle(&self, request: &Request) -> Result<Answer> {
        let (today, record) = (Day::of(request.now), self.puzzle_record(request).await?);
        self.show(request, |reader| match record.results_on(today).len() {
            number @ ..PER_DAY => view::learn::puzzles::question(reader, today, number),
            _ => view::learn::puzzles::summary(reader, today, &record),
        })
        .await
    }

    pub(in crate::app) async fn try_puzzle(
        &self,
        request: &Request,
        day: Day,
        number: usize,
        (from, to): (Place, Place),
    ) -> Result<Answer> {
        if day != Day::of(request.now) {
            return Err(Refusal::PuzzleExpired.into());
        }
        let puzzle = Puzzle::of(day, number);
        let illegal = || Refusal::Illegal(puzzle.turn.why_not(from, Some(to)), puzzle.turn);
        let rank = puzzle.rank_of(from, to).ok_or_else(illegal)?;
        let (record, counted) =
            self.store.try_puzzle(&request.caller, day, number, rank == 0).await?;
        if !counted {
            return Err(Refusal::PuzzleTried.into());
        }
        self.show(request, |reader| view::learn::puzzles::answer(reader, &puzzle, rank, &record))
            .await
    }

    /// Posts the day's result, which gives no answer away.
    pub(in crate::app) async fn share_puzzles(
        &self,
        request: &Request,
        day: Day,
    ) -> Result<Answer> {
        let record = self.puzzle_record(request).await?;
        if record.results_on(day).len() < PER_DAY {
            return Err(Refusal::PuzzleExpired.into());
        }
        let reader = self.public_reader(request).await?;
        Ok(Answer::new(view::learn::puzzles::shared(reader, &request.caller, &record)))
    }

    async fn puzzle_record(&self, request: &Request) -> Result<PuzzleRecord> {
        Ok(match self.store.player(&request.caller).await? {
            Some(player) => self.store.puzzle_record(player.id).await?,
            None => PuzzleRecord::default(),
        })
    }
}
