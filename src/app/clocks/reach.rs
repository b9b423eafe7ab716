//! Whether people can still be reached where they play. Nobody loses where they cannot.
//!
//! No event says that a server has removed the bot, or that a thread is locked. So Discord is asked
//! about a channel when a deadline falls there, and about a server only when something points to it.

use std::collections::{BTreeSet, HashMap};

use futures_util::future::{BoxFuture, join_all};

use super::health::Trouble;
use crate::app::{App, Result, logged};
use crate::game::{ChannelId, ServerId, Time};

/// Each is a call to Discord, so further deadlines wait for the next tick.
const PLACES_PER_TICK: usize = 20;
const ASK_AGAIN_SECONDS: i64 = 10 * 60;

/// What a tick may need to know from Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Gateway,
    Rest,
    Channel(ChannelId),
    Server(ServerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Open,
    /// The channel is deleted or locked, or the server has removed the bot.
    Closed,
    /// The bot may not look at the channel, which is so after its removal too.
    Hidden,
}

pub type Ask<'a> =
    dyn Fn(Question) -> BoxFuture<'a, std::result::Result<Finding, Trouble>> + Sync + 'a;

pub(super) type Place = (ServerId, ChannelId);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Open,
    ChannelClosed,
    BotRemoved,
}

impl App {
    /// How the first few of these places stand. Where Discord does not say, a place counts as open,
    /// since one failing route stops no clock.
    pub(super) async fn reach_of(
        &self,
        places: Vec<Place>,
        now: Time,
        ask: &Ask<'_>,
    ) -> HashMap<Place, Reach> {
        let mut seen: BTreeSet<Place> = BTreeSet::new();
        let places = places.into_iter().filter(|&place| seen.insert(place)).take(PLACES_PER_TICK);
        let reach = async |place @ (server, channel): Place| {
            let reach = match ask(Question::Channel(channel)).await {
                Ok(Finding::Closed) => Reach::ChannelClosed,
                Ok(Finding::Hidden)
                    if self.has_removed_bot(server, now, ask).await == Some(true) =>
                {
                    Reach::BotRemoved
                }
                _ => Reach::Open,
            };
            (place, reach)
        };
        join_all(places.map(reach).collect::<Vec<_>>()).await.into_iter().collect()
    }

    /// Asks about a server that is in doubt, and erases one that has long been without the bot.
    pub(super) async fn check_an_install(&self, now: Time, ask: &Ask<'_>) -> Result<()> {
        let Some(server) = self.store.install_to_ask_about(now).await? else { return Ok(()) };
        match self.has_removed_bot(server, now, ask).await {
            Some(true) => self.store.erase_if_abandoned(server, now).await?,
            Some(false) => {}
            None => self.store.ask_about_install_later(server, now + ASK_AGAIN_SECONDS).await?,
        }
        Ok(())
    }

    /// Asks, and records the answer. `None` if Discord does not say.
    async fn has_removed_bot(&self, server: ServerId, now: Time, ask: &Ask<'_>) -> Option<bool> {
        let has_bot = ask(Question::Server(server)).await.ok()? == Finding::Open;
        logged(async { Ok(self.store.note_installs(&[server], has_bot, now).await?) }).await;
        Some(!has_bot)
    }

    /// Takes in a list of the servers that have the bot. It is complete for those that it `covers`.
    pub async fn note_servers(
        &self,
        listed: BTreeSet<ServerId>,
        covers: impl Fn(&ServerId) -> bool,
        now: Time,
    ) {
        logged(async {
            let known = self.store.installs().await?.into_iter().filter(covers);
            let (kept, removed): (Vec<ServerId>, Vec<ServerId>) =
                known.partition(|it| listed.contains(it));
            self.store.note_installs(&kept, true, now).await?;
            Ok(self.store.note_installs(&removed, false, now).await?)
        })
        .await
    }
}
