//! The slash commands as Discord is told of them. Their names and options are a promise.

use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
use serenity::model::application::{
    CommandOptionType as Kind, InstallationContext, InteractionContext,
};
use strum::VariantArray;

use crate::engine::Level;
use crate::game::{Clock, Order, Style, Terms};
use crate::rules::RuleSet;
use crate::view::words;

/// Discord refuses commands that list user installs unless the portal has those switched on.
pub(super) fn all(user_installs: bool) -> Vec<CreateCommand> {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    vec![senet().integration_types(installs).contexts(contexts), admin()]
}

fn senet() -> CreateCommand {
    let which = || game("Which game, if you have several");
    let whose = || option(Kind::User, "player", "Whose (yours, if left out)");
    let levels = Level::ALL.map(|level| (words::level(level), level.key()));
    let orders = Order::VARIANTS.iter().map(|&order| (order.into(), order.into()));
    let styles = Style::VARIANTS.iter().map(|&style| (words::style(style), style.into()));
    CreateCommand::new("senet")
        .description("Play Senet, the ancient Egyptian race game")
        .set_options(vec![
            subcommand(
                "challenge",
                "Challenge someone, or anyone, to a game",
                [
                    option(Kind::User, "opponent", "Whom to play (anyone may accept, if left out)"),
                    rules("Which rules to play by"),
                    points(),
                    clock(),
                    option(
                        Kind::Boolean,
                        "rated",
                        "Whether the game counts for the leaderboards (it does, if left out)",
                    ),
                    option(Kind::Boolean, "thread", "Play in a thread of its own"),
                ],
            ),
            subcommand(
                "computer",
                "Play against the computer",
                [
                    choice("level", "How strong it is (Scribe, if left out)", levels),
                    rules("Which rules to play by"),
                    points(),
                ],
            ),
            subcommand("throw", "Throw the sticks", [which()]),
            subcommand(
                "move",
                "Move a piece",
                [
                    option(
                        Kind::String,
                        "piece",
                        "Its square, such as 12, or the step, such as 12-15",
                    )
                    .required(true)
                    .set_autocomplete(true),
                    which(),
                ],
            ),
            subcommand(
                "board",
                "Post your board again, or bring a game to this channel",
                [which()],
            ),
            subcommand("resign", "Give up a game, or withdraw a challenge", [which()]),
            subcommand("hint", "Rank your plays, in a game against the computer", [which()]),
            subcommand(
                "review",
                "Luck, accuracy and the costliest moves of a finished game",
                [game("Which game (your latest, if left out)")],
            ),
            subcommand(
                "replay",
                "Page through a game, or download its record",
                [game("Which game").required(true)],
            ),
            subcommand(
                "leaderboard",
                "This server's best players",
                [
                    choice("by", "What to rank by", orders),
                    choice(
                        "period",
                        "Which games count",
                        [("the season", "season"), ("this month", "month")],
                    ),
                    rules("Count only this rule set"),
                    option(Kind::Integer, "season", "An earlier season's number").min_int_value(1),
                ],
            ),
            subcommand("stats", "A player's rating, record and throws", [whose()]),
            subcommand("games", "A player's unfinished and finished games", [whose()]),
            subcommand(
                "settings",
                "See or change your settings",
                [
                    option(Kind::Boolean, "auto-throw", "Have the sticks thrown for you"),
                    choice("style", "How boards are drawn on your turn", styles),
                    option(
                        Kind::Boolean,
                        "pings",
                        "Be pinged for challenges, your turn and a lost clock",
                    ),
                    option(Kind::Boolean, "challenges", "Let others challenge you by name"),
                ],
            ),
            subcommand("forget-me", "Erase everything that the bot has stored about you", []),
            subcommand("rules", "How to play", [rules("Which rule set")]),
            subcommand("help", "What Senet is, and what the bot can do", []),
        ])
}

fn admin() -> CreateCommand {
    CreateCommand::new("senet-admin")
        .description("Manage Senet in this server")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild])
        .set_options(vec![
            subcommand(
                "defaults",
                "See or set this server's default rules and clock",
                [rules("The default rules"), clock()],
            ),
            subcommand(
                "void",
                "Stop a game in progress, so that it counts for nobody",
                [game("Which game").required(true)],
            ),
            subcommand(
                "hide",
                "Hide a player from the leaderboards, or show them again",
                [
                    option(Kind::User, "player", "Whom").required(true),
                    option(Kind::Boolean, "hidden", "False shows them again"),
                ],
            ),
            subcommand("season", "Start a new season of ratings, keeping the old tables", []),
        ])
}

fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn subcommand<const N: usize>(
    name: &str,
    description: &str,
    options: [CreateCommandOption; N],
) -> CreateCommandOption {
    option(Kind::SubCommand, name, description).set_sub_options(options)
}

fn choice<'a>(
    name: &str,
    description: &str,
    choices: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> CreateCommandOption {
    let option = option(Kind::String, name, description);
    choices
        .into_iter()
        .fold(option, |option, (shown, value)| option.add_string_choice(shown, value))
}

/// Text rather than a number, so that typing an opponent's name finds the game.
fn game(description: &str) -> CreateCommandOption {
    option(Kind::String, "game", description).set_autocomplete(true)
}

fn rules(description: &str) -> CreateCommandOption {
    choice(
        "rules",
        description,
        RuleSet::ALL.iter().map(|&rules| (words::rules(rules), rules.key())),
    )
}

fn clock() -> CreateCommandOption {
    choice(
        "clock",
        "The time for each decision",
        Clock::VARIANTS.iter().map(|&clock| (words::clock(clock), clock.into())),
    )
}

fn points() -> CreateCommandOption {
    option(Kind::Integer, "points", "Play a match to this many points (a round usually scores 3-5)")
        .min_int_value((*Terms::MATCH_POINTS.start()).into())
        .max_int_value((*Terms::MATCH_POINTS.end()).into())
}
