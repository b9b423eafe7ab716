//! A game from its challenge to its ending. Pure: the time and the sticks are arguments.

mod board_channels;
mod clocks;
mod ids;
mod learn;
pub mod limits;
mod location;
mod play;
mod player;
pub mod rating;
mod refusal;
mod setting;
mod standings;
mod state;
mod terms;
mod visibility;

pub use clocks::clock::{Clock, Time};
pub use clocks::deadlines::{Due, Reminder};
pub use clocks::{calendar, typed_time};
pub use ids::{ChannelId, GameId, MessageAt, MessageId, PlayerId, ServerId, TournamentId, UserId};
pub use learn::reason::Reason;
pub use learn::score::Score;
pub use learn::{ladder, lessons, puzzles, review};
pub use limits::Limit;
pub use location::{BoardChannel, BoardRequest, BotAccess, Location};
pub use play::dice::Dice;
pub use play::ending::{Cause, Ending, RatingChange, Sequel};
pub use play::event::{Event, Happening};
pub use play::moves::{Action, PlayContext};
pub use play::snapshot::{ForcedThrow, Phase, Reserve, Snapshot, ThrowCounts};
pub use play::typed::{keycap, read_places, read_step};
pub use player::{BySeat, Occupant, Person, Player, Seat};
pub use refusal::Refusal;
pub use setting::{Setting, Settings, Style, Subscriptions};
pub use standings::{
    Figures, GameList, Leaderboard, Opposition, PAGE, Period, Ranking, Record, Selection, Span,
    Standing, Stats,
};
pub use state::{Closing, Game, NewGame, State, Version};
pub use terms::{ServerSettings, Stakes, Terms};
pub use visibility::{Audience, Viewer};
