//! Ids, each of its own type so that one cannot stand in for another.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    GameId,
    TournamentId,
    /// Our own id for a person.
    PlayerId,
    /// Discord's id for a person.
    UserId,
    ServerId,
    ChannelId,
    /// Later messages have greater ids.
    MessageId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageAt {
    pub channel: ChannelId,
    pub id: MessageId,
}

impl MessageAt {
    /// A thread has the id of the message that it was opened on.
    pub fn thread(self) -> ChannelId {
        ChannelId(self.id.0)
    }
}
