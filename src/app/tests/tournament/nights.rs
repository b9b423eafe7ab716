//! A weekly night and a league, among people who forget, come late, go away or make trouble.

use crate::app::tests::support::test_bot::*;
use crate::app::tests::support::tournament::mover_and_waiter;
use crate::game::Seat;
use crate::language::{Language, say};
use crate::rules::RuleSet;

const HOUR: i64 = 60 * MINUTE;
const WEEKLY: &str = "format=arena starts=in_1_hour repeat=weekly name=Night";

/// Six have played a night, and it is ten minutes and a second before the next.
async fn before_the_second_night(bot: &mut TestBot) {
    bot.enter(6, WEEKLY).await;
    bot.wait(HOUR).await;
    for game in bot.app.store.awaited_games(&bot.details().await.tournament).await.unwrap() {
        bot.won_by(&mover_and_waiter(&game)[..1]).await;
    }
    bot.wait(40 * MINUTE).await;
    bot.wait(7 * DAY - 50 * MINUTE - 1).await;
}

#[tokio::test]
async fn the_warning_calls_those_who_played_the_last_one_that_was_held() {
    let mut bot = TestBot::new().await;
    before_the_second_night(&mut bot).await;
    bot.slash(2, "settings pings=false").await;
    bot.as_admin("admin ban player=3").await;
    bot.send(bot.asking(4, "forget-me"), None).await;
    let warning = bot.wait(1).await.remove(0);
    assert_eq!(warning.pings(), [1, 5, 6]);
    bot.press(5, &warning, "Do not call me").await.refuses("settings-call-backs-off");
    bot.press(6, &warning, "Join").await.says(&format!("<t:{}:F>", (START + 7 * DAY + HOUR).0));

    bot.wait(10 * MINUTE).await;
    bot.live().await.tells("tournament-bell");
    bot.wait(40 * MINUTE).await[0].tells("tournament-too-few");
    assert_eq!(bot.wait(7 * DAY - 50 * MINUTE).await[0].pings(), [1, 6]);
}

#[tokio::test]
async fn nobody_is_called_back_into_a_private_thread() {
    let mut bot = TestBot::new().await;
    bot.go_to_thread(71, true);
    before_the_second_night(&mut bot).await;
    assert!(bot.wait(1).await.is_empty());
}

#[tokio::test]
async fn an_arena_that_is_short_of_players_pairs_whoever_comes() {
    let mut bot = TestBot::with_entrants(1, WEEKLY).await;
    assert!(!bot.live().await.offers("button-start"));
    bot.wait(HOUR + 20 * MINUTE).await;
    bot.press(2, &bot.live().await, "Join").await;
    bot.wait(5).await;
    assert!(bot.pairing_of(2).await.is_some());
}

#[tokio::test]
async fn a_night_is_moved_with_its_entrants_and_its_series_and_they_are_told_seldom() {
    let mut bot = TestBot::with_entrants(2, &format!("{WEEKLY} zone=Asia/Tokyo")).await;
    bot.slash(2, "tournament edit name=Mine").await.refuses("refused-tournament-not-organiser");
    bot.slash(1, "tournament edit").await.refuses("refused-tournament-no-edit");
    bot.slash(1, "tournament edit name=Late").await.says("Late");
    assert!(bot.wait(1).await.is_empty());

    let at = |hours: i64| format!("<t:{}:F>", (START + hours * HOUR).0);
    bot.slash(1, "tournament edit starts=19:00").await.says(&at(9));
    let notice = bot.wait(1).await.remove(0);
    assert!(notice.says(&at(9)).pings() == [1, 2] && notice.offers("button-leave"));
    for time in ["20:00", "21:00"] {
        bot.slash(1, &format!("tournament edit starts={time}")).await;
        assert!(bot.wait(MINUTE).await.is_empty());
    }
    bot.wait(8 * MINUTE).await[0].says(&at(11));

    bot.wait((START + 11 * HOUR) - bot.now).await;
    bot.slash(1, "tournament edit name=Now").await.refuses("refused-tournament-started");
    bot.wait(40 * MINUTE).await;
    bot.live().await.says("Late").says(&at(11 + 7 * 24));
}

#[tokio::test]
async fn cancelling_a_series_asks_first_and_tells_those_who_joined() {
    let mut bot = TestBot::with_entrants(2, WEEKLY).await;
    let question = bot.slash(1, "tournament cancel").await;
    bot.press(1, question.refuses("tournament-series-ends"), "Cancel").await;
    assert_eq!(bot.posts_saying(&words_of("tournament-series-ends"))[0].pings(), [1, 2]);
    assert!(bot.wait(30 * DAY).await.is_empty());
}

#[tokio::test]
async fn a_tournament_follows_the_servers_defaults_which_can_be_unset() {
    let mut bot = TestBot::new().await;
    bot.as_admin("admin defaults rules=kendall clock=2m zone=Asia/Tokyo language=fr").await;
    bot.slash(1, &format!("tournament create {WEEKLY}")).await;
    assert_eq!(bot.details().await.tournament.plan.terms.rules, RuleSet::Kendall);
    bot.as_admin("admin defaults language=de").await;
    bot.live().await.says(&say!(Language::from_tag("de").unwrap(), "tournament-nobody-yet"));
    bot.as_admin("admin defaults rules=auto clock=auto zone=none language=auto").await;
    assert_eq!(
        bot.app.store.server_settings(bot.location.server).await.unwrap(),
        Default::default()
    );
    bot.live().await.tells("tournament-nobody-yet");
}

