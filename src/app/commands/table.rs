//! Every command. Their paths, their options and the options' values are a promise.

use strum::VariantArray;

use super::row::{Command, Kind, Parameter, Words};
use super::suggest::Suggest;
use crate::app::{Answer, App, Request, Result};
use crate::engine::Level;
use crate::game::{Clock, Order, Style, Terms};
use crate::language::{Language, say};
use crate::rules::RuleSet;
use crate::tournament::{Format, Tournament};
use crate::view::screen::words;
use crate::view::{self, Choice, Reader, TournamentPress};

macro_rules! text {
    ($id:literal) => {
        |reader| say!(reader, $id)
    };
}

/// What has subcommands, and so cannot be run itself.
pub static GROUPS: &[(&str, Words)] = &[
    ("senet", text!("about-senet")),
    ("senet tournament", text!("about-tournament")),
    ("senet-admin", text!("about-senet-admin")),
];

pub static COMMANDS: &[Command] = &[
    Command::new("senet help", text!("about-help"), &[], |app, request, _| {
        Box::pin(app.show(request, view::learn::help::help))
    }),
    Command::new("senet learn", text!("about-learn"), &[], |app, request, _| {
        Box::pin(app.show(request, view::learn::lessons::opening))
    }),
    Command::new(
        "senet challenge",
        text!("about-challenge"),
        &[
            Parameter::new("opponent", text!("option-opponent"), Kind::Person),
            RULES,
            POINTS,
            CLOCK,
            Parameter::new("rated", text!("option-rated"), Kind::Switch),
            THREAD,
        ],
        |app, request, given| Box::pin(app.challenge_someone(request, given)),
    )
    .public(),
    Command::new(
        "senet computer",
        text!("about-computer"),
        &[
            Parameter::new("level", text!("option-level"), Kind::OneOf(levels)),
            RULES,
            POINTS,
            Parameter::new("private", text!("option-private"), Kind::Switch),
            THREAD,
        ],
        |app, request, given| Box::pin(app.challenge_computer(request, given)),
    )
    .public(),
    Command::new("senet puzzle", text!("about-puzzle"), &[], |app, request, _| {
        Box::pin(app.puzzle(request))
    }),
    Command::new("senet lobby", text!("about-lobby"), &[], |app, request, _| {
        Box::pin(app.lobby(request))
    }),
    Command::new("senet throw", text!("about-throw"), &[GAME], |app, request, given| {
        Box::pin(app.play_typed(request, given.game(), None))
    })
    .public(),
    Command::new(
        "senet move",
        text!("about-move"),
        &[
            Parameter::new("piece", text!("option-piece"), Kind::Text(Some(Suggest::Step)))
                .required(),
            GAME,
        ],
        |app, request, given| Box::pin(app.play_typed(request, given.game(), given.text("piece"))),
    )
    .public(),
    Command::new("senet board", text!("about-board"), &[GAME], |app, request, given| {
        Box::pin(app.board(request, given.game()))
    })
    .public(),
    Command::new(
        "senet resign",
        text!("about-resign"),
        &[game(text!("option-game"), Suggest::GameToResign)],
        |app, request, given| Box::pin(app.ask_to_resign(request, given.game())),
    ),
    Command::new("senet hint", text!("about-hint"), &[GAME], |app, request, given| {
        Box::pin(app.hint(request, given.game()))
    }),
    Command::new("senet rules", text!("about-rules"), &[RULES], |app, request, given| {
        Box::pin(app.rules(request, given.get("rules")))
    }),
    Command::new(
        "senet review",
        text!("about-review"),
        &[game(text!("option-game-latest"), Suggest::FinishedGame)],
        |app, request, given| Box::pin(app.review(request, given.game())),
    )
    .slow(),
    Command::new(
        "senet replay",
        text!("about-replay"),
        &[game(text!("option-game-required"), Suggest::FinishedGame).required()],
        |app, request, given| {
            Box::pin(async { app.open_replay(request, given.required_game()?, 0).await })
        },
    ),
    Command::new(
        "senet leaderboard",
        text!("about-leaderboard"),
        &[
            Parameter::new("by", text!("option-by"), Kind::OneOf(orders)),
            Parameter::new("period", text!("option-period"), Kind::OneOf(periods)),
            Parameter::new("rules", text!("option-rules-counted"), Kind::OneOf(rule_sets)),
            Parameter::new("season", text!("option-season"), Kind::Number(1..=u32::MAX)),
        ],
        |app, request, given| Box::pin(app.leaderboard(request, given)),
    )
    .public(),
    Command::new("senet stats", text!("about-stats"), &[WHOSE], |app, request, given| {
        Box::pin(app.stats(request, given.person("player")))
    })
    .public(),
    Command::new("senet games", text!("about-games"), &[WHOSE], |app, request, given| {
        Box::pin(app.games_of(request, given.person("player")))
    }),
    Command::new(
        "senet tournament create",
        text!("about-tournament-create"),
        &[
            Parameter::new("format", text!("option-format"), Kind::OneOf(formats)),
            Parameter::new("rules", text!("option-tournament-rules"), Kind::OneOf(rule_sets)),
            Parameter::new("clock", text!("option-tournament-clock"), Kind::OneOf(clocks)),
            ROUNDS,
            Parameter::new("name", text!("option-name"), Kind::Text(None)),
        ],
        |app, request, given| Box::pin(app.create_tournament(request, given)),
    ),
    Command::new(
        "senet tournament start",
        text!("about-tournament-start"),
        &[],
        |app, request, _| Box::pin(app.command_tournament(request, TournamentPress::Start)),
    ),
    Command::new(
        "senet tournament standings",
        text!("about-tournament-standings"),
        &[],
        |app, request, _| Box::pin(app.command_tournament(request, TournamentPress::Page(0))),
    ),
    Command::new(
        "senet tournament leave",
        text!("about-tournament-leave"),
        &[],
        |app, request, _| {
            Box::pin(
                app.command_tournament(request, TournamentPress::Leave { is_confirmed: false }),
            )
        },
    ),
    Command::new(
        "senet tournament cancel",
        text!("about-tournament-cancel"),
        &[],
        |app, request, _| {
            Box::pin(
                app.command_tournament(request, TournamentPress::Cancel { is_confirmed: false }),
            )
        },
    ),
    Command::new(
        "senet settings",
        text!("about-settings"),
        &[
            Parameter::new("auto-throw", text!("option-auto-throw"), Kind::Switch),
            Parameter::new("style", text!("option-style"), Kind::OneOf(styles)),
            Parameter::new("pings", text!("option-pings"), Kind::Switch),
            Parameter::new("challenges", text!("option-challenges"), Kind::Switch),
            Parameter::new("language", text!("option-language"), Kind::OneOf(languages)),
        ],
        |app, request, given| Box::pin(app.settings(request, given)),
    ),
    Command::new("senet forget-me", text!("about-forget-me"), &[], |app, request, _| {
        Box::pin(app.show(request, view::account::confirm_forgetting))
    }),
    Command::new(
        "senet-admin defaults",
        text!("about-defaults"),
        &[
            RULES,
            CLOCK,
            Parameter::new("language", text!("option-server-language"), Kind::OneOf(languages)),
        ],
        |app, request, given| Box::pin(app.set_defaults(request, given)),
    )
    .for_admins(),
    Command::new(
        "senet-admin void",
        text!("about-void"),
        &[game(text!("option-game-required"), Suggest::GameToVoid).required()],
        |app, request, given| Box::pin(async { app.void(request, given.required_game()?).await }),
    )
    .for_admins(),
    Command::new(
        "senet-admin hide",
        text!("about-hide"),
        &[PLAYER, Parameter::new("hidden", text!("option-hidden"), Kind::Switch)],
        |app, request, given| Box::pin(app.hide(request, given)),
    )
    .for_admins(),
    Command::new(
        "senet-admin ban",
        text!("about-ban"),
        &[PLAYER, Parameter::new("banned", text!("option-banned"), Kind::Switch)],
        |app, request, given| Box::pin(app.ban(request, given)),
    )
    .for_admins(),
    Command::new("senet-admin season", text!("about-season"), &[], |app, request, _| {
        Box::pin(app.ask_to_start_season(request))
    })
    .for_admins(),
];

