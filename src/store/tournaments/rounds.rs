//! Moves a tournament on, inside the write that ends one of its games or changes its entrants.

use sqlx::SqliteConnection;

use super::{creators, row};
use crate::engine::{Effort, Engine};
use crate::game::{
    Cause, Dice, Game, GameId, Occupant, PlayContext, PlayerId, Seat, Sequel, Time, TournamentId,
};
use crate::store::games::{self, columns, limits};
use crate::store::{Error, NewEntry, Result, Task, key, outbox};
use crate::tournament::{Next, Notice, PairingResult, Placing, Tournament};

/// Tells a game's tournament how it ended, or that it has been voided since.
pub(in crate::store) async fn report(
    db: &mut SqliteConnection,
    game: &mut Game,
    now: Time,
) -> Result<()> {
    let (Some(id), Some(ending)) = (game.tournament, game.ending()) else { return Ok(()) };
    let Some(mut tournament) = row::load(db, id).await? else { return Ok(()) };
    note_movers(&mut tournament, game);
    let is_news = match ending.winner.and_then(|seat| game.seats[seat].player()) {
        Some(winner) if ending.cause == Cause::Time && game.is_walkover() => {
            tournament.record(game.id, PairingResult::NoShow { winner: winner.id })?
        }
        Some(winner) => tournament.record(game.id, PairingResult::Win { winner: winner.id })?,
        None if ending.cause == Cause::Time => {
            tournament.record(game.id, PairingResult::BothAbsent)?
        }
        None => tournament.void(game.id).is_ok(),
    };
    let next = is_news.then(|| tournament.advance(now));
    if game.sequel != Some(Sequel::NoPoint) {
        set_sequel(db, game, tournament.sequel(game.id)).await?;
    }
    match next {
        Some(next) => follow(db, id, tournament, next, now).await,
        None => row::write_quietly(db, id, &tournament).await,
    }
}

/// Has those games that go on after their tournament's end say that they score no point.
pub(super) async fn note_outliving(db: &mut SqliteConnection, games: Vec<GameId>) -> Result<()> {
    for id in games {
        if let Some(mut game) = load_if_readable(db, id).await?.filter(Game::is_unfinished) {
            set_sequel(db, &mut game, Some(Sequel::NoPoint)).await?;
            outbox::enqueue(db, &NewEntry::refresh_all(&game), outbox::AT_ONCE).await?;
        }
    }
    Ok(())
}

async fn set_sequel(
    db: &mut SqliteConnection,
    game: &mut Game,
    sequel: Option<Sequel>,
) -> Result<()> {
    game.sequel = sequel;
    let set = sqlx::query("UPDATE games SET sequel = ? WHERE id = ?");
    Ok(set.bind(sequel.map(key)).bind(game.id.0).execute(db).await.map(drop)?)
}

/// For a tournament that ends before its games do: whoever has moved in one may stand on the podium.
pub(super) async fn note_movers_so_far(
    db: &mut SqliteConnection,
    tournament: &mut Tournament,
) -> Result<()> {
    for id in tournament.awaited_games() {
        if let Some(game) = load_if_readable(db, id).await? {
            note_movers(tournament, &game);
        }
    }
    Ok(())
}

fn note_movers(tournament: &mut Tournament, game: &Game) {
    let has_moved = |&seat: &Seat| game.snapshot().is_some_and(|it| it.acted[seat]);
    let movers = Seat::BOTH.into_iter().filter(has_moved);
    for player in movers.filter_map(|seat| game.seats[seat].player()) {
        tournament.note_move(player.id);
    }
}

pub(super) async fn load_if_readable(
    db: &mut SqliteConnection,
    id: GameId,
) -> Result<Option<Game>> {
    match games::row::load(db, id).await {
        Err(Error::Unreadable(_)) => Ok(None),
        loaded => loaded.map(Some),
    }
}

/// Stores a changed tournament with all that follows: its next round's games, or its podium.
pub(super) async fn advance(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
    now: Time,
) -> Result<()> {
    let next = tournament.advance(now);
    follow(db, id, tournament, next, now).await
}

/// The same for a tournament that has said what comes next.
pub(super) async fn follow(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
    next: Option<Next>,
    now: Time,
) -> Result<()> {
    for pair in tournament.unopened() {
        let game = open_game(db, id, &tournament, pair, now).await?;
        tournament.open(pair, game.id)?;
    }
    row::write(db, id, &tournament).await?;
    match next {
        None if !tournament.is_live() => {
            creators::pass_on(db, tournament.venue.server, id, None).await
        }
        None => Ok(()),
        Some(Next::Notice(Notice::StartsSoon)) => row::enqueue(db, id, Task::Warning).await,
        Some(Next::Notice(Notice::NewTime)) => row::enqueue(db, id, Task::NewTime).await,
        Some(Next::Round(round))
            if tournament.rounds()[round - 1].sitting_out().next().is_none() =>
        {
            Ok(())
        }
        Some(Next::Round(round)) => row::enqueue(db, id, |id| Task::Byes(id, round as u32)).await,
        Some(Next::End { podium }) => close(db, id, tournament, &podium, now).await,
    }
}

/// Records the podium, and opens the next in the series for entries.
async fn close(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
    podium: &[Placing],
    now: Time,
) -> Result<()> {
    for placing in podium {
        let place = sqlx::query("UPDATE entries SET place = ? WHERE player = ? AND tournament = ?");
        place
            .bind(placing.place as u32)
            .bind(placing.player.0)
            .bind(id.0)
            .execute(&mut *db)
            .await?;
    }
    row::enqueue(db, id, Task::Podium).await?;
    let (next, next_id) = (tournament.next_in_series(now), row::next_id(db, now).await?);
    creators::pass_on(db, tournament.venue.server, id, next.as_ref().map(|_| next_id)).await?;
    let Some(next) = next else { return Ok(()) };
    row::write(db, next_id, &next).await?;
    tournament.successor = next.plan.schedule.map(|schedule| (next_id, schedule.starts));
    row::write_quietly(db, id, &tournament).await
}

/// No limit on games stands in its way, though it may be one rated game too many for the day.
async fn open_game(
    db: &mut SqliteConnection,
    id: TournamentId,
    tournament: &Tournament,
    pair: [PlayerId; 2],
    now: Time,
) -> Result<Game> {
    let Ok([first, second]) = <[_; 2]>::try_from(row::players(db, tournament, &pair).await?) else {
        return Err(Error::Fault(format!("tournament {id} has paired someone unknown")));
    };
    let (location, language) = (tournament.venue.location(), tournament.language());
    let challenge = Game::challenge(
        Occupant::Player(first),
        Occupant::Nobody,
        tournament.plan.terms,
        location,
        now,
    );
    let mut game = Game { tournament: Some(id), language, ..challenge };
    // Two people play, so the engine is never asked.
    let (dice, engine) = (Dice::default(), Engine::new(Effort::Light));
    let first = tournament.plan.traits().shares_first_move.then_some(Seat::Challenger);
    game.accept(
        Occupant::Player(second),
        &PlayContext { dice: &dice, engine: &engine, now, first },
    );
    if let Some(seconds) = tournament.plan.traits().reserve {
        game.give_reserve(seconds);
    }
    for (seat, player) in Seat::BOTH.into_iter().zip(pair) {
        if tournament.is_known_present(player) {
            game.note_present(seat);
        }
    }
    limits::check_stakes(db, &mut game, now).await?;
    let game = columns::insert(db, game).await?;
    outbox::enqueue(db, &outbox::causes::of_pairing(&game), outbox::AT_ONCE).await?;
    Ok(game)
}
