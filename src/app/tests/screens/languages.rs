//! The catalogues, and who is spoken to in which language.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::limits::bot_with_tiles;
use super::tour::tour;
use crate::app::tests::support::test_bot::*;
use crate::game::{Reason, read_places};
use crate::language::{Language, in_notation, say};
use crate::rules::Place;

/// Each message's id, with its text as it is written.
fn messages(language: Language) -> BTreeMap<String, String> {
    let path = format!("{}/locales/{}/senet.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in std::fs::read_to_string(path).unwrap().lines().filter(|it| !it.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((id, text)) => messages.push((id.into(), text.into())),
            None => messages.iter_mut().last().into_iter().for_each(|(_, text)| *text += line),
        }
    }
    messages.into_iter().collect()
}

fn arguments(text: &str) -> BTreeSet<&str> {
    let names = text.split('$').skip(1);
    names.filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next()).collect()
}

#[test]
fn each_translated_message_can_be_read_and_has_just_the_english_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        let (tag, own) = (language.tag(), messages(language));

        let parsed = language.load().with_message_iter(&tag.parse().unwrap(), |all| all.count());
        assert_eq!(parsed, own.len(), "{tag} has a message that Fluent cannot read");
        for (id, text) in &own {
            assert_eq!(
                Some(arguments(text)),
                english.get(id).map(|it| arguments(it)),
                "{tag}: {id}"
            );
        }
    }
    for &reason in Reason::VARIANTS {
        assert!(english.contains_key(&format!("reason-{}", <&str>::from(reason))), "{reason:?}");
    }
}

/// The runs of two or more words in the English catalogue, less those that the language has to borrow.
fn english_phrases(language: Language) -> Vec<String> {
    let own = messages(language);
    let (translated, borrowed): (Vec<_>, Vec<_>) =
        messages(Language::default()).into_iter().partition(|(id, _)| own.contains_key(id));
    let is_quoted =
        |id: &str| borrowed.iter().any(|(_, text)| text.contains(&format!("{{ {id} }}")));
    let (quoted, translated): (Vec<_>, Vec<_>) =
        translated.into_iter().partition(|(id, _)| is_quoted(id));
    let borrowed = [borrowed, quoted].concat();
    let texts = translated.into_iter().map(|(_, text)| text);
    let parts = texts
        .flat_map(|text| text.split(['{', '}']).map(|it| it.trim().to_owned()).collect::<Vec<_>>());
    parts
        .filter(|part| {
            part.split(' ').filter(|word| word.len() > 2).count() > 1
                && !part.contains(['$', '['])
                && !borrowed.iter().any(|(_, text)| text.contains(part))
        })
        .collect()
}

#[tokio::test]
async fn every_screen_fits_in_every_language_and_style_with_no_english_left() {
    for (language, turn) in Language::all().zip(0..) {
        let phrases = english_phrases(language);
        let mut bot = bot_with_tiles(1).await;
        let (tag, style) = (language.tag(), ["tiles", "text", "unicode"][turn % 3]);
        bot.permissions.manage_server = true;
        for user in [ANA, BEN] {
            bot.slash(user, &format!("settings language={tag} style={style}")).await;
        }
        let seen = tour(&mut bot, ["quick", "valentino"][turn % 2]).await;
        assert!(seen.len() > 200, "{tag}: only {} screens", seen.len());
        for message in seen {
            let shown = format!("{} {:?}", message.screen.text, message.labels());
            let english = phrases.iter().find(|phrase| shown.contains(*phrase));
            assert!(
                english.is_none() || language == Language::default(),
                "{tag}: {english:?} in {shown}"
            );
        }
    }
}

/// Whether a message holds the language's word for a game's number.
fn is_in(message: &Message, tag: &str) -> bool {
    let game = message.game().to_string();
    message.screen.text.contains(&say!(Language::from_tag(tag).unwrap(), "board-game", game = game))
}

#[test]
fn a_locale_gets_its_language_or_english() {
    let locales = [
        "es-ES",
        "es-419",
        "pt-BR",
        "de_AT.UTF-8",
        "ja",
        "en-GB",
        "nl",
        "C",
        "",
        "zh_HK.UTF-8",
        "zh-CN",
    ];
    assert_eq!(
        locales.map(|locale| Language::for_locale(locale).tag()),
        ["es", "es", "pt-BR", "de", "ja", "en", "en", "en", "en", "zh-TW", "en"]
    );
}

#[tokio::test]
async fn a_private_screen_follows_its_readers_discord_unless_they_choose() {
    let mut bot = TestBot::new().await;
    bot.locale = |_| "de";
    let help = |tag: &str| say!(Language::from_tag(tag).unwrap(), "help-senet");
    bot.slash(ANA, "help").await.says(&help("de"));
    bot.slash(ANA, "settings language=ja").await;
    bot.slash(ANA, "help").await.says(&help("ja"));
    bot.slash(BEN, "help").await.says(&help("de"));
    bot.slash(ANA, "settings language=auto").await;
    bot.slash(ANA, "help").await.says(&help("de"));
}

#[tokio::test]
async fn a_game_is_in_the_admins_language_else_the_players_else_the_servers() {
    for (chosen, opponent, expected) in
        [("ru", BEN, "ru"), ("auto", BEN, "de"), ("auto", CAT, "fr")]
    {
        let mut bot = TestBot::new().await;
        (bot.server_locale, bot.permissions.manage_server) = ("fr", true);
        bot.locale = |user| if user == CAT { "ja" } else { "de" };
        bot.slash(CAT, &format!("admin defaults language={chosen}")).await;
        let challenge = bot.slash(ANA, &format!("challenge opponent={opponent}")).await;
        bot.script([0, ONE]);
        let board = bot.play(opponent, &challenge, "accept").await;
        assert!(is_in(&board, expected), "{expected}: {}", board.screen.text);

        bot.locale = |_| "es-419";
        bot.slash(CAT, "admin defaults language=pt-BR").await;
        let mut bot = bot.restart_after(1).await;
        assert!(is_in(&bot.wait(MINUTE).await[0], expected));
        assert!(is_in(&bot.slash(ANA, "throw").await, expected));
    }
}

#[test]
fn a_step_is_read_as_each_language_writes_it_and_in_full_width_digits() {
    for language in Language::all() {
        let (home, off) = (say!(language, "place-home"), say!(language, "place-off"));
        for (from, to, in_words, meant) in [
            (
                "１２",
                "１５",
                say!(language, "step-in-words", from = "１２", to = "１５"),
                [Place::Square(12), Place::Square(15)],
            ),
            (
                &home,
                "13",
                say!(language, "step-from-home-in-words", to = "13"),
                [Place::Home, Place::Square(13)],
            ),
            (
                "29",
                &off,
                say!(language, "step-off-in-words", from = "29"),
                [Place::Square(29), Place::Off],
            ),
        ] {
            for typed in [in_words, format!("{from}→{to}"), format!("{from}－{to}")] {
                let read = read_places(&in_notation(&typed.to_uppercase(), &[language]));
                assert_eq!(read.as_deref(), Some(&meant[..]), "{}: {typed}", language.tag());
            }
        }
    }
}
