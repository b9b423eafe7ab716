//! The review as a coach, and the replay that it judges.

use std::sync::Arc;

use crate::app::tests::support::test_bot::*;
use crate::game::review::{Review, Score};
use crate::game::{GameId, Seat};
use crate::rules::Step;

async fn reviewed(bot: &TestBot, id: GameId) -> Arc<Review> {
    bot.app.reviewed(&bot.stored(id).await).await.unwrap()
}

/// Presses the steps of a play, as far as they are asked for.
async fn try_play(bot: &mut TestBot, mut page: Message, play: &[Step]) -> Message {
    for step in play {
        if page.screen.text.contains("Find a better move") {
            page = bot.press(ANA, &page, &step.to_string().replace('-', "→")).await;
        }
    }
    page
}

#[tokio::test]
async fn each_of_the_players_own_mistakes_is_a_question_and_then_an_answer() {
    for rules in ["quick", "valentino"] {
        let mut bot = TestBot::new().await;
        let id = bot.slash(ANA, &format!("computer level=novice rules={rules}")).await.game();
        let last = bot.play_out(id).await;
        let summary = bot.press(ANA, &last, "Review").await;
        let review = reviewed(&bot, id).await;
        let own = &review.players[Seat::Challenger];
        summary
            .says(&format!("You had {} choices that mattered", own.score.choices))
            .privately(&format!("as good, in {}.", own.score.found));
        assert_eq!(
            summary.says("The best move of all was").screen.text.matches("favoured").count(),
            1
        );
        assert!(summary.screen.files[0].bytes.starts_with(b"\x89PNG"));
        assert!(own.mistakes.is_sorted_by(|one, next| one.cost >= next.cost));

        let mut question = bot.press(ANA, &summary, "Find better moves").await;
        for (number, mistake) in own.questions().iter().enumerate() {
            question
                .says(&format!("{} of 3", number + 1))
                .says("You (")
                .hides("Novice")
                .omits("mistake-best");
            try_play(&mut bot, question.clone(), &mistake.played)
                .await
                .says("is no better")
                .says("The best move is");
            bot.press(ANA, &question, "Show the answer").await.says("The best move is");
            let answer = try_play(&mut bot, question.clone(), mistake.ranked[0].play.steps()).await;
            question = bot.press(ANA, answer.says("Right: "), answer.labels()[0]).await;
        }
        question.says("Puzzle 1 of 3");
    }
}

#[tokio::test]
async fn a_bystander_chooses_whose_moves_to_review() {
    let mut bot = TestBot::new().await;
    let id = bot.begin(ANA, BEN, "rules=quick").await.game();
    let last = bot.play_out(id).await;
    let choice = bot.press(CAT, &last, "Review").await;
    assert_eq!(choice.labels(), ["Ana", "Ben"]);
    let bens = bot.press(CAT, &choice, "Ben").await;
    bot.press(CAT, bens.says("Ben had "), "Find better").await.says("Ben (").hides("Ana");
    bot.send(bot.asking(BEN, "mistake:1:1:1"), Some(&bens)).await.says("2 of 3").says("You (");
    assert_eq!(bot.app.store.number("SELECT count(*) FROM reviews").await, 0);
}

#[tokio::test]
async fn a_finished_games_replay_shows_the_chances_and_jumps_between_mistakes() {
    let mut bot = TestBot::new().await;
    let id = bot.begin(ANA, BEN, "rules=quick").await.game();
    bot.slash(BEN, "replay game=1").await.omits("replay-chance");
    bot.play_out(id).await;
    let review = reviewed(&bot, id).await;
    let mut pages: Vec<u32> =
        review.players[Seat::Opponent].mistakes.iter().map(|it| it.page).collect();
    pages.sort();

    let mut page = bot.slash(BEN, "replay game=1").await;
    page.says("Ben's chance of winning: ").omits("replay-mistake");
    for at in &pages {
        page = bot.press(BEN, &page, "Next mistake").await;
        page.says(&format!("· {at} of")).says("Ben threw").says("This mistake lowered");
    }
    assert!(pages.len() > 1 && !page.offers("button-next-mistake"));
    bot.press(BEN, &page, "Previous mistake")
        .await
        .says(&format!("· {} of", pages[pages.len() - 2]));
    let won = bot.stored(id).await.ending().unwrap().winner == Some(Seat::Opponent);
    bot.press(BEN, &page, "End").await.says(if won { "winning: 100%" } else { "winning: 0%" });
}

#[tokio::test]
async fn the_statistics_compare_the_latest_reviewed_games_with_those_before_until_forgotten() {
    let mut bot = TestBot::new().await;
    let id = bot.begin(ANA, BEN, "rules=quick").await.game();
    bot.play_out(id).await;
    bot.slash(ANA, "stats").await.omits("stats-reviewed");
    bot.slash(ANA, "review").await;
    bot.slash(ANA, "stats").await.says("in the latest reviewed game").omits("stats-steady");

    let ana = bot.app.store.player(&bot.person(ANA)).await.unwrap().unwrap().id;
    for _ in 0..12 {
        let id = bot.win(ANA, BEN, "").await.game();
        let score = Score { choices: 10, found: if id.0 > 8 { 9 } else { 5 } };
        bot.app.store.record_review(ana, id, score).await.unwrap();
    }
    bot.slash(ANA, "stats").await.says("90% of choices, in the latest 5").says("up from 50%");
    bot.send(bot.asking(ANA, "forget-me"), Some(&bot.chat.last().unwrap().clone())).await;
    assert_eq!(bot.app.store.number("SELECT count(*) FROM reviews").await, 0);
}
