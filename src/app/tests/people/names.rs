//! A person's name in each server, and its erasure.

use futures_util::future::join_all;

use crate::app::tests::support::test_bot::*;
use crate::app::{Intent, Request};
use crate::game::puzzles::Day;
use crate::game::{GameId, Period, Person, Ranking, Seat, Selection, ServerId, UserId};
use crate::view::Press;

fn named(user: i64, name: &str, nickname: Option<&str>) -> Person {
    Person::new(Some(UserId(user)), name.into(), nickname.map(Into::into))
}

/// Any request will do.
async fn appear(bot: &TestBot, caller: Person, server: i64) {
    let mut request = Request { caller, ..bot.request(0, Intent::Press(Press::Cancel), None) };
    request.location.server = Some(ServerId(server));
    bot.handle(&request).await;
}

/// Ana's name in the game and in the table of servers 7 and 8, which must agree.
async fn names_of_ana(bot: &TestBot) -> Vec<String> {
    let mut names = Vec::new();
    for (game, server) in [(1, 7), (2, 8)] {
        let selection =
            Selection { ranking: Ranking::Wins, period: Period::Season(1), rules: None };
        let table =
            bot.app.store.leaderboard(ServerId(server), selection, Day::default(), 0, None).await;
        let name = table.unwrap().rows.remove(0).name;
        let game = bot.stored(GameId(game)).await;
        assert_eq!(game.seats[Seat::Challenger].person().unwrap().name, name);
        names.push(name);
    }
    names
}

#[tokio::test]
async fn a_nickname_shows_only_in_its_server_and_a_new_name_everywhere_else() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    bot.go_to(Some(8), 80);
    bot.win(ANA, BEN, "").await;
    appear(&bot, named(ANA, "Ana", Some("Nefer")), 7).await;
    assert_eq!(names_of_ana(&bot).await, ["Nefer", "Ana"]);
    appear(&bot, named(ANA, "Anna", Some("Bastet")), 9).await;
    assert_eq!(names_of_ana(&bot).await, ["Nefer", "Anna"]);
    appear(&bot, named(ANA, "Anna", None), 7).await;
    assert_eq!(names_of_ana(&bot).await, ["Anna", "Anna"]);

    bot.name = |user| format!("\"Number\" {user} ");
    bot.slash(BEN, &format!("stats player={ANA}")).await;
    assert_eq!(names_of_ana(&bot).await[1], bot.person(ANA).name);
}

#[tokio::test]
async fn a_list_of_games_from_everywhere_shows_no_other_servers_nickname() {
    let mut bot = TestBot::new().await;
    bot.begin(ANA, BEN, "").await;
    appear(&bot, named(ANA, "Ana", Some("Nefer")), 7).await;
    for (server, name, not) in [(7, "Nefer", "Ana"), (8, "Ana", "Nefer")] {
        bot.go_to(Some(server), server * 10);
        for (typed, found) in [(name, 1), (not, 0)] {
            assert_eq!(bot.suggestions(BEN, "resign", "game", typed).await.len(), found);
        }
        bot.slash(BEN, "resign").await.says(name).hides(not);
    }
}

#[tokio::test]
async fn only_a_changed_name_of_someone_known_is_written() {
    let mut bot = TestBot::new().await;
    bot.win(ANA, BEN, "").await;
    appear(&bot, named(ANA, "Ana", Some("Nefer")), 7).await;
    appear(&bot, named(BEN, "Ben", None), 8).await;
    let before = bot.app.store.number("SELECT total_changes()").await;
    appear(&bot, named(ANA, "Ana", Some("Nefer")), 7).await;
    appear(&bot, named(ANA, "Ana", None), 8).await;
    appear(&bot, named(CAT, "Cat", Some("Bastet")), 7).await;
    assert_eq!(bot.app.store.number("SELECT total_changes()").await, before);
}

#[tokio::test]
async fn no_name_that_they_ever_had_stays_in_the_files() {
    let bot = TestBot::new().await;
    let store = &bot.app.store;
    let users: Vec<i64> = (1..=382).map(|n| ANA + n * 7919 % 383 * 1_000_003).collect();
    let people: Vec<Person> = users.iter().map(|&user| bot.person(user)).collect();
    join_all(people.iter().map(|person| store.change_settings(person, |_| ()))).await;
    // Names that grow to the longest there is and shrink again, which would move ordinary rows.
    for (server, length) in [(7, 1), (7, 27), (8, 9), (7, 2)] {
        let name = |user: i64| format!("{user}{}", "𓀀".repeat(length));
        let people = users.iter().map(|&user| named(user, &name(user), Some(&name(user))));
        join_all(people.map(|person| appear(&bot, person, server))).await;
    }
    let before = store.number("SELECT total_changes()").await;
    let leaving: Vec<&Person> = people.iter().step_by(2).collect();
    join_all(leaving.iter().map(|person| store.forget(person, bot.now))).await;
    let written = store.number("SELECT total_changes()").await - before;
    assert_eq!(written, 6 * leaving.len() as i64, "three names and their rows, and nobody else's");

    let files = std::fs::read_dir(bot.folder.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes);
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|it| it.len() > 18).collect();
    for (index, user) in users.iter().map(i64::to_string).enumerate() {
        assert_eq!(numbers.iter().any(|number| number.contains(&user)), index % 2 == 1, "{user}");
    }
}
