//! Button ids. Posted buttons live for ever, so these spellings may be added to but never changed.

use std::fmt::{self, Display, Formatter};

use crate::game::{Action, GameId, Period, PlayerId, Selection};
use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Holds only while the game is at this version.
    Play {
        game: GameId,
        version: u32,
        what: BoardPress,
    },
    BringDown(GameId),
    Rematch(GameId),
    Hint(GameId),
    Review(GameId),
    /// The game as it stood after so many entries of its log.
    Replay(GameId, u32),
    Download(GameId),
    HowToPlay(RuleSet),
    Leaderboard(Selection, u32),
    Games(PlayerId, u32),
    Resign(GameId),
    ForgetMe,
    StartSeason(u32),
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
            Press::Cancel => f.write_str("cancel"),
        }
    }
}

impl Press {
    pub fn parse(id: &str) -> Option<Press> {
        let game_id = |text: &str| text.parse().ok().map(GameId);
        let press = match id.split(':').collect::<Vec<&str>>()[..] {
            ["play", game, version, what] => {
                let what = match what {
                    "accept" => BoardPress::Accept,
                    "quick" => BoardPress::AcceptQuick,
                    "decline" => BoardPress::Decline,
                    "throw" => BoardPress::Act(Action::Throw),
                    "auto" => BoardPress::Act(Action::SwitchAutoThrow),
                    step => {
                        let (from, to) = step.split_once('-')?;
                        BoardPress::Act(Action::Step(from.parse().ok()?, to.parse().ok()?))
                    }
                };
                Press::Play { game: game_id(game)?, version: version.parse().ok()?, what }
            }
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
            ["games", player, page] => {
                Press::Games(PlayerId(player.parse().ok()?), page.parse().ok()?)
            }
            ["resign", game] => Press::Resign(game_id(game)?),
            ["forget-me"] => Press::ForgetMe,
            ["season", season] => Press::StartSeason(season.parse().ok()?),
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
            play:41:7:quick";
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
