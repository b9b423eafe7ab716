//! Every option of every command. Their names and their values are a promise.

use strum::VariantArray;

use super::option::{
    Suggest, Typed, game, language, number, one_of, one_of_or_none, ordinal, person, switch, text,
};
use crate::engine::Level;
use crate::game::calendar::Repeat;
use crate::game::{Clock, GameId, Person, Ranking, Span, Style, Terms, ladder};
use crate::language::Language;
use crate::rules::RuleSet;
use crate::tournament::{FormatChoice, Tournament};
use crate::view::screen::words;
use crate::view::{Choice, Reader};

/// A description, to be worded for each reader.
macro_rules! described {
    ($id:literal) => {
        |reader| $crate::language::say!(reader, $id)
    };
}
pub(super) use described;

// A game's terms.
pub const OPPONENT: Typed<Person> = person("opponent", described!("option-opponent"));
pub const LEVEL: Typed<Level> = one_of("level", described!("option-level"), levels);
pub const RULES: Typed<RuleSet> = one_of("rules", described!("option-rules"), rule_sets);
/// For where no game is being chosen, and so its minutes do not matter.
pub const RULES_BY_NAME: Typed<RuleSet> =
    one_of("rules", described!("option-rules"), rule_set_names);
pub const POINTS: Typed<u8> = number("points", described!("option-points"), Terms::MATCH_POINTS);
pub const CLOCK: Typed<Clock> = one_of("clock", described!("option-clock"), clocks);
pub const RATED: Typed<bool> = switch("rated", described!("option-rated"));
pub const THREAD: Typed<bool> = switch("thread", described!("option-thread"));
pub const PRIVATE: Typed<bool> = switch("private", described!("option-private"));

// Which game, and what to do in it.
pub const GAME: Typed<GameId> = game(described!("option-game"), Suggest::GameToPlay);
pub const GAME_TO_RESIGN: Typed<GameId> = game(described!("option-game"), Suggest::GameToResign);
pub const FINISHED_GAME: Typed<GameId> =
    game(described!("option-game-latest"), Suggest::FinishedGame);
pub const GAME_TO_VOID: Typed<GameId> =
    game(described!("option-game-required"), Suggest::GameToVoid);
pub const PIECE: Typed<String> = text("piece", described!("option-piece"), Some(Suggest::Step));

// Leaderboards.
pub const BY: Typed<Ranking> = one_of("by", described!("option-by"), rankings);
pub const PERIOD: Typed<Span> = one_of("period", described!("option-period"), periods);
pub const SEASON: Typed<u32> = ordinal("season", described!("option-season"));

// Tournaments.
pub const FORMAT: Typed<FormatChoice> = one_of("format", described!("option-format"), formats);
pub const ROUNDS: Typed<u8> = number("rounds", described!("option-rounds"), Tournament::ROUNDS);
pub const MINUTES: Typed<u8> = number("minutes", described!("option-minutes"), Tournament::MINUTES);
pub const STARTS: Typed<String> = text("starts", described!("option-starts"), Some(Suggest::Time));
pub const REPEAT: Typed<Repeat> = one_of("repeat", described!("option-repeat"), repeats);
pub const ZONE: Typed<String> = text("zone", described!("option-zone"), Some(Suggest::Zone));
pub const TOURNAMENT: Typed<String> =
    text("tournament", described!("option-tournament"), Some(Suggest::Tournament));
pub const AWARDED_GAME: Typed<GameId> =
    game(described!("option-game-required"), Suggest::GameToAward);
pub const WINNER: Typed<Person> = person("winner", described!("option-winner"));
pub const NAME: Typed<String> = text("name", described!("option-name"), None);

// A server's defaults.
pub const USUAL_RULES: Typed<Option<RuleSet>> =
    one_of_or_none("rules", described!("option-rules"), |reader| or_automatic(reader, rule_sets));
pub const USUAL_CLOCK: Typed<Option<Clock>> =
    one_of_or_none("clock", described!("option-clock"), |reader| or_automatic(reader, clocks));

// The daily post.
pub const AT: Typed<String> = text("at", described!("option-at"), Some(Suggest::Time));
pub const OFF: Typed<bool> = switch("off", described!("option-off"));

// Settings.
pub const AUTO_THROW: Typed<bool> = switch("auto-throw", described!("option-auto-throw"));
pub const STYLE: Typed<Style> = one_of("style", described!("option-style"), styles);
pub const PINGS: Typed<bool> = switch("pings", described!("option-pings"));
pub const CHALLENGES: Typed<bool> = switch("challenges", described!("option-challenges"));
pub const LANGUAGE: Typed<Option<Language>> = language(described!("option-language"), languages);

// People.
pub const PLAYER: Typed<Person> = person("player", described!("option-player"));
pub const HIDDEN: Typed<bool> = switch("hidden", described!("option-hidden"));
pub const BANNED: Typed<bool> = switch("banned", described!("option-banned"));

fn choices<T: Copy>(all: &[T], described: impl Fn(T) -> (String, &'static str)) -> Vec<Choice> {
    all.iter()
        .map(|&one| described(one))
        .map(|(name, key)| Choice { name, value: key.into() })
        .collect()
}

fn or_automatic(reader: Reader<'_>, others: fn(Reader<'_>) -> Vec<Choice>) -> Vec<Choice> {
    let automatic = Choice {
        name: words::choice(reader, "automatic"),
        value: crate::language::AUTOMATIC.into(),
    };
    others(reader).into_iter().chain([automatic]).collect()
}

fn rule_sets(reader: Reader<'_>) -> Vec<Choice> {
    let all: Vec<RuleSet> = ladder::rule_sets().collect();
    choices(&all, |rules| (words::rules_with_length(reader, rules), rules.key()))
}

fn rule_set_names(reader: Reader<'_>) -> Vec<Choice> {
    let all: Vec<RuleSet> = ladder::rule_sets().collect();
    choices(&all, |rules| (words::rules(reader, rules), rules.key()))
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

fn rankings(reader: Reader<'_>) -> Vec<Choice> {
    choices(Ranking::VARIANTS, |by| (words::choice(reader, by.into()), by.into()))
}

fn formats(reader: Reader<'_>) -> Vec<Choice> {
    choices(FormatChoice::VARIANTS, |format| (words::choice(reader, format.into()), format.into()))
}

fn repeats(reader: Reader<'_>) -> Vec<Choice> {
    choices(Repeat::VARIANTS, |repeat| (words::choice(reader, repeat.into()), repeat.into()))
}

fn periods(reader: Reader<'_>) -> Vec<Choice> {
    choices(Span::VARIANTS, |span| (words::choice(reader, span.into()), span.into()))
}
