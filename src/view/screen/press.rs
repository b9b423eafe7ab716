//! Button ids. Posted buttons live for ever, so these spellings may be added to but never changed.

use std::fmt::{self, Display, Formatter};

use crate::game::puzzles::Day;
use crate::game::{Action, GameId, Period, PlayerId, Selection, Setting, TournamentId};
use crate::rules::{Place, RuleSet};

/// A button that turns a page replaces its private message. One that stands on a board or a review
/// must not, so it is a kind of its own, which opens the page in a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Holds only while the game is at this version.
    Play {
        game: GameId,
        version: u32,
        what: BoardPress,
    },
    /// Offers the steps of one count of a split throw.
    StepsBy {
        game: GameId,
        version: u32,
        count: u8,
    },
    More(GameId),
    BringDown(GameId),
    /// A private Quick game against Novice.
    Practise,
    ChallengeAnyone,
    Rematch(GameId),
    Hint(GameId),
    Review(GameId),
    OpenMistakes(GameId),
    Mistake(GameId, u32),
    OpenReplay(GameId, u32),
    /// The game as it stood after so many entries of its log.
    Replay(GameId, u32),
    Download(GameId),
    HowToPlay(RuleSet),
    RulesPage(RuleSet, u32),
    RuleSets,
    Learn,
    /// A lesson by its place among them, with the step that the learner tries.
    Lesson(u8, Option<(Place, Place)>),
    /// The reader's next puzzle.
    Puzzle,
    /// One of a day's puzzles, with the step that is tried.
    TryPuzzle(Day, u8, (Place, Place)),
    SharePuzzles(Day),
    Commands(u32),
    Languages,
    Set(Setting),
    Throws(PlayerId, u32),
    Leaderboard(Selection, u32),
    Games(PlayerId, u32),
    AskToResign(GameId),
    Resign(GameId),
    ForgetMe,
    StartSeason(u32),
    /// Of a finished game.
    Void(GameId),
    Tournament(TournamentId, TournamentPress),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPress {
    Accept,
    /// Accepts, as a Quick game, a challenge that offers either.
    AcceptQuick,
    Decline,
    Act(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    Start,
    Page(u32),
    Leave { is_confirmed: bool },
    Cancel { is_confirmed: bool },
}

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
            Press::StepsBy { game, version, count } => write!(f, "by:{game}:{version}:{count}"),
            Press::More(game) => write!(f, "more:{game}"),
            Press::Practise => f.write_str("practise"),
            Press::ChallengeAnyone => f.write_str("challenge"),
            Press::OpenMistakes(game) => write!(f, "mistakes:{game}"),
            Press::Mistake(game, page) => write!(f, "mistakes:{game}:{page}"),
            Press::OpenReplay(game, page) => write!(f, "replay:{game}:{page}:open"),
            Press::RulesPage(rules, page) => write!(f, "rules:{rules}:{page}"),
            Press::RuleSets => f.write_str("rule-sets"),
            Press::Learn => f.write_str("learn"),
            Press::Lesson(place, None) => write!(f, "learn:{place}"),
            Press::Lesson(place, Some((from, to))) => write!(f, "learn:{place}:{from}-{to}"),
            Press::Puzzle => f.write_str("puzzle"),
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
            Press::Hint(game) => write!(f, "hint:{game}"),
            Press::Review(game) => write!(f, "review:{game}"),
            Press::Replay(game, page) => write!(f, "replay:{game}:{page}"),
            Press::Download(game) => write!(f, "download:{game}"),
            Press::HowToPlay(rules) => write!(f, "rules:{rules}"),
            Press::Leaderboard(Selection { order, period, rules }, page) => {
                let (order, rules): (&str, &str) =
                    (order.into(), rules.map_or("all", RuleSet::key));
                write!(f, "leaderboard:{order}:{period}:{rules}:{page}")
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
                    TournamentPress::Join => "join",
                    TournamentPress::Start => "start",
                    TournamentPress::Leave { is_confirmed: false } => "leave",
                    TournamentPress::Leave { is_confirmed: true } => "do-leave",
                    TournamentPress::Cancel { is_confirmed: false } => "cancel",
                    TournamentPress::Cancel { is_confirmed: true } => "do-cancel",
                })
            }
            Press::Cancel => f.write_str("cancel"),
        }
    }
}

