//! The places where games are played, and what the bot can do there.

use strum::{EnumString, IntoStaticStr};

use super::{ChannelId, MessageAt, Seat, ServerId};

/// Where a game is played, or a request is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub reach: Reach,
}

/// What the bot can do in a channel unprompted. It can always answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reach {
    Answers,
    /// It may edit and delete its own messages.
    Edits,
    Posts,
}

/// A channel in which a game is played. A game has one, or one for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub channel: ChannelId,
    pub reach: Reach,
    /// Discord refused a post here, so none is tried until the board is asked for again.
    pub post_refused: bool,
    /// The message that shows the live board, once it is known.
    pub board: Option<MessageAt>,
}

impl Spot {
    pub(super) fn new(channel: ChannelId, reach: Reach) -> Spot {
        Spot { channel, reach, post_refused: false, board: None }
    }

    pub fn can_post(&self) -> bool {
        self.reach == Reach::Posts && !self.post_refused
    }

    pub fn can_edit(&self) -> bool {
        self.reach >= Reach::Edits
    }
}

/// A player's request, whose answer shows the board where it was made.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub seat: Seat,
    pub site: Site,
    /// The public message that the answer replaces. Without one, the answer is a new board.
    pub pressed: Option<MessageAt>,
}

impl Visit {
    /// Whether the answer is, or becomes, the spot's board.
    pub fn redraws(&self, spot: Spot) -> bool {
        let is_superseded =
            self.pressed.zip(spot.board).is_some_and(|(at, board)| at.id < board.id);
        self.site.channel == spot.channel && !is_superseded
    }
}
