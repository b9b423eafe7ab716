//! Saying no: privately, with the cause, and with what to do instead.

use super::{Look, Screen, games, words};
use crate::game::{Game, Limit, Refusal, Style, limits};
use crate::rules::squares::{self, OFF};
use crate::rules::{Bar, Illegal, Place, Throw, Turn};

const MOST_GAMES_LISTED: usize = 8;

/// For a fault, whose cause goes only to the log.
pub fn apology() -> Screen {
    Screen::private(
        "Sorry, something went wrong on my side. Your games are safe: please try again in a moment.",
    )
}

pub fn refusal(look: &Look, refusal: &Refusal) -> Screen {
    let command = |name: &str| look.command(name);
    let listed = |games: &[Game]| -> String {
        games
            .iter()
            .take(MOST_GAMES_LISTED)
            .map(|game| format!("\n{}", games::line(look, game, None)))
            .collect()
    };
    Screen::private(match refusal {
        Refusal::ChallengedSelf => {
            format!(
                "You cannot challenge yourself. Name someone else, or try {}.",
                command("computer")
            )
        }
        Refusal::ChallengedBot => {
            format!("Other bots do not play Senet. To play me, use {}.", command("computer"))
        }
        Refusal::NotForComputer => {
            "Games against me are unrated and stay in this channel. Leave out `rated` and `thread`."
                .into()
        }
        Refusal::ClosedToChallenges(person) => format!(
            "{} is not taking challenges. They can still challenge you, or accept an open challenge.",
            look.text(&person.name)
        ),
        Refusal::ChallengeUnseenHere => format!(
            "Nobody else can see this conversation, so nobody could accept. Challenge them in a server, \
             or in your direct messages with them, or play me with {}.",
            command("computer"),
        ),
        Refusal::ChallengeForcedPrivate => format!(
            "In this channel only you can see my answers, so nobody could accept. Challenge them in \
             your direct messages with them, or in a server that has added me. {} works here.",
            command("computer"),
        ),
        Refusal::ChallengeUnseenBy(person) => format!(
            "{} cannot see this channel. Challenge them in one that you share, or in your direct messages with them.",
            look.text(&person.name)
        ),
        Refusal::Limit(Limit::AlreadyChallenged(person)) => format!(
            "You have already challenged {}. Wait for the answer, or withdraw it with its Decline button or {}.",
            look.text(&person.name),
            command("resign"),
        ),
        Refusal::Limit(Limit::Paused(person, until)) => format!(
            "Your last challenge to {} was declined, withdrawn twice or left unanswered. You can send another {}.",
            look.text(&person.name),
            look.relative(*until),
        ),
        Refusal::Limit(Limit::TooManyChallenges) => format!(
            "You have {} open challenges, which is the limit. Withdraw one first; {} lists them.",
            limits::OPEN_CHALLENGES,
            command("games"),
        ),
        Refusal::Limit(Limit::TooManyGames(who)) => format!(
            "{} has {} unfinished games, which is the limit. One must be finished or resigned first.",
            look.name(who),
            limits::UNFINISHED_GAMES,
        ),
        Refusal::Limit(Limit::AlreadyPlayingHere(game)) => format!(
            "You two are already playing game {game} in this channel. {} shows it; another channel can hold another game.",
            command("board"),
        ),
        Refusal::OwnChallenge => {
            "This is your own challenge, so someone else must accept it. Decline withdraws it."
                .into()
        }
        Refusal::NotYourChallenge => format!(
            "This challenge is for someone else. Start your own with {}.",
            command("challenge")
        ),
        Refusal::NothingToDecline => {
            "This challenge is open to anyone, so there is no need to decline it.".into()
        }
        Refusal::NotOpen => "That challenge is no longer open.".into(),
        Refusal::Limit(Limit::OpponentGone) => {
            format!("That player has left Senet. Find another with {}.", command("challenge"))
        }

        Refusal::NoGameHere(elsewhere) if elsewhere.is_empty() => format!(
            "You have no game under way here. Start one with {} or {}.",
            command("challenge"),
            command("computer"),
        ),
        Refusal::NoGameHere(elsewhere) => format!(
            "You have no game under way in this channel. {} with a `game` brings one here:{}",
            command("board"),
            listed(elsewhere),
        ),
        Refusal::WhichGame(games) => {
            format!("Which game? Give its number as the `game` option:{}", listed(games))
        }
        Refusal::NoSuchGame(game) => format!(
            "There is no game {game} here. A game is seen only where it was played; {} lists yours.",
            command("games"),
        ),
        Refusal::NoFinishedGame => "You have no finished game here yet.".into(),
        Refusal::Unreadable(game) => format!(
            "Sorry, game {game} is damaged and has been set aside. It blocks nothing, so you can start another."
        ),
        Refusal::NotYourGame => format!(
            "This game is between two other players. Start your own with {}.",
            command("challenge")
        ),
        Refusal::OtherConversation(game) => {
            format!(
                "Game {game} is in another conversation. Play it there; {} works from anywhere.",
                command("resign")
            )
        }
        Refusal::ChangedMeanwhile => format!(
            "The game moved on meanwhile, so nothing was done. {} shows it as it stands.",
            command("board")
        ),
        Refusal::NotAccepted(game) => {
            format!("Game {game} is a challenge that has not been accepted yet.")
        }
        Refusal::NotFinished(game) => format!("Game {game} is not finished yet."),
        Refusal::NeverPlayed(game) => {
            format!("Game {game} was a challenge that was never accepted.")
        }
        Refusal::Over(game) => {
            format!("Game {game} is over. Start another with {}.", command("challenge"))
        }

        Refusal::NotYourTurn(other) => {
            format!("It is not your turn: {} is to play.", look.name(other))
        }
        Refusal::ThrowFirst => {
            format!("Throw first, with the Throw button or {}.", command("throw"))
        }
        Refusal::AlreadyThrown(turn) => format!("You have already thrown. {}", alternatives(turn)),
        Refusal::UnreadableStep(turn) => format!(
            "I could not read that as a step. Give a square from 1 to 30, or two, like `12-15`. {}",
            alternatives(turn),
        ),
        Refusal::NoSuchStep(turn) => format!("No legal step fits that. {}", alternatives(turn)),
        Refusal::Ambiguous(_, turn) => {
            format!("That could mean more than one step. {}", alternatives(turn))
        }
        Refusal::Illegal(illegal, turn) => {
            format!("{} {}", broken_rule(*illegal, turn), alternatives(turn))
        }
        Refusal::HintAgainstPerson => {
            format!(
                "Hints are only for games against the computer. Afterwards, {} judges any game.",
                command("review")
            )
        }
        Refusal::ReviewsBusy => {
            "I am reviewing several games just now. Please try again in a minute.".into()
        }
        Refusal::TooLongToReview => format!(
            "This game is too long to review: the limit is {} steps. {} still shows all of it.",
            limits::EVENTS_REVIEWED,
            command("replay"),
        ),

        Refusal::ServerOnly => {
            "That belongs to a server, so it is not available in a direct message.".into()
        }
        Refusal::RatingIsPerSeason => {
            "A rating covers a whole season and every rule set together. \
            For a month or for one rule set, choose `by: wins` or `by: points`."
                .into()
        }
        Refusal::MonthWithSeason => {
            "A table covers a month or a season. Leave out `period` or `season`.".into()
        }
        Refusal::NoSuchSeason(latest) => {
            format!("This server is in season {latest}, so choose one from 1 to {latest}.")
        }
        Refusal::NeedsManageServer => "That needs the Manage Server permission.".into(),
        Refusal::SeasonAlreadyStarted => {
            "The season has changed since this was asked, so nothing was done.".into()
        }

        Refusal::UnknownButton => {
            format!("I do not know that button. {} shows your game again.", command("board"))
        }
        Refusal::UnknownCommand => {
            format!("I do not know that command. {} lists them.", command("help"))
        }
        Refusal::BadOption(name) => format!(
            "`{name}` is missing, or has a value that it does not take. Pick one that it offers."
        ),
        Refusal::StillBusy => {
            "I am still working on your earlier requests. Wait for their answers, then try again."
                .into()
        }
        Refusal::TooFast => format!(
            "You are sending too many requests: the limit is {} at once, then {} a second. Wait a moment.",
            limits::REQUEST_BURST,
            limits::REQUESTS_PER_SECOND,
        ),
    })
}

