//! A game from its challenge to its ending. Pure: the time and the sticks are arguments.

mod board_channels;
pub mod calendar;
mod challenge;
mod clock;
mod deadlines;
mod dice;
mod ending;
mod event;
mod finishing;
mod ids;
pub mod ladder;
pub mod lessons;
pub mod limits;
mod location;
mod play;
mod player;
pub mod puzzles;
mod reason;
mod refusal;
pub mod review;
mod setting;
mod snapshot;
mod standings;
mod state;
mod terms;
mod typed;
pub mod typed_time;

pub use clock::{Clock, Time};
pub use deadlines::{Due, Reminder};
pub use dice::Dice;
pub use ending::{Cause, Ending, RatingChange};
pub use event::{Event, Happening};
pub use ids::{ChannelId, GameId, MessageAt, MessageId, PlayerId, ServerId, TournamentId, UserId};
pub use limits::Limit;
pub use location::{BoardChannel, BoardRequest, BotAccess, Location};
pub use play::{Action, PlayContext};
pub use player::{BySeat, Occupant, Person, Player, Seat, Settings, Style};
pub use reason::Reason;
pub use refusal::Refusal;
pub use setting::Setting;
pub use snapshot::{Phase, Snapshot, ThrowCounts};
pub use standings::{
    GameList, Leaderboard, Opposition, Order, PAGE, Period, Record, Selection, Span, Standing,
    Stats, Streak, Streaks,
};
pub use state::{Closing, Game, NewGame, State};
pub use terms::{ServerSettings, Stakes, Terms};
pub use typed::{keycap, read_places, read_step};
