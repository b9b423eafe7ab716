//! Every reason for a tournament to say no. `view` words them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Creating.
    /// Not in a server that has added the bot.
    NeedsServer,
    CannotPost,
    /// The bot is not a member of this private thread.
    NotInThread,
    AlreadyOneHere,
    NameTooLong,
    /// The rounds of any other format follow from its entrants.
    RoundsOutsideSwiss,
    MinutesOutsideArena,
    /// An arena's games must end within its minutes.
    SlowArena,
    RepeatWithoutStart,
    TooManyWaiting,
    TooManyOfOne,
    /// An edit that names neither a time nor a name.
    NothingToEdit,

    // Joining and leaving.
    NoneHere,
    /// Several could be meant.
    Which,
    /// With the most that it takes.
    Full(usize),
    AlreadyEntered,
    NotEntered,
    /// Leaving a tournament under way is final.
    HasLeft,
    Removed,
    KnockedOut,
    /// Its last round, or an arena's last minutes, have begun.
    NoGameLeft,

    // Running it.
    /// Neither its creator nor an admin.
    NotOrganiser,
    /// With the fewest that it needs.
    TooFewEntrants(usize),
    AlreadyStarted,
    NotStarted,
    NoSuchEntrant,
    /// No tournament here is waiting for that game's result.
    NotAwaited,
    NotInThatGame,
    /// Only an admin may referee a game in which they play.
    OwnGame,
    /// Finished, cancelled or lapsed.
    Over,
    /// The game is not one of the present round's, so its result stands.
    NotThisRound,
}
