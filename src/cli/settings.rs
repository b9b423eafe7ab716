//! The settings: the environment first, then `.env`. Each is checked when it is needed.
//! No error quotes a value, since it may hold a token or a password.

use std::collections::BTreeMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use super::env_file::EnvFile;
use super::failure::{Failure, HOW_TO_GET_A_TOKEN};
use crate::discord::Access;
use crate::engine::{Effort, Engine};
use crate::store::Backups;

pub(super) const TOKEN: &str = "DISCORD_TOKEN";
const API_URL: &str = "DISCORD_API_URL";
const DATABASE: &str = "DATABASE_URL";
const HTTP_ADDRESS: &str = "SENET_HTTP_ADDR";
const TABLES: &str = "SENET_TABLES";
const BACKUPS: &str = "SENET_BACKUPS";
const KEYS: [&str; 6] = [TOKEN, API_URL, DATABASE, HTTP_ADDRESS, TABLES, BACKUPS];

/// Each setting's value, or why it cannot be read.
pub(super) struct Settings(BTreeMap<&'static str, Result<String, String>>);

impl Settings {
    pub fn read() -> Settings {
        let file = EnvFile::read(Path::new(".env"), &KEYS).unwrap_or_else(|error| {
            tracing::warn!("ignoring .env: {error}");
            EnvFile::default()
        });
        for (key, line) in file.near_misses {
            tracing::warn!("ignoring line {line} of .env; to set {key}, write {key}=value");
        }
        let mut values = file.values;
        // Where the token comes from the environment, the file may not be meant for us at all.
        if from_environment(TOKEN).is_some() {
            values.retain(|_, value| {
                value.as_ref().inspect_err(|why| tracing::warn!("{why}; ignoring it")).is_ok()
            });
        }
        values.extend(KEYS.into_iter().filter_map(|key| Some((key, from_environment(key)?))));
        Settings(values)
    }

    /// Docker's and systemd's own readers of `.env` can leave quotes and a CR in a value.
    fn get(&self, key: &str) -> Result<Option<&str>, Failure> {
        let Some(value) = self.0.get(key) else { return Ok(None) };
        let value = value.as_ref().map_err(Failure::setting)?;
        Ok(Some(value.trim().trim_matches(['"', '\'']).trim()).filter(|value| !value.is_empty()))
    }

    pub fn access(&self) -> Result<Access, Failure> {
        let token = self
            .get(TOKEN)?
            .ok_or_else(|| Failure::setting(format!("{TOKEN} is not set. {HOW_TO_GET_A_TOKEN}")))?;
        let token = token.strip_prefix("Bot ").unwrap_or(token).trim();
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            let cause = "has a space or an unusual character in it, so it is not a token";
            return Err(Failure::setting(format!("{TOKEN} {cause}. {HOW_TO_GET_A_TOKEN}")));
        }
        Ok(Access { token: token.into(), api_url: self.api_url()? })
    }

    pub fn lacks_token(&self) -> bool {
        matches!(self.get(TOKEN), Ok(None))
    }

    /// People also paste the whole line of a `.env`.
    pub fn set_token(&mut self, pasted: String) {
        let token = pasted.trim().strip_prefix(TOKEN).and_then(|rest| rest.strip_prefix('='));
        self.0.insert(TOKEN, Ok(token.unwrap_or(&pasted).into()));
    }

    pub fn api_url(&self) -> Result<Option<String>, Failure> {
        self.get(API_URL)?.map(origin).transpose()
    }

    /// `None` if they are switched off.
    pub fn backups(&self) -> Result<Option<Backups>, Failure> {
        let database = self.database()?;
        let is_one_of =
            |value: &str, words: &[&str]| words.contains(&value.to_lowercase().as_str());
        let folder = match self.get(BACKUPS)? {
            Some(value) if is_one_of(value, &["off", "false", "no", "none", "0"]) => {
                return Ok(None);
            }
            Some(value) if !is_one_of(value, &["on", "true", "yes", "1"]) => {
                std::path::absolute(value)?
            }
            _ => database.with_file_name("backups"),
        };
        Ok(Some(Backups { database, folder }))
    }

    pub fn database(&self) -> Result<PathBuf, Failure> {
        let url = self.get(DATABASE)?.unwrap_or("sqlite://senet.db");
        let path = match url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")) {
            Some(rest) => rest.split('?').next().unwrap_or_default(),
            None => url,
        };
        if path.is_empty()
            || path.contains("://")
            || path == ":memory:"
            || url.contains("mode=memory")
        {
            return Err(Failure::setting(format!(
                "{DATABASE} must name a SQLite file, such as sqlite://senet.db"
            )));
        }
        Ok(std::path::absolute(path)?)
    }

    pub fn http_address(&self) -> Result<Option<SocketAddr>, Failure> {
        let resolve = |text: &str| {
            let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
            address.ok_or_else(|| {
                Failure::setting(format!("{HTTP_ADDRESS} must be like 127.0.0.1:9100"))
            })
        };
        self.get(HTTP_ADDRESS)?.map(resolve).transpose()
    }

    pub fn engine(&self) -> Result<Engine, Failure> {
        // An unoptimised build would take minutes over a game at the full effort.
        let engine = Engine::new(if cfg!(debug_assertions) { Effort::Light } else { Effort::Full });
        let Some(folder) = self.get(TABLES)? else { return Ok(engine) };
        engine
            .open_tables(Path::new(folder))
            .map_err(|error| Failure::setting(format!("{TABLES}: {error}")))
    }
}

fn from_environment(key: &str) -> Option<Result<String, String>> {
    let value = std::env::var_os(key).filter(|value| !value.is_empty())?;
    Some(value.into_string().map_err(|_| format!("{key} is not Unicode")))
}

fn origin(text: &str) -> Result<String, Failure> {
    let is_origin = |url: &reqwest::Url| {
        matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none()
    };
    match reqwest::Url::parse(text).ok().filter(is_origin) {
        Some(url) => Ok(url.into()),
        None => Err(Failure::setting(format!(
            "{API_URL} must be an origin such as http://127.0.0.1:8080"
        ))),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_setting_is_documented_and_passed_on_by_compose() {
        for key in super::KEYS {
            for (text, entry) in [
                (include_str!("../../compose.yaml"), format!("{key}: ${{{key}:")),
                (include_str!("../../.env.example"), format!("{key}=")),
                (include_str!("../../docs/hosting.md"), format!("| `{key}` |")),
            ] {
                assert!(text.contains(&entry), "{entry} is missing from\n{text}");
            }
        }
    }
}
