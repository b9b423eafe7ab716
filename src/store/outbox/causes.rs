//! What a change to a game leaves the bot owing.

use super::queue::{Debt, Owed};
use crate::game::{ChannelId, Game, Reminder, Seat, Spot, State, Visit};

impl Debt {
    pub fn new(what: Owed, game: &Game, channel: ChannelId) -> Debt {
        Debt { what, subject: game.id.0, detail: 0, channel }
    }

    /// `None` if the player to act wants no ping, or cannot be sent one.
    pub fn reminder(game: &Game, reminder: Reminder) -> Option<Debt> {
        let seat = game.to_act().filter(|&seat| game.seats[seat].settings().pings)?;
        let what = match reminder {
            Reminder::YourTurn => Owed::YourTurn,
            Reminder::LastWarning => Owed::LastWarning,
        };
        Some(Debt {
            detail: game.version.into(),
            ..Debt::new(what, game, game.where_to_tell(seat)?)
        })
    }

    pub fn refresh(game: &Game, spot: Spot) -> Option<Debt> {
        (spot.can_edit() && !game.terms.private)
            .then(|| Debt::new(Owed::Refresh, game, spot.channel))
    }

    /// `None` unless a tournament paired the game.
    pub fn pairing(game: &Game) -> Option<Debt> {
        game.tournament.map(|_| Debt::new(Owed::Pairing, game, game.site.channel))
    }

    /// The same debt, for or about these seats.
    pub fn for_seats(self, seats: impl IntoIterator<Item = Seat>) -> Debt {
        Debt { detail: seats.into_iter().map(|seat| 1 << seat as u8).sum(), ..self }
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.detail & (1 << seat as u8) != 0)
    }
}

/// Everything that the answer to the `visit` does not show. For an ordinary move, that is nothing.
pub(in crate::store) fn caused_by(before: &Game, after: &Game, visit: Option<Visit>) -> Vec<Debt> {
    let mut debts: Vec<Debt> = Vec::new();
    if after.terms.private || before.version == after.version {
        return debts;
    }
    let debt = |what: Owed, channel: ChannelId| Debt::new(what, after, channel);
    for spot in after.spots() {
        let is_told_here =
            |&seat: &Seat| after.to_tell[seat] && after.where_to_tell(seat) == Some(spot.channel);
        let told: Vec<Seat> = Seat::BOTH.into_iter().filter(is_told_here).collect();
        if !told.is_empty() {
            debts.push(debt(Owed::Result, spot.channel).for_seats(told));
        } else if !visit.is_some_and(|visit| visit.redraws(spot)) {
            debts.extend(Debt::refresh(after, spot));
        } else if after.has_new_round_since(before) && spot.can_post() {
            // The next round's board is a follow-up, which may be lost.
            debts.push(debt(Owed::Board, spot.channel));
        }
    }
    if before.state == State::Open {
        if after.was_accepted_late() {
            let channel = after.where_to_tell(Seat::Challenger);
            debts.extend(channel.map(|channel| debt(Owed::Acceptance, channel)));
        }
        debts.extend(thread(after));
    }
    if let (Some(note), Some(_)) = (after.thread_note, after.ending()) {
        debts.push(debt(Owed::ThreadNote, note.channel));
    }
    debts
}

pub(in crate::store) fn thread(game: &Game) -> Option<Debt> {
    (game.awaits_thread() && !game.terms.private)
        .then(|| Debt::new(Owed::Thread, game, game.site.channel))
}

/// What a tournament's new game needs. With a thread, the call waits until that is open or refused.
pub(in crate::store) fn of_pairing(game: &Game) -> Vec<Debt> {
    match thread(game) {
        Some(thread) => vec![thread],
        None => {
            [Owed::Pairing, Owed::Board].map(|it| Debt::new(it, game, game.site.channel)).into()
        }
    }
}
