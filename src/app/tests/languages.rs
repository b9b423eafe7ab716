//! The catalogues, and who is spoken to in which language.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::screens::bot_with_tiles;
use super::test_bot::*;
use super::tour::tour;
use crate::game::Reason;
use crate::language::Language;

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
fn each_language_has_just_the_english_messages_with_just_their_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        let (tag, own) = (language.tag(), messages(language));
        assert_eq!(own.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>(), "{tag}");
        let parsed = language.load().with_message_iter(&tag.parse().unwrap(), |all| all.count());
        assert_eq!(parsed, english.len(), "{tag} has a message that Fluent cannot read");
        for (id, text) in &english {
            assert_eq!(arguments(&own[id]), arguments(text), "{tag}: {id}");
        }
    }
    for &reason in Reason::VARIANTS {
        assert!(english.contains_key(&format!("reason-{}", <&str>::from(reason))), "{reason:?}");
    }
}

/// The runs of two or more words in the English catalogue.
fn english_phrases() -> Vec<String> {
    let texts = messages(Language::default()).into_values();
    let parts = texts
        .flat_map(|text| text.split(['{', '}']).map(|it| it.trim().to_owned()).collect::<Vec<_>>());
    parts
        .filter(|part| {
            part.split(' ').filter(|word| word.len() > 2).count() > 1 && !part.contains(['$', '['])
        })
        .collect()
}

#[tokio::test]
async fn every_screen_fits_in_every_language_and_style_with_no_english_left() {
    let phrases = english_phrases();
    for (language, turn) in Language::all().zip(0..) {
        let mut bot = bot_with_tiles(1).await;
        let (tag, style) = (language.tag(), ["tiles", "text", "unicode"][turn % 3]);
        bot.powers.manage_server = true;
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
