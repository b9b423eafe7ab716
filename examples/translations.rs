//! Keeps track of the English that each translated message came from.
//!
//! `locales/TAG/sources.tsv` holds a checksum of that English. `docs/languages.md` says when to run this.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};

use std::process::ExitCode;

use clap::Parser;

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
const OUTDATED: &str = "# OUTDATED ";

#[derive(Parser)]
enum Command {
    /// Lists the messages that each language lacks, or has from an older English.
    Status,
    /// Turns every outdated translation into a comment, so that players see the English instead.
    Retire,
    /// Records that a language's new messages, and any that are named, say what the English now says.
    /// One that is the English word for word must be named.
    Record { language: String, messages: Vec<String> },
}

/// Each message's id, with its checksum.
type Sources = BTreeMap<String, String>;

/// Each message's id, with its lines as they are written.
fn messages(catalogue: &str) -> BTreeMap<&str, String> {
    let lines: Vec<&str> = catalogue.split_inclusive('\n').collect();
    let entries = lines.chunk_by(|_, next| next.starts_with(' '));
    let entries = entries.filter(|lines| lines[0].starts_with(char::is_alphabetic));
    entries.filter_map(|lines| Some((lines[0].split_once('=')?.0.trim(), lines.concat()))).collect()
}

/// A message's checksum also covers the messages that it quotes, so that they are retired together.
fn english(locales: &Path) -> Result<Sources> {
    let catalogue = fs::read_to_string(locales.join("en/senet.ftl"))?;
    let all = messages(&catalogue);
    let checksum = |text: &String| {
        let quoted = text.split(['{', '}']).skip(1).filter_map(|part| all.get(part.trim()));
        let words: Vec<&str> =
            [text].into_iter().chain(quoted).flat_map(|it| it.split_whitespace()).collect();
        format!("{:08x}", crc32fast::hash(words.join(" ").as_bytes()))
    };
    Ok(all.iter().map(|(&id, text)| (id.into(), checksum(text))).collect())
}

/// Whether two messages are alike, and have words of their own beside their placeables.
fn is_same_prose(english: &str, translated: &str) -> bool {
    let value = english.split_once('=').map_or("", |(_, value)| value);
    let is_placeable = |part: &&str| !part.contains("->") && !part.trim().contains(' ');
    let parts = value.split(['{', '}']).zip([false, true].into_iter().cycle());
    let mut prose = parts.filter(|(part, is_inside)| !(*is_inside && is_placeable(part)));
    english.split_whitespace().eq(translated.split_whitespace())
        && prose.any(|(part, _)| part.contains(char::is_alphabetic))
}

struct Translation {
    folder: PathBuf,
    catalogue: String,
    sources: Sources,
}

impl Translation {
    fn read(folder: PathBuf) -> Result<Translation> {
        // A new language has no record yet.
        let record = fs::read_to_string(folder.join("sources.tsv")).unwrap_or_default();
        let sources = record.lines().filter_map(|line| line.split_once('\t'));
        let sources = sources.map(|(id, checksum)| (id.into(), checksum.into())).collect();
        Ok(Translation {
            catalogue: fs::read_to_string(folder.join("senet.ftl"))?,
            folder,
            sources,
        })
    }

    fn all(locales: &Path) -> Result<Vec<Translation>> {
        let mut folders =
            fs::read_dir(locales)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        folders.retain(|folder| folder.is_dir() && !folder.ends_with("en"));
        folders.sort();
        folders.into_iter().map(Translation::read).collect()
    }

