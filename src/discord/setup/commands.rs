//! The command table, as Discord is told of it.

use serde_json::{Value, json};
use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::Permissions;
use serenity::model::application::{
    CommandOptionType, CommandType, InstallationContext, InteractionContext,
};

use crate::app::commands::{COMMANDS, Command, GROUPS, Kind, Parameter, Words};
use crate::language::{Language, say};
use crate::view::Reader;

/// All that Discord has, beside English.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE \
    th tr uk vi zh-CN zh-TW";

/// Discord refuses commands that list user installs unless the portal has those switched on.
pub fn all(user_installs: bool) -> Vec<Value> {
    let in_language =
        |language: Language| Reader::once(language, |reader| json!(roots(reader, user_installs)));
    let mut commands = in_language(Language::default());
    for language in Language::all().filter(|&language| language != Language::default()) {
        let serves = |locale: &&str| Language::for_locale(locale) == language;
        let locales: Vec<&str> = LOCALES.split(' ').filter(serves).collect();
        add_translations(&mut commands, &in_language(language), &locales);
    }
    commands.as_array().cloned().unwrap_or_default()
}

/// Adds descriptions, and the names of what has none. Other names stay English, so that people can
/// tell each other what to type.
fn add_translations(english: &mut Value, translated: &Value, locales: &[&str]) {
    if let Some(items) = english.as_array_mut() {
        let pairs = items.iter_mut().zip(translated.as_array().into_iter().flatten());
        return pairs.for_each(|(item, translated)| add_translations(item, translated, locales));
    }
    let field = if english.get("description").is_some() { "description" } else { "name" };
    for locale in locales {
        english[format!("{field}_localizations")][locale] = translated[field].clone();
    }
    for inner in ["options", "choices"] {
        if let Some(items) = english.get_mut(inner) {
            add_translations(items, &translated[inner], locales);
        }
    }
}

fn roots(reader: Reader<'_>, user_installs: bool) -> Vec<CreateCommand> {
    let roots = GROUPS.iter().filter(|(path, _)| !path.contains(' '));
    let roots = roots.map(|&(name, about)| root(reader, name, about, user_installs));
    // In the Apps menu on someone's name.
    let challenge = CreateCommand::new(say!(reader, "menu-challenge")).kind(CommandType::User);
    roots.chain([offered(challenge, vec![InteractionContext::Guild], user_installs)]).collect()
}

fn root(reader: Reader<'_>, name: &str, about: Words, user_installs: bool) -> CreateCommand {
    let command =
        CreateCommand::new(name).description(about(reader)).set_options(members(reader, name));
    // Discord's permissions cover a whole command, so the admins' are one of their own.
    if COMMANDS.iter().any(|it| it.is_for_admins && name_within(name, it.path).is_some()) {
        let command = command.default_member_permissions(Permissions::MANAGE_GUILD);
        return offered(command, vec![InteractionContext::Guild], false);
    }
    offered(command, vec![InteractionContext::Guild, InteractionContext::BotDm], user_installs)
}

fn offered(
    command: CreateCommand,
    mut contexts: Vec<InteractionContext>,
    user_installs: bool,
) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    if user_installs {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    command.integration_types(installs).contexts(contexts)
}

/// The last word of a path that lies directly within a group.
fn name_within<'a>(group: &str, path: &'a str) -> Option<&'a str> {
    path.rsplit_once(' ').filter(|(parent, _)| *parent == group).map(|(_, name)| name)
}

fn members(reader: Reader<'_>, group: &str) -> Vec<CreateCommandOption> {
    let subcommand = |command: &Command| {
        let name = name_within(group, command.path)?;
        let options = command.options.iter().map(|parameter| option(reader, parameter));
        Some(
            described(reader, CommandOptionType::SubCommand, name, command.about)
                .set_sub_options(options),
        )
    };
    let subgroup = |&(path, about): &(&str, Words)| {
        let subgroup =
            described(reader, CommandOptionType::SubCommandGroup, name_within(group, path)?, about);
        Some(subgroup.set_sub_options(members(reader, path)))
    };
    COMMANDS.iter().filter_map(subcommand).chain(GROUPS.iter().filter_map(subgroup)).collect()
}

fn option(reader: Reader<'_>, parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind: CommandOptionType| {
        described(reader, kind, parameter.name, parameter.about).required(parameter.is_required)
    };
    match &parameter.kind {
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Switch => of_type(CommandOptionType::Boolean),
        &Kind::Number { least, most } => of_type(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        Kind::OneOf(choices) => choices(reader)
            .into_iter()
            .fold(of_type(CommandOptionType::String), |option, choice| {
                option.add_string_choice(choice.name, choice.value)
            }),
        Kind::Game(_) | Kind::Text(_) => {
            of_type(CommandOptionType::String).set_autocomplete(parameter.suggestions().is_some())
        }
    }
}

fn described(
    reader: Reader<'_>,
    kind: CommandOptionType,
    name: &str,
    about: Words,
) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, about(reader))
}