impl Press {
    pub fn action(self) -> Option<Action> {
        match self {
            Press::Play { what: BoardPress::Act(action), .. } => Some(action),
            _ => None,
        }
    }

    /// The step that it plays or tries.
    pub fn step(self) -> Option<(Place, Place)> {
        match (self, self.action()) {
            (Press::Lesson(_, step), _) => step,
            (Press::TryPuzzle(.., step), _) => Some(step),
            (_, Some(Action::Step(from, to))) => Some((from, to)),
            _ => None,
        }
    }

    /// The same try at a lesson or a puzzle, with another step; `None` for any other press.
    pub fn trying(self, step: (Place, Place)) -> Option<Press> {
        match self {
            Press::Lesson(place, _) => Some(Press::Lesson(place, Some(step))),
            Press::TryPuzzle(day, number, _) => Some(Press::TryPuzzle(day, number, step)),
            _ => None,
        }
    }

    /// Whether it is always worth acknowledging first.
    pub fn is_slow(self) -> bool {
        matches!(self, Press::Review(_) | Press::OpenMistakes(_))
    }

    pub fn parse(id: &str) -> Option<Press> {
        let game_id = |text: &str| text.parse().ok().map(GameId);
        let player_id = |text: &str| text.parse().ok().map(PlayerId);
        let places = |step: &str| {
            let (from, to) = step.split_once('-')?;
            Some((from.parse().ok()?, to.parse().ok()?))
        };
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
            ["by", game, version, count] => Press::StepsBy {
                game: game_id(game)?,
                version: version.parse().ok()?,
                count: count.parse().ok()?,
            },
            ["more", game] => Press::More(game_id(game)?),
            ["practise"] => Press::Practise,
            ["challenge"] => Press::ChallengeAnyone,
            ["mistakes", game] => Press::OpenMistakes(game_id(game)?),
            ["mistakes", game, page] => Press::Mistake(game_id(game)?, page.parse().ok()?),
            ["replay", game, page, "open"] => Press::OpenReplay(game_id(game)?, page.parse().ok()?),
            ["rules", rules, page] => Press::RulesPage(rules.parse().ok()?, page.parse().ok()?),
            ["rule-sets"] => Press::RuleSets,
            ["learn"] => Press::Learn,
            ["learn", place] => Press::Lesson(place.parse().ok()?, None),
            ["learn", place, step] => Press::Lesson(place.parse().ok()?, Some(places(step)?)),
            ["puzzle"] => Press::Puzzle,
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
            ["hint", game] => Press::Hint(game_id(game)?),
            ["review", game] => Press::Review(game_id(game)?),
            ["replay", game, page] => Press::Replay(game_id(game)?, page.parse().ok()?),
            ["download", game] => Press::Download(game_id(game)?),
            ["rules", rules] => Press::HowToPlay(rules.parse().ok()?),
            ["leaderboard", order, period, rules, page] => {
                let rules = if rules == "all" { None } else { Some(rules.parse().ok()?) };
                let selection =
                    Selection { order: order.parse().ok()?, period: Period::parse(period)?, rules };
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
                    page => TournamentPress::Page(page.parse().ok()?),
                };
                Press::Tournament(TournamentId(id.parse().ok()?), what)
            }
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
    fn every_id_ever_posted_still_reads_as_it_was_written() {
        let posted = "play:41:7:accept play:41:7:decline play:41:7:throw play:41:7:auto \
            play:41:7:12-15 play:41:7:home-13 play:41:7:29-off down:41 rematch:41 hint:41 review:41 \
            replay:41:10 download:41 rules:valentino-equal leaderboard:rating:s2:all:3 \
            leaderboard:wins:2026-12:kendall:0 games:5:1 resign:41 forget-me season:2 cancel \
            play:41:7:quick by:41:7:2 more:41 practise challenge mistakes:41 mistakes:41:1 \
            replay:41:3:open rules:quick:2 rule-sets learn learn:3 learn:3:11-14 commands:1 \
            set:pings:off set:style:text throws:5:0 give-up:41 puzzle \
            puzzle:20812:1:12-15 share:20812 languages set:language:auto set:language:en \
            void:41 tournament:9:join \
            tournament:9:start tournament:9:leave tournament:9:do-leave tournament:9:do-cancel \
            tournament:9:2";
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
