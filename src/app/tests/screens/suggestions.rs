//! Some clients send a suggestion's label in place of its value, so both must mean the same.

use crate::app::commands::options::{FINISHED_GAME, PIECE, STARTS, TOURNAMENT, ZONE};
use crate::app::tests::support::test_bot::*;
use crate::app::{Intent, Value};
use crate::language::Language;

/// What a new bot suggests for an option, or else its answer to the command with this value.
async fn answer(
    language: Language,
    line: &str,
    option: &str,
    typed: &str,
    by_label: bool,
) -> String {
    let mut bot = TestBot::with_entrants(2, "name=Night_#2 starts=in_2_days").await;
    bot.as_admin("admin defaults zone=Asia/Tokyo").await;
    bot.win(ANA, BEN, "").await;
    bot.throw_in("", MIDGAME, FOUR).await;
    bot.slash(ANA, &format!("settings language={}", language.tag())).await;
    let choice = bot.choices(ANA, line, option, typed).await.pop().expect("a suggestion");
    let Intent::Command(mut given) = bot.command(line) else { unreachable!() };
    given
        .values
        .push((option.into(), Value::Text(if by_label { choice.name } else { choice.value })));
    bot.send(bot.request(ANA, Intent::Command(given), None), None).await.screen.text
}

#[tokio::test]
async fn in_all_languages_a_label_means_what_its_value_does() {
    for language in Language::all() {
        for (line, option, typed) in [
            ("tournament create", STARTS.parameter, "Friday 7:30"),
            ("tournament create starts=19:30", ZONE.parameter, "GMT+2"),
            ("tournament standings", TOURNAMENT.parameter, ""),
            ("replay", FINISHED_GAME.parameter, ""),
            ("move", PIECE.parameter, ""),
        ] {
            let [by_value, by_label] =
                [false, true].map(|it| answer(language, line, option.name, typed, it));
            let (by_value, by_label) = tokio::join!(by_value, by_label);
            assert_eq!(by_value, by_label, "{language:?} {line}");
        }
    }
}
