//! What a button does.

use crate::engine::Level;
use crate::game::puzzles::Day;
use crate::game::{Action, GameId, PlayerId, Seat, Selection, Setting, TournamentId, Version};
use crate::rules::{Place, RuleSet};

/// A button that turns a page replaces its private message. One that stands on a board or a review
/// must not, so it is a kind of its own, which opens the page in a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Holds only while the game is at this version.
    Play {
        game: GameId,
        version: Version,
        what: BoardPress,
    },
    More(GameId),
    BringDown(GameId),
    /// A private game against the reader's next level of the computer; Quick, if no rules are named.
    Practise(Option<RuleSet>),
    /// A game against this level of the computer, or else the reader's next in these rules.
    NextRung(RuleSet, Option<Level>),
    /// The reader's own games.
    MyGames,
    /// Switches auto-throw on, and says so in a new message.
    ThrowForMe,
    ChallengeAnyone,
    /// Opens the picker.
    Friend,
    /// The picker itself, which is a list of people and no button. A choice comes as a challenge.
    PickFriend,
    /// Posts a private game's result.
    ShareGame(GameId),
    /// Challenges whoever shared this game.
    PlayMe(GameId, Version),
    Calls(Calls),
    /// Whether the reader is to get a direct message about each day's puzzles.
    RemindMe(bool),
    /// The most urgent of the games that wait for the reader, other than this one.
    NextGame(Option<GameId>),
    Rematch(GameId),
    /// Says what a game's first hint costs, and shows a move only once that is confirmed.
    Hint {
        game: GameId,
        is_confirmed: bool,
    },
    /// Of this seat's play, or else the reader's own.
    Review(GameId, Option<Seat>),
    OpenMistakes(GameId, Seat),
    Mistake {
        game: GameId,
        seat: Seat,
        number: u32,
        tried: Tried,
    },
    OpenReplay(GameId, u32),
    /// The game as it stood after so many entries of its log.
    Replay(GameId, u32),
    /// The same, as a button of its own, since it may lead where `Next` does.
    JumpToMistake(GameId, u32),
    /// The same, with every move that the throw allowed.
    CompareMoves(GameId, u32),
    Download(GameId),
    HowToPlay(RuleSet),
    RulesPage(RuleSet, u32),
    RuleSets,
    /// The choice of rules to have lessons in.
    Courses,
    /// The lessons of these rules, or else of those at hand.
    Learn(Option<RuleSet>),
    /// A lesson by its place among them, with the step that the learner tries.
    Lesson(RuleSet, u8, Option<(Place, Place)>),
    /// The reader's next puzzle of this day, or else of today.
    Puzzle(Option<Day>),
    /// An earlier day's puzzle, with the step that is tried. Without one, any of them.
    OldPuzzle(Option<(Day, u8)>, Option<(Place, Place)>),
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
    /// A page of the server's tournaments.
    Tournaments(u32),
    /// Shows that the reader has come to a tournament's game.
    Here(GameId),
    /// A day's puzzles, from the post that the server has of them.
    DailyPuzzle(Day),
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

/// What is to become of the reader's calls to open challenges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Calls {
    OnHere,
    OffHere,
    OffEverywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    Start,
    Page(u32),
    /// A page of its finished games.
    Results(u32),
    Leave {
        is_confirmed: bool,
    },
    Cancel {
        is_confirmed: bool,
    },
    Finish {
        is_confirmed: bool,
    },
}

/// What someone has tried so far, in looking for a better play than a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tried {
    /// A play has at most three.
    Steps([Option<(Place, Place)>; 3]),
    GaveUp,
}

impl Tried {
    pub const NOTHING: Tried = Tried::Steps([None; 3]);

    pub fn of(steps: impl IntoIterator<Item = (Place, Place)>) -> Tried {
        let mut steps = steps.into_iter();
        Tried::Steps(std::array::from_fn(|_| steps.next()))
    }

    pub fn steps(self) -> Vec<(Place, Place)> {
        match self {
            Tried::Steps(steps) => steps.into_iter().flatten().collect(),
            Tried::GaveUp => Vec::new(),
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
            (Press::Lesson(.., step) | Press::OldPuzzle(_, step), _) => step,
            (Press::Mistake { tried, .. }, _) => tried.steps().pop(),
            (Press::TryPuzzle(.., step), _) => Some(step),
            (_, Some(Action::Step(from, to))) => Some((from, to)),
            _ => None,
        }
    }

    /// The same try at a lesson, a puzzle or a mistake, with another step; `None` for any other press.
    pub fn trying(self, step: (Place, Place)) -> Option<Press> {
        match self {
            Press::Lesson(rules, place, _) => Some(Press::Lesson(rules, place, Some(step))),
            Press::OldPuzzle(which, _) => Some(Press::OldPuzzle(which, Some(step))),
            Press::Mistake { game, seat, number, tried } => {
                let mut steps = tried.steps();
                *steps.last_mut()? = step;
                Some(Press::Mistake { game, seat, number, tried: Tried::of(steps) })
            }
            Press::TryPuzzle(day, number, _) => Some(Press::TryPuzzle(day, number, step)),
            _ => None,
        }
    }

    /// Whether it makes sense only where there are channels, and other people in them.
    pub fn needs_discord(self) -> bool {
        matches!(
            self,
            Press::BringDown(_)
                | Press::Friend
                | Press::ShareGame(_)
                | Press::Calls(_)
                | Press::RemindMe(_)
                | Press::NextGame(_)
        )
    }

    /// Whether it is always worth acknowledging first.
    pub fn is_slow(self) -> bool {
        matches!(self, Press::Review(..) | Press::OpenMistakes(..) | Press::OpenReplay(..))
    }
}
