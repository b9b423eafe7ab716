//! Running a tournament in a test. Its players are 1, 2, 3 and so on, and the first creates it.

use super::test_bot::*;
use crate::game::{Game, UserId};
use crate::tournament::TournamentDetails;

impl TestBot {
    pub async fn with_entrants(players: i64, options: &str) -> TestBot {
        let mut bot = TestBot::new().await;
        bot.enter(players, options).await;
        bot
    }

    pub async fn with_tournament(players: i64, options: &str) -> TestBot {
        let mut bot = TestBot::with_entrants(players, options).await;
        bot.start().await;
        bot
    }

    pub async fn enter(&mut self, players: i64, options: &str) {
        self.slash(1, format!("tournament create {options}").trim()).await;
        let live = self.live().await;
        for player in 1..=players {
            self.press(player, &live, "Join").await.privately("You are in");
        }
    }

    pub async fn start(&mut self) {
        self.slash(1, "tournament start").await.privately("has begun");
    }

    pub async fn details(&self) -> TournamentDetails {
        let id = self.app.store.tournament_in(self.location.channel).await.unwrap().unwrap();
        self.app.store.tournament_details(id).await.unwrap().unwrap()
    }

    /// The live message, as it now reads.
    pub async fn live(&self) -> Message {
        let at = self.details().await.message.expect("a live message");
        self.chat.iter().find(|message| message.at == at).unwrap().clone()
    }

    pub async fn round(&self) -> usize {
        self.details().await.tournament.rounds().len()
    }

    pub async fn pairing_of(&self, player: i64) -> Option<Game> {
        let games = self.app.unfinished_games(&self.person(player)).await.unwrap();
        games.into_iter().find(|game| game.tournament.is_some())
    }

    /// Each of these wins their game, by bearing off. Returns the last one's board.
    pub async fn won_by(&mut self, winners: &[i64]) -> Message {
        let mut last: Option<Message> = None;
        for &winner in winners {
            let game = self.pairing_of(winner).await.expect("a game");
            last = Some(self.bear_off(game.id, winner).await);
            self.sit_out_any_break().await;
        }
        last.unwrap()
    }

    pub async fn sit_out_any_break(&mut self) {
        let Some(id) = self.app.store.tournament_in(self.location.channel).await.unwrap() else {
            return;
        };
        let details = self.app.store.tournament_details(id).await.unwrap();
        if let Some(until) = details.and_then(|details| details.tournament.break_until()) {
            self.wait(until - self.now).await;
        }
    }

    /// The player who waits for the first move says that they are there.
    pub async fn show_up(&mut self, game: &Game) {
        let board = self.board(game.id);
        self.press(mover_and_waiter(game)[1], &board, "I am here").await.privately("you are here");
    }

    pub async fn as_admin(&mut self, line: &str) -> Message {
        self.permissions.manage_server = true;
        let answer = self.slash(CAT, line).await;
        self.permissions.manage_server = false;
        answer
    }

    pub async fn press_as_admin(&mut self, message: &Message, label: &str) -> Message {
        self.permissions.manage_server = true;
        let answer = self.press(CAT, message, label).await;
        self.permissions.manage_server = false;
        answer
    }

    /// The posts that name a tournament's champion, or say that it has none.
    pub fn podiums(&self) -> Vec<&Message> {
        ["tournament-champion", "tournament-champions", "tournament-no-champion"]
            .iter()
            .flat_map(|key| self.posts_saying(&words_of(key)))
            .collect()
    }

    pub fn posts_saying(&self, text: &str) -> Vec<&Message> {
        self.public().into_iter().filter(|message| message.screen.text.contains(text)).collect()
    }
}

/// Whoever must act, and then the other.
pub fn mover_and_waiter(game: &Game) -> [i64; 2] {
    let seat = game.to_act().unwrap();
    [seat, !seat].map(|seat| game.seats[seat].person().unwrap().user.map(|UserId(id)| id).unwrap())
}
