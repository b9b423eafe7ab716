//! The review as a coach, and the replay that it judges.

use std::sync::Arc;

use crate::app::tests::support::test_bot::*;
use crate::game::review::Review;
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
        assert_eq!(summary.refuses("review-finest").screen.text.matches("favoured").count(), 1);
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
    bot.press(CAT, bens.says("Ben found "), "Find better").await.says("Ben (").hides("Ana");
    bot.send(bot.asking(BEN, "mistake:1:1:1"), Some(&bens)).await.says("2 of 3").says("You (");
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
        let compared = bot.press(BEN, &page, "Compare").await;
        compared.says("This mistake lowered").tells("replay-chances").says("· played");
    }
    assert!(pages.len() > 1 && !page.offers("button-next-mistake"));
    bot.press(BEN, &page, "Previous mistake")
        .await
        .says(&format!("· {} of", pages[pages.len() - 2]));
    let won = bot.stored(id).await.ending().unwrap().winner == Some(Seat::Opponent);
    bot.press(BEN, &page, "End").await.says(if won { "winning: 100%" } else { "winning: 0%" });
}

#[tokio::test]
async fn a_matchs_luck_is_given_for_each_round() {
    let mut bot = TestBot::new().await;
    let id = bot.begin(ANA, BEN, "rules=quick points=6").await.game();
    bot.play_out(id).await;
    let rounds = bot.stored(id).await.snapshot().unwrap().round;
    let review = bot.slash(ANA, "review").await.screen.text;
    let luck: String = review.lines().filter(|line| line.contains("favoured")).collect();
    let mut named: Vec<u32> = luck.chars().filter_map(|c| c.to_digit(10)).collect();
    named.sort();
    assert!(rounds > 1 && named.into_iter().eq(1..=rounds), "{luck}");
}
