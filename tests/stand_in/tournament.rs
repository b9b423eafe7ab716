//! Entering a tournament, and finding its games.

use serde_json::Value;

use super::{Channel, Game, Message, Table, User, World};

impl Table {
    /// The first player creates it, and all join. Returns its live message.
    pub async fn enter_tournament(&self, at: Channel, players: &[User], plan: Value) -> Message {
        self.discord.slash(players[0], at, "senet tournament create", plan).await;
        let live = |world: &World| {
            world.messages().find(|it| it.channel == at && it.button("Leave").is_some()).cloned()
        };
        let live = self.discord.find("the live message", live).await;
        for &player in players {
            self.discord.click(player, &live, "Join").await.assert_says("You are in");
        }
        live
    }

    /// The games that tournaments are waiting for, once the outbox is empty.
    pub async fn tournament_games(&self) -> Vec<Game> {
        let mut database = self.database().await;
        database.await_truth("SELECT count(*) = 0 FROM outbox").await;
        let games = "SELECT json_group_array(json_array(id, one.discord_id, other.discord_id))
            FROM games, profiles AS one, profiles AS other
            WHERE live AND tournament NOTNULL AND one.player = challenger AND other.player = opponent";
        let games: Vec<[u64; 3]> =
            serde_json::from_str(&database.value::<String>(games).await).unwrap();
        database.close().await;
        let on_its_board = |[number, one, other]: [u64; 3]| {
            let board = self.discord.world().boards(number).pop().expect("a board");
            Game::on(&self.discord, [one, other].map(User), board)
        };
        games.into_iter().map(on_its_board).collect()
    }
}
