//! The places where games are played, and what the bot can do there.

use strum::{EnumString, IntoStaticStr};

use super::{ChannelId, MessageAt, Seat, ServerId};

/// Where a game is played, or a request is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The channel that it is in, if it is a public thread.
    pub parent: Option<ChannelId>,
    /// Nothing leads out of one, and a mention in one lets its person in.
    pub is_private_thread: bool,
    pub access: BotAccess,
}

impl Location {
    /// A public thread and its parent have the same readers, and so count as one place.
    pub fn place(&self) -> ChannelId {
        self.parent.unwrap_or(self.channel)
    }

    /// Its server, if an open challenge here may ping volunteers.
    pub fn server_with_calls(&self) -> Option<ServerId> {
        self.server.filter(|_| !self.is_private_thread)
    }
}

/// What the bot can do in a channel unprompted. It can always answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BotAccess {
    Answers,
    /// It may edit and delete its own messages.
    Edits,
    Posts,
}

/// A channel in which a game is played. A game has one, or one for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardChannel {
    pub id: ChannelId,
    /// The channel that it is in, if it is known to be a public thread.
    pub parent: Option<ChannelId>,
    pub is_private_thread: bool,
    pub access: BotAccess,
    /// Discord refused the latest post here, and the board says so.
    pub post_refused: bool,
    /// The message that shows the live board, once it is known.
    pub board: Option<MessageAt>,
}

impl BoardChannel {
    pub(super) fn at(
        Location { channel, parent, is_private_thread, access, .. }: Location,
    ) -> BoardChannel {
        BoardChannel { parent, is_private_thread, access, ..BoardChannel::open(channel) }
    }

    /// One in which the bot can post.
    pub(super) fn open(id: ChannelId) -> BoardChannel {
        BoardChannel {
            id,
            parent: None,
            is_private_thread: false,
            access: BotAccess::Posts,
            post_refused: false,
            board: None,
        }
    }

    /// As for a [`Location`].
    pub fn place(&self) -> ChannelId {
        self.parent.unwrap_or(self.id)
    }

    pub fn can_post(&self) -> bool {
        self.access == BotAccess::Posts
    }

    pub fn can_edit(&self) -> bool {
        self.access >= BotAccess::Edits
    }
}

/// A player's request, whose answer shows the board where it was made.
#[derive(Clone, Copy, Debug)]
pub struct BoardRequest {
    pub seat: Seat,
    pub location: Location,
    /// The public message that the answer replaces. Without one, the answer is a new board.
    pub pressed: Option<MessageAt>,
}

impl BoardRequest {
    /// Whether the answer is, or becomes, the channel's board.
    pub fn redraws(&self, channel: BoardChannel) -> bool {
        let is_superseded =
            self.pressed.zip(channel.board).is_some_and(|(at, board)| at.id < board.id);
        self.location.channel == channel.id && !is_superseded
    }
}
