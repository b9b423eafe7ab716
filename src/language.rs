//! The languages: each is a folder of `locales/`, whose catalogue holds every sentence.

use std::sync::{LazyLock, OnceLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use icu_list::ListFormatter;
use icu_list::options::{ListFormatterOptions, ListLength};
use icu_locale_core::Locale;
use rust_embed::RustEmbed;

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
}

/// English first.
static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let tag = |path: &str| Some(path.strip_suffix("/senet.ftl")?.to_owned());
    let mut tags: Vec<String> = Files::iter().filter_map(|path| tag(&path)).collect();
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    tags.into_iter().map(|tag| Folder { tag, catalogue: OnceLock::new() }).collect()
});

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

/// The word that joins a list's last item, if any does.
#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
    Commas,
}

impl Language {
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

    fn load(self) -> FluentLanguageLoader {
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
