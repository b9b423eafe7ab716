//! Saying no: privately, with the cause, and with what to do instead.

use super::board::{obstacle, steps};
use super::club::games;
use super::learn::{help, puzzles};
use super::play::challenge;
use super::{Reader, Screen};
use crate::game::{Game, GameId, Limit, Refusal, limits};
use crate::language::say;
use crate::rules::Turn;
use crate::view::club::times;
use crate::view::screen::words;
use crate::view::{Button, Press};

const MOST_GAMES_LISTED: usize = 8;

/// For a fault, whose cause goes only to the log.
pub fn apology(reader: Reader<'_>) -> Screen {
    Screen::private(say!(reader, "apology"))
}

pub fn refusal(reader: Reader<'_>, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::AcceptFirst(game) => challenge::invitation(reader, game, &cause(reader, refusal)),
        _ => Screen::private(cause(reader, refusal)).with_pairs(ways_out(reader, refusal)),
    }
}

fn ways_out(reader: Reader<'_>, refusal: &Refusal) -> Vec<Button> {
    let show = |game: GameId| {
        Button::main(
            say!(reader, "button-show-game", game = game.to_string()),
            Press::BringDown(game),
        )
    };

    match refusal {
        Refusal::Limit(Limit::AlreadyPlayingHere(game) | Limit::AlreadyChallenged(_, game)) => {
            vec![show(*game)]
        }
        Refusal::NoGameHere(games) | Refusal::WhichGame(games) if !games.is_empty() => {
            games.iter().take(MOST_GAMES_LISTED).map(|game| show(game.id)).collect()
        }
        Refusal::CannotWriteToCaller => vec![puzzles::reminder_switch(reader, false)],
        Refusal::Limit(Limit::TooManyChallenges | Limit::TooManyGames(_))
        | Refusal::NoSuchGame(_) => {
            vec![Button::quiet(say!(reader, "button-my-games"), Press::MyGames)]
        }
        Refusal::OtherConversation(game) => vec![show(*game)],
        Refusal::UnknownButton => {
            let games = Button::main(say!(reader, "button-my-games"), Press::MyGames);
            [games].into_iter().chain(help::ways_to_play(reader)).collect()
        }
        Refusal::NoGameHere(_)
        | Refusal::RematchElsewhere
        | Refusal::NoFinishedGame
        | Refusal::NoGameWaits
        | Refusal::NotAccepted(_)
        | Refusal::NotYourGame
        | Refusal::NotYourChallenge
        | Refusal::NotOpen
        | Refusal::Over(_)
        | Refusal::ChallengedSelf
        | Refusal::ChallengedBot
        | Refusal::ClosedToChallenges(_)
        | Refusal::Limit(Limit::OpponentGone | Limit::Paused(..)) => help::ways_to_play(reader),
        Refusal::ChallengeUnseenHere | Refusal::ChallengeForcedPrivate => {
            help::ways_to_play(reader.challenging(false))
        }
        Refusal::PuzzleTried | Refusal::PuzzleExpired => {
            vec![Button::main(say!(reader, "button-try-puzzles"), Press::Puzzle(None))]
        }
        Refusal::UnknownCommand => {
            vec![Button::quiet(say!(reader, "button-commands"), Press::Commands(0))]
        }
        _ => Vec::new(),
    }
}

