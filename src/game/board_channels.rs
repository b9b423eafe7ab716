//! Where each player plays. Neither can take the other's board away.

use super::{
    BoardChannel, BoardRequest, ChannelId, Game, Location, MessageAt, Refusal, Seat, Stakes, State,
};

impl<Id> Game<Id> {
    /// Where it was last played.
    pub fn channel(&self) -> Option<ChannelId> {
        Some(self.main_channel?.id)
    }

    /// The board in that channel, once it is known.
    pub fn board(&self) -> Option<MessageAt> {
        self.main_channel?.board
    }

    pub fn board_channels(&self) -> impl Iterator<Item = BoardChannel> + use<Id> {
        self.main_channel.into_iter().chain(self.left_behind.map(|(_, channel)| channel))
    }

    pub fn board_channel_in(&self, id: ChannelId) -> Option<BoardChannel> {
        self.board_channels().find(|channel| channel.id == id)
    }

    /// Where a seat last played.
    pub fn board_channel_of(&self, seat: Seat) -> Option<BoardChannel> {
        match self.left_behind {
            Some((stayed, channel)) if stayed == seat => Some(channel),
            _ => self.main_channel,
        }
    }

    /// Where a seat last played or, if the bot cannot post there, where the other did. That is never
    /// the other's private thread, into which a ping would let them.
    pub fn where_to_tell(&self, seat: Seat) -> Option<ChannelId> {
        let others = self.board_channel_of(!seat).filter(|it| !it.is_private_thread);
        let mut channels = self.board_channel_of(seat).into_iter().chain(others);
        channels.find(BoardChannel::can_post).map(|it| it.id).filter(|_| !self.terms.private)
    }

    /// Does nothing if the game is not played in that channel.
    pub fn change_board_channel(&mut self, id: ChannelId, change: impl FnOnce(&mut BoardChannel)) {
        let other = self.left_behind.as_mut().map(|(_, channel)| channel);
        if let Some(channel) = self.main_channel.iter_mut().chain(other).find(|it| it.id == id) {
            change(channel);
        }
    }

    /// A game may move within its server, but never out of a direct message.
    pub fn can_move_to(&self, location: Location) -> bool {
        self.server == location.server
            && (location.server.is_some() || self.channel() == Some(location.channel))
    }

    /// The player plays on from where they now are. The other stays where they were.
    pub fn move_board(&mut self, BoardRequest { seat, location, pressed }: BoardRequest) {
        if !self.can_move_to(location) || (pressed.is_some() && pressed == self.thread_note) {
            return;
        }
        let is_here = |channel: &BoardChannel| channel.id == location.channel;
        if !self.board_channel_of(seat).as_ref().is_some_and(is_here) {
            let theirs = self.board_channel_of(!seat);
            // Someone who has yet to accept has played nowhere.
            let has_played = self.seats[!seat].player().is_some()
                && (self.state != State::Open || seat == Seat::Opponent);
            self.left_behind = theirs.filter(|it| has_played && !is_here(it)).map(|it| (!seat, it));
            self.main_channel = theirs.filter(is_here).or(Some(BoardChannel::at(location)));
        }
        self.change_board_channel(location.channel, |channel| {
            let post_refused = channel.post_refused && pressed.is_some();
            *channel =
                BoardChannel { post_refused, board: channel.board, ..BoardChannel::at(location) };
        });
    }

    /// Of this message and the known board in its channel, keeps the later.
    pub fn record_board(&mut self, at: MessageAt) {
        if !self.terms.private && self.thread_note != Some(at) {
            self.change_board_channel(at.channel, |channel| {
                channel.board = channel.board.filter(|known| known.id > at.id).or(Some(at));
            });
        }
    }

    /// The message is gone, so its channel has no board unless it has a later one.
    pub fn forget_board(&mut self, at: MessageAt) {
        self.change_board_channel(at.channel, |it| {
            it.board = it.board.filter(|&board| board != at)
        });
    }

    /// Whether the message is one of its boards, or the one that its thread grew from.
    pub fn is_shown_by(&self, at: MessageAt) -> bool {
        self.thread_note == Some(at)
            || self.board_channels().any(|channel| channel.board == Some(at))
    }

    /// Whether the game is to have a thread, and can still be moved there.
    pub fn awaits_thread(&self) -> bool {
        self.terms.thread && self.thread_note.is_none() && self.to_act().is_some()
    }

    /// Whether its thread may be archived after a quiet hour. A slower game's must stay open.
    pub fn has_brief_thread(&self) -> bool {
        self.tournament.is_some() && self.terms.clock.is_some_and(|clock| clock.is_minutes())
    }

    /// Takes both players to the thread that has been opened on `note`.
    pub fn move_to_thread(&mut self, note: MessageAt) {
        self.main_channel =
            Some(BoardChannel { parent: Some(note.channel), ..BoardChannel::open(note.thread()) });
        (self.left_behind, self.thread_note) = (None, Some(note));
    }

    /// Takes whoever plays in a thread to the channel that it is in.
    pub fn leave_thread(&mut self, thread: ChannelId) {
        let Some(parent) = self.board_channel_in(thread).and_then(|it| it.parent) else { return };
        match self.board_channel_in(parent) {
            Some(shared) => (self.main_channel, self.left_behind) = (Some(shared), None),
            None => self.change_board_channel(thread, |it| *it = BoardChannel::open(parent)),
        }
    }

    /// Whether it is played in a server that had added the bot, and not from people's own accounts.
    pub fn relies_on_install(&self) -> bool {
        let was_in_server = matches!(self.terms.stakes, Stakes::Rated | Stakes::DailyLimit);
        self.server.is_some() && (was_in_server || self.board_channels().any(|it| it.can_edit()))
    }

    pub fn same_channels(&self, other: &Game<Id>) -> bool {
        self.board_channels().eq(other.board_channels()) && self.thread_note == other.thread_note
    }

    /// Catches up with where the game is played, which can change without a move.
    pub fn copy_channels_from(&mut self, latest: &Game<Id>) {
        self.main_channel = latest.main_channel;
        (self.left_behind, self.thread_note) = (latest.left_behind, latest.thread_note);
    }
}

impl Game {
    /// A private game can be played anywhere, since nobody else sees it.
    pub fn may_be_played_in(&self, location: Location) -> Result<(), Refusal> {
        let may = self.terms.private || self.can_move_to(location);
        may.then_some(()).ok_or(Refusal::OtherConversation(self.id))
    }
}
