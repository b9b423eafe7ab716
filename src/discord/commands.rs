//! The command table, as Discord is told of it.

use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
use serenity::model::application::{CommandOptionType, InstallationContext, InteractionContext};

use crate::app::commands::{COMMANDS, Command, GROUPS, Kind, Parameter, Words};
use crate::view::Reader;

/// Discord refuses commands that list user installs unless the portal has those switched on.
pub(super) fn all(user_installs: bool) -> Vec<CreateCommand> {
    let roots = GROUPS.iter().filter(|(path, _)| !path.contains(' '));
    roots.map(|&(name, about)| root(name, about, user_installs)).collect()
}

fn root(name: &str, about: Words, user_installs: bool) -> CreateCommand {
    let mut command =
        CreateCommand::new(name).description(about(Reader::plain())).set_options(members(name));
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    // Discord's permissions cover a whole command, so the admins' are one of their own.
    if COMMANDS.iter().any(|it| it.is_for_admins && name_within(name, it.path).is_some()) {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    } else {
        contexts.push(InteractionContext::BotDm);
        if user_installs {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    command.integration_types(installs).contexts(contexts)
}

/// The last word of a path that lies directly within a group.
fn name_within<'a>(group: &str, path: &'a str) -> Option<&'a str> {
    path.rsplit_once(' ').filter(|(parent, _)| *parent == group).map(|(_, name)| name)
}

fn members(group: &str) -> Vec<CreateCommandOption> {
    let subcommand = |command: &Command| {
        let name = name_within(group, command.path)?;
        let options = command.options.iter().map(option);
        Some(described(CommandOptionType::SubCommand, name, command.about).set_sub_options(options))
    };
    let subgroup = |&(path, about): &(&str, Words)| {
        let subgroup =
            described(CommandOptionType::SubCommandGroup, name_within(group, path)?, about);
        Some(subgroup.set_sub_options(members(path)))
    };
    COMMANDS.iter().filter_map(subcommand).chain(GROUPS.iter().filter_map(subgroup)).collect()
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind: CommandOptionType| {
        described(kind, parameter.name, parameter.about).required(parameter.is_required)
    };
    match &parameter.kind {
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Switch => of_type(CommandOptionType::Boolean),
        Kind::Number(range) => of_type(CommandOptionType::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        Kind::OneOf(choices) => choices(Reader::plain())
            .into_iter()
            .fold(of_type(CommandOptionType::String), |option, choice| {
                option.add_string_choice(choice.name, choice.value)
            }),
        Kind::Game(_) | Kind::Text(_) => {
            of_type(CommandOptionType::String).set_autocomplete(parameter.suggestions().is_some())
        }
    }
}

fn described(kind: CommandOptionType, name: &str, about: Words) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, about(Reader::plain()))
}
