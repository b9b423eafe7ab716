//! A game from its challenge to its ending. Pure: the time and the sticks are arguments.

mod board_channels;
mod clocks;
mod ids;
mod learn;
pub mod limits;
mod location;
mod play;
mod player;
mod refusal;
mod setting;
mod standings;
mod state;
mod terms;

pub use clocks::clock::{Clock, Time};
pub use clocks::deadlines::{Due, Reminder};
pub use clocks::{calendar, typed_time};
pub use ids::{ChannelId, GameId, MessageAt, MessageId, PlayerId, ServerId, TournamentId, UserId};
pub use learn::reason::Reason;
pub use learn::{ladder, lessons, puzzles, review};
pub use limits::Limit;
pub use location::{BoardChannel, BoardRequest, BotAccess, Location};
pub use play::dice::Dice;
pub use play::ending::{Cause, Ending, RatingChange};
pub use play::event::{Event, Happening};
pub use play::moves::{Action, PlayContext};
pub use play::snapshot::{Phase, Snapshot, ThrowCounts};
pub use play::typed::{keycap, read_places, read_step};
pub use player::{BySeat, Occupant, Person, Player, Seat, Settings, Style};
pub use refusal::Refusal;
pub use setting::Setting;
pub use standings::{
    GameList, Leaderboard, Opposition, Order, PAGE, Period, Record, Selection, Span, Standing,
    Stats, Streak, Streaks,
};
pub use state::{Closing, Game, NewGame, State};
pub use terms::{ServerSettings, Stakes, Terms};
