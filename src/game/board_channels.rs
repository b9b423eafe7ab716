//! Where each player plays. Neither can take the other's board away.

use super::{
    BoardChannel, BoardRequest, BotAccess, ChannelId, Game, Location, MessageAt, Refusal, Seat,
    State,
};

impl Game {
    fn board_channel(&self) -> BoardChannel {
        let Location { channel, access, .. } = self.location;
        BoardChannel { channel, access, post_refused: self.post_refused, board: self.board }
    }

    fn set_board_channel(&mut self, board_channel: BoardChannel) {
        self.location = Location {
            channel: board_channel.channel,
            access: board_channel.access,
            ..self.location
        };
        (self.post_refused, self.board) = (board_channel.post_refused, board_channel.board);
    }

    pub fn board_channels(&self) -> impl Iterator<Item = BoardChannel> + use<> {
        [self.board_channel()]
            .into_iter()
            .chain(self.left_behind.map(|(_, board_channel)| board_channel))
    }

    pub fn board_channel_in(&self, channel: ChannelId) -> Option<BoardChannel> {
        self.board_channels().find(|board_channel| board_channel.channel == channel)
    }

    /// Where a seat last played.
    pub fn board_channel_of(&self, seat: Seat) -> BoardChannel {
        self.left_behind
            .filter(|&(stayed, _)| stayed == seat)
            .map_or(self.board_channel(), |(_, board_channel)| board_channel)
    }

    /// Where a seat last played or, if the bot cannot post there, where the other did.
    pub fn where_to_tell(&self, seat: Seat) -> Option<ChannelId> {
        let board_channels = [seat, !seat].map(|seat| self.board_channel_of(seat));
        board_channels
            .into_iter()
            .find(BoardChannel::can_post)
            .map(|board_channel| board_channel.channel)
            .filter(|_| !self.terms.private)
    }

    /// Does nothing if the game is not played in that channel.
    pub fn change_board_channel(
        &mut self,
        channel: ChannelId,
        change: impl FnOnce(&mut BoardChannel),
    ) {
        let mut main = self.board_channel();
        match &mut self.left_behind {
            _ if main.channel == channel => change(&mut main),
            Some((_, board_channel)) if board_channel.channel == channel => change(board_channel),
            _ => {}
        }
        self.set_board_channel(main);
    }

    /// A game may move within its server, but never out of a direct message.
    pub fn can_move_to(&self, location: Location) -> bool {
        self.location.server == location.server
            && (location.server.is_some() || self.location.channel == location.channel)
    }

    pub fn may_move_to(&self, location: Location) -> Result<(), Refusal> {
        self.can_move_to(location).then_some(()).ok_or(Refusal::OtherConversation(self.id))
    }

    /// The player plays on from where they now are. The other stays where they were.
    pub fn move_board(&mut self, BoardRequest { seat, location, pressed }: BoardRequest) {
        if !self.can_move_to(location) || (pressed.is_some() && pressed == self.thread_note) {
            return;
        }
        if self.board_channel_of(seat).channel != location.channel {
            let theirs = self.board_channel_of(!seat);
            let joins = theirs.channel == location.channel;
            // Someone who has yet to accept has played nowhere.
            let has_played = self.seats[!seat].player().is_some()
                && (self.state != State::Open || seat == Seat::Opponent);
            self.left_behind = (has_played && !joins).then_some((!seat, theirs));
            self.set_board_channel(if joins {
                theirs
            } else {
                BoardChannel::new(location.channel, location.access)
            });
        }
        self.change_board_channel(location.channel, |board_channel| {
            board_channel.access = location.access;
            board_channel.post_refused &= pressed.is_some();
        });
    }

    /// Of this message and the known board in its channel, keeps the later and returns the earlier.
    pub fn record_board(&mut self, at: MessageAt) -> Option<MessageAt> {
        if self.terms.private || self.thread_note == Some(at) {
            return None;
        }
        let Some(board_channel) = self.board_channel_in(at.channel) else {
            // The player went elsewhere while it was being posted.
            return self.is_unfinished().then_some(at);
        };
        if board_channel.board.is_some_and(|known| known.id >= at.id) {
            return (board_channel.board != Some(at)).then_some(at);
        }
        self.change_board_channel(at.channel, |board_channel| board_channel.board = Some(at));
        board_channel.board
    }

    /// Whether the game is to have a thread, and can still be moved there.
    pub fn awaits_thread(&self) -> bool {
        self.terms.thread && self.thread_note.is_none() && self.to_act().is_some()
    }

    /// Takes both players to the thread that has been opened on `note`.
    pub fn move_to_thread(&mut self, note: MessageAt) {
        self.set_board_channel(BoardChannel::new(note.thread(), BotAccess::Posts));
        (self.left_behind, self.thread_note) = (None, Some(note));
    }

    pub fn same_channels(&self, other: &Game) -> bool {
        self.board_channels().eq(other.board_channels()) && self.thread_note == other.thread_note
    }

    /// Catches up with where the game is played, which can change without a move.
    pub fn copy_channels_from(&mut self, latest: &Game) {
        self.set_board_channel(latest.board_channel());
        (self.left_behind, self.thread_note) = (latest.left_behind, latest.thread_note);
    }
}