const GAME: Parameter = game(text!("option-game"), Suggest::GameToPlay);
const RULES: Parameter = Parameter::new("rules", text!("option-rules"), Kind::OneOf(rule_sets));
const CLOCK: Parameter = Parameter::new("clock", text!("option-clock"), Kind::OneOf(clocks));
const POINTS: Parameter = Parameter::new(
    "points",
    text!("option-points"),
    Kind::Number(*Terms::MATCH_POINTS.start() as u32..=*Terms::MATCH_POINTS.end() as u32),
);
const ROUNDS: Parameter = Parameter::new(
    "rounds",
    text!("option-rounds"),
    Kind::Number(*Tournament::ROUNDS.start() as u32..=*Tournament::ROUNDS.end() as u32),
);
const THREAD: Parameter = Parameter::new("thread", text!("option-thread"), Kind::Switch);
const WHOSE: Parameter = Parameter::new("player", text!("option-whose"), Kind::Person);
const PLAYER: Parameter = Parameter::new("player", text!("option-player"), Kind::Person).required();

const fn game(about: Words, suggested: Suggest) -> Parameter {
    Parameter::new("game", about, Kind::Game(suggested))
}

fn choices<T: Copy>(all: &[T], described: impl Fn(T) -> (String, &'static str)) -> Vec<Choice> {
    all.iter()
        .map(|&one| described(one))
        .map(|(name, key)| Choice { name, value: key.into() })
        .collect()
}

fn rule_sets(reader: Reader<'_>) -> Vec<Choice> {
    choices(RuleSet::ALL, |rules| (words::rules_with_length(reader, rules), rules.key()))
}

fn clocks(reader: Reader<'_>) -> Vec<Choice> {
    choices(Clock::VARIANTS, |clock| (words::clock(reader, clock), clock.into()))
}

fn levels(reader: Reader<'_>) -> Vec<Choice> {
    choices(&Level::ALL, |level| (reader.level(level), level.key()))
}

fn styles(reader: Reader<'_>) -> Vec<Choice> {
    choices(Style::VARIANTS, |style| (words::style(reader, style), style.into()))
}

fn languages(reader: Reader<'_>) -> Vec<Choice> {
    let all: Vec<Option<Language>> = [None].into_iter().chain(Language::all().map(Some)).collect();
    choices(&all, |language| (words::language(reader, language), Language::key_of(language)))
}

fn orders(reader: Reader<'_>) -> Vec<Choice> {
    choices(Order::VARIANTS, |order| (words::choice(reader, order.into()), order.into()))
}

fn formats(reader: Reader<'_>) -> Vec<Choice> {
    choices(Format::VARIANTS, |format| (words::choice(reader, format.into()), format.into()))
}

fn periods(reader: Reader<'_>) -> Vec<Choice> {
    choices(&["season", "month"], |period| (words::choice(reader, period), period))
}

impl App {
    /// The help's list of what everyone may use.
    pub(in crate::app) async fn list_commands(
        &self,
        request: &Request,
        page: u32,
    ) -> Result<Answer> {
        let reader = self.reader(request).await?;
        let described = |command: &'static Command| {
            Some((command.path.strip_prefix("senet ")?, (command.about)(reader)))
        };
        let commands: Vec<(&str, String)> = COMMANDS.iter().filter_map(described).collect();
        Ok(request.privately(view::learn::help::commands(reader, &commands, page)))
    }
}
