//! Moves a tournament on, inside the write that ends one of its games or changes its entrants.

use sqlx::SqliteConnection;

use super::row;
use crate::engine::{Effort, Engine};
use crate::game::{
    BotAccess, Cause, Dice, Game, Location, Occupant, PlayContext, PlayerId, Time, TournamentId,
};
use crate::store::games::{columns, limits};
use crate::store::{Error, Result, Task, outbox};
use crate::tournament::{Next, PairingResult, Tournament, Venue};

/// Tells a game's tournament how it ended, or that it has been voided since.
pub(in crate::store) async fn report(
    db: &mut SqliteConnection,
    game: &Game,
    now: Time,
) -> Result<()> {
    let (Some(id), Some(ending)) = (game.tournament, game.ending()) else { return Ok(()) };
    let Some(mut tournament) = row::load(db, id).await? else { return Ok(()) };
    let is_news = match ending.winner.and_then(|seat| game.seats[seat].player()) {
        Some(winner) if ending.cause == Cause::Time && game.is_walkover() => {
            tournament.record(game.id, PairingResult::NoShow { winner: winner.id })?
        }
        Some(winner) => tournament.record(game.id, PairingResult::Win { winner: winner.id })?,
        None => tournament.void(game.id).is_ok(),
    };
    if is_news { advance(db, id, tournament, now).await } else { Ok(()) }
}

/// Stores a changed tournament with all that follows: its next round's games, or its podium.
pub(super) async fn advance(
    db: &mut SqliteConnection,
    id: TournamentId,
    mut tournament: Tournament,
    now: Time,
) -> Result<()> {
    let next = tournament.advance();
    for pair in tournament.unopened() {
        let game = open_game(db, id, &tournament, pair, now).await?;
        tournament.open(pair, game.id)?;
    }
    row::write(db, id, &tournament).await?;
    if let Some(Next::End { podium }) = next {
        for placing in podium {
            sqlx::query("UPDATE entries SET place = ? WHERE player = ? AND tournament = ?")
                .bind(placing.place as u32)
                .bind(placing.player.0)
                .bind(id.0)
                .execute(&mut *db)
                .await?;
        }
        row::enqueue(db, id, Task::Podium).await?;
    }
    Ok(())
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
    let Venue { server, channel, parent, language } = tournament.venue;
    let location = Location { server: Some(server), channel, parent, access: BotAccess::Posts };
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
    game.accept(Occupant::Player(second), &PlayContext { dice: &dice, engine: &engine, now });
    limits::check_stakes(db, &mut game, now).await?;
    let game = columns::insert(db, game).await?;
    outbox::enqueue(db, &outbox::causes::of_pairing(&game), outbox::AT_ONCE).await?;
    Ok(game)
}
