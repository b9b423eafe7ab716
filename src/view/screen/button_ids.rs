//! Button ids. Those on boards, challenges, live messages and daily posts outlast an upgrade, so their
//! spellings must stay. Any other may change: an outdated button is answered with the way on.

use super::press::{BoardPress, Press, TournamentPress, Tried};
use crate::game::puzzles::Day;
use crate::game::{Action, GameId, Period, PlayerId, Seat, Selection, Setting, TournamentId};
use crate::rules::RuleSet;
use std::fmt::{self, Display, Formatter};

impl Display for Press {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Press::Play { game, version, what } => {
                write!(f, "play:{game}:{version}:")?;
                match what {
                    BoardPress::Accept => f.write_str("accept"),
                    BoardPress::AcceptQuick => f.write_str("quick"),
                    BoardPress::Decline => f.write_str("decline"),
                    BoardPress::Act(Action::Throw) => f.write_str("throw"),
                    BoardPress::Act(Action::SwitchAutoThrow) => f.write_str("auto"),
                    BoardPress::Act(Action::Step(from, to)) => write!(f, "{from}-{to}"),
                }
            }
            Press::More(game) => write!(f, "more:{game}"),
            Press::Practise(None) => f.write_str("practise"),
            Press::Practise(Some(rules)) => write!(f, "practise:{rules}"),
            Press::NextRung(rules, None) => write!(f, "climb:{rules}"),
            Press::NextRung(rules, Some(level)) => write!(f, "climb:{rules}:{level}"),
            Press::MyGames => f.write_str("games"),
            Press::ThrowForMe => f.write_str("throw-for-me"),
            Press::ChallengeAnyone => f.write_str("challenge"),
            Press::Friend => f.write_str("friend"),
            Press::PickFriend => f.write_str("pick-friend"),
            Press::ShareGame(game) => write!(f, "share-game:{game}"),
            Press::PlayMe(game, version) => write!(f, "play-me:{game}:{version}"),
            Press::Calls(calls) => write!(f, "call-me:{calls}"),
            Press::RemindMe(is_on) => write!(f, "remind-me:{is_on}"),
            Press::NextGame(None) => f.write_str("next-game"),
            Press::NextGame(Some(game)) => write!(f, "next-game:{game}"),
            Press::OpenMistakes(game, seat) => write!(f, "mistakes:{game}:of:{}", seat as u8),
            Press::Mistake { game, seat, number, tried } => {
                write!(f, "mistake:{game}:{}:{number}", seat as u8)?;
                match tried {
                    Tried::GaveUp => f.write_str(":show"),
                    steps => {
                        steps.steps().iter().try_for_each(|(from, to)| write!(f, ":{from}-{to}"))
                    }
                }
            }
            Press::JumpToMistake(game, page) => write!(f, "replay:{game}:{page}:mistake"),
            Press::OpenReplay(game, page) => write!(f, "replay:{game}:{page}:open"),
            Press::RulesPage(rules, page) => write!(f, "rules:{rules}:{page}"),
            Press::RuleSets => f.write_str("rule-sets"),
            Press::Learn(None) => f.write_str("learn"),
            Press::Learn(Some(rules)) => write!(f, "lessons:{rules}"),
            Press::Lesson(rules, place, step) => {
                write!(f, "lessons:{rules}:{place}")?;
                step.map_or(Ok(()), |(from, to)| write!(f, ":{from}-{to}"))
            }
            Press::Puzzle(None) => f.write_str("puzzle"),
            Press::Puzzle(Some(Day(day))) => write!(f, "puzzle:{day}"),
            Press::OldPuzzle(None, _) => f.write_str("old-puzzle"),
            Press::OldPuzzle(Some((Day(day), number)), step) => {
                write!(f, "old-puzzle:{day}:{number}")?;
                step.map_or(Ok(()), |(from, to)| write!(f, ":{from}-{to}"))
            }
            Press::TryPuzzle(Day(day), number, (from, to)) => {
                write!(f, "puzzle:{day}:{number}:{from}-{to}")
            }
            Press::SharePuzzles(Day(day)) => write!(f, "share:{day}"),
            Press::Languages => f.write_str("languages"),
            Press::Commands(page) => write!(f, "commands:{page}"),
            Press::Set(setting) => write!(f, "set:{setting}"),
            Press::Throws(player, page) => write!(f, "throws:{player}:{page}"),
            Press::AskToResign(game) => write!(f, "give-up:{game}"),
            Press::BringDown(game) => write!(f, "down:{game}"),
            Press::Rematch(game) => write!(f, "rematch:{game}"),
            Press::Hint { game, is_confirmed: false } => write!(f, "hint:{game}"),
            Press::Hint { game, is_confirmed: true } => write!(f, "hint:{game}:show"),
            Press::CompareMoves(game, page) => write!(f, "replay:{game}:{page}:moves"),
            Press::Courses => f.write_str("courses"),
            Press::Review(game, None) => write!(f, "review:{game}"),
            Press::Review(game, Some(seat)) => write!(f, "review:{game}:{}", seat as u8),
            Press::Replay(game, page) => write!(f, "replay:{game}:{page}"),
            Press::Download(game) => write!(f, "download:{game}"),
            Press::HowToPlay(rules) => write!(f, "rules:{rules}"),
            Press::Leaderboard(Selection { ranking, period, rules }, page) => {
                let (by, rules): (&str, &str) = (ranking.into(), rules.map_or("all", RuleSet::key));
                write!(f, "leaderboard:{by}:{period}:{rules}:{page}")
            }
            Press::Games(player, page) => write!(f, "games:{player}:{page}"),
            Press::Resign(game) => write!(f, "resign:{game}"),
            Press::ForgetMe => f.write_str("forget-me"),
            Press::StartSeason(season) => write!(f, "season:{season}"),
            Press::Void(game) => write!(f, "void:{game}"),
            Press::Tournament(id, what) => {
                write!(f, "tournament:{id}:")?;
                f.write_str(match what {
                    TournamentPress::Page(page) => return write!(f, "{page}"),
                    TournamentPress::Results(page) => return write!(f, "results:{page}"),
                    TournamentPress::Join => "join",
                    TournamentPress::Start => "start",
                    TournamentPress::Leave { is_confirmed: false } => "leave",
                    TournamentPress::Leave { is_confirmed: true } => "do-leave",
                    TournamentPress::Cancel { is_confirmed: false } => "cancel",
                    TournamentPress::Cancel { is_confirmed: true } => "do-cancel",
                    TournamentPress::Finish { is_confirmed: false } => "finish",
                    TournamentPress::Finish { is_confirmed: true } => "do-finish",
                })
            }
            Press::Tournaments(page) => write!(f, "tournaments:{page}"),
            Press::Here(game) => write!(f, "here:{game}"),
            Press::DailyPuzzle(Day(day)) => write!(f, "daily:{day}"),
            Press::Cancel => f.write_str("cancel"),
        }
    }
}

