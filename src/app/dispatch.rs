//! What each button does.

use futures_util::future::BoxFuture;

use super::error::Result;
use super::{Answer, App, Request};
use crate::view::{self, Press};

impl App {
    /// Each is boxed apart, so that a click does not carry room for the largest of them.
    pub(super) fn press<'a>(
        &'a self,
        request: &'a Request,
        press: Press,
    ) -> BoxFuture<'a, Result<Answer>> {
        match press {
            Press::Play { game, version, what } => {
                Box::pin(self.press_on_board(request, game, version, what))
            }
            Press::StepsBy { game, version, count } => {
                Box::pin(self.steps_by(request, game, version, count))
            }
            Press::More(game) => Box::pin(self.more(request, game)),
            Press::BringDown(game) => Box::pin(self.board(request, Some(game))),
            Press::Hint(game) => Box::pin(self.hint(request, Some(game))),
            Press::AskToResign(game) => Box::pin(self.ask_to_resign(request, Some(game))),
            Press::Resign(game) => Box::pin(self.resign(request, game)),
            Press::Rematch(game) => Box::pin(self.rematch(request, game)),
            Press::Practise => Box::pin(self.practise(request)),
            Press::ChallengeAnyone => Box::pin(self.challenge_anyone(request)),

            Press::Review(game) => Box::pin(self.review(request, Some(game))),
            Press::OpenMistakes(game) => {
                Box::pin(async move { self.mistake(request, game, 0).await.map(Answer::new) })
            }
            Press::Mistake(game, page) => {
                Box::pin(
                    async move { Ok(request.privately(self.mistake(request, game, page).await?)) },
                )
            }
            Press::OpenReplay(game, page) => Box::pin(self.open_replay(request, game, page)),
            Press::Replay(game, page) => Box::pin(self.turn_replay(request, game, page)),
            Press::Download(game) => Box::pin(self.download(request, game)),
            Press::Leaderboard(selection, page) => {
                Box::pin(self.leaderboard_page(request, selection, page))
            }
            Press::Games(player, page) => Box::pin(self.games_page(request, player, page)),
            Press::Throws(player, page) => Box::pin(self.throws(request, player, page)),

            Press::HowToPlay(rules) => Box::pin(self.rules(request, Some(rules))),
            Press::RulesPage(rules, page) => Box::pin(
                self.show(request, move |reader| view::learn::rules::page(reader, rules, page)),
            ),
            Press::RuleSets => Box::pin(self.show(request, view::learn::rules::rule_sets)),
            Press::Learn => Box::pin(self.show(request, view::learn::lessons::opening)),
            Press::Lesson(place, step) => Box::pin(self.lesson(request, place, step)),
            Press::Puzzle => Box::pin(self.puzzle(request)),
            Press::TryPuzzle(day, number, step) => {
                Box::pin(self.try_puzzle(request, day, number.into(), step))
            }
            Press::SharePuzzles(day) => Box::pin(self.share_puzzles(request, day)),
            Press::Languages => Box::pin(self.show(request, view::account::languages)),
            Press::Commands(page) => Box::pin(self.list_commands(request, page)),

            Press::Tournament(id, what) => Box::pin(self.press_on_tournament(request, id, what)),

            Press::Set(setting) => Box::pin(self.change_settings(request, vec![setting])),
            Press::ForgetMe => Box::pin(self.forget(request)),
            Press::Void(game) => Box::pin(self.void_finished(request, game)),
            Press::StartSeason(season) => Box::pin(self.start_season(request, season)),
            Press::Cancel => Box::pin(self.show(request, view::account::cancelled)),
        }
    }
}
