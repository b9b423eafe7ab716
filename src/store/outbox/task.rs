//! What the bot can have to do unprompted, and how each is spelled in the outbox's columns.

use crate::game::puzzles::Day;
use crate::game::{BySeat, ChannelId, GameId, Reminder, Seat, ServerId, TournamentId};
use crate::language::Language;
use crate::store::stored_language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A board that pings the player to act, while the game is at this version.
    Reminder(GameId, Reminder, u32),
    /// The last board, with a ping for these seats.
    Result(GameId, BySeat<bool>),
    /// The news, for the challenger, that the game has begun.
    Acceptance(GameId),
    /// A board, if the channel has none.
    Board(GameId),
    /// An edit that brings the channel's board up to date.
    Refresh(GameId),
    /// The game's thread, opened on its board, which is posted first if there is none.
    Thread(GameId),
    /// A player's place in the thread.
    Membership(GameId, Seat),
    /// An edit of the message that the thread grew from.
    ThreadNote(GameId),
    /// The ping that calls a tournament's pair to their game.
    Pairing(GameId),
    /// Posted if the tournament has none, and otherwise edited.
    LiveMessage(TournamentId),
    /// The ping that it starts soon.
    Warning(TournamentId),
    /// The ping for those who sit this round out.
    Byes(TournamentId, u32),
    /// How it ended, or why it was left out, and when the next in its series is.
    Podium(TournamentId),
    /// Has the thread of a tournament's game put away, now that the game is over.
    Archive(GameId),
    /// This day's puzzles, if the server still has them posted.
    Daily(ServerId, Day),
    /// The news that they are posted no more.
    DailyStopped(ServerId, Language),
    /// Of the season that has ended.
    SeasonPodium(ServerId, u32, Language),
}

/// A task, and the channel that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewEntry {
    pub task: Task,
    pub channel: ChannelId,
}

/// Stored entries depend on these spellings.
pub(super) struct Columns {
    pub kind: &'static str,
    pub subject: i64,
    pub detail: i64,
    pub language: Option<&'static str>,
}

/// The kinds that edit a message rather than post one.
pub(super) const EDITS: [&str; 3] = ["refresh", "thread-note", "bulletin"];

impl Task {
    pub fn in_channel(self, channel: ChannelId) -> NewEntry {
        NewEntry { task: self, channel }
    }

    pub(super) fn columns(self) -> Columns {
        let row = |kind, subject, detail| Columns { kind, subject, detail, language: None };
        match self {
            Task::Reminder(game, Reminder::YourTurn, version) => {
                row("your-turn", game.0, version.into())
            }
            Task::Reminder(game, Reminder::LastWarning, version) => {
                row("last-warning", game.0, version.into())
            }
            Task::Result(game, told) => row(
                "result",
                game.0,
                Seat::BOTH.into_iter().filter(|&seat| told[seat]).map(bit).sum(),
            ),
            Task::Acceptance(game) => row("acceptance", game.0, 0),
            Task::Board(game) => row("board", game.0, 0),
            Task::Refresh(game) => row("refresh", game.0, 0),
            Task::Thread(game) => row("thread", game.0, 0),
            Task::Membership(game, seat) => row("membership", game.0, bit(seat)),
            Task::ThreadNote(game) => row("thread-note", game.0, 0),
            Task::Pairing(game) => row("pairing", game.0, 0),
            Task::LiveMessage(tournament) => row("bulletin", tournament.0, 0),
            Task::Warning(tournament) => row("warning", tournament.0, 0),
            Task::Byes(tournament, round) => row("byes", tournament.0, round.into()),
            Task::Archive(game) => row("archive", game.0, 0),
            Task::Daily(server, day) => row("daily", server.0, day.0.into()),
            Task::DailyStopped(server, language) => {
                Columns { language: Some(language.tag()), ..row("daily-stopped", server.0, 0) }
            }
            Task::Podium(tournament) => row("podium", tournament.0, 0),
            Task::SeasonPodium(server, season, language) => Columns {
                language: Some(language.tag()),
                ..row("season-podium", server.0, season.into())
            },
        }
    }

    /// `None` for a kind from a later release.
    pub(super) fn read(
        kind: &str,
        subject: i64,
        detail: i64,
        language: Option<String>,
    ) -> Option<Task> {
        let (game, tournament) = (GameId(subject), TournamentId(subject));
        let has = |seat: Seat| detail & bit(seat) != 0;
        Some(match kind {
            "your-turn" => Task::Reminder(game, Reminder::YourTurn, detail as u32),
            "last-warning" => Task::Reminder(game, Reminder::LastWarning, detail as u32),
            "result" => Task::Result(game, BySeat(Seat::BOTH.map(has))),
            "acceptance" => Task::Acceptance(game),
            "board" => Task::Board(game),
            "refresh" => Task::Refresh(game),
            "thread" => Task::Thread(game),
            "membership" => Task::Membership(game, Seat::BOTH.into_iter().find(|&seat| has(seat))?),
            "thread-note" => Task::ThreadNote(game),
            "pairing" => Task::Pairing(game),
            "bulletin" => Task::LiveMessage(tournament),
            "podium" => Task::Podium(tournament),
            "warning" => Task::Warning(tournament),
            "byes" => Task::Byes(tournament, detail as u32),
            "archive" => Task::Archive(game),
            "daily" => Task::Daily(ServerId(subject), Day(detail as u32)),
            "daily-stopped" => {
                Task::DailyStopped(ServerId(subject), stored_language(language).unwrap_or_default())
            }
            "season-podium" => Task::SeasonPodium(
                ServerId(subject),
                detail as u32,
                stored_language(language).unwrap_or_default(),
            ),
            _ => return None,
        })
    }
}

fn bit(seat: Seat) -> i64 {
    1 << seat as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_that_a_release_has_stored_reads_as_it_was_written() {
        let stored = "your-turn:7 last-warning:7 result:1 result:2 result:3 acceptance:0 board:0 \
            refresh:0 thread:0 membership:1 membership:2 thread-note:0 pairing:0 bulletin:0 \
            podium:0 season-podium:2 warning:0 byes:3 archive:0 daily:20812 daily-stopped:0";
        for (kind, detail) in stored.split(' ').map(|row| row.split_once(':').unwrap()) {
            let detail = detail.parse().unwrap();
            let written = Task::read(kind, 41, detail, Some("de".into())).expect(kind).columns();
            assert_eq!((written.kind, written.subject, written.detail), (kind, 41, detail));
            assert_eq!(
                written.language,
                ["season-podium", "daily-stopped"].contains(&kind).then_some("de")
            );
        }
    }
}
