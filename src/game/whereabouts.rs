//! Where each player plays. Neither can take the other's board away.

use super::{ChannelId, Game, MessageAt, Reach, Refusal, Seat, Site, Spot, State, Visit};

impl Game {
    fn spot(&self) -> Spot {
        let Site { channel, reach, .. } = self.site;
        Spot { channel, reach, post_refused: self.post_refused, board: self.board }
    }

    fn set_spot(&mut self, spot: Spot) {
        self.site = Site { channel: spot.channel, reach: spot.reach, ..self.site };
        (self.post_refused, self.board) = (spot.post_refused, spot.board);
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        [self.spot()].into_iter().chain(self.left_behind.map(|(_, spot)| spot))
    }

    pub fn spot_in(&self, channel: ChannelId) -> Option<Spot> {
        self.spots().find(|spot| spot.channel == channel)
    }

    /// Where a seat last played.
    pub fn spot_of(&self, seat: Seat) -> Spot {
        self.left_behind.filter(|&(stayed, _)| stayed == seat).map_or(self.spot(), |(_, spot)| spot)
    }

    /// Where a seat last played or, if the bot cannot post there, where the other did.
    pub fn where_to_tell(&self, seat: Seat) -> Option<ChannelId> {
        let spots = [seat, !seat].map(|seat| self.spot_of(seat));
        spots
            .into_iter()
            .find(Spot::can_post)
            .map(|spot| spot.channel)
            .filter(|_| !self.terms.private)
    }

    /// Does nothing if the game is not played in that channel.
    pub fn change_spot(&mut self, channel: ChannelId, change: impl FnOnce(&mut Spot)) {
        let mut main = self.spot();
        match &mut self.left_behind {
            _ if main.channel == channel => change(&mut main),
            Some((_, spot)) if spot.channel == channel => change(spot),
            _ => {}
        }
        self.set_spot(main);
    }

    /// A game may move within its server, but never out of a direct message.
    pub fn can_move_to(&self, site: Site) -> bool {
        self.site.server == site.server
            && (site.server.is_some() || self.site.channel == site.channel)
    }

    pub fn may_move_to(&self, site: Site) -> Result<(), Refusal> {
        self.can_move_to(site).then_some(()).ok_or(Refusal::OtherConversation(self.id))
    }

    /// The player plays on from where they now are. The other stays where they were.
    pub fn receive(&mut self, Visit { seat, site, pressed }: Visit) {
        if !self.can_move_to(site) || (pressed.is_some() && pressed == self.thread_note) {
            return;
        }
        if self.spot_of(seat).channel != site.channel {
            let theirs = self.spot_of(!seat);
            let joins = theirs.channel == site.channel;
            // Someone who has yet to accept has played nowhere.
            let has_played = self.seats[!seat].player().is_some()
                && (self.state != State::Open || seat == Seat::Opponent);
            self.left_behind = (has_played && !joins).then_some((!seat, theirs));
            self.set_spot(if joins { theirs } else { Spot::new(site.channel, site.reach) });
        }
        self.change_spot(site.channel, |spot| {
            spot.reach = site.reach;
            spot.post_refused &= pressed.is_some();
        });
    }

    /// Of this message and the known board in its channel, keeps the later and returns the earlier.
    pub fn record_board(&mut self, at: MessageAt) -> Option<MessageAt> {
        if self.terms.private || self.thread_note == Some(at) {
            return None;
        }
        let Some(spot) = self.spot_in(at.channel) else {
            // The player went elsewhere while it was being posted.
            return self.is_unfinished().then_some(at);
        };
        if spot.board.is_some_and(|known| known.id >= at.id) {
            return (spot.board != Some(at)).then_some(at);
        }
        self.change_spot(at.channel, |spot| spot.board = Some(at));
        spot.board
    }

    /// Whether the game is to have a thread, and can still be moved there.
    pub fn awaits_thread(&self) -> bool {
        self.terms.thread && self.thread_note.is_none() && self.to_act().is_some()
    }

    /// Takes both players to the thread that has been opened on `note`.
    pub fn move_to_thread(&mut self, note: MessageAt) {
        self.set_spot(Spot::new(note.thread(), Reach::Posts));
        (self.left_behind, self.thread_note) = (None, Some(note));
    }

    pub fn is_where(&self, other: &Game) -> bool {
        self.spots().eq(other.spots()) && self.thread_note == other.thread_note
    }

    /// Catches up with where the game is played, which can change without a move.
    pub fn follow(&mut self, latest: &Game) {
        self.set_spot(latest.spot());
        (self.left_behind, self.thread_note) = (latest.left_behind, latest.thread_note);
    }
}
