//! The daily puzzles, which get one try each, and practice on those of earlier days.

use crate::app::error::Result;
use crate::app::{Answer, App, Request};
use crate::game::Refusal;
use crate::game::puzzles::{Day, PER_DAY, Puzzle, PuzzleRecord};
use crate::rules::Place;
use crate::view::learn::puzzles;

impl App {
    /// The caller's next puzzle of an open day, or how that day went. Any other day stands for today.
    pub(in crate::app) async fn puzzle(
        &self,
        request: &Request,
        day: Option<Day>,
    ) -> Result<Answer> {
        let (today, record) = (Day::of(request.now), self.puzzle_record(request).await?);
        let day = day.filter(|day| day.is_open_on(today)).unwrap_or(today);
        let reader = self.reader(request).await?;
        let screen = match record.results_on(day).len() {
            number @ ..PER_DAY => puzzles::question(reader, day, number, today, &record),
            _ => puzzles::summary(reader, day, today, &record),
        };
        Ok(request.privately(screen))
    }

    pub(in crate::app) async fn try_puzzle(
        &self,
        request: &Request,
        day: Day,
        number: usize,
        step: (Place, Place),
    ) -> Result<Answer> {
        let today = Day::of(request.now);
        if !day.is_open_on(today) {
            return Err(Refusal::PuzzleExpired.into());
        }
        let rank = rank(&Puzzle::of(day, number), step)?;
        self.keep_daily_post_going(request).await?;
        let (record, counted) = self
            .store
            .try_puzzle(&request.caller, request.location, (day, number), rank == 0)
            .await?;
        if !counted {
            return Err(Refusal::PuzzleTried.into());
        }
        self.show(request, |reader| puzzles::answer(reader, day, rank, today, &record)).await
    }

    async fn keep_daily_post_going(&self, request: &Request) -> Result<()> {
        if let Some(server) = request.location.server {
            self.store.note_puzzle_played(server, Day::of(request.now)).await?;
        }
        Ok(())
    }

    /// It stores no result, so it can be tried any number of times.
    pub(in crate::app) async fn old_puzzle(
        &self,
        request: &Request,
        which: Option<(Day, u8)>,
        step: Option<(Place, Place)>,
    ) -> Result<Answer> {
        let (today, days) = (Day::of(request.now), Puzzle::practice_days(Day::of(request.now)));
        let which =
            which.filter(|&(day, number)| days.contains(&day) && usize::from(number) < PER_DAY);
        let (day, number) = which
            .unwrap_or_else(|| Puzzle::to_practise(today, request.now.0 as u64 * PER_DAY as u64));
        let tried =
            which.and(step).map(|step| rank(&Puzzle::of(day, number.into()), step)).transpose()?;
        if tried.is_some() {
            self.keep_daily_post_going(request).await?;
        }
        let next = Puzzle::to_practise(
            today,
            u64::from(day.0 - days.start.0) * PER_DAY as u64 + u64::from(number) + 1,
        );
        self.show(request, |reader| puzzles::practice(reader, (day, number), tried, next)).await
    }

    /// Posts the day's result, which gives no answer away.
    pub(in crate::app) async fn share_puzzles(
        &self,
        request: &Request,
        day: Day,
    ) -> Result<Answer> {
        let player = self.store.player(&request.caller).await?.ok_or(Refusal::PuzzleExpired)?.id;
        let (today, record) = (Day::of(request.now), self.store.puzzle_record(player).await?);
        if record.results_on(day).len() < PER_DAY || !day.is_open_on(today) {
            return Err(Refusal::PuzzleExpired.into());
        }
        let reader = self.public_reader(request).await?;
        if !self.store.share_puzzles(player, day, request.location.channel).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(Answer::new(puzzles::shared(reader, &request.caller, day, today, &record)))
    }

    async fn puzzle_record(&self, request: &Request) -> Result<PuzzleRecord> {
        Ok(match self.store.player(&request.caller).await? {
            Some(player) => self.store.puzzle_record(player.id).await?,
            None => PuzzleRecord::default(),
        })
    }
}

fn rank(puzzle: &Puzzle, (from, to): (Place, Place)) -> std::result::Result<usize, Refusal> {
    puzzle
        .rank_of(from, to)
        .ok_or_else(|| Refusal::Illegal(puzzle.turn.why_not(from, Some(to)), puzzle.turn))
}