fn cause(to: Reader<'_>, refusal: &Refusal) -> String {
    let command = |name: &str| to.command(name);
    let id = GameId::to_string;
    let then_steps =
        |cause: String, turn: &Turn| format!("{cause}\n{}", steps::alternatives(to, turn));
    let then_games = |cause: String, games: &[Game]| {
        let entries = games
            .iter()
            .take(MOST_GAMES_LISTED)
            .map(|game| games::entry(to, game, None, game.server));
        [cause].into_iter().chain(entries).collect::<Vec<String>>().join("\n")
    };
    match refusal {
        Refusal::ChallengedSelf => say!(to, "refused-self", command = command("computer")),
        Refusal::ChallengedBot => say!(to, "refused-bot", command = command("computer")),
        Refusal::RatedAgainstComputer => {
            say!(to, "refused-rated-computer", rated = to.code("rated"))
        }
        Refusal::PrivateThread => say!(
            to,
            "refused-private-thread",
            private = to.code("private"),
            thread = to.code("thread")
        ),
        Refusal::ClosedToChallenges(person) => {
            say!(to, "refused-closed", name = to.safe_name(&person.name))
        }
        Refusal::ChallengeUnseenHere => {
            say!(to, "refused-unseen-here", command = command("computer"))
        }
        Refusal::ChallengeForcedPrivate => {
            say!(to, "refused-forced-private", command = command("computer"))
        }
        Refusal::ChallengeUnseenBy(person) => {
            say!(to, "refused-unseen-by", name = to.safe_name(&person.name))
        }
        Refusal::Limit(limit) => over_limit(to, limit),
        Refusal::OwnChallenge => say!(to, "refused-own-challenge"),
        Refusal::NotYourChallenge => {
            say!(to, "refused-not-your-challenge", command = command("challenge"))
        }
        Refusal::NothingToDecline => say!(to, "refused-nothing-to-decline"),
        Refusal::NotOpen => say!(to, "refused-not-open"),
        Refusal::RematchElsewhere => say!(to, "refused-rematch-elsewhere"),
        Refusal::AcceptFirst(_) => say!(to, "refused-accept-first"),
        Refusal::NoCallsHere => say!(to, "refused-no-calls-here"),
        Refusal::GameAlreadyShared => say!(to, "refused-game-shared"),
        Refusal::CannotWriteToCaller => say!(to, "refused-cannot-write"),
        Refusal::NoGameWaits => say!(to, "refused-no-game-waits"),

        Refusal::NoGameHere(games) if games.is_empty() => say!(
            to,
            "refused-no-game",
            challenge = command("challenge"),
            computer = command("computer")
        ),
        Refusal::NoGameHere(games) => {
            then_games(say!(to, "refused-game-elsewhere", command = command("board")), games)
        }
        Refusal::WhichGame(games) => {
            then_games(say!(to, "refused-which-game", option = to.code("game")), games)
        }
        Refusal::NoSuchGame(game) => {
            say!(to, "refused-no-such-game", game = id(game))
        }
        Refusal::NoFinishedGame => say!(to, "refused-no-finished-game"),
        Refusal::Unreadable(game) => say!(to, "refused-unreadable", game = id(game)),
        Refusal::NotYourGame => say!(to, "refused-not-your-game", command = command("challenge")),
        Refusal::OtherConversation(game) => {
            say!(to, "refused-other-conversation", game = id(game), command = command("resign"))
        }
        Refusal::ChangedMeanwhile => say!(to, "refused-changed", command = command("board")),
        Refusal::NotAccepted(game) => say!(to, "refused-not-accepted", game = id(game)),
        Refusal::NotFinished(game) => say!(to, "refused-not-finished", game = id(game)),
        Refusal::NeverPlayed(game) => say!(to, "refused-never-played", game = id(game)),
        Refusal::AlreadyVoid(game) => say!(to, "refused-already-void", game = id(game)),
        Refusal::Over(game) => {
            say!(to, "refused-over", game = id(game), command = command("challenge"))
        }

        Refusal::NotYourTurn(other) => say!(to, "refused-not-your-turn", other = to.name(other)),
        Refusal::ThrowFirst => say!(to, "refused-throw-first", command = command("throw")),
        Refusal::AlreadyThrown(turn) => then_steps(say!(to, "refused-already-thrown"), turn),
        Refusal::UnreadableStep(turn) => then_steps(say!(to, "refused-unreadable-step"), turn),
        Refusal::NoSuchStep(turn) => then_steps(say!(to, "refused-no-such-step"), turn),
        Refusal::Ambiguous(_, turn) => then_steps(say!(to, "refused-ambiguous"), turn),
        Refusal::Illegal(illegal, turn) => {
            then_steps(obstacle::broken_rule(to, *illegal, turn), turn)
        }
        Refusal::HintAgainstPerson => say!(to, "refused-hint", command = command("review")),
        Refusal::TooLongToReview => say!(
            to,
            "refused-too-long",
            limit = limits::EVENTS_REVIEWED,
            command = command("replay")
        ),

        Refusal::ReviewsBusy => say!(to, "refused-busy"),

        Refusal::PuzzleTried => say!(to, "refused-puzzle-tried", command = command("puzzle")),
        Refusal::PuzzleExpired => say!(to, "refused-puzzle-expired", command = command("puzzle")),
        Refusal::AlreadyShared => say!(to, "refused-already-shared"),
        Refusal::StreaksHaveNoFilter => say!(
            to,
            "refused-streaks-filtered",
            period = to.code("period"),
            rules = to.code("rules"),
            season = to.code("season")
        ),
        Refusal::SkillHasNoPeriod => {
            say!(to, "refused-skill-period", period = to.code("period"), season = to.code("season"))
        }
        Refusal::BadTime(cause) => times::refusal(to, cause),
        Refusal::CannotPostDaily => say!(to, "refused-daily-cannot-post"),
        Refusal::ServerOnly => say!(to, "refused-server-only"),
        Refusal::RatingIsPerSeason => say!(
            to,
            "refused-rating-per-season",
            wins = to.option("by", &words::choice(to, "wins")),
            points = to.option("by", &words::choice(to, "points"))
        ),
        Refusal::MonthWithSeason => say!(
            to,
            "refused-month-with-season",
            period = to.code("period"),
            season = to.code("season")
        ),
        Refusal::NoSuchSeason(latest) => say!(to, "refused-no-such-season", season = latest),
        Refusal::NeedsManageServer => say!(to, "refused-needs-manage-server"),
        Refusal::SeasonAlreadyStarted => say!(to, "refused-season-changed"),

        Refusal::UnknownButton => say!(to, "refused-outdated-button", command = command("help")),
        Refusal::UnknownCommand => say!(to, "refused-unknown-command", command = command("help")),
        Refusal::BadOption(name) => say!(to, "refused-bad-option", option = to.code(name)),
    }
}

fn over_limit(to: Reader<'_>, limit: &Limit) -> String {
    match limit {
        Limit::AlreadyChallenged(person, _) => say!(
            to,
            "refused-already-challenged",
            name = to.safe_name(&person.name),
            command = to.command("resign")
        ),
        Limit::Paused(person, until) => say!(
            to,
            "refused-paused",
            name = to.safe_name(&person.name),
            when = to.relative(*until)
        ),
        Limit::TooManyChallenges => say!(
            to,
            "refused-too-many-challenges",
            limit = limits::OPEN_CHALLENGES,
            command = to.command("games")
        ),
        Limit::TooManyGames(who) => say!(
            to,
            "refused-too-many-games",
            name = to.name(who),
            limit = limits::UNFINISHED_GAMES
        ),
        Limit::AlreadyPlayingHere(game) => say!(
            to,
            "refused-already-playing",
            game = game.to_string(),
            command = to.command("board")
        ),
        Limit::Banned(person) => say!(to, "refused-banned", name = to.safe_name(&person.name)),
        Limit::OpponentGone => say!(to, "refused-opponent-gone", command = to.command("challenge")),
    }
}
