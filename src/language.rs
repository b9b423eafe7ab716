//! The languages: each is a folder of `locales/`, whose catalogue holds every sentence.

use std::sync::{LazyLock, OnceLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use icu_list::ListFormatter;
use icu_list::options::{ListFormatterOptions, ListLength};
use icu_locale_core::Locale;
use rust_embed::RustEmbed;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

/// A message of the catalogue, in a language or for a reader. The compiler checks its arguments.
macro_rules! say {
    ($to:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($to.catalogue(), $id $(, $name = ($value))*)
    };
}
pub(crate) use say;

#[derive(RustEmbed)]
#[folder = "locales"]
struct Files;

const ENGLISH: &str = "en";

struct Folder {
    tag: String,
    /// Read when it is first needed, so that a language that nobody uses costs nothing.
    catalogue: OnceLock<FluentLanguageLoader>,
    name: OnceLock<String>,
}

/// English first.
static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let tag = |path: &str| Some(path.strip_suffix("/senet.ftl")?.to_owned());
    let mut tags: Vec<String> = Files::iter().filter_map(|path| tag(&path)).collect();
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    tags.into_iter()
        .map(|tag| Folder { tag, catalogue: OnceLock::new(), name: OnceLock::new() })
        .collect()
});

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

/// It is stored as its tag.
impl Serialize for Language {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(out)
    }
}

/// A language that this release lacks is read as English.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Language, D::Error> {
        Ok(Language::from_tag(&String::deserialize(input)?).unwrap_or_default())
    }
}

/// The word that joins a list's last item, if any does.
#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
    Commas,
}

/// The value of a setting that leaves the choice to the bot.
pub const AUTOMATIC: &str = "auto";

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FOLDERS.len() as u8).map(Language)
    }

    pub fn from_tag(tag: &str) -> Option<Language> {
        Language::all().find(|language| language.tag() == tag)
    }

    /// The language for a locale such as `es-419` or `de_AT.UTF-8`; English if there is none.
    pub fn for_locale(locale: &str) -> Language {
        fn stem(tag: &str) -> Option<&str> {
            tag.split(['-', '_', '.']).next()
        }
        // Chinese is written in two scripts, and only these places use the Traditional one.
        let is_simplified = stem(locale) == Some("zh")
            && !["TW", "HK", "MO", "Hant"].iter().any(|it| locale.contains(it));
        let same_stem = || {
            Language::all().find(|language| stem(language.tag()) == stem(locale) && !is_simplified)
        };
        Language::from_tag(locale).or_else(same_stem).unwrap_or_default()
    }

    /// How a choice of language, or of none, is spelled in an option or a button's id.
    pub fn key_of(choice: Option<Language>) -> &'static str {
        choice.map_or(AUTOMATIC, Language::tag)
    }

    pub fn choice_from(key: &str) -> Option<Option<Language>> {
        if key == AUTOMATIC { Some(None) } else { Language::from_tag(key).map(Some) }
    }

    /// What it calls itself. Listing the languages must not load them all for good.
    pub fn name(self) -> &'static str {
        self.folder().name.get_or_init(|| i18n_embed_fl::fl!(self.load(), "language-name"))
    }

    /// Its folder's name, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        &self.folder().tag
    }

    fn folder(self) -> &'static Folder {
        &FOLDERS[usize::from(self.0)]
    }

    pub fn catalogue(self) -> &'static FluentLanguageLoader {
        self.folder().catalogue.get_or_init(|| self.load())
    }

    /// A catalogue that is not kept.
    pub fn load(self) -> FluentLanguageLoader {
        let id = |tag: &str| tag.parse().expect("a folder of locales/ is named for its language");
        let catalogue = FluentLanguageLoader::new("senet", id(ENGLISH));
        catalogue.load_languages(&Files, &[id(self.tag())]).expect("the catalogues are embedded");
        // Isolation marks would break mentions.
        catalogue.set_use_isolating(false);
        catalogue
    }

    pub fn list(self, joint: Joint, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        if items.len() < 2 {
            return items.concat();
        }
        let locale = Locale::try_from_str(self.tag()).unwrap_or(Locale::UNKNOWN).into();
        let length = |length: ListLength| ListFormatterOptions::default().with_length(length);
        let formatter = match joint {
            Joint::And => ListFormatter::try_new_and(locale, length(ListLength::Wide)),
            Joint::Or => ListFormatter::try_new_or(locale, length(ListLength::Wide)),
            Joint::Commas => ListFormatter::try_new_and(locale, length(ListLength::Narrow)),
        };
        formatter.expect("every locale falls back to some data").format_to_string(items.iter())
    }
}

/// A word as it is compared with what was typed. Turkish has a dotted and a dotless i in both cases.
pub fn plain(text: &str) -> String {
    text.nfkc().collect::<String>().replace(['İ', 'ı'], "i").to_lowercase()
}

/// A typed step with these languages' words put into the notation's, and its digits into ASCII.
pub fn in_notation(typed: &str, languages: &[Language]) -> String {
    let mut words: Vec<(String, &str)> = Vec::new();
    for language in languages.iter().chain(&[Language::default()]) {
        for (spellings, meaning) in [
            (say!(language, "place-home"), " home "),
            (say!(language, "typed-home"), " home "),
            (say!(language, "place-off"), " off "),
            (say!(language, "typed-off"), " off "),
            (say!(language, "typed-to"), " to "),
            (say!(language, "typed-filler"), " "),
        ] {
            words.extend(spellings.split(',').map(|word| (plain(word.trim()), meaning)));
        }
    }
    // Some scripts have no spaces, and a short word may lie within a long one.
    words.retain(|(word, _)| !word.is_empty());
    words.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    let typed = plain(typed);
    let (mut rest, mut notation) = (typed.as_str(), String::new());
    while let Some(first) = rest.chars().next() {
        let word = words.iter().find(|(word, _)| rest.starts_with(word));
        let length = word.map_or(first.len_utf8(), |(word, _)| word.len());
        notation += word.map_or(&rest[..length], |(_, meaning)| meaning);
        rest = &rest[length..];
    }
    notation
}
