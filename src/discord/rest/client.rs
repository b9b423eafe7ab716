//! The one way to call Discord.

use std::sync::OnceLock;
use std::time::Duration;

use reqwest::Response;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::ApplicationId;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::Failure;
use super::limiter::Limiter;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Access {
    pub token: String,
    /// Replaces Discord's origin.
    pub api_url: Option<String>,
}

/// serenity's `Http` would do, but that it limits only calls to the real Discord, and hides a 429.
pub struct Rest {
    client: reqwest::Client,
    /// With its `Bot ` prefix.
    authorization: String,
    origin: Option<String>,
    limiter: Limiter,
    /// Known from registration on, which comes before any interaction.
    pub application: OnceLock<ApplicationId>,
    /// Signalled when a message is refused that may name a deleted tile.
    pub tile_refused: Notify,
    /// Set by a 401, after which no call is made with the token.
    pub token_rejected: CancellationToken,
}

impl Rest {
    pub fn new(access: Access) -> reqwest::Result<Rest> {
        let mut client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
        if access.api_url.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        Ok(Rest {
            client: client.build()?,
            authorization: format!("Bot {}", access.token),
            origin: access.api_url,
            limiter: Limiter::default(),
            application: OnceLock::new(),
            tile_refused: Notify::new(),
            token_rejected: CancellationToken::new(),
        })
    }

    pub fn token(&self) -> &str {
        self.authorization.trim_start_matches("Bot ")
    }

    pub fn application(&self) -> ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }

    /// Makes the call once, as soon as the rate limits allow.
    pub async fn request(&self, call: Request<'_>) -> Result<Response, Failure> {
        match call.route_ref() {
            // These go by an interaction's token, and are exempt from the bot's limits.
            Route::InteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. }
            | Route::WebhookOriginalInteractionResponse { .. } => self.send(call).await,
            _ => Box::pin(self.send_as_bot(call)).await,
        }
    }

    pub async fn fire<T: DeserializeOwned>(&self, call: Request<'_>) -> Result<T, Failure> {
        Ok(self.request(call).await?.json().await?)
    }

    /// How long such a call would now have to wait for its bucket.
    pub fn wait_for(&self, route: Route<'_>, method: LightMethod) -> Duration {
        self.limiter.wait_for(route, method)
    }

    /// For a call that nobody is waiting for.
    pub async fn give_way(&self) {
        self.limiter.give_way().await;
    }

    async fn send_as_bot(&self, call: Request<'_>) -> Result<Response, Failure> {
        let sent = self.limiter.pace(call, |call| async {
            if self.token_rejected.is_cancelled() {
                return Err(Failure::NotDone {
                    cause: "the token was rejected".into(),
                    retry_after: None,
                });
            }
            self.start(call).await
        });
        let sent = sent.await;
        if let Err(Failure::Refused { status: 401, .. }) = sent {
            self.token_rejected.cancel();
        }
        sent
    }

    async fn send(&self, call: Request<'_>) -> Result<Response, Failure> {
        Failure::unless_success(self.start(call).await?).await
    }

    async fn start(&self, call: Request<'_>) -> Result<Response, Failure> {
        Ok(call.build(&self.client, &self.authorization, self.origin.as_deref())?.send().await?)
    }
}
