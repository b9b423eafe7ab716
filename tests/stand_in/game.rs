//! Players who know only what is on screen, and choose among its buttons at random.

use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::message::{Button, mentions};
use super::{Action, Channel, Discord, Message, Pending, User, World};

pub struct Game {
    pub number: u64,
    /// The challenger, then the opponent.
    pub players: [User; 2],
    /// The live board, as last seen.
    pub board: Message,
    discord: Discord,
}

impl Game {
    /// Two newcomers challenge and accept.
    pub async fn begin(discord: &Discord, channel: Channel, terms: Value) -> Game {
        let players = ["Ana", "Ben"].map(|name| discord.world().add_user(name));
        Game::between(discord, players, channel, terms).await
    }

    pub async fn between(
        discord: &Discord,
        players: [User; 2],
        channel: Channel,
        mut terms: Value,
    ) -> Game {
        terms["opponent"] = json!(players[1]);
        let challenge = discord.slash(players[0], channel, "senet challenge", terms).await;
        let accept = challenge.buttons().find(|button| button.id.ends_with(":accept"));
        let accept = accept.unwrap_or_else(|| panic!("no challenge in {challenge:?}")).id;
        Game::on(
            discord,
            players,
            discord.send(players[1], Action::Press(&challenge, accept)).message().await,
        )
    }

    pub fn on(discord: &Discord, players: [User; 2], board: Message) -> Game {
        let number = board.game_number().unwrap_or_else(|| panic!("no game is named in {board:?}"));
        Game { number, players, board, discord: discord.clone() }
    }

    pub fn is_over(&self) -> bool {
        !self.board.is_playable()
    }

    /// The person whom the board's first line mentions.
    pub fn mover(&self) -> User {
        let mover = self.board.content.lines().take(1).flat_map(mentions).next();
        mover.unwrap_or_else(|| panic!("nobody is to act in {:?}", self.board))
    }

    pub fn waiter(&self) -> User {
        self.opponent_of(self.mover())
    }

    pub fn opponent_of(&self, player: User) -> User {
        self.players[usize::from(self.players[0] == player)]
    }

    pub fn any_play(&self) -> Button<'_> {
        let choice = self.board.plays().choose(&mut rand::rng());
        choice.unwrap_or_else(|| panic!("nothing can be played in {:?}", self.board))
    }

    /// Presses `Throw` or a step, without waiting for the answer.
    pub fn press(&self) -> Pending {
        self.discord.send(self.mover(), Action::Press(&self.board, self.any_play().id))
    }

    pub async fn click(&mut self) {
        self.see(self.press().message().await);
    }

    /// Throws or moves by slash command.
    pub async fn command(&mut self) {
        let (path, options) = match self.any_play().step() {
            Some(step) => ("senet move", json!({ "piece": step.replace('→', "-") })),
            None => ("senet throw", json!({})),
        };
        self.see(self.discord.slash(self.mover(), self.board.channel, path, options).await);
    }

    #[track_caller]
    pub fn see(&mut self, board: Message) {
        assert!(!board.private, "after {:?}\ncame {board:?}", self.board);
        self.board = board;
    }

    /// Clicks until the round ends.
    pub async fn finish(&mut self) {
        while !self.is_over() {
            self.click().await;
        }
    }

    /// Clicks until both have played, after which an ending counts.
    pub async fn get_under_way(&mut self) {
        for player in self.players {
            while self.mover() != player {
                self.click().await;
            }
            self.click().await;
        }
    }

    /// Clicks until there are steps to choose from.
    pub async fn reach_a_choice(&mut self) {
        while self.any_play().step().is_none() {
            self.click().await;
        }
    }

    /// Names the game, so that it works from any channel.
    pub async fn resign(&self, player: User, from: Channel) -> Message {
        let which = json!({ "game": self.number });
        let question = self.discord.slash(player, from, "senet resign", which).await;
        assert!(question.private, "{question:?}");
        self.discord.click(player, &question, "Resign").await
    }

    /// The board that shows how the game ended, once there is one.
    pub fn last_board(&self, world: &World) -> Option<Message> {
        world.boards(self.number).pop().filter(|board| !board.is_playable())
    }

    /// Waits for the bot to show the game in a later message, and plays on there.
    pub async fn follow(&mut self) {
        let later =
            |world: &World| world.boards(self.number).pop().filter(|it| it.id > self.board.id);
        self.board = self.discord.find("a new board", later).await;
    }

    /// Waits until the board last seen is the game's only one.
    pub async fn settle(&self) {
        let alone =
            |world: &World| world.boards(self.number).iter().map(|it| it.id).eq([self.board.id]);
        self.discord.until("the old boards to go", alone).await;
    }
}

impl World {
    /// The public messages that show a game's board, oldest first.
    pub fn boards(&self, game: u64) -> Vec<Message> {
        let shows = |message: &&Message| !message.private && message.game_number() == Some(game);
        self.messages().filter(shows).cloned().collect()
    }
}

impl<'a> Button<'a> {
    /// The `12→15` that starts a step's label.
    pub fn step(self) -> Option<&'a str> {
        self.label.split(' ').next().filter(|word| word.contains('→') && *word != "→")
    }
}

impl Message {
    pub fn plays(&self) -> impl Iterator<Item = Button<'_>> {
        let plays = self.buttons().filter(|button| button.id.starts_with("play:"));
        plays.filter(|button| button.id.ends_with(":throw") || button.step().is_some())
    }

    pub fn is_playable(&self) -> bool {
        self.plays().next().is_some()
    }

    pub fn is_apology(&self) -> bool {
        self.private && self.content.contains("something went wrong")
    }

    /// From the status line under a board.
    pub fn game_number(&self) -> Option<u64> {
        // Two clocks leave no room for it in the small print.
        let on_a_button = || self.plays().next()?.id.split_once(':');
        let (_, rest) = self.content.split_once("· game ").or_else(on_a_button)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    /// The thirty squares of a Unicode board along the track: `D`, `L`, `.`, or `*` for a keycap.
    pub fn squares(&self) -> String {
        let rows = self.content.lines().map(row_of_squares).filter(|row| row.len() == 10);
        let Ok([first, second, third]) = <[String; 3]>::try_from(rows.collect::<Vec<_>>()) else {
            panic!("there are no three rows of ten in {self:?}");
        };
        first.chars().chain(second.chars().rev()).chain(third.chars()).collect()
    }
}

fn row_of_squares(line: &str) -> String {
    let row = line.split(' ').next().unwrap_or_default();
    let square = |c: char| match c {
        '🔴' => Some('D'),
        '🔶' => Some('L'),
        '\u{20e3}' => Some('*'),
        '⬜' | '⬛' | '🔳' | '🟩' => Some('.'),
        '🌱' | '🌸' | '🌊' | '🦆' | '👁' | '🦅' => Some('.'),
        _ => None,
    };
    row.chars().filter_map(square).collect()
}
