//! Turns a row of `games` into a [`Game`].

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::events::{self, EventRow};
use super::unreadable::{Unreadable, seat};
use super::{channels, snapshot};
use crate::game::{
    BoardChannel, BySeat, ChannelId, Ending, Event, Game, GameId, Occupant, Player, PlayerId,
    RatingChange, ServerId, State, Terms, Time, TournamentId, Version,
};
use crate::rules::RuleSet;
use crate::store::people::profile::read_player;
use crate::store::{Error, stored_language};

/// One statement reads a game, its players and its recent events, so that they agree.
macro_rules! select_games {
    ($($condition:expr),*) => {
        concat!(
            "SELECT g.*, ",
            $crate::store::people::profile::profile_json!("g.challenger", "g.server"),
            " AS challenger_profile, ",
            $crate::store::people::profile::profile_json!("g.opponent", "g.server"),
            " AS opponent_profile,
                (SELECT json_group_array(json_array(number, seat, throw, what, position))
                 FROM events WHERE game = g.id AND number >= g.untold_from) AS recent
             FROM games AS g ",
            $($condition),*
        )
    };
}
pub(in crate::store) use select_games;

#[derive(sqlx_macros::FromRow)]
struct GameRow {
    id: i64,
    version: Version,
    status: String,
    server: i64,
    channel: i64,
    parent: Option<i64>,
    private_thread: bool,
    reach: String,
    post_refused: bool,
    board_channel: Option<i64>,
    board_message: Option<i64>,
    left_behind: Option<String>,
    note_channel: Option<i64>,
    note_message: Option<i64>,
    challenger: i64,
    challenger_profile: Option<String>,
    opponent: Option<i64>,
    opponent_profile: Option<String>,
    computer: Option<String>,
    rules: String,
    points: Option<u8>,
    clock: Option<String>,
    rating: String,
    thread: bool,
    private: bool,
    either_rules: bool,
    language: Option<String>,
    challenger_language: Option<String>,
    tournament: Option<i64>,
    sequel: Option<String>,
    created_at: i64,
    started_at: Option<i64>,
    deadline: Option<i64>,
    reminders: u8,
    snapshot: Option<String>,
    recent: String,
}

#[derive(sqlx_macros::FromRow)]
struct EndingRow {
    ended_at: i64,
    cause: String,
    winner: Option<u8>,
    forfeit: u8,
    challenger_rating_before: Option<f64>,
    challenger_rating_after: Option<f64>,
    opponent_rating_before: Option<f64>,
    opponent_rating_after: Option<f64>,
    offers_auto: bool,
}

/// Whether the row is an unfinished game that was found unreadable earlier.
pub(super) fn is_set_aside(row: &SqliteRow) -> sqlx::Result<bool> {
    let unfinished = matches!(row.try_get("status")?, "open" | "playing");
    Ok(unfinished && !row.try_get::<bool, _>("live")?)
}

/// Reads a game inside a write, where nothing else can change it.
pub(in crate::store) async fn load(
    db: &mut SqliteConnection,
    id: GameId,
) -> crate::store::Result<Game> {
    let query = sqlx::query(select_games!("WHERE g.id = ?")).bind(id.0);
    let row = query.fetch_optional(db).await?.ok_or(Error::NoSuchGame(id))?;
    let game = if is_set_aside(&row)? { None } else { read(&row).ok() };
    game.ok_or(Error::Unreadable(id))
}

pub(in crate::store) fn read(raw: &SqliteRow) -> Result<Game, Unreadable> {
    let row = GameRow::from_row(raw)?;
    let rules: RuleSet = row.rules.parse()?;
    let snapshot = || snapshot::read(row.snapshot.as_deref().unwrap_or_default(), rules);
    let state = match row.status.as_str() {
        "open" => State::Open,
        "playing" => match snapshot()? {
            snapshot if snapshot.position().to_throw().is_none() => {
                return Err("already won".into());
            }
            snapshot => State::Playing(snapshot),
        },
        "finished" => State::Finished(snapshot()?, ending(EndingRow::from_row(raw)?)?),
        closing => State::Closed(closing.parse()?),
    };
    let opponent = match (row.opponent, &row.computer) {
        (Some(id), _) => occupant(id, row.opponent_profile)?,
        (None, Some(level)) => Occupant::Computer(level.parse()?),
        (None, None) => Occupant::Nobody,
    };
    Ok(Game {
        id: GameId(row.id),
        version: row.version,
        server: (row.server != 0).then_some(ServerId(row.server)),
        main_channel: (row.channel != channels::ERASED).then_some(BoardChannel {
            id: ChannelId(row.channel),
            parent: row.parent.map(ChannelId),
            is_private_thread: row.private_thread,
            access: row.reach.parse()?,
            post_refused: row.post_refused,
            board: channels::message(row.board_channel, row.board_message),
        }),
        left_behind: row.left_behind.as_deref().map(channels::read_left_behind).transpose()?,
        thread_note: channels::message(row.note_channel, row.note_message),
        terms: Terms {
            rules,
            points: row.points,
            clock: row.clock.map(|clock| clock.parse()).transpose()?,
            stakes: row.rating.parse()?,
            thread: row.thread,
            private: row.private,
            either_rules: row.either_rules,
        },
        language: stored_language(row.language).unwrap_or_default(),
        challenger_language: stored_language(row.challenger_language).unwrap_or_default(),
        tournament: row.tournament.map(TournamentId),
        sequel: row.sequel.map(|sequel| sequel.parse()).transpose()?,
        seats: BySeat([occupant(row.challenger, row.challenger_profile)?, opponent]),
        created_at: Time(row.created_at),
        started_at: row.started_at.map(Time),
        deadline: row.deadline.map(Time),
        reminders: row.reminders,
        state,
        recent: recent(&row.recent, rules),
        to_tell: BySeat::default(),
    })
}

fn occupant(id: i64, profile: Option<String>) -> Result<Occupant, Unreadable> {
    let id = PlayerId(id);
    Ok(Occupant::Player(match profile {
        Some(profile) => read_player(id, &profile)?,
        None => Player::forgotten(id),
    }))
}

fn ending(row: EndingRow) -> Result<Ending, Unreadable> {
    let change = |before: Option<f64>, after: Option<f64>| {
        Some(RatingChange { before: before?, after: after? })
    };
    Ok(Ending {
        cause: row.cause.parse()?,
        winner: row.winner.map(seat).transpose()?,
        forfeit: row.forfeit,
        at: Time(row.ended_at),
        offers_auto: row.offers_auto,
        ratings: BySeat([
            change(row.challenger_rating_before, row.challenger_rating_after),
            change(row.opponent_rating_before, row.opponent_rating_after),
        ]),
    })
}

/// The log is only history, so a damaged event goes untold and the game goes on.
fn recent(json: &str, rules: RuleSet) -> Vec<Event> {
    let mut rows: Vec<EventRow> = serde_json::from_str(json).unwrap_or_default();
    rows.sort_by_key(|row| row.0);
    rows.into_iter().filter_map(|row| events::read(row, rules).ok()).collect()
}