#[tokio::test]
async fn a_tournament_is_found_by_its_name_however_many_have_followed_it() {
    let mut bot = TestBot::new().await;
    for name in ["Été"].into_iter().chain(["Other"; 26]) {
        bot.enter(2, &format!("name={name}")).await;
        bot.slash(1, "tournament cancel").await;
    }
    bot.slash(2, "tournament standings tournament=éTÉ").await.says("Été");
    assert_eq!(bot.suggestions(2, "tournament standings", "tournament", "ét").await.len(), 1);
}

#[tokio::test]
async fn an_arenas_game_says_what_comes_next_and_leaves_its_result_in_the_standings() {
    let mut bot = TestBot::with_tournament(2, "format=arena minutes=10").await;
    let first = bot.pairing_of(1).await.unwrap();
    let note = first.thread_note.unwrap();
    assert!(bot.won_by(&[1]).await.tells("sequel-next-game").offers("button-pause"));
    assert!(bot.chat.iter().all(|message| message.at != note));
    let standings = bot.slash(2, "tournament standings").await;
    bot.press(2, &standings, "Games").await.says("Guest1 beat").says(&format!("/7/{})", note.id));

    let call = bot.wait(5).await.into_iter().find(|post| !post.pings().is_empty()).unwrap();
    assert!(!call.omits("tournament-say-here").offers("button-here"));
    let second = bot.pairing_of(1).await.unwrap();
    let [absent, present] = mover_and_waiter(&second);
    bot.wait(3 * MINUTE).await;
    let missed = bot.board(second.id);
    assert!(missed.says(&format!("<@{present}> wins")).pings().contains(&absent));
    bot.press(absent, missed.tells("sequel-join"), "Join").await;

    bot.wait(5).await;
    let last = bot.pairing_of(1).await.unwrap().id;
    bot.arrange(last, "DL......../........../..........:D").await;
    bot.app.store.change(last, bot.now, |game| game.deadline = Some(START + DAY)).await.unwrap();
    bot.wait(4 * MINUTE).await;
    assert!(!bot.live().await.tells("tournament-closing").offers("button-join"));
    bot.wait(3 * MINUTE).await;
    bot.board(last).tells("sequel-no-point");
    assert!(!bot.won_by(&[1]).await.tells("sequel-no-point").offers("button-pause"));
}

#[tokio::test]
async fn a_league_starts_after_an_outage_and_each_game_has_a_weeks_reserve() {
    let bot = TestBot::with_entrants(3, "format=round-robin clock=1d starts=in_1_hour").await;
    let mut bot = bot.restart_after(DAY).await;
    bot.wait(0).await;
    let game = bot.pairing_of(1).await.unwrap();
    let (id, away) = (game.id, mover_and_waiter(&game)[0]);
    bot.board(id).says("reserve of 7 days");
    bot.show_up(&game).await;
    for post in bot.wait(DAY - MINUTE).await {
        post.omits("board-last-warning");
    }
    bot.wait(MINUTE).await;
    bot.board(id).tells("board-on-reserve");
    bot.wait(2 * DAY).await;
    assert_eq!(bot.board(id).pings(), [away]);

    let seat = game.to_act().unwrap();
    bot.script([ONE]);
    bot.play(away, &bot.board(id), "throw").await.says("reserve of 5 days");
    assert_eq!(bot.stored(id).await.snapshot().unwrap().reserve.unwrap().seconds[!seat], 7 * DAY);
    bot.wait(DAY).await;
    bot.wait(5 * DAY - 1).await;
    bot.board(id).tells("board-last-warning");
    bot.wait(1).await;
    let winner: Option<Seat> = bot.stored(id).await.ending().unwrap().winner;
    assert_eq!(winner, Some(!seat));
}

#[tokio::test]
async fn a_member_has_two_places_in_the_calendar_and_a_ban_leaves_no_trace_of_them() {
    let mut bot = TestBot::new().await;
    let create = "tournament create starts=in_1_hour name=Rude";
    bot.slash(1, create).await;
    bot.press(2, &bot.live().await, "Join").await;
    bot.slash(1, create).await;
    bot.wait(50 * MINUTE).await[0].says("Rude");
    bot.send(bot.asking(1, "forget-me"), None).await;
    bot.slash(1, create).await.refuses("refused-tournament-own-waiting");
    bot.as_admin("admin ban player=1").await;
    assert!(bot.public().is_empty() && bot.wait(HOUR).await.is_empty());
    bot.as_admin("tournament list").await.tells("tournaments-none");
}

#[tokio::test]
async fn one_that_is_cancelled_with_no_other_entrant_leaves_no_trace() {
    let mut bot = TestBot::with_entrants(1, "name=Rude").await;
    bot.slash(1, "tournament cancel").await.refuses("tournament-cancelled");
    assert!(bot.public().is_empty());
    bot.slash(1, "tournament list").await.tells("tournaments-none");
}

#[tokio::test]
async fn a_ban_ends_a_series_that_is_under_way_but_not_its_night() {
    let mut bot = TestBot::with_tournament(3, WEEKLY).await;
    bot.as_admin("admin ban player=1").await;
    assert!(bot.details().await.tournament.is_live());
    bot.wait(40 * MINUTE).await;
    assert!(!bot.details().await.tournament.is_live());
}
