//! Every command. Their paths, their options and the options' values are a promise.

use super::option::Words;
use super::options::*;
use super::row::Command;
use crate::app::{Answer, App, Request, Result};
use crate::view::{self, TournamentPress};

/// What has subcommands, and so cannot be run itself.
pub static GROUPS: &[(&str, Words)] = &[
    ("senet", described!("about-senet")),
    ("senet tournament", described!("about-tournament")),
    ("senet-admin", described!("about-senet-admin")),
];

pub static COMMANDS: &[Command] = &[
    Command::new("senet help", described!("about-help"), &[], |app, request, _| {
        Box::pin(app.show(request, view::learn::help::help))
    }),
    Command::new(
        "senet learn",
        described!("about-learn"),
        &[RULES_BY_NAME.optional()],
        |app, request, given| Box::pin(app.learn(request, given.get(RULES_BY_NAME))),
    ),
    Command::new(
        "senet challenge",
        described!("about-challenge"),
        &[
            OPPONENT.optional(),
            RULES.optional(),
            POINTS.optional(),
            CLOCK.optional(),
            RATED.optional(),
            THREAD.optional(),
        ],
        |app, request, given| Box::pin(app.challenge_someone(request, given)),
    )
    .public(),
    Command::new(
        "senet computer",
        described!("about-computer"),
        &[
            LEVEL.optional(),
            RULES.optional(),
            POINTS.optional(),
            PRIVATE.optional(),
            THREAD.optional(),
        ],
        |app, request, given| Box::pin(app.challenge_computer(request, given)),
    )
    .public(),
    Command::new("senet puzzle", described!("about-puzzle"), &[], |app, request, _| {
        Box::pin(app.puzzle(request, None))
    }),
    Command::new("senet lobby", described!("about-lobby"), &[], |app, request, _| {
        Box::pin(app.lobby(request))
    }),
    Command::new(
        "senet throw",
        described!("about-throw"),
        &[GAME.optional()],
        |app, request, given| Box::pin(app.play_typed(request, given.get(GAME), None)),
    )
    .public(),
    Command::new(
        "senet move",
        described!("about-move"),
        &[PIECE.required(), GAME.optional()],
        |app, request, given| Box::pin(app.play_typed(request, given.get(GAME), given.get(PIECE))),
    )
    .public(),
    Command::new(
        "senet board",
        described!("about-board"),
        &[GAME.optional()],
        |app, request, given| Box::pin(app.board(request, given.get(GAME))),
    )
    .public(),
    Command::new(
        "senet resign",
        described!("about-resign"),
        &[GAME_TO_RESIGN.optional()],
        |app, request, given| Box::pin(app.ask_to_resign(request, given.get(GAME_TO_RESIGN))),
    ),
    Command::new(
        "senet hint",
        described!("about-hint"),
        &[GAME.optional()],
        |app, request, given| Box::pin(app.hint(request, given.get(GAME), false)),
    ),
    Command::new(
        "senet rules",
        described!("about-rules"),
        &[RULES_BY_NAME.optional()],
        |app, request, given| Box::pin(app.rules(request, given.get(RULES_BY_NAME))),
    ),
    Command::new(
        "senet review",
        described!("about-review"),
        &[FINISHED_GAME.optional()],
        |app, request, given| Box::pin(app.review(request, given.get(FINISHED_GAME), None)),
    )
    .slow(),
    Command::new(
        "senet replay",
        described!("about-replay"),
        &[FINISHED_GAME.required().about(described!("option-game-required"))],
        |app, request, given| {
            Box::pin(async { app.open_replay(request, given.require(FINISHED_GAME)?, 0).await })
        },
    )
    .slow(),
    Command::new(
        "senet leaderboard",
        described!("about-leaderboard"),
        &[
            BY.optional(),
            PERIOD.optional(),
            RULES_BY_NAME.optional().about(described!("option-rules-counted")),
            SEASON.optional(),
        ],
        |app, request, given| Box::pin(app.leaderboard(request, given)),
    )
    .public(),
    Command::new(
        "senet stats",
        described!("about-stats"),
        &[PLAYER.optional().about(described!("option-whose"))],
        |app, request, given| Box::pin(app.stats(request, given.get(PLAYER))),
    )
    .public(),
    Command::new(
        "senet games",
        described!("about-games"),
        &[PLAYER.optional().about(described!("option-whose"))],
        |app, request, given| Box::pin(app.games_of(request, given.get(PLAYER))),
    ),
    Command::new(
        "senet tournament create",
        described!("about-tournament-create"),
        &[
            FORMAT.optional(),
            RULES.optional().about(described!("option-tournament-rules")),
            CLOCK.optional().about(described!("option-tournament-clock")),
            ROUNDS.optional(),
            NAME.optional(),
            STARTS.optional(),
            ZONE.optional(),
            REPEAT.optional(),
            MINUTES.optional(),
        ],
        |app, request, given| Box::pin(app.create_tournament(request, given)),
    )
    .posting(),
    Command::new(
        "senet tournament edit",
        described!("about-tournament-edit"),
        &[STARTS.optional(), NAME.optional(), TOURNAMENT.optional()],
        |app, request, given| Box::pin(app.edit_tournament(request, given)),
    ),
    Command::new(
        "senet tournament start",
        described!("about-tournament-start"),
        &[TOURNAMENT.optional()],
        |app, request, given| {
            Box::pin(app.command_tournament(request, given, TournamentPress::Start))
        },
    ),
    Command::new(
        "senet tournament standings",
        described!("about-tournament-standings"),
        &[TOURNAMENT.optional()],
        |app, request, given| {
            Box::pin(app.command_tournament(request, given, TournamentPress::Page(0)))
        },
    ),
    Command::new(
        "senet tournament leave",
        described!("about-tournament-leave"),
        &[TOURNAMENT.optional()],
        |app, request, given| {
            Box::pin(app.command_tournament(
                request,
                given,
                TournamentPress::Leave { is_confirmed: false },
            ))
        },
    ),
    Command::new(
        "senet tournament cancel",
        described!("about-tournament-cancel"),
        &[TOURNAMENT.optional()],
        |app, request, given| {
            Box::pin(app.command_tournament(
                request,
                given,
                TournamentPress::Cancel { is_confirmed: false },
            ))
        },
    ),
    Command::new(
        "senet tournament list",
        described!("about-tournament-list"),
        &[],
        |app, request, _| Box::pin(app.list_tournaments(request, 0)),
    ),
    Command::new(
        "senet tournament finish",
        described!("about-tournament-finish"),
        &[TOURNAMENT.optional()],
        |app, request, given| {
            Box::pin(app.command_tournament(
                request,
                given,
                TournamentPress::Finish { is_confirmed: false },
            ))
        },
    ),
    Command::new(
        "senet tournament remove",
        described!("about-tournament-remove"),
        &[PLAYER.required(), TOURNAMENT.optional()],
        |app, request, given| Box::pin(app.remove_entrant(request, given)),
    ),
    Command::new(
        "senet tournament award",
        described!("about-tournament-award"),
        &[AWARDED_GAME.required(), WINNER.required()],
        |app, request, given| Box::pin(app.award(request, given)),
    ),
    Command::new(
        "senet settings",
        described!("about-settings"),
        &[
            AUTO_THROW.optional(),
            STYLE.optional(),
            PINGS.optional(),
            CHALLENGES.optional(),
            LANGUAGE.optional(),
        ],
        |app, request, given| Box::pin(app.settings(request, given)),
    ),
    Command::new("senet forget-me", described!("about-forget-me"), &[], |app, request, _| {
        Box::pin(app.show(request, view::account::confirm_forgetting))
    }),
    Command::new(
        "senet-admin defaults",
        described!("about-defaults"),
        &[
            USUAL_RULES.optional(),
            USUAL_CLOCK.optional(),
            LANGUAGE.optional().about(described!("option-server-language")),
            ZONE.optional(),
        ],
        |app, request, given| Box::pin(app.set_defaults(request, given)),
    )
    .for_admins(),
    Command::new(
        "senet-admin void",
        described!("about-void"),
        &[GAME_TO_VOID.required()],
        |app, request, given| {
            Box::pin(async { app.void(request, given.require(GAME_TO_VOID)?).await })
        },
    )
    .for_admins(),
    Command::new(
        "senet-admin hide",
        described!("about-hide"),
        &[PLAYER.required(), HIDDEN.optional()],
        |app, request, given| Box::pin(app.hide(request, given)),
    )
    .for_admins(),
    Command::new(
        "senet-admin ban",
        described!("about-ban"),
        &[PLAYER.required(), BANNED.optional()],
        |app, request, given| Box::pin(app.ban(request, given)),
    )
    .for_admins(),
    Command::new(
        "senet-admin daily",
        described!("about-daily"),
        &[AT.optional(), ZONE.optional(), OFF.optional()],
        |app, request, given| Box::pin(app.set_daily(request, given)),
    )
    .posting()
    .for_admins(),
    Command::new("senet-admin season", described!("about-season"), &[], |app, request, _| {
        Box::pin(app.ask_to_start_season(request))
    })
    .for_admins(),
];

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
