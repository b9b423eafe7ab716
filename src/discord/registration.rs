//! Learns which application this is, and registers its commands.

use serde::Deserialize;
use serenity::builder::CreateCommand;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

use super::api::{Api, Failure, patiently};
use super::{Error, commands};

/// Play needs none of these. They are for reminders, and for games in threads.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

pub(super) fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Learns which application this is, and overwrites its commands.
pub(super) async fn register(api: &Api) -> Result<ApplicationId, Error> {
    let ask = || api.bot.fire(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get));
    let application: Application = patiently("reach Discord", ask)
        .await
        .map_err(Error::refused("to describe the application"))?;
    api.set_application(application.id);
    if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
        tracing::warn!(
            "the portal has an Interactions Endpoint URL, so no command will arrive here; clear it"
        );
    }

    let overwrite = async |commands: Vec<CreateCommand>| {
        patiently("register the commands", || api.bot.create_global_commands(&commands)).await
    };
    let mut registered = overwrite(commands::all(true)).await;
    if let Err(Failure::Refused { status: 400, .. }) = registered {
        tracing::info!(
            "User Install seems to be off in the portal, so the commands are for servers only"
        );
        registered = overwrite(commands::all(false)).await;
    }
    registered.map(|_| application.id).map_err(Error::refused("the commands"))
}