impl Press {
    pub fn parse(id: &str) -> Option<Press> {
        let game_id = |text: &str| text.parse().ok().map(GameId);
        let player_id = |text: &str| text.parse().ok().map(PlayerId);
        let places = |step: &str| {
            let (from, to) = step.split_once('-')?;
            Some((from.parse().ok()?, to.parse().ok()?))
        };
        let optional_step = |rest: &[&str]| match rest {
            [] => Some(None),
            [step] => places(step).map(Some),
            _ => None,
        };
        let seat = |text: &str| Seat::BOTH.get(text.parse::<usize>().ok()?).copied();
        let press = match id.split(':').collect::<Vec<&str>>()[..] {
            ["play", game, version, what] => {
                let what = match what {
                    "accept" => BoardPress::Accept,
                    "quick" => BoardPress::AcceptQuick,
                    "decline" => BoardPress::Decline,
                    "throw" => BoardPress::Act(Action::Throw),
                    "auto" => BoardPress::Act(Action::SwitchAutoThrow),
                    step => {
                        let (from, to) = places(step)?;
                        BoardPress::Act(Action::Step(from, to))
                    }
                };
                Press::Play { game: game_id(game)?, version: version.parse().ok()?, what }
            }
            ["more", game] => Press::More(game_id(game)?),
            ["practise"] => Press::Practise(None),
            ["practise", rules] => Press::Practise(Some(rules.parse().ok()?)),
            ["climb", rules] => Press::NextRung(rules.parse().ok()?, None),
            ["climb", rules, level] => {
                Press::NextRung(rules.parse().ok()?, Some(level.parse().ok()?))
            }
            ["games"] => Press::MyGames,
            ["throw-for-me"] => Press::ThrowForMe,
            ["challenge"] => Press::ChallengeAnyone,
            ["friend"] => Press::Friend,
            ["pick-friend"] => Press::PickFriend,
            ["share-game", game] => Press::ShareGame(game_id(game)?),
            ["play-me", game, version] => Press::PlayMe(game_id(game)?, version.parse().ok()?),
            ["call-me", calls] => Press::Calls(calls.parse().ok()?),
            ["remind-me", is_on] => Press::RemindMe(is_on.parse().ok()?),
            ["next-game"] => Press::NextGame(None),
            ["next-game", game] => Press::NextGame(Some(game_id(game)?)),
            ["mistakes", game, "of", whose] => Press::OpenMistakes(game_id(game)?, seat(whose)?),
            ["mistake", game, whose, number, ref rest @ ..] => {
                let tried = match rest {
                    ["show"] => Tried::GaveUp,
                    steps => Tried::of(
                        steps.iter().map(|step| places(step)).collect::<Option<Vec<_>>>()?,
                    ),
                };
                Press::Mistake {
                    game: game_id(game)?,
                    seat: seat(whose)?,
                    number: number.parse().ok()?,
                    tried,
                }
            }
            ["replay", game, page, "mistake"] => {
                Press::JumpToMistake(game_id(game)?, page.parse().ok()?)
            }
            ["replay", game, page, "open"] => Press::OpenReplay(game_id(game)?, page.parse().ok()?),
            ["rules", rules, page] => Press::RulesPage(rules.parse().ok()?, page.parse().ok()?),
            ["rule-sets"] => Press::RuleSets,
            ["learn"] => Press::Learn(None),
            ["lessons", rules] => Press::Learn(Some(rules.parse().ok()?)),
            ["lessons", rules, place, ref rest @ ..] => {
                Press::Lesson(rules.parse().ok()?, place.parse().ok()?, optional_step(rest)?)
            }
            ["puzzle"] => Press::Puzzle(None),
            ["puzzle", day] => Press::Puzzle(Some(Day(day.parse().ok()?))),
            ["old-puzzle"] => Press::OldPuzzle(None, None),
            ["old-puzzle", day, number, ref rest @ ..] => Press::OldPuzzle(
                Some((Day(day.parse().ok()?), number.parse().ok()?)),
                optional_step(rest)?,
            ),
            ["puzzle", day, number, step] => {
                Press::TryPuzzle(Day(day.parse().ok()?), number.parse().ok()?, places(step)?)
            }
            ["share", day] => Press::SharePuzzles(Day(day.parse().ok()?)),
            ["languages"] => Press::Languages,
            ["commands", page] => Press::Commands(page.parse().ok()?),
            ["set", name, value] => Press::Set(Setting::parse(name, value)?),
            ["throws", player, page] => Press::Throws(player_id(player)?, page.parse().ok()?),
            ["give-up", game] => Press::AskToResign(game_id(game)?),
            ["down", game] => Press::BringDown(game_id(game)?),
            ["rematch", game] => Press::Rematch(game_id(game)?),
            ["hint", game] => Press::Hint { game: game_id(game)?, is_confirmed: false },
            ["hint", game, "show"] => Press::Hint { game: game_id(game)?, is_confirmed: true },
            ["replay", game, page, "moves"] => {
                Press::CompareMoves(game_id(game)?, page.parse().ok()?)
            }
            ["courses"] => Press::Courses,
            ["review", game] => Press::Review(game_id(game)?, None),
            ["review", game, whose] => Press::Review(game_id(game)?, Some(seat(whose)?)),
            ["replay", game, page] => Press::Replay(game_id(game)?, page.parse().ok()?),
            ["download", game] => Press::Download(game_id(game)?),
            ["rules", rules] => Press::HowToPlay(rules.parse().ok()?),
            ["leaderboard", by, period, rules, page] => {
                let rules = if rules == "all" { None } else { Some(rules.parse().ok()?) };
                let selection =
                    Selection { ranking: by.parse().ok()?, period: Period::parse(period)?, rules };
                Press::Leaderboard(selection, page.parse().ok()?)
            }
            ["games", player, page] => Press::Games(player_id(player)?, page.parse().ok()?),
            ["resign", game] => Press::Resign(game_id(game)?),
            ["forget-me"] => Press::ForgetMe,
            ["season", season] => Press::StartSeason(season.parse().ok()?),
            ["void", game] => Press::Void(game_id(game)?),
            ["tournament", id, what] => {
                let what = match what {
                    "join" => TournamentPress::Join,
                    "start" => TournamentPress::Start,
                    "leave" => TournamentPress::Leave { is_confirmed: false },
                    "do-leave" => TournamentPress::Leave { is_confirmed: true },
                    "cancel" => TournamentPress::Cancel { is_confirmed: false },
                    "do-cancel" => TournamentPress::Cancel { is_confirmed: true },
                    "finish" => TournamentPress::Finish { is_confirmed: false },
                    "do-finish" => TournamentPress::Finish { is_confirmed: true },
                    page => TournamentPress::Page(page.parse().ok()?),
                };
                Press::Tournament(TournamentId(id.parse().ok()?), what)
            }
            ["tournament", id, "results", page] => Press::Tournament(
                TournamentId(id.parse().ok()?),
                TournamentPress::Results(page.parse().ok()?),
            ),
            ["tournaments", page] => Press::Tournaments(page.parse().ok()?),
            ["here", game] => Press::Here(game_id(game)?),
            ["daily", day] => Press::DailyPuzzle(Day(day.parse().ok()?)),
            ["cancel"] => Press::Cancel,
            _ => return None,
        };
        Some(press)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Press;

    #[test]
    fn the_ids_of_released_boards_challenges_and_posts_read_as_they_were_written() {
        let posted = "play:41:7:accept play:41:7:quick play:41:7:decline rules:valentino-equal \
            play:41:7:throw play:41:7:auto play:41:7:12-15 play:41:7:home-13 play:41:7:29-off more:41 \
            hint:41 here:41 rematch:41 review:41 replay:41:0:open puzzle climb:quick:scribe \
            climb:classic throw-for-me tournament:9:join tournament:9:start tournament:9:leave \
            tournament:9:2 daily:20812 leaderboard:rating:s2:all:3 leaderboard:wins:2026-12:kendall:0";
        for id in posted.split_whitespace() {
            assert_eq!(Press::parse(id).map(|press| press.to_string()).as_deref(), Some(id));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(3000))]

        #[test]
        fn any_text_is_refused_or_round_trips(id in prop_oneof![
            ".*",
            "(play|down|replay|games|leaderboard|season)(:(-?[0-9]{1,20}|throw|[0-9]{1,2}-off|wins|s1|all)){0,4}",
        ]) {
            if let Some(press) = Press::parse(&id) {
                prop_assert_eq!(Press::parse(&press.to_string()), Some(press));
                prop_assert!(press.to_string().len() <= 100);
            }
        }
    }
}
