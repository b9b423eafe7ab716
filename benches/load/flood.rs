//! Other people's clicks, while one person floods each costly command in turn.

use std::iter::repeat_n;
use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::clicking::Clicking;
use crate::crowd;
use crate::figures::{report, report_violations, resident};
use crate::large::{self, Large, Sizes};
use crate::stand_in::{Action, Channel, Game, Pending, Table, User};

/// More games are played than the bot keeps reviews of, so that each review is made afresh.
const SIZES: Sizes =
    Sizes { played: 40, games: 100_000, logged: 40, players: 100_000, crowded: 20_000 };
const OTHERS_GAMES: usize = 200;
const OTHERS_CLICKS_A_SECOND: usize = 300;
const FLOOD_A_SECOND: usize = 300;
const EACH_FLOOD: Duration = Duration::from_secs(3);
const GAMES_AGAINST_PHARAOH: usize = 16;
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

struct Flood<'a> {
    table: &'a Table,
    others: Clicking,
    shrink: usize,
}

pub async fn run(shrink: usize) {
    println!("flood: others' clicks, while one person floods a command for {EACH_FLOOD:?}");
    let sizes = SIZES.shrunk(shrink);
    let Large { table, regular, .. } = &large::table(sizes).await;
    let games = crowd::games(table, repeat_n(table.channel, OTHERS_GAMES.div_ceil(shrink))).await;
    let mut flood = Flood { table, others: Clicking::over(games), shrink };
    let send = |user: User, action: Action<'_>| table.discord.send(user, action);
    let command = |user: User, path: &str, options: Value| {
        send(user, Action::Command(table.channel, path, options))
    };
    let played_game = |number: usize| 1 + number % sizes.played;
    let pest = || table.user("Pest");

    flood.beside("nothing", async {}).await;
    for name in ["review", "replay"] {
        let (pest, path) = (pest(), format!("senet {name}"));
        flood.of(name, |n| command(pest, &path, json!({ "game": played_game(n) }))).await;
    }
    let downloader = pest();
    let replay = command(downloader, "senet replay", json!({ "game": 1 })).message().await;
    flood
        .of("download", |n| {
            send(downloader, Action::Press(&replay, &format!("download:{}", played_game(n))))
        })
        .await;
    let reader = pest();
    flood.of("leaderboard", |_| command(reader, "senet leaderboard", json!({}))).await;
    for name in ["stats", "games"] {
        let (pest, path) = (pest(), format!("senet {name}"));
        flood.of(name, |_| command(pest, &path, json!({ "player": regular }))).await;
    }
    let typing = || Action::Typing(table.channel, "senet review", json!({ "game": "" }), "game");
    flood.of("suggestions", |_| send(*regular, typing())).await;

    let asker = pest();
    against_pharaoh(table, asker, table.channel).await.reach_a_choice().await;
    let question = table.slash(asker, "senet hint", json!({})).await;
    table.discord.click(asker, &question, "Show the hint").await;
    flood.of("hint", |_| command(asker, "senet hint", json!({}))).await;
    let starter = pest();
    flood
        .of("computer", |_| command(starter, "senet computer", json!({ "level": "pharaoh" })))
        .await;
    flood.of_turns(pest()).await;

    let leaver = pest();
    let question = command(leaver, "senet forget-me", json!({})).message().await;
    flood
        .of("forget-me", |n| match n % 2 {
            0 => command(leaver, "senet settings", json!({ "pings": false })),
            _ => send(leaver, Action::Press(&question, "forget-me")),
        })
        .await;
    report_violations(table);
    report("resident", resident(&table.bot));
}

async fn against_pharaoh(table: &Table, player: User, channel: Channel) -> Game {
    let level = json!({ "level": "pharaoh" });
    let board = table.discord.slash(player, channel, "senet computer", level).await;
    Game::on(&table.discord, [player; 2], board)
}

impl Flood<'_> {
    /// Sends requests at a fixed rate, whatever becomes of them.
    async fn of(&mut self, name: &str, request: impl Fn(usize) -> Pending) {
        let rate = FLOOD_A_SECOND.div_ceil(self.shrink) as u32;
        self.beside(name, async {
            let (start, mut sent) = (Instant::now(), Vec::new());
            for number in 0..rate * EACH_FLOOD.as_secs() as u32 {
                sleep_until(start + Duration::from_secs(1) * number / rate).await;
                sent.push(request(number as usize));
            }
            // What is left of one flood must not run into the next.
            join_all(sent.into_iter().map(|pending| pending.within(GIVE_UP_AFTER))).await;
        })
        .await;
    }

    /// Plays many games against Pharaoh at once, each as fast as it is answered.
    async fn of_turns(&mut self, player: User) {
        let mut games = Vec::new();
        for _ in 0..GAMES_AGAINST_PHARAOH.div_ceil(self.shrink) {
            let channel = self.table.discord.world().add_server();
            games.push(against_pharaoh(self.table, player, channel).await);
        }
        let end = Instant::now() + EACH_FLOOD;
        let play = async |mut game: Game| {
            while Instant::now() < end && !game.is_over() {
                let board = game.press().message().await;
                if !board.private {
                    game.see(board);
                }
            }
        };
        self.beside("Pharaoh's turns", join_all(games.into_iter().map(play))).await;
    }

    async fn beside(&mut self, name: &str, flood: impl Future) {
        let rate = OTHERS_CLICKS_A_SECOND.div_ceil(self.shrink) as u32;
        let before = self.requests_served().await;
        let clicks = async {
            self.others.offer(rate, EACH_FLOOD).await;
            self.others.tallies().await
        };
        let ([tally], _) = join(clicks, flood).await;
        let served = (self.requests_served().await - before).saturating_sub(tally.shown.0.len());
        let figures = format!("{}; {} missed", tally.shown, tally.missed());
        report(&format!("beside {name} ({served} served)"), figures);
    }

    /// Everyone's, less those that were refused.
    async fn requests_served(&self) -> usize {
        let (_, metrics) = self.table.bot.get("/metrics").await;
        let is_served =
            |line: &&str| line.starts_with("senet_interactions_total") && line.contains("\"done\"");
        let count = |line: &str| line.rsplit(' ').next().unwrap().parse::<usize>().unwrap();
        metrics.lines().filter(is_served).map(count).sum()
    }
}