    fn tag(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn outdated(&self, english: &Sources) -> Vec<&str> {
        let is_current =
            |id: &str| english.get(id).is_some_and(|now| self.sources.get(id) == Some(now));
        messages(&self.catalogue).into_keys().filter(|id| !is_current(id)).collect()
    }

    fn retire(mut self, english: &Sources) -> Result<()> {
        let lines: Vec<&str> = self.catalogue.split_inclusive('\n').collect();
        let outdated = self.outdated(english);
        let retired = lines.chunk_by(|_, next| next.starts_with(' ')).flat_map(|lines| {
            let is_outdated =
                lines[0].split_once('=').is_some_and(|(id, _)| outdated.contains(&id.trim()));
            lines.iter().flat_map(move |line| [if is_outdated { OUTDATED } else { "" }, line])
        });
        self.catalogue = retired.collect();
        self.write()
    }

    fn record(mut self, english: &Sources, named: &[String]) -> Result<()> {
        let original = fs::read_to_string(self.folder.with_file_name("en").join("senet.ftl"))?;
        let (original, mut untranslated) = (messages(&original), Vec::new());
        for (id, text) in messages(&self.catalogue) {
            let (is_named, is_new) =
                (named.iter().any(|it| it == id), !self.sources.contains_key(id));
            if is_new && !is_named && original.get(id).is_some_and(|it| is_same_prose(it, &text)) {
                untranslated.push(id);
            } else if is_new || is_named {
                self.sources.extend(english.get(id).map(|now| (id.into(), now.clone())));
            }
        }
        self.write()?;
        match untranslated.join(" ").as_str() {
            "" => Ok(()),
            ids => Err(Error::other(format!("still in English; translate, delete or name: {ids}"))),
        }
    }

    fn write(&self) -> Result<()> {
        let present = messages(&self.catalogue);
        let kept = self.sources.iter().filter(|(id, _)| present.contains_key(id.as_str()));
        let record: String = kept.map(|(id, checksum)| format!("{id}\t{checksum}\n")).collect();
        fs::write(self.folder.join("sources.tsv"), record)?;
        fs::write(self.folder.join("senet.ftl"), &self.catalogue)
    }
}

fn run(command: Command, locales: &Path) -> Result<()> {
    let english = english(locales)?;
    match command {
        Command::Retire => {
            Translation::all(locales)?.into_iter().try_for_each(|it| it.retire(&english))?
        }
        Command::Record { language, messages } => {
            Translation::read(locales.join(language))?.record(&english, &messages)?
        }
        Command::Status => {
            for translation in Translation::all(locales)? {
                let present = messages(&translation.catalogue);
                let missing: Vec<&String> =
                    english.keys().filter(|id| !present.contains_key(id.as_str())).collect();
                println!(
                    "{}: outdated {:?}, missing {missing:?}",
                    translation.tag(),
                    translation.outdated(&english)
                );
            }
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let done = run(Command::parse(), Path::new(LOCALES));
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outdated(locales: &Path) -> Vec<String> {
        let english = english(locales).unwrap();
        let named = |it: &Translation| {
            it.outdated(&english).iter().map(|id| format!("{}: {id}", it.tag())).collect::<Vec<_>>()
        };
        Translation::all(locales).unwrap().iter().flat_map(named).collect()
    }

    #[test]
    fn english_that_was_only_copied_is_not_recorded_unless_it_is_named() {
        let folder = tempfile::TempDir::new().unwrap();
        for tag in ["en", "de"] {
            fs::create_dir(folder.path().join(tag)).unwrap();
            fs::write(folder.path().join(tag).join("senet.ftl"), "ok = OK\nquote = { ok }\n")
                .unwrap();
        }
        let record =
            |messages| run(Command::Record { language: "de".into(), messages }, folder.path());
        assert!(record(vec![]).unwrap_err().to_string().ends_with(": ok"));
        assert_eq!(outdated(folder.path()), ["de: ok"]);
        record(vec!["ok".into()]).unwrap();
        assert!(outdated(folder.path()).is_empty());
    }

    /// `cargo test languages` finds this by its name.
    #[test]
    fn the_languages_have_no_translation_of_an_older_english() {
        let outdated = outdated(Path::new(LOCALES));
        assert!(
            outdated.is_empty(),
            "{outdated:#?}\nTo show the English for these: cargo run --example translations -- retire"
        );
    }

    #[test]
    fn a_change_to_the_english_outdates_its_translations_until_they_are_retired_or_redone() {
        let folder = tempfile::TempDir::new().unwrap();
        let (locales, de) = (folder.path(), folder.path().join("de/senet.ftl"));
        let write = |tag: &str, text: &str| {
            fs::create_dir_all(locales.join(tag)).unwrap();
            fs::write(locales.join(tag).join("senet.ftl"), text).unwrap();
        };
        let record = |named: &[&str]| {
            let messages = named.iter().map(|&id| id.into()).collect();
            run(Command::Record { language: "de".into(), messages }, locales).unwrap()
        };
        write("en", "pair = Two pieces\n    are a pair.\nquote = { pair }\nyes = Yes\nold = Old\n");
        write(
            "de",
            "pair = Zwei Steine\n    sind ein Paar.\nquote = { pair }\nyes = Ja\nold = Alt\n",
        );
        assert_eq!(outdated(locales).len(), 4);
        record(&[]);
        assert!(outdated(locales).is_empty());

        write(
            "en",
            "# Note\npair = Two pieces\n    of one colour are a pair.\nquote = { pair }\nyes =  Yes\n",
        );
        record(&[]);
        assert_eq!(outdated(locales), ["de: old", "de: pair", "de: quote"]);
        record(&["quote"]);
        assert_eq!(outdated(locales), ["de: old", "de: pair"]);

        run(Command::Retire, locales).unwrap();
        assert!(outdated(locales).is_empty());
        let left = fs::read_to_string(de).unwrap();
        assert_eq!(messages(&left).into_keys().collect::<Vec<_>>(), ["quote", "yes"]);
        assert!(left.contains("# OUTDATED     sind ein Paar."), "{left}");
    }
}
