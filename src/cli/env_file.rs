//! Reads `.env`, which may be shared with other programs. A message names a line and one of our
//! keys, and never quotes the file, since it may hold the token.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use ini::{Ini, ParseOption};

const MOST_BYTES: u64 = 1 << 20;
/// Passes `DISCORD_BOT_TOKEN` and `SENET_HTTP_ADDRESS`, but not `DATABASE_USER`.
const NEAR_MISS_LIKENESS: f64 = 0.78;
/// Longer than any near miss, so that a long line is not compared in full.
const LONGEST_NAME: usize = 40;

#[derive(Debug, Default, PartialEq)]
pub(super) struct EnvFile {
    /// Each key's last line: its value, or why it cannot be read.
    pub values: BTreeMap<&'static str, Result<String, String>>,
    /// The first line that seems meant for each key, and does not set it.
    pub near_misses: BTreeMap<&'static str, usize>,
}

impl EnvFile {
    /// A missing file reads as an empty one.
    pub fn read(path: &Path, keys: &[&'static str]) -> io::Result<EnvFile> {
        let found = match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                return Ok(EnvFile::default());
            }
            found => found?,
        };
        if found.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        // Opening a pipe waits for a writer, and a device may never end.
        if !found.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        if found.len() > MOST_BYTES {
            return Err(io::Error::other("it is larger than 1 MiB"));
        }
        EnvFile::parse(&std::fs::read(path)?, keys)
    }

    fn parse(bytes: &[u8], keys: &[&'static str]) -> io::Result<EnvFile> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(io::Error::other("it is not UTF-8 text"));
        }
        let mut file = EnvFile::default();
        // A line at a time, so that another program's syntax cannot spoil ours.
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let line = line.strip_prefix("export").map_or(line, str::trim_start);
            let first_word = line.split(|c: char| c.is_whitespace() || "=:".contains(c)).next();
            if let Some(&key) = keys.iter().find(|&&key| Some(key) == first_word) {
                let value = value(line, key).map_err(|why| format!("line {number} of .env {why}"));
                file.values.insert(key, value);
            } else if let Some(key) = resembled(line, keys) {
                file.near_misses.entry(key).or_insert(number);
            }
        }
        Ok(file)
    }
}

/// Adds a line, which outranks any earlier one, and lets nobody else read the file.
pub(super) fn add(path: &Path, key: &str, value: &str) -> io::Result<()> {
    EnvFile::read(path, &[])?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    let old = std::fs::read(path)?;
    let line = format!("{}{key}={value}\n", if old.is_empty() { "" } else { "\n" });
    file.write_all(&match old[..] {
        [0xff, 0xfe, ..] => line.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => line.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => line.into_bytes(),
    })
}

fn value(line: &str, key: &str) -> Result<String, String> {
    // Doubled, each backslash stands for itself, even before a closing quote.
    let entry = Ini::load_from_str_opt(&line.replace('\\', r"\\"), ParseOption::default());
    match entry.as_ref().ok().and_then(|entry| entry.general_section().get(key)) {
        None => Err(format!("should read {key}=value, with any quote closed")),
        Some(value) if value.contains(char::REPLACEMENT_CHARACTER) => {
            Err(format!("gives {key} a value that is not UTF-8"))
        }
        // The parser sees no comment where no value comes before it.
        Some(value) if value.starts_with('#') && line.ends_with(value) => Ok(String::new()),
        Some(value) => Ok(value.into()),
    }
}

/// The key that a line's name is nearly, as in `discord-token=` or `set DISCORD_TOKEN=`.
fn resembled(line: &str, keys: &[&'static str]) -> Option<&'static str> {
    let letters = |name: &str| -> String {
        let letters = name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_NAME);
        letters.map(|letter| letter.to_ascii_uppercase()).collect()
    };
    let head = line.split(['=', '#']).next()?;
    let mut names = head.split([' ', '\t', ':']).take(2).chain([head]).map(letters);
    names.find_map(|name| {
        let is_near = |key: &&str| {
            strsim::normalized_damerau_levenshtein(&name, &letters(key)) >= NEAR_MISS_LIKENESS
        };
        keys.iter().copied().find(is_near)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const KEY: &str = "DISCORD_TOKEN";

    fn parse(bytes: impl AsRef<[u8]>) -> EnvFile {
        EnvFile::parse(bytes.as_ref(), &[KEY, "DATABASE_URL"]).unwrap()
    }

    fn setting(value: &str) -> EnvFile {
        EnvFile { values: [(KEY, Ok(value.into()))].into(), ..EnvFile::default() }
    }

    #[test]
    fn every_way_of_saving_it_reads_alike() {
        for text in [
            "DISCORD_TOKEN=a.b",
            "# note\r\nOTHER junk\r\n[section\r\nKEY=\"open\r\nDISCORD_TOKEN=a.b\r\n",
            "OTHER=1\r\u{feff}DISCORD_TOKEN=a.b\r",
            "  export  DISCORD_TOKEN = \"a.b\"  # Ana's",
            "DISCORD_TOKEN=old\nDISCORD_TOKEN='a.b'\n#DISCORD_TOKEN=c\nDATABASE_USER=d",
            "DISCORD_TOKEN: a.b",
        ] {
            assert_eq!(parse(text), setting("a.b"), "{text:?}");
            let marked = format!("\u{feff}{text}");
            assert_eq!(parse(&marked), setting("a.b"), "{text:?}");
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
                assert_eq!(parse(bytes), setting("a.b"), "{text:?}");
            }
        }
    }

    #[test]
    fn a_value_is_taken_as_typed() {
        for value in [
            "",
            "Bot a.b",
            r"C:\new games\senet.db",
            r"\\server\tables\",
            "$HOME/${USER}/%TEMP%/~",
            "/home/o'neil/a#1=b;c.db",
        ] {
            for quote in ["", "\""] {
                for comment in ["", " # mine"] {
                    let line = format!("{KEY}={quote}{value}{quote}{comment}");
                    assert_eq!(parse(&line), setting(value), "{line}");
                }
            }
        }
        assert_eq!(parse("DISCORD_TOKEN='#1 #2'"), setting("#1 #2"));
    }

    #[test]
    fn a_broken_line_is_named_but_not_quoted() {
        for rest in [&b" secret"[..], b"=\"secret", b"=secret\xe9", b" secret=1"] {
            let file = parse([b"\r\n", KEY.as_bytes(), rest].concat());
            let error = file.values[KEY].as_ref().unwrap_err();
            assert!(error.contains("line 2") && error.contains(KEY), "{error}");
            assert!(!error.contains("secret"), "{error}");
        }
    }

    #[test]
    fn a_near_miss_is_noticed_and_sets_nothing() {
        for name in [
            "discord_token",
            "DISCORD-TOKEN",
            "DISCORD TOKEN",
            "DISCORD_TOKNE",
            "DISCORD_BOT_TOKEN",
            "\"DISCORD_TOKEN\"",
            "set DISCORD_TOKEN",
            "$env:DISCORD_TOKEN",
        ] {
            let noticed = EnvFile { near_misses: [(KEY, 2)].into(), ..EnvFile::default() };
            assert_eq!(parse(format!("\n{name}=a.b")), noticed, "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn no_line_disturbs_the_next(junk in r#"(DATABASE_URL)?[ =:;#'"\\\[\]$aé]{0,12}"#) {
            let file = parse(format!("{junk}\n{KEY}=a.b"));
            prop_assert_eq!(&file.values[KEY], &Ok("a.b".to_owned()));
        }
    }
}
