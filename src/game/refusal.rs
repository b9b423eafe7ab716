//! Every reason to say no. `view` words them.

use super::clocks::typed_time::BadTime;
use super::{Game, GameId, Limit, Occupant, Person};
use crate::rules::{Illegal, Step, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    // Challenges.
    ChallengedSelf,
    ChallengedBot,
    RatedAgainstComputer,
    PrivateThread,
    ClosedToChallenges(Person),
    /// Nobody but the caller can see this conversation.
    ChallengeUnseenHere,
    /// Discord shows every answer here to the caller alone.
    ChallengeForcedPrivate,
    /// The opponent cannot see this channel.
    ChallengeUnseenBy(Person),
    Limit(Limit),
    OwnChallenge,
    NotYourChallenge,
    NothingToDecline,
    NotOpen,
    RematchElsewhere,
    /// The caller has tried to play in a challenge to them.
    AcceptFirst(Box<Game>),
    NoCallsHere,
    GameAlreadyShared,
    /// Discord refuses the bot's direct messages to the caller.
    CannotWriteToCaller,

    // Finding the game.
    /// The caller's games in other channels of this server.
    NoGameHere(Vec<Game>),
    WhichGame(Vec<Game>),
    NoSuchGame(GameId),
    NoFinishedGame,
    NoGameWaits,
    Unreadable(GameId),
    NotYourGame,
    OtherConversation(GameId),
    ChangedMeanwhile,
    NotAccepted(GameId),
    NotFinished(GameId),
    NeverPlayed(GameId),
    Over(GameId),
    AlreadyVoid(GameId),

    // Playing.
    NotYourTurn(Occupant),
    ThrowFirst,
    AlreadyThrown(Turn),
    UnreadableStep(Turn),
    NoSuchStep(Turn),
    Ambiguous(Vec<Step>, Turn),
    Illegal(Illegal, Turn),
    HintAgainstPerson,
    ReviewsBusy,
    TooLongToReview,

    // Standings and administration.
    ServerOnly,
    PuzzleTried,
    PuzzleExpired,
    AlreadyShared,
    StreaksHaveNoFilter,
    SkillHasNoPeriod,
    RatingIsPerSeason,
    MonthWithSeason,
    NoSuchSeason(u32),
    NeedsManageServer,
    SeasonAlreadyStarted,
    BadTime(BadTime),
    CannotPostDaily,

    // Anything.
    UnknownButton,
    UnknownCommand,
    /// The name of an option whose value is not one that it takes.
    BadOption(&'static str),
}
