//! Every reason for a tournament to say no. `view` words them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Creating.
    /// Not in a server that has added the bot.
    NeedsServer,
    CannotPost,
    AlreadyOneHere,
    NameTooLong,
    RoundsOutOfRange,
    /// A knockout's rounds follow from its entrants.
    RoundsInKnockout,

    // Joining and leaving.
    NoneHere,
    Full,
    AlreadyEntered,
    NotEntered,
    /// Leaving a tournament under way is final.
    HasLeft,
    KnockedOut,

    // Running it.
    /// Neither its creator nor an admin.
    NotOrganiser,
    TooFewEntrants,
    AlreadyStarted,
    /// Finished, cancelled or lapsed.
    Over,
    /// The game is not one of the present round's, so its result stands.
    NotThisRound,
}
