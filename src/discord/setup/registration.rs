//! Learns which application this is, and registers its commands.

use std::collections::HashMap;
use std::io::Write;

use serde::Deserialize;
use serde_json::Value;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

use super::commands;
use crate::discord::rest::message;
use crate::discord::rest::retry::{Stage, retry_until_fatal};
use crate::discord::{Access, Error, Rest};
use crate::view::Markup;

/// Play needs none of these. They are for reminders, and for games in threads.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";
const SLASH_COMMAND: u64 = 1;

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    /// Has a key for each kind of install that is switched on in the portal.
    integration_types_config: Option<HashMap<String, Option<Install>>>,
}

#[derive(Deserialize)]
struct Install {
    /// What the portal's Add App button asks for.
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

impl Application {
    fn has_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|on| on.contains_key(USER_INSTALL))
    }

    fn scopes_of_add_app(&self) -> Option<&[String]> {
        let install = self.integration_types_config.as_ref()?.get(SERVER_INSTALL)?.as_ref()?;
        Some(&install.oauth2_install_params.as_ref()?.scopes)
    }

    /// Parsing escapes whatever would end a link.
    fn privacy_policy(&self) -> Option<String> {
        Some(reqwest::Url::parse(self.privacy_policy_url.as_ref()?).ok()?.into())
    }

    fn warn_of_portal_settings(&self) {
        if self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
            tracing::warn!(
                "the portal has an Interactions Endpoint URL, so no command will arrive here; clear it"
            );
        }
        if self.scopes_of_add_app().is_some_and(|scopes| !scopes.iter().any(|it| it == "bot")) {
            tracing::warn!(
                "the Add App button installs without the bot, which then cannot remind anyone or \
                 open threads; in the portal, add the scope `bot` under Installation, Guild Install"
            );
        }
        if self.privacy_policy().is_none() {
            tracing::warn!(
                "the portal names no privacy policy, which Discord's terms ask for; give its address \
                 under General Information, and the help will link it"
            );
        }
        if !self.has_user_installs() {
            tracing::info!(
                "User Install is off in the portal, so the commands are for servers only"
            );
        }
    }

    fn print_links(&self) {
        let link = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let mut text = format!(
            "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={}",
            PERMISSIONS.bits()
        );
        if self.has_user_installs() {
            text += &format!(
                "\nOr add it to your account: {link}&scope=applications.commands&integration_type={USER_INSTALL}"
            );
        }
        writeln!(std::io::stdout(), "{text}").ok();
    }
}

/// Learns which application this is, overwrites its commands, and says how to install it.
pub async fn register(rest: &Rest, markup: &Markup) -> Result<(), Error> {
    let application = read_application(rest).await?;
    if let Some(url) = application.privacy_policy() {
        markup.privacy_policy.get_or_init(|| url);
    }
    rest.application.get_or_init(|| application.id);
    application.warn_of_portal_settings();

    let route = Route::Commands { application_id: application.id };
    let overwrite = || async {
        let in_full = vec![("with_localizations", "true".to_owned())];
        let known = rest.fire(Request::new(route, LightMethod::Get).params(Some(in_full))).await?;
        let ours = commands::all(application.has_user_installs());
        let all = with_others(ours, known);
        rest.request(message::call(route, LightMethod::Put, &all, None)?).await
    };
    retry_until_fatal("register its commands", Stage::Starting, overwrite).await?;
    application.print_links();
    Ok(())
}

/// Asks Discord whether it takes the token.
pub async fn try_token(access: Access) -> Result<(), Error> {
    let rest = Rest::new(access).map_err(|error| Error::Setup(error.to_string()))?;
    read_application(&rest).await.map(drop)
}

async fn read_application(rest: &Rest) -> Result<Application, Error> {
    let ask = || rest.fire(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get));
    retry_until_fatal("read its application", Stage::Starting, ask).await
}

/// An overwrite deletes what it leaves out, and fails if that is an Entry Point command.
fn with_others(mut ours: Vec<Value>, mut known: Vec<Value>) -> Vec<Value> {
    let key = |command: &Value| {
        (command["type"].as_u64().unwrap_or(SLASH_COMMAND), command["name"].clone())
    };
    known.retain(|other| ours.iter().all(|command| key(command) != key(other)));
    ours.append(&mut known);
    ours
}