fn alternatives(turn: &Turn) -> String {
    let steps = turn.steps().into_iter().map(|step| words::step(step, Style::Unicode));
    format!("You can play {}.", words::series(steps, "or"))
}

fn broken_rule(illegal: Illegal, turn: &Turn) -> String {
    match illegal {
        Illegal::NoPiece(Place::Home) => "You have no piece at home.".into(),
        Illegal::NoPiece(place) => format!("You have no piece to move on {place}."),
        Illegal::WrongCount(Throw::Split { short, long }) if short > 0 && long > 0 => {
            format!("A pawn moves exactly {short}, {long} or their total, {}.", short + long)
        }
        Illegal::WrongCount(left) => {
            format!("A piece moves exactly the count, which is {}.", left.total())
        }
        Illegal::ForwardFirst => "A piece moves backward only when none can move forward.".into(),
        Illegal::NeverBackward => "Pawns never move backward in these rules.".into(),
        Illegal::AlreadyMoved => "That pawn has already taken one count of this throw.".into(),
        Illegal::WholeThrow => {
            "The whole throw must be used, and after that step it could not be.".into()
        }
        Illegal::LargerCount => {
            "Only one of the counts can be played, so it must be the larger.".into()
        }
        Illegal::Barred { from, to, bar } => barred(from, to, bar, turn),
    }
}

fn barred(from: Place, to: Place, bar: Bar, turn: &Turn) -> String {
    let theirs = turn.position.pieces[!turn.mover];
    match bar {
        Bar::MustStopOn(house) => {
            format!("A piece must land on {house} exactly before it goes beyond.")
        }
        Bar::ExactCount => {
            format!("Bearing off from {from} takes exactly {}.", OFF - from.number())
        }
        Bar::LastHouse => format!(
            "A piece on {from} moves only by bearing off, with exactly {}.",
            OFF - from.number()
        ),
        Bar::FirstRow => "You cannot bear off while one of your pieces is on 1-10.".into(),
        Bar::BelowStart => "A piece cannot go back beyond square 1.".into(),
        Bar::OwnPiece => format!("Your own piece is on {to}."),
        Bar::SafeSquare => format!("The piece on {to} is on a safe square."),
        Bar::Pair => {
            let guards = squares::each(theirs).filter(|square| square.abs_diff(to.number()) == 1);
            format!("{to} is protected by {}.", words::series(guards, "and"))
        }
        Bar::Block => {
            let block = squares::each(squares::blocks(theirs));
            format!("You cannot pass the block on {}.", words::series(block, "and"))
        }
    }
}
